//! What a reader yields.

use sudoku_core::{Puzzle, Variant};

use crate::{Details, Form, ReadError, Symbols};

/// A puzzle, and where and how it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The line it starts on, from 1.
    pub line: u64,
    /// The symbols it was written in.
    pub symbols: Symbols,
    /// The form it was written in.
    pub form: Form,
    /// If the text can be read two ways: which was taken, and how to choose the other.
    pub note: Option<String>,
    /// It is `None` in every record that leaves the crate.
    pub(crate) extras: Option<Box<Extras>>,
    pub(crate) details: Option<Box<Details>>,
}

/// What only a [`VariantRecord`] shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Extras {
    pub(crate) variant: Variant,
    pub(crate) stored: Option<Vec<u8>>,
}

/// A puzzle with its clues, if it has any, and where and how it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct VariantRecord {
    /// The puzzle.
    pub variant: Variant,
    /// The line it starts on, from 1.
    pub line: u64,
    /// The symbols it was written in.
    pub symbols: Symbols,
    /// The form it was written in.
    pub form: Form,
    /// What was not read, or how text that can be read two ways was.
    pub note: Option<String>,
    /// The solution that an f-puzzles file stores, with 0 for a cell that it leaves out.
    pub stored_solution: Option<Vec<u8>>,
    /// Its title, its text and its attempt, as far as the options ask for them.
    pub details: Details,
}

impl Record {
    pub(crate) fn new(puzzle: Puzzle, line: u64, symbols: Symbols, form: Form) -> Self {
        Self { puzzle, line, symbols, form, note: None, extras: None, details: None }
    }

    /// Its title, its text and its attempt, if the options ask for any.
    pub fn details(&self) -> Option<&Details> {
        self.details.as_deref()
    }

    /// This record for code that knows no clues: an error, if it has any.
    pub(crate) fn without_extras(mut self) -> Result<Self, ReadError> {
        let Some(clue) = self.extras.take().and_then(|extras| extras.variant.clues().first().cloned()) else {
            return Ok(self);
        };
        let clue = clue.describe(self.puzzle.rules());
        let mut error =
            ReadError::record(self.line, 1, format!("the puzzle has variant rules, such as {clue}"));
        error.details = self.details;
        Err(error)
    }
}

impl VariantRecord {
    pub(crate) fn new(Record { puzzle, line, symbols, form, note, extras, details }: Record) -> Self {
        let (variant, stored_solution) =
            extras.map_or_else(|| (Variant::new(puzzle), None), |extras| (extras.variant, extras.stored));
        Self {
            variant,
            line,
            symbols,
            form,
            note,
            stored_solution,
            details: details.map(|details| *details).unwrap_or_default(),
        }
    }
}

/// What [`VariantReader::next_chunk`](crate::VariantReader::next_chunk) yields. It will never gain a variant.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(clippy::large_enum_variant, reason = "a chunk is taken apart at once, and never stored")]
pub enum VariantChunk {
    /// One or more plain 9×9 puzzles.
    Classic(ClassicRun),
    /// Any other record, or an error.
    One(Result<VariantRecord, ReadError>),
}

/// What [`Reader::next_chunk`](crate::Reader::next_chunk) yields.
///
/// It will never gain a variant, as a wildcard arm would then lose records.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Chunk {
    /// One or more plain 9×9 puzzles.
    Classic(ClassicRun),
    /// Any other record, or an error.
    One(Result<Record, ReadError>),
}

/// Consecutive 9×9 puzzles with the classic rules, in digits, with no pencil marks and no note.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ClassicRun {
    /// The givens of each puzzle in reading order, with 0 for an empty cell.
    pub givens: Vec<[u8; 81]>,
    /// The line that each puzzle starts on.
    pub lines: Vec<u64>,
    /// The details of each puzzle. It is empty unless the options ask for some.
    pub details: Vec<Details>,
    /// The form they were all written in.
    pub form: Form,
}
