//! Double arrows.

use super::definition::{Definition, Filled, at_least};
use crate::Rules;
use crate::primitive::Lowering;

/// The two ends of the line add up to the same as the cells between them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct DoubleArrow {
    /// The line, in order.
    pub cells: Vec<usize>,
}

impl Definition for DoubleArrow {
    fn name(&self) -> &'static str {
        "double arrow"
    }

    fn cells(&self, _: &Rules) -> Vec<usize> {
        self.cells.clone()
    }

    fn validate(&self, _: &Rules) -> Result<(), String> {
        at_least(3, &self.cells)
    }

    fn holds(&self, grid: &Filled) -> bool {
        let ends = grid.at(self.cells[0]) + grid.at(self.cells[self.cells.len() - 1]);
        grid.total(&self.cells) == 2 * ends
    }

    fn lower(&self, model: &mut Lowering) {
        let last = self.cells.len() - 1;
        model.equal_totals(&[&[self.cells[0], self.cells[last]], &self.cells[1..last]]);
    }
}
