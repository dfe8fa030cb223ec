//! What can go wrong.

use crate::Details;

/// A record, or a whole input, could not be read. It prints as the cause alone.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct ReadError {
    cause: String,
    line: Option<u64>,
    column: Option<u64>,
    is_record: bool,
    pub(crate) details: Option<Box<Details>>,
}

impl ReadError {
    /// The line of the fault, from 1.
    pub fn line(&self) -> Option<u64> {
        self.line
    }

    /// The column of the fault, in characters from 1.
    pub fn column(&self) -> Option<u64> {
        self.column
    }

    /// Whether this stands for one damaged record, after which reading goes on.
    /// If not, the input as a whole has failed and the reader ends.
    pub fn is_record(&self) -> bool {
        self.is_record
    }

    /// The title and the text of the damaged record, if the options ask for any details.
    pub fn details(&self) -> Option<&Details> {
        self.details.as_deref()
    }

    pub(crate) fn record(line: u64, column: usize, cause: impl Into<String>) -> Self {
        Self {
            cause: cause.into(),
            line: Some(line),
            column: Some(column as u64),
            is_record: true,
            details: None,
        }
    }

    pub(crate) fn input(line: Option<u64>, cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), line, column: None, is_record: false, details: None }
    }
}

/// Text that names no [`Form`](crate::Form), [`Format`](crate::Format), [`Boxes`](crate::Boxes) or
/// [`Symbols`](crate::Symbols). The message says what is accepted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseOptionError(pub(crate) String);
