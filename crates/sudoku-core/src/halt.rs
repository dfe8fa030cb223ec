//! How an engine leaves its search.

use crate::{Error, Reason};

/// Why an engine stopped before it had seen every solution. Engines pass it up with `?`.
#[derive(Debug)]
#[non_exhaustive]
pub enum Halt {
    /// The caller wants no more solutions.
    Enough,
    /// There is no answer.
    Unknown(Reason),
    /// Something went wrong.
    Failed(Error),
}

impl From<Reason> for Halt {
    fn from(reason: Reason) -> Self {
        Self::Unknown(reason)
    }
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}
