//! The jobs that can be done for each puzzle of a stream, and their results.
//!
//! For one puzzle, [`Kit`](crate::Kit) has a call of the same name.

mod check;
mod contract;
mod count;
mod drive;
mod explain;
mod hint;
mod rate;
mod solve;
mod study;

pub use check::{Check, Checked, Diagnose};
pub(crate) use contract::Pace;
pub use contract::{Job, Read};
pub use count::{Count, Counted};
pub use drive::{Drive, Driven};
pub use explain::{Explain, Explained};
pub use hint::{Hint, Hinted};
pub use rate::{Rate, Rated};
pub use solve::{List, Listed, Solve, Solved};
