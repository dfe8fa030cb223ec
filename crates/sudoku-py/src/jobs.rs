//! The jobs for one puzzle.

use std::ops::ControlFlow;

use pyo3::prelude::*;
use serde::Serialize;
use sudoku_kit::job::{self, Detail, Job};
use sudoku_kit::{Case, Encoding, Error, Status, model};

use crate::call::{Stream, contain, wait};
use crate::convert::{Whole, given, named, to_python};
use crate::error::{invalid, raise};
use crate::puzzle::Puzzle;
use crate::settings::Settings;

/// A result, its words, and its picture.
type Shown = (Py<PyAny>, String, String);

fn run<J: Job<Result: 'static> + Send + 'static>(
    py: Python,
    settings: Settings,
    puzzle: &Puzzle,
    job: J,
) -> PyResult<J::Result> {
    let puzzle = puzzle.clone();
    wait(py, move |line| puzzle.put_to(&settings.kit(line)?, &job))
}

/// The same, after a moment on the caller's own thread: starting another takes longer than a 9×9 does.
fn run_soon<J: Job<Result: 'static> + Send + 'static>(
    py: Python,
    settings: &Settings,
    puzzle: &Puzzle,
    job: J,
    status: fn(&J::Result) -> Status,
) -> PyResult<J::Result> {
    let variant = &*puzzle.variant;
    if variant.clues().is_empty() && settings.uses_kernel(variant.puzzle().rules()) {
        let result = py.detach(|| contain(|| puzzle.put_to(&settings.brief(), &job)))?;
        if status(&result) != Status::Unknown {
            return Ok(result);
        }
    }
    run(py, settings.clone(), puzzle, job)
}

fn answer<J: Job<Result: Serialize + 'static> + Send + 'static>(
    py: Python,
    settings: Settings,
    puzzle: &Puzzle,
    job: J,
) -> PyResult<Py<PyAny>> {
    to_python(py, &run(py, settings, puzzle, job)?)
}

#[pyfunction]
pub(crate) fn solve(py: Python, settings: &Settings, puzzle: &Puzzle) -> PyResult<Py<PyAny>> {
    to_python(py, &run_soon(py, settings, puzzle, job::Solve, |solved| solved.status)?)
}

#[pyfunction]
pub(crate) fn count(py: Python, settings: &Settings, puzzle: &Puzzle, limit: Whole) -> PyResult<Py<PyAny>> {
    to_python(py, &run_soon(py, settings, puzzle, job::Count(limit.0), |counted| counted.status)?)
}

/// There is a picture if there is evidence to show.
#[pyfunction]
pub(crate) fn check(
    py: Python,
    settings: &Settings,
    puzzle: &Puzzle,
    conflict: bool,
    minimal: bool,
) -> PyResult<(Py<PyAny>, Option<String>)> {
    let job = job::Check::new().with_conflict(conflict).with_redundant(minimal);
    let checked = match conflict || minimal {
        true => run(py, settings.clone(), puzzle, job)?,
        false => run_soon(py, settings, puzzle, job, |checked| checked.status)?,
    };
    let picture = (minimal || checked.status != Status::Unique).then(|| {
        let solution = checked.solution.as_ref().filter(|_| checked.status == Status::Multiple);
        checked
            .draw_on(given(puzzle.picture(), solution, |it, grid| it.with_entries(grid.values().to_vec())))
            .to_svg()
    });
    Ok((to_python(py, &checked)?, picture))
}

/// Hands over each solution as it is found, and then why the list was cut short, if it was.
#[pyfunction]
pub(crate) fn solutions(settings: Settings, puzzle: Puzzle) -> PyResult<Stream> {
    struct Each<'a>(&'a (dyn Fn(job::Solved) -> bool + Sync));

    impl Job for Each<'_> {
        type Result = ();

        fn run(&self, case: &Case) -> Result<(), Error> {
            job::List::one_by_one(case, |solved| match self.0(solved.clone()) {
                true => ControlFlow::Continue(()),
                false => ControlFlow::Break(()),
            })
        }
    }

    Stream::start(move |line, give| puzzle.put_to(&settings.kit(line)?, &Each(give)))
}

#[pyfunction]
pub(crate) fn candidates(
    py: Python,
    settings: Settings,
    puzzle: &Puzzle,
    counts: Option<Whole>,
) -> PyResult<Shown> {
    let found = run(py, settings, puzzle, job::Candidates::new().with_counts(counts.map(|limit| limit.0)))?;
    Ok((to_python(py, &found)?, found.to_string(), found.draw_on(puzzle.picture()).to_svg()))
}

#[pyfunction]
pub(crate) fn minimize(
    py: Python,
    settings: Settings,
    puzzle: &Puzzle,
) -> PyResult<(String, Option<String>, Option<Puzzle>)> {
    let job::Minimized { status, message, variant, .. } = run(py, settings, puzzle, job::Minimize)?;
    let minimal = variant.map(|variant| Puzzle::new(variant, puzzle.symbols.clone(), puzzle.title.clone()));
    Ok((status.to_string(), message, minimal))
}

