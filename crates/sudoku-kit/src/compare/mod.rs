//! Several solvers on the same puzzles: their times, their work, and whether they agree.

mod chart;
mod columns;
mod contest;
mod field;
mod tables;

pub use contest::{Compared, Contest};
pub use field::Field;
pub use tables::{Tables, View};
