//! One solution, or a list of them.

use std::ops::ControlFlow;

use serde::Serialize;
use sudoku_core::{Count, Grid, Outcome, Report};
use sudoku_formats::Boxes;
use sudoku_simd::Answer;

use super::contract::{Job, Pace};
use crate::case::Question;
use crate::{Case, Cost, Error, Status, json};

/// Finds one solution.
#[derive(Clone, Copy, Debug)]
pub struct Solve;

/// Finds every solution, of which there may be no end. The last result is unsolvable if there are
/// none, and unknown if the list was cut short.
#[derive(Clone, Copy, Debug)]
pub struct List;

/// The solutions of a puzzle.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Listed {
    /// One for each line that `sudoku solve --all` prints.
    pub results: Vec<Solved>,
}

/// A solution, or why there is none.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Solved {
    /// Solved, unsolvable or unknown.
    pub status: Status,
    /// A reason, for people.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    /// The solution.
    #[serde(serialize_with = "json::grid", skip_serializing_if = "Option::is_none")]
    pub solution: Option<Grid>,
    /// The boxes of the solution, if they are not the usual ones for its side.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub boxes: Option<Boxes>,
    /// For a list that was cut short, the solutions that it had found.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub found: Option<u64>,
    /// Other boxes with which an unsolvable puzzle has a solution, or that its file stores another one.
    #[serde(skip)]
    pub advice: Option<String>,
    /// Who answered, and what it took.
    #[serde(flatten)]
    pub cost: Cost,
}

impl Job for Solve {
    type Result = Solved;

    fn run(&self, case: &Case) -> Result<Solved, Error> {
        let report = match case.known(Question::Solve, Answer::outcome) {
            Some(report) => report,
            None => case.variant().solve(case.solver, &case.request)?,
        };
        Solved::from_report(case, report)
    }

    fn pace(&self) -> Pace {
        Pace::Together(Question::Solve)
    }
}

impl Job for List {
    type Result = Listed;

    fn run(&self, case: &Case) -> Result<Listed, Error> {
        let mut results = Vec::new();
        Self::one_by_one(case, |solved| {
            results.push(solved.clone());
            ControlFlow::Continue(())
        })?;
        Ok(Listed { results })
    }
}

impl List {
    /// The job, which keeps nothing, but shows `visit` each result as it is found until it breaks.
    pub fn one_by_one(case: &Case, mut visit: impl FnMut(&Solved) -> ControlFlow<()>) -> Result<(), Error> {
        let mut last: Option<Solved> = None;
        let report = case.solver.enumerate_variant(case.variant(), &case.request, &mut |grid| {
            let cost = || Cost { solver: case.solver().to_owned(), stats: None };
            let solved = last.get_or_insert_with(|| Solved::with_solution(case, grid.clone(), cost()));
            solved.solution = Some(grid.clone());
            visit(solved)
        })?;
        let (outcome, found) = match report.answer {
            Count::Exactly(0) => (Outcome::Unsolvable, None),
            Count::Unknown(found, reason) => (Outcome::Unknown(reason), Some(found)),
            Count::Exactly(_) | Count::AtLeast(_) => return Ok(()),
        };
        let _ = visit(&Solved { found, ..Solved::from_report(case, report.map(|_| outcome))? });
        Ok(())
    }
}

impl Solved {
    fn from_report(case: &Case, report: Report<Outcome>) -> Result<Self, Error> {
        let (outcome, cost) = Cost::split(report, case.solver());
        let (status, message, advice) = match outcome {
            Outcome::Solved(grid) => {
                let advice = case.differs_from_stored(&grid);
                return Ok(Self { advice, ..Self::with_solution(case, grid, cost) });
            }
            Outcome::Unknown(reason) => (Status::Unknown, Some(reason.to_string()), None),
            Outcome::Unsolvable => {
                let advice = case.advice()?;
                (
                    Status::Unsolvable,
                    case.puzzle().clash().map(|clash| clash.to_string()).or(advice.clone()),
                    advice,
                )
            }
        };
        Ok(Self { status, message, solution: None, boxes: None, found: None, advice, cost })
    }

    fn with_solution(case: &Case, grid: Grid, cost: Cost) -> Self {
        let boxes = Boxes::if_unusual(case.puzzle().rules());
        Self {
            status: Status::Solved,
            message: None,
            solution: Some(grid),
            boxes,
            found: None,
            advice: None,
            cost,
        }
    }
}
