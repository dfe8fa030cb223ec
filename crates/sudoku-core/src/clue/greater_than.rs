//! Inequality signs.

use super::definition::{Definition, Filled, require};
use crate::Rules;
use crate::primitive::Lowering;

/// One cell holds more than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct GreaterThan {
    /// The greater cell, and then the lesser.
    pub cells: [usize; 2],
}

impl Definition for GreaterThan {
    fn name(&self) -> &'static str {
        "greater-than sign"
    }

    fn cells(&self, _: &Rules) -> Vec<usize> {
        self.cells.to_vec()
    }

    fn validate(&self, _: &Rules) -> Result<(), String> {
        require(self.cells[0] != self.cells[1], "needs two different cells")
    }

    fn holds(&self, grid: &Filled) -> bool {
        grid.at(self.cells[0]) > grid.at(self.cells[1])
    }

    fn lower(&self, model: &mut Lowering) {
        model.table([self.cells], |a, b| a > b);
    }
}
