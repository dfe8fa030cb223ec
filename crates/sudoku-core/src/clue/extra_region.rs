//! Extra regions.

use super::definition::{Definition, Filled, at_least};
use crate::Rules;
use crate::primitive::Lowering;

/// Cells that all differ, however many they are.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct ExtraRegion {
    /// The cells.
    pub cells: Vec<usize>,
}

impl Definition for ExtraRegion {
    fn name(&self) -> &'static str {
        "extra region"
    }

    fn cells(&self, _: &Rules) -> Vec<usize> {
        self.cells.clone()
    }

    fn validate(&self, _: &Rules) -> Result<(), String> {
        at_least(1, &self.cells)
    }

    fn holds(&self, grid: &Filled) -> bool {
        grid.all_differ(&self.cells)
    }

    fn lower(&self, model: &mut Lowering) {
        model.distinct(&self.cells);
    }
}
