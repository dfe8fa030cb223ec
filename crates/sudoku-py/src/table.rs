//! Tables: as Python's values, and from those as text.

use std::time::Duration;

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyFloat, PyList, PyTuple};
use readout::{Cell, Column, Rows, TableFormat};

use crate::error::invalid;

/// In Python it is its keys, and a tuple for each row.
pub(crate) struct Table(pub(crate) Rows);

impl<'py> IntoPyObject<'py> for Table {
    type Target = PyTuple;
    type Output = Bound<'py, PyTuple>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        let value = |cell: &Cell| match cell {
            Cell::Missing => Ok(py.None()),
            Cell::Flag(flag) => flag.into_py_any(py),
            Cell::Integer(integer) => integer.into_py_any(py),
            Cell::Number(number, _) => number.into_py_any(py),
            Cell::Time(time) => time.as_secs_f64().into_py_any(py),
            Cell::Text(text) => text.into_py_any(py),
            other => other.to_string().into_py_any(py),
        };
        let rows = PyList::empty(py);
        for row in self.0.rows() {
            py.check_signals()?;
            rows.append(PyTuple::new(py, row.iter().map(value).collect::<PyResult<Vec<_>>>()?)?)?;
        }
        (Vec::from_iter(self.0.keys()), rows).into_pyobject(py)
    }
}

/// A number under a key that ends in `seconds` is a time, which people see with a unit.
fn cell(key: &str, value: &Bound<PyAny>) -> Cell {
    if let Ok(number) = value.cast::<PyFloat>().map(|number| number.value()) {
        let time = Duration::try_from_secs_f64(number).ok().filter(|_| key.ends_with("seconds"));
        return time.map_or(Cell::Number(number, if key.starts_with("mean") { 2 } else { 1 }), Cell::Time);
    }
    match value.cast::<PyBool>() {
        Ok(flag) => Cell::Flag(flag.is_true()),
        _ if value.is_none() => Cell::Missing,
        _ => value.extract().map_or_else(|_| Cell::Text(value.to_string()), Cell::Integer),
    }
}

fn rows_of(keys: &[String], values: &[Vec<Bound<PyAny>>]) -> PyResult<Rows> {
    let column = |key: &String| Column::new(key).with_heading(heading(key));
    let mut rows = Rows::new(keys.iter().map(column));
    for row in values {
        if row.len() != keys.len() {
            return Err(invalid("a row needs one value for each column"));
        }
        rows.push(keys.iter().zip(row).map(|(key, value)| cell(key, value)));
    }
    Ok(rows)
}

fn heading(key: &str) -> String {
    key.replace("seconds", "time").replace('_', " ")
}

#[pyfunction]
pub(crate) fn table_text(keys: Vec<String>, rows: Vec<Vec<Bound<PyAny>>>, format: &str) -> PyResult<String> {
    let format = match format {
        "text" => TableFormat::Aligned,
        "markdown" => TableFormat::Markdown,
        "csv" => TableFormat::Csv,
        "json" => TableFormat::Json,
        _ => return Err(invalid("the formats are text, markdown, csv and json")),
    };
    Ok(rows_of(&keys, &rows)?.to_text(format))
}

/// The headings and then each row, as people read them.
#[pyfunction]
pub(crate) fn table_cells(keys: Vec<String>, rows: Vec<Vec<Bound<PyAny>>>) -> PyResult<Vec<Vec<String>>> {
    let (headings, rows) = (keys.iter().map(|key| heading(key)).collect(), rows_of(&keys, &rows)?);
    let rows = rows.rows().iter().map(|row| row.iter().map(Cell::to_string).collect());
    Ok([headings].into_iter().chain(rows).collect())
}
