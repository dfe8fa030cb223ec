//! What all jobs have in common.

use sudoku_core::Variant;
use sudoku_formats::ReadOptions;

use crate::case::Question;
use crate::{Case, Error};

/// Something to find out about a puzzle.
pub trait Job: Sync {
    /// What comes of it.
    type Result: Send;

    /// Does the job for one puzzle.
    fn run(&self, case: &Case) -> Result<Self::Result, Error>;

    #[doc(hidden)]
    fn pace(&self) -> Pace {
        Pace::Each(1)
    }

    /// Adds what the job needs of the reader.
    #[doc(hidden)]
    fn reading(&self, options: ReadOptions) -> ReadOptions {
        options
    }
}

/// How a job takes plain 9×9 puzzles.
#[derive(Clone, Copy, Debug)]
pub enum Pace {
    /// All at once, where the solver uses the kernel.
    Together(Question),
    /// One by one, though a thread picks up so many at a time.
    Each(usize),
}

/// Gives each puzzle as it was read.
#[derive(Clone, Copy, Debug)]
pub struct Read;

impl Job for Read {
    type Result = Variant;

    fn run(&self, case: &Case) -> Result<Variant, Error> {
        Ok(case.variant().clone())
    }

    fn pace(&self) -> Pace {
        Pace::Each(256)
    }
}
