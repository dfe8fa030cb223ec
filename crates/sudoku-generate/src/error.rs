//! Why no puzzle was made.

use sudoku_core::Reason;

use crate::Difficulty;

/// A puzzle could not be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// No attempt gave the difficulty that was asked for.
    #[error("no {difficulty} puzzle of this shape turned up in {attempts} attempts; there may be none")]
    #[non_exhaustive]
    OutOfReach {
        /// The difficulty.
        difficulty: Difficulty,
        /// The puzzles that were made and rated.
        attempts: u64,
    },
    /// No puzzle can meet the settings, or they contradict each other. The text says why.
    #[error("{0}")]
    Impossible(String),
    /// The search did all the work that it may, and no puzzle met the settings.
    #[error("the search found no {wanted}; there may be none, or another seed may find one")]
    #[non_exhaustive]
    NotFound {
        /// What was asked for, such as `hard puzzle with 17 givens`.
        wanted: String,
    },
    /// No full grid was found. Added houses may leave none.
    #[error("found no full grid that keeps these rules")]
    NoGrid,
    /// The request's deadline passed, or it was cancelled.
    #[error("{0}")]
    Interrupted(Reason),
    /// A solver failed.
    #[error(transparent)]
    Solver(#[from] sudoku_core::Error),
}

pub(crate) fn poll(request: &sudoku_core::Request) -> Result<(), GenerateError> {
    request.interrupted().map_or(Ok(()), |reason| Err(GenerateError::Interrupted(reason)))
}
