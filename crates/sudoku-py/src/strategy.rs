//! Backtracking strategies, either half of which may be a Python function.

use std::sync::Arc;

use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString, PyTuple};
use sudoku_kit::Strategy;

use crate::call::Line;
use crate::error::invalid;

/// A row and a column, each from 0.
type Place = (usize, usize);

/// A strategy that is not yet tied to a call.
#[derive(Clone)]
pub(crate) struct Plan {
    named: Strategy,
    cells: Option<Function>,
    values: Option<Function>,
}

#[derive(Clone)]
struct Function {
    name: String,
    object: Arc<Py<PyAny>>,
}

impl Plan {
    /// From one strategy, or a list of them.
    pub(crate) fn all(given: &Bound<PyAny>) -> PyResult<Vec<Self>> {
        match given.is_instance_of::<PyList>() || given.is_instance_of::<PyTuple>() {
            true => given.try_iter()?.map(|one| Self::new(&one?)).collect(),
            false => Ok(vec![Self::new(given)?]),
        }
    }

    /// From `CELL:VALUE`, or from a `sudoku_kit.Strategy`.
    fn new(given: &Bound<PyAny>) -> PyResult<Self> {
        if let Ok(text) = given.cast::<PyString>() {
            return Ok(Self { named: text.to_cow()?.parse().map_err(invalid)?, cells: None, values: None });
        }
        let half = |key: &str, plain: &str| -> PyResult<(String, Option<Function>)> {
            let Ok(half) = given.getattr(key) else {
                return Err(invalid(format!(
                    "a strategy is text or a Strategy(cells, values), not {given:?}"
                )));
            };
            if !half.is_callable() {
                return Ok((half.extract()?, None));
            }
            let name = half.getattr("__name__").map_or_else(|_| key.to_owned(), |name| name.to_string());
            Ok((plain.to_owned(), Some(Function { name, object: Arc::new(half.unbind()) })))
        };
        let ((cell_order, cells), (value_order, values)) =
            (half("cells", "first")?, half("values", "ascending")?);
        Ok(Self { named: format!("{cell_order}:{value_order}").parse().map_err(invalid)?, cells, values })
    }

    /// An illegal answer of a function is raised from the call, so the search never sees one.
    pub(crate) fn strategy(&self, line: &Line) -> Strategy {
        let mut strategy = self.named.clone();
        if let Some(function) = self.cells.clone() {
            let (line, name) = (line.clone(), function.name.clone());
            strategy = strategy.with_cell_rule(&name, move |board| {
                let (function, board) = (function.clone(), board.clone());
                line.ask(move |py| function.pick_cell(py, board)).ok_or_else(String::new)
            });
        }
        if let Some(function) = self.values.clone() {
            let (line, name) = (line.clone(), function.name.clone());
            strategy = strategy.with_value_rule(&name, move |board, cell| {
                let (function, board) = (function.clone(), board.clone());
                line.ask(move |py| function.order_values(py, board, cell)).ok_or_else(String::new)
            });
        }
        strategy
    }
}

impl Function {
    fn pick_cell(&self, py: Python, board: sudoku_kit::Board) -> PyResult<usize> {
        let board = Bound::new(py, Board(board))?;
        let (answer, board) = (self.object.bind(py).call1((&board,))?, board.get());
        let cell = answer.extract::<[usize; 2]>().ok().and_then(|place| board.cell(place.into()).ok());
        cell.filter(|&cell| board.0.empty_cells().any(|empty| empty == cell)).ok_or_else(|| {
            invalid(format!("{} gave {answer:?}, which is not the (row, column) of an empty cell", self.name))
        })
    }

    fn order_values(&self, py: Python, board: sudoku_kit::Board, cell: usize) -> PyResult<Vec<u8>> {
        let (wanted, board) = (Vec::from_iter(board.candidates(cell)), Board(board));
        let place = board.place(cell);
        let answer = self.object.bind(py).call1((board, place))?;
        let mut order = Vec::new();
        for value in answer.try_iter()?.take(wanted.len() + 1) {
            order.push(value?.extract().unwrap_or(0));
        }
        match order.len() == wanted.len() && wanted.iter().all(|value| order.contains(value)) {
            true => Ok(order),
            false => Err(invalid(format!(
                "{} gave {answer:?}, which is no order of the candidates of {place:?}, {wanted:?}",
                self.name
            ))),
        }
    }
}

/// A search's grid, as a strategy sees it. A cell is `(row, column)`, each from 0.
#[pyclass(frozen, module = "sudoku_kit")]
pub(crate) struct Board(sudoku_kit::Board);

impl Board {
    fn place(&self, cell: usize) -> Place {
        (cell / self.side(), cell % self.side())
    }

    fn cell(&self, (row, column): Place) -> PyResult<usize> {
        match row.max(column) < self.side() {
            true => Ok(row * self.side() + column),
            false => Err(PyIndexError::new_err(format!("there is no cell ({row}, {column})"))),
        }
    }
}

#[pymethods]
impl Board {
    /// The number of rows.
    #[getter]
    fn side(&self) -> usize {
        self.0.rules().side()
    }

    /// The empty cells, in reading order.
    fn empty_cells(&self) -> Vec<Place> {
        self.0.empty_cells().map(|cell| self.place(cell)).collect()
    }

    /// For an empty cell, the values absent from its houses. For a filled one, its value.
    fn candidates(&self, cell: Place) -> PyResult<Vec<u32>> {
        Ok(self.0.candidates(self.cell(cell)?).iter().map(u32::from).collect())
    }

    /// The other cells that share a house with this one.
    fn peers(&self, cell: Place) -> PyResult<Vec<Place>> {
        Ok(self.0.rules().peers(self.cell(cell)?).iter().map(|&peer| self.place(peer)).collect())
    }

    /// The total of candidates over all cells once `cell` holds `value`, or 0 if some cell would have none.
    fn freedom(&self, cell: Place, value: u8) -> PyResult<usize> {
        match self.candidates(cell)?.contains(&value.into()) {
            true => Ok(self.0.freedom(self.cell(cell)?, value)),
            false => Err(invalid(format!("{value} is no candidate of {cell:?}"))),
        }
    }

    fn __repr__(&self) -> String {
        format!("<Board {0}×{0}, {1} empty>", self.side(), self.0.empty_cells().count())
    }
}
