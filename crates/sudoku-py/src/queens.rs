//! N-Queens.

use classics::Error;
use classics::queens::{self, Board, Field, Method, MoveKind, Schedule, Settings};
use pyo3::prelude::*;

use crate::call::{Line, wait};
use crate::convert::{Seconds, Whole, given, named};
use crate::error::{invalid, raise_classic};
use crate::table::Table;

/// A method with its options.
#[pyclass(frozen, from_py_object, module = "sudoku_kit._native")]
#[derive(Clone)]
pub(crate) struct Queens(Settings);

/// The board, its conflicts, the steps, the seconds, whether time ran out, and the history with its chart.
type Run = (Vec<u32>, u64, u64, f64, bool, Option<(Table, String)>);

#[pymethods]
impl Queens {
    #[new]
    #[pyo3(signature = (
        method, *, moves=None, seed=None, start=None, timeout=None, restarts=None, sideways=None, tries=None,
        schedule=None, temperatures=None, steps=None, population=None, generations=None, elite=None, mutation=None
    ))]
    #[expect(clippy::too_many_arguments, reason = "they are keywords")]
    fn new(
        method: &str,
        moves: Option<&str>,
        seed: Option<Whole>,
        start: Option<Vec<Whole>>,
        timeout: Option<Seconds>,
        restarts: Option<Whole>,
        sideways: Option<Whole>,
        tries: Option<Whole>,
        schedule: Option<&str>,
        temperatures: Option<[f64; 2]>,
        steps: Option<Whole>,
        population: Option<Whole>,
        generations: Option<Whole>,
        elite: Option<Whole>,
        mutation: Option<f64>,
    ) -> PyResult<Self> {
        let kind = |name: &str| named("move", MoveKind::ALL, MoveKind::name, name.trim());
        let moves =
            moves.map(|mix| mix.split([',', '+']).map(kind).collect::<PyResult<Vec<_>>>()).transpose()?;
        let schedule =
            schedule.map(|name| named("schedule", Schedule::ALL, Schedule::name, name)).transpose()?;
        let mut it = Settings::new(named("method", Method::ALL, Method::name, method)?);
        it = given(it, moves, |it, moves| it.with_moves(moves));
        it = given(it, start.map(board).transpose()?, Settings::with_start);
        it = given(it, timeout, |it, timeout| it.with_timeout(timeout.0));
        it = given(it, schedule, Settings::with_schedule);
        it = given(it, temperatures, |it, [first, last]| it.with_temperatures(first, last));
        it = given(it, population.map(Whole::size), Settings::with_population);
        it = given(it, elite.map(Whole::size), Settings::with_elite);
        it = given(it, mutation, Settings::with_mutation);
        let counts = [
            (seed, Settings::with_seed as fn(Settings, u64) -> Settings),
            (restarts, Settings::with_restarts),
            (sideways, Settings::with_sideways),
            (tries, Settings::with_tries),
            (steps, Settings::with_steps),
            (generations, Settings::with_generations),
        ];
        Ok(Self(counts.into_iter().fold(it, |it, (count, with)| given(it, count.map(|count| count.0), with))))
    }

    #[getter]
    fn takes_moves(&self) -> bool {
        self.0.method().takes_moves()
    }

    #[getter]
    fn cools(&self) -> bool {
        self.0.method() == Method::Annealing
    }

    /// Keeps up to `history` points. It gives `None` for a size that has no solution.
    fn solve(&self, py: Python, size: Whole, history: Whole) -> PyResult<Option<Run>> {
        let this = self.clone();
        wait(py, move |line| {
            let run = match history.size() {
                0 => this.on(line).solve(size.size()).map(|attempt| (attempt, None)),
                most => this
                    .on(line)
                    .history(size.size(), most)
                    .map(|(attempt, history)| (attempt, Some(history))),
            };
            let (attempt, history) = match run {
                Err(Error::NoSolution(_)) => return Ok(None),
                run => run.map_err(raise_classic)?,
            };
            let history = history.map(|it| it.chart().map(|chart| (Table(it.rows()), chart))).transpose()?;
            let (rows, seconds) = (attempt.board.rows().to_vec(), attempt.time.as_secs_f64());
            Ok(Some((rows, attempt.conflicts, attempt.steps, seconds, attempt.timed_out, history)))
        })
    }
}

impl Queens {
    fn on(self, line: &Line) -> Settings {
        self.0.with_stop(line.stop.clone())
    }
}

fn field(all: Vec<Queens>, line: &Line) -> Field {
    Field::new(all.into_iter().map(|one| one.on(line)))
}

fn board(rows: Vec<Whole>) -> PyResult<Board> {
    let row = |row: Whole| u32::try_from(row.0).map_err(|_| invalid(format!("there is no row {}", row.0)));
    Board::new(rows.into_iter().map(row).collect::<PyResult<_>>()?).map_err(raise_classic)
}

/// The summary, a row for each run, and the chart.
#[pyfunction]
pub(crate) fn queens_compare(
    py: Python,
    all: Vec<Queens>,
    sizes: Vec<Whole>,
    runs: Whole,
    seed: Whole,
) -> PyResult<(Table, Table, String)> {
    let runs = u32::try_from(runs.0).map_err(|_| invalid("there are too many runs"))?;
    let sizes = Vec::from_iter(sizes.into_iter().map(Whole::size));
    wait(py, move |line| {
        let found = field(all, line)
            .with_each(true)
            .compare(&sizes, runs, seed.0, |_, _| {})
            .map_err(raise_classic)?;
        Ok((Table(found.summary().clone()), Table(found.each().clone()), found.chart()?))
    })
}

#[pyfunction]
pub(crate) fn queens_limits(py: Python, all: Vec<Queens>, budget: Seconds, seed: Whole) -> PyResult<Table> {
    wait(py, move |line| {
        field(all, line).limits(budget.0, seed.0, |_, _, _| {}).map(Table).map_err(raise_classic)
    })
}

#[pyfunction]
pub(crate) fn queens_count(py: Python, size: Whole, threads: Option<Whole>) -> PyResult<u64> {
    let threads = threads.unwrap_or(Whole(u64::MAX)).positive("threads")?.size();
    wait(py, move |line| {
        queens::count_until(size.size(), threads, &line.stop, |_, _| {}).map_err(raise_classic)
    })
}

#[pyfunction]
pub(crate) fn queens_conflicts(py: Python, rows: Vec<Whole>) -> PyResult<u64> {
    wait(py, |_| Ok(board(rows)?.conflicts()))
}

#[pyfunction]
pub(crate) fn queens_text(py: Python, rows: Vec<Whole>) -> PyResult<String> {
    wait(py, |_| Ok(board(rows)?.to_text()))
}

#[pyfunction]
pub(crate) fn queens_svg(py: Python, rows: Vec<Whole>) -> PyResult<String> {
    wait(py, |_| Ok(board(rows)?.to_svg()))
}
