//! The text of sigh's Interactive Sudoku Solver: items such as `.Cage~7~R1C1~R1C2`.

mod read;
mod syntax;
mod write;

pub(crate) use read::read;
pub(crate) use syntax::{continues, starts};
pub(crate) use write::write;
