//! What people call a cell.

use std::fmt;

/// A cell as people name it, such as `r4c7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CellName {
    row: usize,
    column: usize,
}

impl CellName {
    pub(crate) fn new(cell: usize, side: usize) -> Self {
        Self { row: cell / side + 1, column: cell % side + 1 }
    }
}

impl fmt::Display for CellName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row, self.column)
    }
}
