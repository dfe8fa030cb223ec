//! N-Queens: put a queen in each column so that no two share a row or a diagonal.
//!
//! [`Settings`] solves one [`Board`] by any [`Method`], and [`count`] counts all solutions.
//! [`Settings::watch`], [`Settings::history`] and [`Settings::record`] show a run's course, and a
//! [`Field`] compares the methods.
//!
//! ```
//! use classics::queens::{Board, Method, Settings};
//!
//! assert_eq!(Board::new(vec![3, 3, 2, 1])?.conflicts(), 4);
//! let attempt = Settings::new(Method::Steepest).with_restarts(100).with_seed(7).solve(8)?;
//! assert_eq!(attempt.conflicts, 0);
//! # Ok::<(), classics::Error>(())
//! ```

mod backtracking;
mod bits;
mod board;
mod breeding;
mod chart;
mod compare;
mod count;
mod field;
mod history;
mod memory;
mod method;
mod min_conflicts;
mod pace;
mod permutation;
mod picture;
mod position;
mod recording;
mod run;
mod settings;
mod watch;

pub use board::Board;
pub use chart::chart;
pub use compare::{Measurement, largest_solved, measure};
pub use count::{count, count_until};
pub use field::{Comparison, Field};
pub use history::{History, Point};
pub use local_search::Schedule;
pub use method::{Method, MoveKind};
pub use recording::{Frame, Recording};
pub use run::Attempt;
pub use settings::Settings;
pub use watch::{Action, Moment};
