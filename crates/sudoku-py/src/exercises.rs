//! JumpIt and subset sum.

use classics::{jumpit, subset_sum};
use pyo3::prelude::*;

use crate::call::{Stream, wait};
use crate::convert::Whole;
use crate::error::raise_classic;

fn numbers(given: Vec<Whole>) -> Vec<u64> {
    given.into_iter().map(|number| number.0).collect()
}

#[pyfunction]
pub(crate) fn cheapest(py: Python, squares: Vec<Whole>) -> PyResult<(Vec<usize>, u128)> {
    wait(py, |_| {
        jumpit::cheapest(&numbers(squares)).map(|route| (route.path, route.cost)).map_err(raise_classic)
    })
}

#[pyfunction]
pub(crate) fn greedy(py: Python, squares: Vec<Whole>) -> PyResult<(Vec<usize>, u128)> {
    wait(py, |_| {
        jumpit::greedy(&numbers(squares)).map(|route| (route.path, route.cost)).map_err(raise_classic)
    })
}

#[pyfunction]
pub(crate) fn reach(py: Python, squares: Vec<Whole>) -> PyResult<Option<Vec<usize>>> {
    wait(py, |_| jumpit::reach(&numbers(squares)).map_err(raise_classic))
}

#[pyfunction]
pub(crate) fn subsets(given: Vec<Whole>, target: Whole) -> PyResult<Stream> {
    Stream::start(move |line, give| {
        let numbers = numbers(given);
        for subset in
            subset_sum::subsets_until(&numbers, target.0, line.stop.clone()).map_err(raise_classic)?
        {
            if !give(subset.map_err(raise_classic)?) {
                break;
            }
        }
        Ok(())
    })
}
