//! What every result says.

use std::fmt;

use serde::{Serialize, Serializer};
use sudoku_core::{Report, Stats};

use crate::json;

/// How a job ended for one puzzle. It prints and serialises as a word in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// There is a solution.
    Solved,
    /// There is exactly one.
    Unique,
    /// There are several, where one was wanted.
    Multiple,
    /// It is proved that there is none.
    Unsolvable,
    /// The attempt solves the puzzle.
    Correct,
    /// The attempt has no mistake, but has empty cells.
    Incomplete,
    /// The attempt has a mistake.
    Wrong,
    /// The record could not be read.
    Invalid,
    /// Time ran out, the job was cancelled, or the method gave up or failed.
    Unknown,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Solved => "solved",
            Self::Unique => "unique",
            Self::Multiple => "multiple",
            Self::Unsolvable => "unsolvable",
            Self::Correct => "correct",
            Self::Incomplete => "incomplete",
            Self::Wrong => "wrong",
            Self::Invalid => "invalid",
            Self::Unknown => "unknown",
        })
    }
}

impl Serialize for Status {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Who answered, and what it took.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Cost {
    /// The solver that answered, which for `auto` is the one that it chose.
    pub solver: String,
    /// The work. One solution of a list has none of its own.
    #[serde(serialize_with = "json::stats", skip_serializing_if = "Option::is_none")]
    pub stats: Option<Stats>,
}

impl Cost {
    /// Splits the report of the solver that was `asked`.
    pub(crate) fn split<T>(report: Report<T>, asked: &str) -> (T, Self) {
        let solver = report.solver.unwrap_or_else(|| asked.to_owned());
        (report.answer, Self { solver, stats: Some(report.stats) })
    }
}