#[pyfunction]
pub(crate) fn rate(py: Python, settings: Settings, puzzle: &Puzzle) -> PyResult<(Py<PyAny>, Option<String>)> {
    let rated = run(py, settings, puzzle, job::Rate)?;
    Ok((to_python(py, &rated)?, rated.serate()))
}

/// The result, its summary, and each step's picture if those are wanted.
#[pyfunction]
pub(crate) fn explain(
    py: Python,
    settings: Settings,
    puzzle: Puzzle,
    pictures: bool,
) -> PyResult<(Py<PyAny>, String, Vec<String>)> {
    let (explained, pictures) = wait(py, move |line| {
        let kit = settings.kit(line)?;
        if !pictures {
            return Ok((puzzle.put_to(&kit, &job::Explain)?, Vec::new()));
        }
        let drawn = puzzle.put_to(&kit, &job::Illustrate)?;
        let pictures = drawn.pictures.into_iter().map(|picture| picture.with_coordinates().to_svg());
        Ok((drawn.explained, pictures.collect()))
    })?;
    Ok((to_python(py, &explained)?, explained.summary(), pictures))
}

#[pyfunction]
pub(crate) fn hint(
    py: Python,
    settings: Settings,
    puzzle: &Puzzle,
    attempt: Option<&Puzzle>,
    to_digit: bool,
    detail: &str,
) -> PyResult<Shown> {
    let detail = named("detail", Detail::ALL, Detail::name, detail)?;
    let job = job::Hint::new().with_steps_to_digit(to_digit).with_detail(detail);
    let job = given(job, attempt, |job, attempt| job.with_attempt(attempt.variant.puzzle().clone()));
    let hinted = run(py, settings, puzzle, job)?;
    let picture = hinted.picture().with_coordinates().with_caption(&hinted.words());
    Ok((to_python(py, &hinted)?, hinted.words(), picture.to_svg()))
}

#[pyfunction]
pub(crate) fn grade(py: Python, settings: Settings, puzzle: &Puzzle, attempt: &Puzzle) -> PyResult<Shown> {
    let attempt = attempt.variant.puzzle();
    let graded = run(py, settings, puzzle, job::Grade::new().with_attempt(attempt.clone()))?;
    let entries = (attempt.side() == puzzle.variant.puzzle().side()).then(|| attempt.givens());
    let picture = graded.draw_on(given(puzzle.picture(), entries, |it, entries| it.with_entries(entries)));
    Ok((to_python(py, &graded)?, graded.to_string(), picture.with_caption(&graded.to_string()).to_svg()))
}

#[pyfunction]
pub(crate) fn canon(py: Python, settings: Settings, puzzle: &Puzzle) -> PyResult<Puzzle> {
    Ok(puzzle.sibling(run(py, settings, puzzle, job::Canon)?.to_puzzle()))
}

#[pyfunction]
pub(crate) fn shuffle(
    py: Python,
    settings: Settings,
    puzzle: &Puzzle,
    copies: Whole,
) -> PyResult<Vec<Puzzle>> {
    let copies = run(py, settings, puzzle, job::Shuffle(copies.size()))?;
    let mut all = Vec::new();
    for copy in copies {
        py.check_signals()?;
        all.push(puzzle.sibling(copy));
    }
    Ok(all)
}

/// The model, and a note if propagation has left the engine nothing to do.
#[pyfunction]
pub(crate) fn export(
    py: Python,
    settings: Settings,
    puzzle: Puzzle,
    to: &str,
) -> PyResult<(String, Option<&'static str>)> {
    let encoding = match to.to_lowercase().as_str() {
        "dimacs" | "cnf" => Encoding::Dimacs,
        "minizinc" | "mzn" => Encoding::MiniZinc,
        "asp" => Encoding::Asp,
        "lp" => Encoding::Lp,
        _ => return Err(invalid("the encodings are dimacs, minizinc, asp and lp")),
    };
    let model =
        wait(py, move |line| settings.kit(line)?.export_variant(&puzzle.variant, encoding).map_err(raise))?;
    Ok((model.text, model.note))
}

#[pyfunction]
pub(crate) fn ac3(py: Python, settings: Settings, puzzle: &Puzzle) -> PyResult<(Py<PyAny>, Puzzle)> {
    let narrowed = run(py, settings, puzzle, job::Domains)?;
    Ok((to_python(py, &narrowed)?, puzzle.sibling(narrowed.domains)))
}

#[pyfunction]
pub(crate) fn drive(py: Python, settings: Settings, puzzle: &Puzzle, mac: bool) -> PyResult<Py<PyAny>> {
    answer(py, settings, puzzle, job::Drive::new().with_mac(mac))
}

#[pyfunction]
pub(crate) fn trace(py: Python, settings: Settings, puzzle: &Puzzle, limit: Whole) -> PyResult<Py<PyAny>> {
    answer(py, settings, puzzle, job::Record(limit.size()))
}

/// Propagates through the houses, and gives `None` if that shows that there is no solution.
#[pyfunction]
pub(crate) fn propagate(py: Python, puzzle: Puzzle) -> PyResult<Option<Puzzle>> {
    let variant = puzzle.variant.clone();
    Ok(wait(py, move |_| Ok(model::propagate(variant.puzzle())))?.map(|reduced| puzzle.sibling(reduced)))
}
