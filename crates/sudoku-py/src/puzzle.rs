//! A puzzle: from text or rows, and back.

use std::str::FromStr;
use std::sync::Arc;

use pyo3::prelude::*;
use sudoku_kit::job::Job;
use sudoku_kit::{
    Boxes, Candidates, Format, Kit, Picture, ReadOptions, Rules, Symbols, Variant, VariantFormat,
    VariantReader, model,
};

use crate::convert::{Whole, given};
use crate::error::{invalid, raise};

/// Overrides what the reader would detect.
#[pyclass(frozen, from_py_object, module = "sudoku_kit._native")]
#[derive(Clone)]
pub(crate) struct Reading {
    pub(crate) options: ReadOptions,
    boxes: Option<Boxes>,
    symbols: Symbols,
    detects_all: bool,
}

fn parsed<T: FromStr<Err: std::fmt::Display>>(text: Option<&str>) -> PyResult<Option<T>> {
    text.map(str::parse).transpose().map_err(invalid)
}

#[pymethods]
impl Reading {
    #[new]
    #[pyo3(signature = (*, form=None, symbols=None, boxes=None, ignore_drawings=false))]
    fn new(
        form: Option<&str>,
        symbols: Option<&str>,
        boxes: Option<&str>,
        ignore_drawings: bool,
    ) -> PyResult<Self> {
        let detects_all = form.or(symbols).or(boxes).is_none();
        let (symbols, boxes) = (parsed::<Symbols>(symbols)?, parsed(boxes)?);
        let mut options = ReadOptions::new().with_titles(true).with_drawings_ignored(ignore_drawings);
        options = given(options, parsed(form)?, ReadOptions::with_form);
        options = given(options, symbols.clone(), ReadOptions::with_symbols);
        options = given(options, boxes, ReadOptions::with_boxes);
        Ok(Self { options, boxes, symbols: symbols.unwrap_or_default(), detects_all })
    }

    /// The side that the boxes imply.
    #[getter]
    fn side(&self) -> Option<usize> {
        self.boxes?.side()
    }
}

impl Reading {
    pub(crate) fn rules(&self, side: usize) -> PyResult<Rules> {
        self.boxes.map_or_else(|| Rules::for_side(side), |boxes| boxes.rules(side)).map_err(raise)
    }
}

#[pyclass(frozen, eq, hash, from_py_object, module = "sudoku_kit._native")]
#[derive(Clone)]
pub(crate) struct Puzzle {
    pub(crate) variant: Arc<Variant>,
    pub(crate) symbols: Symbols,
    #[pyo3(get)]
    pub(crate) title: Option<String>,
    /// What was not read, or how text that can be read two ways was.
    #[pyo3(get)]
    note: Option<String>,
}

impl Puzzle {
    pub(crate) fn new(variant: Variant, symbols: Symbols, title: Option<String>) -> Self {
        Self { variant: Arc::new(variant), symbols, title, note: None }
    }

    /// Another puzzle, in the same symbols.
    pub(crate) fn sibling(&self, plain: model::Puzzle) -> Self {
        Self::new(Variant::new(plain), self.symbols.clone(), None)
    }

    /// Does `job`, whose words and pictures then have this puzzle's symbols.
    pub(crate) fn put_to<J: Job>(&self, kit: &Kit, job: &J) -> PyResult<J::Result> {
        kit.run_with_symbols(job, &self.variant, &self.symbols).map_err(raise)
    }

    pub(crate) fn picture(&self) -> Picture {
        Picture::new(&self.variant, &self.symbols)
    }

    fn by_rows<T>(&self, cells: impl IntoIterator<Item = T>) -> Vec<Vec<T>> {
        let mut cells = cells.into_iter();
        (0..self.side()).map(|_| cells.by_ref().take(self.side()).collect()).collect()
    }
}

#[pymethods]
impl Puzzle {
    #[staticmethod]
    fn parse(text: &str, reading: &Reading) -> PyResult<Self> {
        if let Some(plain) = bare_line(text).filter(|_| reading.detects_all) {
            return Ok(Self::new(Variant::new(plain), Symbols::default(), None));
        }
        let mut records = VariantReader::new(text.as_bytes(), reading.options.clone());
        let unreadable = |error: sudoku_kit::ReadError| match error.line().zip(error.column()) {
            Some((line, column)) => invalid(format!("line {line}, column {column}: {error}")),
            None => invalid(error),
        };
        let record =
            records.next().ok_or_else(|| invalid("the text holds no puzzle"))?.map_err(unreadable)?;
        match records.next().transpose().map_err(unreadable)? {
            Some(_) => Err(invalid("the text holds several puzzles, where one is wanted")),
            None => Ok(Self {
                note: record.note,
                ..Self::new(record.variant, record.symbols, record.details.title)
            }),
        }
    }

