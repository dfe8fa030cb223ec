//! Cells and sets of values, as the program writes them.

use sudoku_core::Candidates;

/// A row and a column, from 1.
pub(crate) fn place(cell: usize, side: usize) -> String {
    format!("{},{}", cell / side + 1, cell % side + 1)
}

/// A term that makes one fact of each of `values`, which must not be empty.
pub(crate) fn pool(values: Candidates) -> String {
    match values.only() {
        Some(value) => value.to_string(),
        None => format!("({})", Vec::from_iter(values.iter().map(|value| value.to_string())).join(";")),
    }
}
