//! Arguments from Python, and results for it.

use std::time::Duration;

use pyo3::exceptions::PyOverflowError;
use pyo3::prelude::*;
use serde::Serialize;

use crate::error::invalid;

/// An integer from 0. One out of range is a `ValueError`, like any other bad value.
#[derive(Clone, Copy)]
pub(crate) struct Whole(pub(crate) u64);

/// A time above 0.
#[derive(Clone, Copy)]
pub(crate) struct Seconds(pub(crate) Duration);

impl Whole {
    pub(crate) fn size(self) -> usize {
        self.0.try_into().unwrap_or(usize::MAX)
    }

    pub(crate) fn positive(self, name: &str) -> PyResult<Self> {
        if self.0 == 0 { Err(invalid(format!("{name} must be 1 or more"))) } else { Ok(self) }
    }
}

impl FromPyObject<'_, '_> for Whole {
    type Error = PyErr;

    fn extract(number: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        number.extract().map(Self).map_err(|error| {
            match error.is_instance_of::<PyOverflowError>(number.py()) {
                true => invalid(format!("expected an integer from 0 and below 2**64, not {}", *number)),
                false => error,
            }
        })
    }
}

impl FromPyObject<'_, '_> for Seconds {
    type Error = PyErr;

    fn extract(number: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        match number.extract::<f64>()? {
            seconds if seconds > 0.0 => {
                Ok(Self(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)))
            }
            seconds => Err(invalid(format!("expected a number of seconds above 0, not {seconds}"))),
        }
    }
}

/// The one of `all` that is called `text`. Case does not matter, and `_` stands for `-`.
pub(crate) fn named<T: Copy>(what: &str, all: &[T], name: fn(T) -> &'static str, text: &str) -> PyResult<T> {
    let wanted = text.replace('_', "-");
    all.iter().copied().find(|&one| name(one).eq_ignore_ascii_case(&wanted)).ok_or_else(|| {
        let names = Vec::from_iter(all.iter().copied().map(name)).join(", ");
        invalid(format!("{text:?} is no {what}; the choices are {names}"))
    })
}

/// Applies an option if it was given.
pub(crate) fn given<B, T>(builder: B, value: Option<T>, with: impl FnMut(B, T) -> B) -> B {
    value.into_iter().fold(builder, with)
}

pub(crate) fn to_python(py: Python, value: &impl Serialize) -> PyResult<Py<PyAny>> {
    Ok(pythonize::pythonize(py, value)?.unbind())
}