    /// A cell is a value, 0 or `None`, or a collection of its candidates.
    #[staticmethod]
    fn from_rows(rows: Vec<Vec<Bound<PyAny>>>, reading: &Reading) -> PyResult<Self> {
        let (side, rules) = (rows.len(), reading.rules(rows.len())?);
        let mut cells = Vec::with_capacity(side * side);
        for (y, row) in rows.iter().enumerate() {
            if row.len() != side {
                return Err(invalid(format!("there are {side} rows, but row [{y}] has {} cells", row.len())));
            }
            for (x, cell) in row.iter().enumerate() {
                let fault =
                    || invalid(format!("{cell:?} at [{y}][{x}] is not a value of a {side}×{side} grid"));
                cells.push(candidates(cell, side).ok_or_else(fault)?);
            }
        }
        let plain = model::Puzzle::from_candidates(rules, cells).map_err(raise)?;
        Ok(Self::new(Variant::new(plain), reading.symbols.clone(), None))
    }

    #[staticmethod]
    fn empty(side: Whole, reading: &Reading) -> PyResult<Self> {
        let plain = model::Puzzle::empty(reading.rules(side.size())?);
        Ok(Self::new(Variant::new(plain), reading.symbols.clone(), None))
    }

    fn labelled(&self, symbols: &str, title: Option<String>) -> PyResult<Self> {
        Ok(Self { symbols: symbols.parse().map_err(invalid)?, title, ..self.clone() })
    }

    #[getter]
    fn side(&self) -> usize {
        self.variant.puzzle().side()
    }

    #[getter]
    fn boxes(&self) -> Option<(usize, usize)> {
        self.variant.puzzle().rules().box_shape()
    }

    #[getter]
    fn symbols(&self) -> String {
        self.symbols.to_string()
    }

    #[getter]
    pub(crate) fn rows(&self) -> Vec<Vec<u32>> {
        self.by_rows(self.variant.puzzle().givens().map(u32::from))
    }

    #[getter]
    fn candidates(&self) -> Vec<Vec<Vec<u32>>> {
        self.by_rows(
            self.variant.puzzle().candidates().iter().map(|cell| cell.iter().map(u32::from).collect()),
        )
    }

    #[getter]
    fn clues(&self) -> Vec<String> {
        self.variant.clues().iter().map(|clue| clue.describe(self.variant.puzzle().rules())).collect()
    }

    /// Why `grid` is no solution, if it is none.
    fn fault_of(&self, grid: &Self) -> Option<String> {
        match grid.variant.puzzle().to_grid() {
            Some(grid) => self.variant.verify(&grid).err().map(|violation| violation.to_string()),
            None => Some("the grid has an empty cell".to_owned()),
        }
    }

    fn to_text(&self, format: &str) -> PyResult<String> {
        let mut text = Vec::new();
        match (format.parse::<Format>(), format.parse::<VariantFormat>()) {
            (Ok(format), _) => {
                sudoku_kit::write(&self.variant, format, &self.symbols, &mut text).map_err(raise)?
            }
            (_, Ok(format)) => text = format.write(&self.variant).map_err(raise)?.into(),
            _ => {
                return Err(invalid(
                    "the formats are boxed, line, rows, csv, json, fpuzzles, sudokupad and iss",
                ));
            }
        }
        Ok(String::from_utf8_lossy(text.trim_ascii_end()).into_owned())
    }

    fn to_svg(&self, entries: Option<&Self>, caption: Option<&str>) -> PyResult<String> {
        if entries.is_some_and(|entries| entries.side() != self.side()) {
            return Err(invalid("the entries are a grid of another size"));
        }
        let picture =
            given(self.picture(), entries, |it, entries| it.with_entries(entries.variant.puzzle().givens()));
        Ok(given(picture, caption, Picture::with_caption).to_svg())
    }
}

/// 81 digits, with dots or else zeros. A reader takes longer to set up than the kernel does to solve them.
fn bare_line(text: &str) -> Option<model::Puzzle> {
    let cells = <[u8; 81]>::try_from(text.as_bytes()).ok()?;
    let blank = if cells.contains(&b'.') { b'.' } else { b'0' };
    let is_bare = cells.iter().all(|&cell| cell == blank || matches!(cell, b'1'..=b'9'));
    let givens = is_bare.then(|| cells.map(|cell| cell.saturating_sub(b'0')))?;
    model::Puzzle::from_givens(Rules::classic(), &givens).ok()
}

fn candidates(cell: &Bound<PyAny>, side: usize) -> Option<Candidates> {
    let single = |value: u8| (1..=side).contains(&value.into()).then(|| Candidates::single(value));
    match if cell.is_none() { Ok(0) } else { cell.extract() } {
        Ok(0) => Some(Candidates::all(side)),
        Ok(value) => single(value),
        // Text is iterable too, and empty text would pass for a cell with no candidates.
        Err(_) if cell.is_instance_of::<pyo3::types::PyString>() || cell.len().is_err() => None,
        Err(_) => {
            let add = |all, value: PyResult<Bound<PyAny>>| Some(all | single(value.ok()?.extract().ok()?)?);
            cell.try_iter().ok()?.try_fold(Candidates::NONE, add)
        }
    }
}

/// The symbols and the title make no difference.
impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        self.variant == other.variant
    }
}

impl std::hash::Hash for Puzzle {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.variant.hash(state);
    }
}
