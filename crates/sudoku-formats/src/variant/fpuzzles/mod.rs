//! The JSON of f-puzzles, which SudokuPad plays too.

mod drawings;
mod keys;
mod read;
mod write;

pub(crate) use read::read;
pub(crate) use write::write;
