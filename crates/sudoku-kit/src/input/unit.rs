//! What a thread picks up at once.

use sudoku_core::{Puzzle, Rules, Variant};
use sudoku_formats::{Details, Symbols};

use super::origin::Origin;
use crate::Error;

pub(crate) struct Unit {
    /// That of its first record.
    pub(crate) origin: Origin,
    /// What is new about the way that it was read.
    pub(crate) remarks: Vec<String>,
    pub(crate) content: Content,
    /// What stands beside each record. It may be empty if nothing does.
    pub(crate) details: Vec<Details>,
}

impl Unit {
    pub(super) fn new(origin: Origin, content: Content) -> Self {
        Self { origin, remarks: Vec::new(), content, details: Vec::new() }
    }
}

pub(crate) enum Content {
    /// Plain 9×9 puzzles, as their givens and their lines.
    Run(Vec<[u8; 81]>, Vec<u64>),
    One {
        variant: Variant,
        symbols: Symbols,
        /// The solution that the file stores, if it does.
        stored: Vec<u8>,
    },
    Fault(Error),
}

impl Content {
    pub(super) fn of(variant: Variant) -> Self {
        Self::One { variant, symbols: Symbols::default(), stored: Vec::new() }
    }

    pub(crate) fn records(&self) -> u64 {
        match self {
            Self::Run(givens, _) => givens.len() as u64,
            Self::One { .. } => 1,
            Self::Fault(error) => u64::from(matches!(error, Error::Read(error) if error.is_record())),
        }
    }
}

/// A puzzle of a [run](Content::Run).
pub(crate) fn classic(givens: &[u8; 81]) -> Variant {
    Variant::new(Puzzle::from_givens(Rules::classic(), givens).expect("a run holds digits"))
}
