//! The outside engines, each in a child process: a bare interpreter that loads only this module.

use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;
use std::process::{self, Command};
use std::sync::{Mutex, PoisonError};

use pyo3::prelude::*;
use sudoku_kit::{Entry, Kit};

use crate::error::raise;

const CHILD: &str = "import sys; sys.path.insert(0, sys.argv[1]); import _native; _native.serve(sys.argv[2])";

/// Gives the command for an engine's name.
pub(crate) fn launcher(py: Python) -> PyResult<impl Fn(&str) -> io::Result<Command> + Send + Sync + use<>> {
    let python: PathBuf = py.import("sys")?.getattr("executable")?.extract()?;
    let mut folder: PathBuf = py.import("sudoku_kit._native")?.getattr("__file__")?.extract()?;
    folder.pop();
    Ok(move |name: &str| {
        let mut command = Command::new(&python);
        // `-S` skips the site packages, which are slow to load and may print.
        command.args(["-S", "-c", CHILD]).arg(&folder).arg(name);
        Ok(command)
    })
}

/// A kit for the solver `name`. An engine's children are kept from one call to the next.
pub(crate) fn kit_for(py: Python, name: &str) -> PyResult<Kit> {
    // After a fork the parent's kits are neither used nor dropped, as either would disturb its children.
    // The lock is taken only under the GIL, so no fork finds it held.
    static KITS: Mutex<BTreeMap<(u32, &str), Kit>> = Mutex::new(BTreeMap::new());

    let entry = Entry::named(name).map_err(raise)?;
    if entry.feature().is_none() {
        return Kit::new().with_solver(name).map_err(raise);
    }
    let kit = Kit::new()
        .with_child_processes(launcher(py)?)
        .and_then(|kit| kit.with_solver(name))
        .map_err(raise)?;
    let mut kits = KITS.lock().unwrap_or_else(PoisonError::into_inner);
    Ok(kits.entry((process::id(), entry.name())).or_insert(kit).clone())
}

#[pyfunction]
pub(crate) fn serve(name: &str) -> PyResult<()> {
    Err(raise(sudoku_kit::serve(name)))
}

/// Each solver's name and summary, and whether it is built, is complete and takes variants.
#[pyfunction]
pub(crate) fn catalog() -> Vec<(&'static str, &'static str, bool, bool, bool)> {
    let facts = |it: &Entry| (it.name(), it.summary(), it.is_built(), it.is_complete(), it.takes_variants());
    sudoku_kit::catalog().iter().map(facts).collect()
}
