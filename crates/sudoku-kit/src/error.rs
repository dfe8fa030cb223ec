//! What can go wrong.

use std::io;

use sudoku_formats::{ReadError, WriteError};
use sudoku_generate::GenerateError;
use sudoku_solvers::LookupError;

/// A job could not be done. Having no solution and running out of time are answers, not errors.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The puzzle is malformed, the solver does not take it, or its engine failed.
    #[error(transparent)]
    Solver(#[from] sudoku_core::Error),
    /// No solver of that name is in this build.
    #[error(transparent)]
    Lookup(#[from] LookupError),
    /// The text holds no puzzle, or a damaged one.
    #[error(transparent)]
    Read(#[from] ReadError),
    /// The format cannot hold the puzzle.
    #[error(transparent)]
    Write(#[from] WriteError),
    /// No puzzle could be made.
    #[error(transparent)]
    Generate(GenerateError),
    /// What was asked for makes no sense. The text says why.
    #[error("{0}")]
    Usage(String),
    /// Something could not be opened, written or started.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl From<GenerateError> for Error {
    fn from(error: GenerateError) -> Self {
        match error {
            GenerateError::Solver(error) => Self::Solver(error),
            other => Self::Generate(other),
        }
    }
}

impl From<sudoku_canon::Unsupported> for Error {
    fn from(error: sudoku_canon::Unsupported) -> Self {
        Self::Usage(error.to_string())
    }
}
