//! Little killers.

use std::iter;

use super::definition::{Definition, Filled, require};
use super::geometry::step;
use crate::Rules;
use crate::primitive::Lowering;

/// An arrow outside the grid, with the total of the diagonal that it points along. Values may repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct LittleKiller {
    /// The first cell inside the grid.
    pub start: usize,
    /// Whether the arrow points down, and not up.
    pub down: bool,
    /// Whether it points right, and not left.
    pub right: bool,
    /// What the diagonal adds up to.
    pub total: u32,
}

impl LittleKiller {
    fn direction(self) -> (isize, isize) {
        (if self.down { 1 } else { -1 }, if self.right { 1 } else { -1 })
    }
}

impl Definition for LittleKiller {
    fn name(&self) -> &'static str {
        "little killer"
    }

    fn cells(&self, rules: &Rules) -> Vec<usize> {
        iter::successors(Some(self.start), |&cell| step(rules.side(), cell, self.direction())).collect()
    }

    fn validate(&self, rules: &Rules) -> Result<(), String> {
        let (rows, columns) = self.direction();
        require(step(rules.side(), self.start, (-rows, -columns)).is_none(), "does not start at the border")
    }

    fn holds(&self, grid: &Filled) -> bool {
        grid.total(&self.cells(grid.rules)) == self.total.into()
    }

    fn lower(&self, model: &mut Lowering) {
        model.total(&self.cells(model.rules()), self.total.into());
    }
}
