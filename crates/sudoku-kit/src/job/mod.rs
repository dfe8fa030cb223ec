//! The jobs that can be done for each puzzle of a stream, and their results.
//!
//! For one puzzle there is [`Kit::run`](crate::Kit::run), and for the common jobs a call of the same name.

mod blame;
mod candidates;
mod canon;
mod check;
mod contract;
mod count;
mod domains;
mod drive;
mod explain;
mod grade;
mod hint;
mod hinted;
mod minimize;
mod position;
mod rate;
mod record;
mod solve;
mod study;
mod table;

pub use candidates::{Candidates, Surveyed};
pub use canon::{Canon, Shuffle};
pub use check::{Check, Checked};
pub(crate) use contract::Pace;
pub use contract::{Job, Read};
pub use count::{Count, Counted};
pub use domains::{Domains, Narrowed};
pub use drive::{Drive, Driven};
pub use explain::{Explain, Explained, Illustrate, Illustrated};
pub use grade::{Grade, Graded};
pub use hint::Hint;
pub use hinted::{Detail, Hinted};
pub use minimize::{Minimize, Minimized};
pub use rate::{Rate, Rated};
pub use record::{Change, Happening, Record, Recorded};
pub use solve::{List, Listed, Solve, Solved};
pub use table::{Column, Row, Table};
