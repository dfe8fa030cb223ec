//! The kit's errors as Python's exceptions.

use std::fmt::Display;
use std::io;

use pyo3::exceptions::{PyMemoryError, PyRuntimeError, PyTimeoutError, PyValueError};
use pyo3::prelude::*;
use sudoku_kit::{Error, Fault, GenerateError, LookupError, model};

pyo3::create_exception!(sudoku_kit, EngineError, PyRuntimeError, "A solver crashed, or gave a wrong grid.");

pub(crate) fn invalid(message: impl Display) -> PyErr {
    PyValueError::new_err(message.to_string())
}

pub(crate) fn raise(error: impl Into<Error>) -> PyErr {
    let error = error.into();
    exception(&error, error.to_string())
}

pub(crate) fn raise_fault(fault: &Fault) -> PyErr {
    exception(&fault.error, fault.to_string())
}

fn exception(error: &Error, message: String) -> PyErr {
    match error {
        Error::Solver(model::Error::Engine(_) | model::Error::WrongGrid(_)) => EngineError::new_err(message),
        Error::Lookup(LookupError::NotBuilt(name)) => invalid(format!(
            "the {name} solver is not in this build; for all engines, run \
             `pip install --force-reinstall ./crates/sudoku-py -C build-args=--features=full`"
        )),
        Error::Generate(GenerateError::Interrupted(_)) => PyTimeoutError::new_err(message),
        Error::Io(cause) => io::Error::new(cause.kind(), message).into(),
        _ => invalid(message),
    }
}

pub(crate) fn raise_classic(error: classics::Error) -> PyErr {
    match error {
        classics::Error::TooLarge(message) => PyMemoryError::new_err(message),
        other => invalid(other),
    }
}
