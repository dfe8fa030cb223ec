//! Whether there is exactly one solution, and the evidence if not.

use serde::Serialize;
use sudoku_core::{CellName, Grid, Verdict};
use sudoku_formats::Boxes;
use sudoku_simd::Answer;
use sudoku_solvers::minimal_variant_conflict;

use super::contract::{Job, Pace};
use crate::case::Question;
use crate::{Case, Cost, Error, Status, json};

/// Finds out whether there is exactly one solution.
#[derive(Clone, Copy, Debug)]
pub struct Check;

/// The same, and for a puzzle with none, finds a minimal set of givens and clues that cannot all hold.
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
    /// The clues that cannot all hold with them, in words.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub conflicting_clues: Vec<String>,
    /// Says so if the file stores a solution other than the only one.
    #[serde(skip)]
    pub advice: Option<String>,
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
        None => case.variant().check(case.solver, &case.request)?,
    };
    let ((verdict, cost), rules) = (Cost::split(report, case.solver()), case.puzzle().rules());
    let (message, solution, boxes, other, differ, conflict, conflicting_clues, advice) = Default::default();
    let blank = Checked {
        status: Status::Unknown,
        message,
        solution,
        boxes,
        other,
        differ,
        conflict,
        conflicting_clues,
        advice,
        cost,
    };
    let boxes = Boxes::if_unusual(rules);
    Ok(match verdict {
        Verdict::Unique(grid) => Checked {
            status: Status::Unique,
            advice: case.differs_from_stored(&grid),
            solution: Some(grid),
            boxes,
            ..blank
        },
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
            let Blame { reason, cells, clues } = blame(case, narrows_down)?;
            let reasons: Vec<_> = reason.into_iter().chain(case.advice()?).collect();
            let conflict = cells.into_iter().map(|cell| rules.cell_name(cell)).collect();
            let message = (!reasons.is_empty()).then(|| reasons.join("; "));
            Checked { status: Status::Unsolvable, message, conflict, conflicting_clues: clues, ..blank }
        }
        Verdict::Unknown(reason) => Checked { message: Some(reason.to_string()), ..blank },
    })
}

/// Why there is no solution, if that is known.
#[derive(Default)]
struct Blame {
    reason: Option<String>,
    cells: Vec<usize>,
    clues: Vec<String>,
}

fn blame(case: &Case, narrows_down: bool) -> Result<Blame, Error> {
    let puzzle = case.puzzle();
    if let Some(clash) = puzzle.clash() {
        return Ok(Blame { reason: Some(clash.to_string()), cells: clash.cells.to_vec(), clues: Vec::new() });
    }
    let conflict = if narrows_down {
        minimal_variant_conflict(case.solver, case.variant(), &case.request)?
    } else {
        None
    };
    Ok(conflict.map_or_else(Blame::default, |conflict| {
        let given = |&cell: &usize| {
            let values: Vec<_> =
                puzzle.candidates()[cell].iter().map(|value| case.symbols().spell(value)).collect();
            format!("{}={}", puzzle.rules().cell_name(cell), values.join("/"))
        };
        let givens: Vec<_> = conflict.cells.iter().map(given).collect();
        let caveat = if conflict.minimal { "" } else { ", and fewer may do" };
        let clues = Vec::from_iter(
            conflict.clues.iter().map(|&clue| case.variant().clues()[clue].describe(puzzle.rules())),
        );
        let all =
            Vec::from_iter((!givens.is_empty()).then(|| givens.join(" ")).into_iter().chain(clues.clone()));
        Blame {
            reason: Some(format!("these cannot all hold{caveat}: {}", all.join("; "))),
            cells: conflict.cells,
            clues,
        }
    }))
}
