//! Clones.

use super::definition::{Definition, Filled, at_least, require};
use crate::Rules;
use crate::primitive::Lowering;

/// Two shapes that hold the same values in the same places.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Clones {
    /// One shape.
    pub cells: Vec<usize>,
    /// The other, cell for cell.
    pub copies: Vec<usize>,
}

impl Definition for Clones {
    fn name(&self) -> &'static str {
        "clone"
    }

    fn cells(&self, _: &Rules) -> Vec<usize> {
        [&self.cells[..], &self.copies].concat()
    }

    fn validate(&self, _: &Rules) -> Result<(), String> {
        at_least(1, &self.cells)?;
        require(self.cells.len() == self.copies.len(), "needs two shapes of one size")
    }

    fn holds(&self, grid: &Filled) -> bool {
        grid.values(&self.cells) == grid.values(&self.copies)
    }

    fn lower(&self, model: &mut Lowering) {
        model.table(self.cells.iter().zip(&self.copies).map(|(&a, &b)| [a, b]), |a, b| a == b);
    }
}
