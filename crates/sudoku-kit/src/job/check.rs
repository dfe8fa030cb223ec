//! Whether there is exactly one solution, and the evidence if not.

use serde::Serialize;
use sudoku_core::{CellName, Grid, Verdict};
use sudoku_formats::{Boxes, Highlight, Picture};
use sudoku_generate::{Finding, Part, needless};

use super::blame::{Blame, blame};
use super::contract::{Job, Pace};
use crate::case::Question;
use crate::{Case, Cost, Error, Status, json};

/// Finds out whether there is exactly one solution.
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct Check {
    finds_conflict: bool,
    finds_redundant: bool,
}

impl Check {
    /// The verdict, with the evidence that comes free.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether to find, for a puzzle with no solution, a minimal set of givens and clues that cannot all hold.
    pub fn with_conflict(self, finds_conflict: bool) -> Self {
        Self { finds_conflict, ..self }
    }

    /// Whether to find, for a puzzle with one solution, each given and clue that it could do without.
    pub fn with_redundant(self, finds_redundant: bool) -> Self {
        Self { finds_redundant, ..self }
    }
}

/// A verdict and its evidence.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Checked {
    /// Unique, multiple, unsolvable or unknown.
    pub status: Status,
    /// A reason, for people.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    /// A solution.
    #[serde(serialize_with = "json::grid", skip_serializing_if = "Option::is_none")]
    pub solution: Option<Grid>,
    /// The boxes of the solution, if they are not the usual ones for its side.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub boxes: Option<Boxes>,
    /// A second solution.
    #[serde(serialize_with = "json::grid", skip_serializing_if = "Option::is_none")]
    pub other: Option<Grid>,
    /// The cells in which the two differ.
    #[serde(serialize_with = "json::cells", skip_serializing_if = "Vec::is_empty")]
    pub differ: Vec<CellName>,
    /// The cells whose givens cannot all hold, if they are known.
    #[serde(serialize_with = "json::cells", skip_serializing_if = "Vec::is_empty")]
    pub conflict: Vec<CellName>,
    /// The clues that cannot all hold with them, in words.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub conflicting_clues: Vec<String>,
    /// If they were asked for, the givens and clues of which any one can go: a cell's name, or a clue in words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub redundant: Option<Vec<String>>,
    /// Says so if the file stores a solution other than the only one.
    #[serde(skip)]
    pub advice: Option<String>,
    /// Who answered, and what it took.
    #[serde(flatten)]
    pub cost: Cost,
    /// What differs, conflicts or is needless, as the status has it.
    #[serde(skip)]
    evidence: Vec<Part>,
}

impl Job for Check {
    type Result = Checked;

    fn run(&self, case: &Case) -> Result<Checked, Error> {
        let ((verdict, cost), rules) = (Cost::split(case.check()?, case.solver()), case.puzzle().rules());
        let (mut checked, boxes) = (Checked::unknown(cost), Boxes::if_unusual(rules));
        let names = |cells: &[usize]| cells.iter().map(|&cell| rules.cell_name(cell)).collect();
        match verdict {
            Verdict::Unique(grid) => {
                checked.advice = case.differs_from_stored(&grid);
                (checked.status, checked.solution, checked.boxes) = (Status::Unique, Some(grid), boxes);
                if self.finds_redundant {
                    checked.add_redundant(case)?;
                }
            }
            Verdict::Multiple(first, second) => {
                let cells =
                    (0..rules.cell_count()).filter(|&cell| first.values()[cell] != second.values()[cell]);
                let cells = Vec::from_iter(cells);
                (checked.differ, checked.evidence) =
                    (names(&cells), cells.into_iter().map(Part::Given).collect());
                (checked.solution, checked.other) = (Some(first), Some(second));
                (checked.status, checked.boxes) = (Status::Multiple, boxes);
            }
            Verdict::Unsolvable => {
                let Blame { reason, cells, clues } = blame(case, self.finds_conflict)?;
                let reasons: Vec<_> = reason.into_iter().chain(case.advice()?).collect();
                let clues = clues.into_iter().map(Part::Clue);
                checked.message = (!reasons.is_empty()).then(|| reasons.join("; "));
                checked.conflicting_clues = clues.clone().map(|clue| clue.describe(case.variant())).collect();
                (checked.status, checked.conflict) = (Status::Unsolvable, names(&cells));
                checked.evidence = cells.into_iter().map(Part::Given).chain(clues).collect();
            }
            Verdict::Unknown(reason) => checked.message = Some(reason.to_string()),
        }
        Ok(checked)
    }

    fn pace(&self) -> Pace {
        Pace::Together(if self.finds_redundant { Question::Needless } else { Question::Check })
    }
}

impl Checked {
    /// Highlights the cells where two solutions differ, the givens and clues that conflict, or those
    /// that are needless, in a picture of the same puzzle.
    pub fn draw_on(&self, picture: Picture) -> Picture {
        let highlight = match self.status {
            Status::Multiple => Highlight::Differing,
            Status::Unsolvable => Highlight::Wrong,
            _ => Highlight::Needless,
        };
        self.evidence.iter().fold(picture, |picture, part| match *part {
            Part::Given(cell) => picture.with_cells(highlight, [cell]),
            Part::Clue(clue) => picture.with_clues(highlight, [clue]),
            _ => picture,
        })
    }

    fn unknown(cost: Cost) -> Self {
        let (message, solution, boxes, other, differ) = Default::default();
        let (conflict, conflicting_clues, redundant, advice, evidence) = Default::default();
        let status = Status::Unknown;
        Self {
            status,
            message,
            solution,
            boxes,
            other,
            differ,
            conflict,
            conflicting_clues,
            redundant,
            advice,
            cost,
            evidence,
        }
    }

    fn add_redundant(&mut self, case: &Case) -> Result<(), Error> {
        let finding = match case.known.and_then(|known| known.needless) {
            Some(finding) => finding.clone(),
            None => needless(case.variant(), case.solver, &case.request)?,
        };
        let words = |parts: &[Part]| Vec::from_iter(parts.iter().map(|part| part.describe(case.variant())));
        let (parts, reason) = match finding {
            Finding::Complete(parts) => {
                (self.redundant, self.evidence) = (Some(words(&parts)), parts);
                return Ok(());
            }
            Finding::Partial(parts, reason) => (parts, reason),
            Finding::Unknown(reason) => (Vec::new(), reason),
            Finding::Multiple | Finding::Unsolvable => {
                return Err(
                    sudoku_core::Error::Engine("it gave two verdicts on one puzzle".to_owned()).into()
                );
            }
        };
        // A list that was cut short must not pass for a whole one, so it goes in the message.
        let so_far = if parts.is_empty() {
            String::new()
        } else {
            format!("; needless so far: {}", words(&parts).join(", "))
        };
        self.message =
            Some(format!("the puzzle is unique, but not every given and clue was tried: {reason}{so_far}"));
        (self.status, self.evidence) = (Status::Unknown, parts);
        Ok(())
    }
}
