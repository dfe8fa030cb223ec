//! What stands beside a puzzle in its input.

use std::sync::Arc;

use sudoku_core::Candidates;

use crate::ReadError;

/// What a record has besides its puzzle. Each part is there only if [`ReadOptions`](crate::ReadOptions)
/// asks for it.
///
/// ```
/// use sudoku_formats::{ReadOptions, VariantReader};
///
/// let file = "id,puzzle,answer\nmonday,13..2.4..1..3.2.,1342214341323421\n".as_bytes();
/// let options = ReadOptions::new().with_titles(true).with_attempt_column("answer");
/// let details = VariantReader::new(file, options).next().unwrap()?.details;
/// assert_eq!(details.title.as_deref(), Some("monday"));
/// assert_eq!(details.attempt.unwrap().values?[..4], [1, 3, 4, 2]);
/// # Ok::<(), sudoku_formats::ReadError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Details {
    /// Its id or title. It may hold any character.
    pub title: Option<String>,
    /// Its lines as they were written, each with a line feed, and the titles, comments and blank lines
    /// before it. It is `None` for a part of a document that would mean something else alone.
    pub source: Option<String>,
    /// The line that `source` needs above it, if that is a row of a table.
    pub header: Option<Arc<str>>,
    /// The attempt beside it. A damaged record has none.
    pub attempt: Option<Attempt>,
}

/// Someone's answer to a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attempt {
    /// The line it starts on, from 1.
    pub line: u64,
    /// A value for each cell of the puzzle, with 0 for an empty one; or why the text is no such grid.
    /// The values may break any rule.
    pub values: Result<Vec<u8>, ReadError>,
    /// The candidates of every cell, if some cell has pencil marks. Such a cell is empty in `values`.
    pub marks: Option<Vec<Candidates>>,
}

impl Attempt {
    /// The attempt with a square number of `cells`.
    pub(crate) fn new(line: u64, cells: Result<Vec<Candidates>, ReadError>) -> Self {
        let cells = match cells {
            Ok(cells) => cells,
            Err(error) => return Self { line, values: Err(error), marks: None },
        };
        let all = Candidates::all(cells.len().isqrt());
        let has_marks = cells.iter().any(|&cell| cell != all && cell.len() != 1);
        let values = cells.iter().map(|cell| cell.only().unwrap_or(0)).collect();
        Self { line, values: Ok(values), marks: has_marks.then_some(cells) }
    }
}

/// The details of a record, sound or damaged.
pub(crate) fn of(record: &mut Result<crate::Record, ReadError>) -> &mut Details {
    match record {
        Ok(record) => record.details.get_or_insert_default(),
        Err(error) => error.details.get_or_insert_default(),
    }
}
