//! The names of the ways to write.

use std::fmt;
use std::str::FromStr;

use crate::ParseOptionError;

/// A way to write puzzles and solutions.
///
/// Every record ends with a newline. Put a blank line between [multi-line](Self::is_multiline) ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A grid with its boxes drawn.
    Boxed,
    /// One line: a character a cell, or numbers with spaces where one digit is too few.
    Line,
    /// Rows of numbers with spaces between them.
    Rows,
    /// Rows of numbers with commas between them.
    Csv,
    /// A JSON object on one line.
    Json,
}

impl Format {
    /// Whether a record takes several lines.
    pub fn is_multiline(self) -> bool {
        matches!(self, Self::Boxed | Self::Rows | Self::Csv)
    }
}

impl FromStr for Format {
    type Err = ParseOptionError;

    fn from_str(name: &str) -> Result<Self, ParseOptionError> {
        [Self::Boxed, Self::Line, Self::Rows, Self::Csv, Self::Json]
            .into_iter()
            .find(|format| format.to_string().eq_ignore_ascii_case(name))
            .ok_or_else(|| ParseOptionError("the formats are boxed, line, rows, csv and json".into()))
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Boxed => "boxed",
            Self::Line => "line",
            Self::Rows => "rows",
            Self::Csv => "csv",
            Self::Json => "json",
        })
    }
}
