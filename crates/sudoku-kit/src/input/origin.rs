//! Where a record is, and what is said of one that gets no result.

use std::fmt;
use std::sync::{Arc, LazyLock};

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use sudoku_formats::Details;

use crate::{Error, Status};

/// Where a record is. It prints as `file:line`, and serialises as `source` and `line`.
#[derive(Clone, Debug)]
pub struct Origin {
    pub(crate) source: Arc<str>,
    pub(crate) line: u64,
    pub(crate) number: u64,
    pub(crate) is_in_list: bool,
    pub(crate) is_alone: bool,
}

impl Origin {
    pub(crate) fn new(source: Arc<str>, line: u64) -> Self {
        Self { source, line, number: 1, is_in_list: false, is_alone: false }
    }

    /// That of a puzzle that was not read from anywhere.
    pub(crate) fn lone() -> &'static Self {
        static LONE: LazyLock<Origin> =
            LazyLock::new(|| Origin { is_alone: true, ..Origin::new("<puzzle>".into(), 1) });
        &LONE
    }

    /// The file's name, made safe to print. `<stdin>`, `<argument>` and `<list>` stand for what is no file.
    pub fn source(&self) -> &str {
        &self.source
    }

    /// The line that the record starts on, from 1; or its place in a list. It is 0 for a whole input.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Whether its file is a list of one-line puzzles; see [`Inputs::with_look_ahead`](crate::Inputs::with_look_ahead).
    #[inline]
    pub fn is_in_list(&self) -> bool {
        self.is_in_list
    }

    /// Its place among the records of all inputs, from 1.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// Whether no record came before it.
    pub fn is_first(&self) -> bool {
        self.number == 1
    }

    /// Whether it is known to be the only record of all.
    pub fn is_alone(&self) -> bool {
        self.is_alone
    }

    /// `result` with this place.
    pub fn locate<T>(&self, result: T) -> Located<T> {
        Located { origin: self.clone(), result }
    }
}

/// A result and the place of its puzzle. It serialises as one line of the command's JSON.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Located<T> {
    /// The place.
    #[serde(flatten)]
    pub origin: Origin,
    /// The result.
    #[serde(flatten)]
    pub result: T,
}

/// Why a record, or a whole input, got no result. It prints with its place, and serialises as the
/// line of JSON that stands for the record.
#[derive(Debug)]
#[non_exhaustive]
pub struct Fault {
    /// The place.
    pub origin: Origin,
    /// The cause.
    pub error: Error,
}

impl Fault {
    /// The fault of the record at `origin`.
    pub fn new(origin: Origin, error: Error) -> Self {
        Self { origin, error }
    }

    /// The id or title of a damaged record, if the reader was asked for those.
    pub fn title(&self) -> Option<&str> {
        self.details()?.title.as_deref()
    }

    pub(crate) fn details(&self) -> Option<&Details> {
        if let Error::Read(error) = &self.error { error.details() } else { None }
    }

    /// What stands in the record's place: invalid if it could not be read, and unknown if its job
    /// failed. A whole input that failed has no such place.
    pub fn status(&self) -> Option<Status> {
        match &self.error {
            Error::Read(error) => error.is_record().then_some(Status::Invalid),
            _ => (self.origin.line > 0).then_some(Status::Unknown),
        }
    }
}

/// That of a puzzle that was not read from anywhere.
impl Default for Origin {
    fn default() -> Self {
        Self::lone().clone()
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            0 => f.write_str(&self.source),
            line => write!(f, "{}:{line}", self.source),
        }
    }
}

impl Serialize for Origin {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(2))?;
        map.serialize_entry("source", &*self.source)?;
        map.serialize_entry("line", &self.line)?;
        map.end()
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { origin, error } = self;
        match error {
            Error::Read(cause) if let Some(column) = cause.column() => {
                write!(f, "{origin}:{column}: {error}")
            }
            Error::Io(_) if origin.line == 0 => write!(f, "{origin}: cannot open: {error}"),
            _ => write!(f, "{origin}: {error}"),
        }
    }
}

impl std::error::Error for Fault {}

impl Serialize for Fault {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Failed {
            status: Status,
            message: String,
        }
        let failed =
            Failed { status: self.status().unwrap_or(Status::Invalid), message: self.error.to_string() };
        self.origin.locate(failed).serialize(serializer)
    }
}
