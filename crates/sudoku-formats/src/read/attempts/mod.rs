//! Reads answers to puzzles.
//!
//! The puzzle gives the size, so little is guessed. Text that is no grid is a damaged attempt, and
//! never a title to be skipped: that would set every later attempt against the wrong puzzle.

mod json;
mod reader;
mod rows;
pub(crate) mod text;

pub use reader::AttemptReader;
