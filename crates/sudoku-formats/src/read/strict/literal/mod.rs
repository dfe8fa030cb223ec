//! Puzzles in brackets: JSON, and the literals of Python, NumPy, MiniZinc, C and their like.
//!
//! These differ only in trifles, so one grammar reads them all. Unlike `serde_json` it knows the line
//! and column of each value, and can stop after any line, so a file of any length takes little memory.

mod describe;
mod finder;
mod keys;
mod scanner;
mod statements;
mod tree;
mod value;

pub(crate) use statements::Literals;
