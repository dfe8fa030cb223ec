//! The jobs for files and lists of puzzles.

use std::io::Cursor;
use std::path::PathBuf;

use numpy::{IntoPyArray, PyArray1};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use readout::{Column, Rows};
use sudoku_kit::job::{self, Job};
use sudoku_kit::{Book, Caption, Case, Error, Fault, Inputs, Item, Kit, Paper, Sheet};

use crate::call::{Line, wait};
use crate::convert::{Whole, given, named};
use crate::error::{invalid, raise, raise_fault};
use crate::puzzle::{Puzzle, Reading};
use crate::settings::Settings;
use crate::table::Table;

/// What the user should hear.
type Remarks = Vec<String>;

#[derive(FromPyObject)]
pub(crate) enum Source {
    Data(PyBackedBytes),
    List(Vec<Puzzle>),
    File(PathBuf),
}

impl Source {
    pub(crate) fn inputs(self) -> Inputs {
        match self {
            Self::Data(data) => Inputs::reader("<text>", Cursor::new(data)),
            Self::List(list) => {
                Inputs::variants(list.into_iter().map(|it| ((*it.variant).clone(), it.title)))
            }
            Self::File(path) => Inputs::files([path]),
        }
    }
}

/// Hands `sink` each result and each damaged record, until it fails. An input that fails as a whole is an error.
pub(crate) fn each<J: Job>(
    kit: Kit,
    line: &Line,
    job: &J,
    inputs: Inputs,
    mut sink: impl FnMut(Result<J::Result, &Fault>) -> PyResult<()> + Send,
) -> PyResult<Remarks> {
    let (mut remarks, mut result) = (Vec::new(), Ok(()));
    let take = |item| {
        if result.is_err() {
            return;
        }
        result = match item {
            Item::Result(located) => sink(Ok(located.result)),
            Item::Fault(fault) if fault.status().is_none() => Err(raise_fault(&fault)),
            Item::Fault(fault) => sink(Err(&fault)).map(|()| remarks.push(fault.to_string())),
            Item::Remark(remark) => return remarks.push(remark),
        };
        if result.is_err() {
            line.token.cancel();
        }
    };
    kit.with_cancel_token(line.token.clone()).each(job, inputs, take).map_err(raise)?;
    result.map(|()| remarks)
}

/// Makes something of each puzzle as it is read.
struct Take<F>(F);

impl<T: Send, F: Fn(&Case) -> Result<T, Error> + Sync> Job for Take<F> {
    type Result = T;

    fn run(&self, case: &Case) -> Result<T, Error> {
        self.0(case)
    }
}

/// Shows `keep` what `take` makes of each puzzle.
fn read_each<T: Send>(
    line: &Line,
    inputs: Inputs,
    skips_invalid: bool,
    take: impl Fn(&Case) -> Result<T, Error> + Sync,
    mut keep: impl FnMut(T) + Send,
) -> PyResult<Remarks> {
    // Reading is all the work, so more threads would only queue for the reader.
    each(Kit::new().with_threads(1), line, &Take(take), inputs, |result| match result {
        Ok(taken) => {
            keep(taken);
            Ok(())
        }
        Err(_) if skips_invalid => Ok(()),
        Err(fault) => Err(raise_fault(fault)),
    })
}

#[pyfunction]
pub(crate) fn read(
    py: Python,
    source: Source,
    reading: Reading,
    skip_invalid: bool,
) -> PyResult<(Vec<Puzzle>, Remarks)> {
    wait(py, move |line| {
        let (inputs, mut all) = (source.inputs().with_options(reading.options), Vec::new());
        let take = |case: &Case| {
            Ok(Puzzle::new(case.variant().clone(), case.symbols().clone(), case.title().map(str::to_owned)))
        };
        let remarks = read_each(line, inputs, skip_invalid, take, |puzzle| all.push(puzzle))?;
        Ok((all, remarks))
    })
}

