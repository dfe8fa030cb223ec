//! Solvers side by side, Python functions among them.

use std::sync::Arc;
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use sudoku_kit::model::{self, Error, Outcome, Report, Request, Stats};
use sudoku_kit::{Field, Grid, Kit, Reason, Rules, Solver, View};

use crate::call::{Line, wait};
use crate::collections::{Source, each};
use crate::engines::launcher;
use crate::error::{invalid, raise, raise_fault};
use crate::settings::Settings;
use crate::strategy::Plan;
use crate::table::Table;

/// How long to look for a solution that a function denies.
const DOUBT: Duration = Duration::from_millis(200);

/// A `sudoku_kit._entrant.Entrant`, as a solver.
struct Entrant {
    name: String,
    object: Arc<Py<PyAny>>,
    line: Line,
}

/// What an entrant answers.
#[derive(FromPyObject)]
struct Attempt {
    status: String,
    seconds: f64,
    values: Vec<u8>,
    message: String,
}

impl Solver for Entrant {
    fn name(&self) -> &str {
        &self.name
    }

    fn solve(&self, puzzle: &model::Puzzle, request: &Request) -> Result<Report<Outcome>, Error> {
        if puzzle.has_pencil_marks() || *puzzle.rules() != Rules::for_side(puzzle.side())? {
            return Err(Error::Unsupported("a function takes only givens, under the usual boxes".to_owned()));
        }
        let rows = Vec::from_iter(
            Vec::from_iter(puzzle.givens().map(u32::from)).chunks(puzzle.side()).map(Vec::from),
        );
        let left = request.deadline().map(|at| at.saturating_duration_since(Instant::now()).as_secs_f64());
        let object = self.object.clone();
        let Some(attempt) = self.line.ask(move |py| object.call1(py, (rows, left))?.extract::<Attempt>(py))
        else {
            return Ok(Report::new(Outcome::Unknown(Reason::Cancelled), Stats::default()));
        };
        let outcome = match attempt.status.as_str() {
            "solved" => Outcome::Solved(Grid::new(attempt.values)?),
            // A forgotten `return` looks like this, and there may be no other solver to disagree.
            "unsolvable"
                if Kit::new()
                    .with_threads(1)
                    .with_timeout(DOUBT)
                    .solve(puzzle)
                    .is_ok_and(|ours| ours.solution.is_some()) =>
            {
                return Err(Error::Engine("it gave no solution, but the puzzle has one".to_owned()));
            }
            "unsolvable" => Outcome::Unsolvable,
            "unknown" => Outcome::Unknown(Reason::Timeout),
            _ => return Err(Error::Engine(attempt.message)),
        };
        let mut stats = Stats::default();
        stats.time = Duration::try_from_secs_f64(attempt.seconds).unwrap_or_default();
        Ok(Report::new(outcome, stats))
    }
}

/// The table of trials, their summary, the chart, the alarms, and the reader's remarks.
type Compared = (Table, Table, String, Vec<String>, Vec<String>);

#[pyfunction]
#[expect(clippy::too_many_arguments, reason = "they are the options of `compare`")]
pub(crate) fn compare(
    py: Python,
    settings: Settings,
    source: Source,
    names: Vec<String>,
    strategies: &Bound<PyAny>,
    entrants: Vec<(String, Py<PyAny>)>,
    forced_moves: bool,
    any_size: bool,
) -> PyResult<Compared> {
    let (plans, launcher) = (Plan::all(strategies)?, launcher(py)?);
    wait(py, move |line| {
        let field = Field::new()
            .with_solvers(names)
            .with_strategies(plans.iter().map(|plan| plan.strategy(line)))
            .with_forced_moves(forced_moves)
            .with_any_size(any_size);
        let field = entrants.into_iter().fold(field, |field, (name, object)| {
            field.with_own(Box::new(Entrant { name, object: Arc::new(object), line: line.clone() }))
        });
        let kit = settings.kit(line)?.with_threads(1).with_child_processes(launcher).map_err(raise)?;
        let (contest, mut results) = (kit.contest(field).map_err(raise)?, Vec::new());
        let remarks = each(kit, line, &contest, source.inputs(), |result| {
            result.map(|compared| results.push(compared)).map_err(raise_fault)
        })?;
        if results.is_empty() {
            return Err(invalid("there is no puzzle to compare on"));
        }
        let alarms = results.iter().zip(1..).flat_map(|(compared, number): (_, u64)| {
            compared.alarms().into_iter().map(move |alarm| format!("puzzle {number}: {alarm}"))
        });
        let table = |view| Table(contest.rows(&results, view));
        let chart = contest.chart(&results).map_err(raise)?;
        Ok((table(View::Each), table(View::Summary), chart, alarms.collect(), remarks))
    })
}
