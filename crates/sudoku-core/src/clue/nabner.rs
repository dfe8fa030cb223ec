//! Nabner lines.

use std::collections::BTreeSet;

use super::definition::{Definition, Filled, at_least};
use crate::Rules;
use crate::primitive::Lowering;

/// No two cells of the line hold equal or consecutive values.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Nabner {
    /// The line, in order.
    pub cells: Vec<usize>,
}

impl Definition for Nabner {
    fn name(&self) -> &'static str {
        "nabner line"
    }

    fn cells(&self, _: &Rules) -> Vec<usize> {
        self.cells.clone()
    }

    fn validate(&self, _: &Rules) -> Result<(), String> {
        at_least(1, &self.cells)
    }

    fn holds(&self, grid: &Filled) -> bool {
        grid.sorted_values(&self.cells).windows(2).all(|pair| pair[1] >= pair[0] + 2)
    }

    fn lower(&self, model: &mut Lowering) {
        let cells = Vec::from_iter(BTreeSet::from_iter(self.cells.iter().copied()));
        if 2 * cells.len() > model.rules().side() + 1 {
            return model.contradiction();
        }
        model.along(&cells, cells.len(), |a, b| a.abs_diff(b) >= 2);
    }
}
