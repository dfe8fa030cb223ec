//! How the steps of a puzzle end.

use std::fmt;

use sudoku_core::Reason;

/// Why there are no more steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum End {
    /// The grid is full. That proves the solution unique, if no verdict was needed to get there.
    Solved,
    /// The puzzle has no solution.
    Unsolvable,
    /// No technique applies, and no value may be revealed.
    Stuck,
    /// The request's deadline passed, or it was cancelled.
    Interrupted(Reason),
}

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Solved => f.write_str("the grid is full"),
            Self::Unsolvable => f.write_str("the puzzle has no solution"),
            Self::Stuck => f.write_str("no technique gets further"),
            Self::Interrupted(reason) => reason.fmt(f),
        }
    }
}

/// It is the error of [`Steps::rate`](crate::Steps::rate).
impl std::error::Error for End {}