/// The givens of all puzzles in one row, and their side. What an array would lose makes a puzzle invalid.
#[pyfunction]
pub(crate) fn read_givens(
    py: Python<'_>,
    source: Source,
    reading: Reading,
    skip_invalid: bool,
) -> PyResult<(Bound<'_, PyArray1<u8>>, usize, Remarks)> {
    let (all, side, remarks) = wait(py, move |line| {
        let inputs = source.inputs().with_options(reading.options.clone().with_titles(false));
        let (mut all, first) = (Vec::new(), std::sync::OnceLock::new());
        let take = |case: &Case| {
            let puzzle = case.puzzle();
            let rules = first.get_or_init(|| reading.rules(puzzle.side()).ok());
            match rules.as_ref() == Some(puzzle.rules())
                && case.variant().clues().is_empty()
                && !puzzle.has_pencil_marks()
            {
                true => Ok(Vec::from_iter(puzzle.givens())),
                false => Err(Error::Usage(
                    "an array holds only givens, of puzzles of one size with the usual boxes or those named"
                        .to_owned(),
                )),
            }
        };
        let remarks = read_each(line, inputs, skip_invalid, take, |givens| all.extend(givens))?;
        Ok((all, first.into_inner().flatten().map_or(9, |rules| rules.side()), remarks))
    })?;
    Ok((all.into_pyarray(py), side, remarks))
}

#[pyfunction]
pub(crate) fn table(
    py: Python,
    settings: Settings,
    source: Source,
    columns: Vec<String>,
) -> PyResult<(Table, Remarks)> {
    let column = |name: &String| named("column", job::Column::ALL, job::Column::name, name);
    let table = job::Table::new(columns.iter().map(column).collect::<PyResult<Vec<_>>>()?);
    wait(py, move |line| {
        let mut rows = Rows::new(table.columns().iter().map(|column| Column::new(column.name())));
        let mut gaps = Vec::new();
        let remarks = each(settings.kit(line)?, line, &table, source.inputs(), |result| {
            let Some(row) = result.map_or_else(|fault| table.row_of(fault), Some) else { return Ok(()) };
            rows.push(row.cells);
            gaps.extend(row.error.map(|error| format!("row [{}]: {error}", rows.rows().len() - 1)));
            Ok(())
        })?;
        Ok((Table(rows), [remarks, gaps].concat()))
    })
}

#[pyfunction]
pub(crate) fn book(
    py: Python,
    settings: Settings,
    source: Source,
    title: &str,
    paper: &str,
    per_page: Option<Whole>,
) -> PyResult<(Vec<u8>, Remarks)> {
    let book = Book::new().with_title(title).with_paper(named("paper", Paper::ALL, Paper::name, paper)?);
    let book = given(book, on_a_page(per_page)?, Book::with_per_page);
    let bound = wait(py, move |line| settings.kit(line)?.book(source.inputs(), book).map_err(raise))?;
    match (bound.pdf, bound.faults.first()) {
        (Some(pdf), _) => Ok((pdf.bytes, [bound.remarks, pdf.warnings].concat())),
        (None, Some(fault)) => Err(raise_fault(fault)),
        (None, None) => {
            Err(invalid(Vec::from_iter(bound.refused.into_iter().map(|(_, why)| why)).join("\n")))
        }
    }
}

#[pyfunction]
pub(crate) fn sheet(py: Python, puzzles: Vec<Puzzle>, per_page: Option<Whole>) -> PyResult<String> {
    const MOST_GRIDS: usize = 10_000;
    if puzzles.len() > MOST_GRIDS {
        return Err(invalid(format!("a sheet takes at most {MOST_GRIDS} puzzles")));
    }
    let mut sheet = given(Sheet::new(), on_a_page(per_page)?, Sheet::with_per_page);
    wait(py, move |_| {
        for (puzzle, number) in puzzles.iter().zip(1..) {
            let caption =
                Caption::new().with_number(number).with_title(puzzle.title.as_deref().unwrap_or_default());
            sheet.add_captioned(&puzzle.variant, None, &puzzle.symbols, caption);
        }
        Ok(sheet.to_svg())
    })
}

fn on_a_page(count: Option<Whole>) -> PyResult<Option<usize>> {
    match count.map(Whole::size) {
        Some(0 | 101..) => Err(invalid("a page holds from 1 to 100 puzzles")),
        count => Ok(count),
    }
}
