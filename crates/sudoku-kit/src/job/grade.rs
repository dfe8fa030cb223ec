//! An attempt, set against its puzzle.

use std::fmt;

use serde::Serialize;
use sudoku_core::{Candidates, CellName, Puzzle};
use sudoku_formats::{Highlight, Picture};

use super::contract::{Job, Pace};
use crate::case::Question;
use crate::mistakes::{self, Mistakes};
use crate::{Case, Error, Status, json};

/// Marks an attempt. Where a puzzle has several solutions, any of them is correct.
///
/// ```
/// use sudoku_kit::{Kit, Status};
///
/// let graded = Kit::new().grade(&".3.2..4..1..3.2.".parse()?, &"4312 1243 21.. 3.24".parse()?)?;
/// assert_eq!((graded.status, graded.to_string()), (Status::Wrong, "wrong (r4c4)".to_owned()));
/// # Ok::<(), sudoku_kit::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Grade {
    attempt: Option<Puzzle>,
}

/// A mark. It prints as `correct`, `incomplete (3 empty)` or `wrong (r4c7 r5c1)`.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Graded {
    /// Correct, incomplete, wrong, invalid or unknown. An attempt is invalid if it is no grid of the puzzle's
    /// size, or if the puzzle has no solution.
    pub status: Status,
    /// Why it is invalid or unknown.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    /// The cells that must change. Among several solutions: cells without which the rest fit one, and of
    /// which none could stay.
    #[serde(serialize_with = "json::cells")]
    pub wrong: Vec<CellName>,
    /// The number of cells with no value, unless the attempt could not be read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub empty: Option<usize>,
    #[serde(skip)]
    wrong_cells: Vec<usize>,
}

impl Grade {
    /// Marks the attempt that was [read beside](crate::Inputs::with_attempts) each puzzle.
    pub fn new() -> Self {
        Self::default()
    }

    /// Marks this attempt instead. Its pencil marks count as empty cells.
    pub fn with_attempt(self, attempt: Puzzle) -> Self {
        Self { attempt: Some(attempt) }
    }
}

impl Job for Grade {
    type Result = Graded;

    fn run(&self, case: &Case) -> Result<Graded, Error> {
        let attempt = match mistakes::attempt(case, self.attempt.as_ref()) {
            Some(Ok(attempt)) => attempt,
            Some(Err(cause)) => return Ok(Graded::unmarked(Status::Invalid, cause)),
            None => return Err(Error::Usage("there is no attempt to grade".to_owned())),
        };
        let open = Candidates::all(attempt.side());
        let entries = attempt.candidates().iter().map(|&cell| if cell.len() == 1 { cell } else { open });
        let attempt = Puzzle::from_candidates(attempt.rules().clone(), entries.collect())?;
        let empty = attempt.givens().filter(|&value| value == 0).count();
        // The checker alone settles a right answer, however hard the puzzle is.
        let is_solution = attempt.to_grid().is_some_and(|grid| case.variant().verify(&grid).is_ok());
        let found = match is_solution {
            true => Mistakes::In(Vec::new()),
            false => mistakes::find(case, &case.check()?.answer, &attempt)?,
        };
        let wrong_cells = match found {
            Mistakes::In(cells) => cells,
            Mistakes::Unsolvable => {
                return Ok(Graded::unmarked(Status::Invalid, "the puzzle has no solution".to_owned()));
            }
            Mistakes::Unknown(reason) => return Ok(Graded::unmarked(Status::Unknown, reason.to_string())),
        };
        let status = match (is_solution, wrong_cells.is_empty()) {
            (true, _) => Status::Correct,
            (_, true) => Status::Incomplete,
            (_, false) => Status::Wrong,
        };
        let wrong = wrong_cells.iter().map(|&cell| attempt.rules().cell_name(cell)).collect();
        Ok(Graded { status, message: None, wrong, empty: Some(empty), wrong_cells })
    }

    fn pace(&self) -> Pace {
        Pace::Together(Question::Check)
    }
}

impl Graded {
    /// Highlights the wrong cells in a picture of the same puzzle.
    pub fn draw_on(&self, picture: Picture) -> Picture {
        picture.with_cells(Highlight::Wrong, self.wrong_cells.iter().copied())
    }

    fn unmarked(status: Status, message: String) -> Self {
        Self { status, message: Some(message), wrong: Vec::new(), empty: None, wrong_cells: Vec::new() }
    }
}

impl fmt::Display for Graded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let evidence = match (&self.message, self.status) {
            (Some(message), _) => message.clone(),
            (_, Status::Wrong) => Vec::from_iter(self.wrong.iter().map(CellName::to_string)).join(" "),
            (_, Status::Incomplete) => format!("{} empty", self.empty.unwrap_or_default()),
            _ => return self.status.fmt(f),
        };
        write!(f, "{} ({evidence})", self.status)
    }
}
