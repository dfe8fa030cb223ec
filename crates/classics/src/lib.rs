//! The classic search exercises: [`queens`], [`jumpit`] and [`subset_sum`].
//!
//! ```
//! use classics::queens::{Method, Settings};
//! use classics::{jumpit, subset_sum};
//!
//! let attempt = Settings::new(Method::Backtrack).solve(8)?;
//! assert_eq!(attempt.board.rows(), [0, 4, 7, 5, 2, 6, 1, 3]);
//!
//! assert_eq!(jumpit::cheapest(&[0, 3, 80, 6, 57, 10])?.cost, 19);
//! assert_eq!(subset_sum::subsets(&[8, 6, 7, 5, 3], 16)?.next(), Some(vec![8, 5, 3]));
//! # Ok::<(), classics::Error>(())
//! ```

mod error;
pub mod jumpit;
pub mod queens;
pub mod subset_sum;

pub use error::Error;
pub use readout::{Cell, Rows, TableFormat};
