//! Whether there is exactly one solution, and the evidence if not.

use serde::Serialize;
use sudoku_core::{CellName, Grid, Verdict};
use sudoku_formats::Boxes;
use sudoku_simd::Answer;
use sudoku_solvers::minimal_conflict;

use super::contract::{Job, Pace};
use crate::case::Question;
use crate::{Case, Cost, Error, Status, json};

/// Finds out whether there is exactly one solution.
#[derive(Clone, Copy, Debug)]
pub struct Check;

/// The same, and for a puzzle with none, finds a minimal set of givens that cannot all hold.
#[derive(Clone, Copy, Debug)]
pub struct Diagnose;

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
    /// Who answered, and what it took.
    #[serde(flatten)]
    pub cost: Cost,
}

impl Job for Check {
    type Result = Checked;

    fn run(&self, case: &Case) -> Result<Checked, Error> {
        check(case, false)
    }

    fn pace(&self) -> Pace {
        Pace::Together(Question::Check)
    }
}

impl Job for Diagnose {
    type Result = Checked;

    fn run(&self, case: &Case) -> Result<Checked, Error> {
        check(case, true)
    }

    fn pace(&self) -> Pace {
        Check.pace()
    }
}

fn check(case: &Case, narrows_down: bool) -> Result<Checked, Error> {
    let report = match case.known(Question::Check, Answer::verdict) {
        Some(report) => report,
        None => case.solver.check(case.puzzle(), &case.request)?,
    };
    let ((verdict, cost), rules) = (Cost::split(report, case.solver()), case.puzzle().rules());
    let (message, solution, boxes, other, differ, conflict) = Default::default();
    let blank = Checked { status: Status::Unknown, message, solution, boxes, other, differ, conflict, cost };
    let boxes = Boxes::if_unusual(rules);
    Ok(match verdict {
        Verdict::Unique(grid) => Checked { status: Status::Unique, solution: Some(grid), boxes, ..blank },
        Verdict::Multiple(first, second) => {
            let cells = (0..rules.cell_count()).filter(|&cell| first.values()[cell] != second.values()[cell]);
            let differ = cells.map(|cell| rules.cell_name(cell)).collect();
            Checked {
                status: Status::Multiple,
                solution: Some(first),
                boxes,
                other: Some(second),
                differ,
                ..blank
            }
        }
        Verdict::Unsolvable => {
            let (reason, cells) = blame(case, narrows_down)?.unzip();
            let reasons: Vec<_> = reason.into_iter().chain(case.advice()?).collect();
            let conflict = cells.into_iter().flatten().map(|cell| rules.cell_name(cell)).collect();
            let message = (!reasons.is_empty()).then(|| reasons.join("; "));
            Checked { status: Status::Unsolvable, message, conflict, ..blank }
        }
        Verdict::Unknown(reason) => Checked { message: Some(reason.to_string()), ..blank },
    })
}

/// Why there is no solution, and the cells to blame.
fn blame(case: &Case, narrows_down: bool) -> Result<Option<(String, Vec<usize>)>, Error> {
    let puzzle = case.puzzle();
    if let Some(clash) = puzzle.clash() {
        return Ok(Some((clash.to_string(), clash.cells.to_vec())));
    }
    let conflict = if narrows_down { minimal_conflict(case.solver, puzzle, &case.request)? } else { None };
    Ok(conflict.map(|conflict| {
        let given = |&cell: &usize| {
            let values: Vec<_> =
                puzzle.candidates()[cell].iter().map(|value| case.symbols().spell(value)).collect();
            format!("{}={}", puzzle.rules().cell_name(cell), values.join("/"))
        };
        let givens: Vec<_> = conflict.cells.iter().map(given).collect();
        let caveat = if conflict.minimal { "" } else { ", and fewer may do" };
        (format!("these cannot all hold{caveat}: {}", givens.join(" ")), conflict.cells)
    }))
}
