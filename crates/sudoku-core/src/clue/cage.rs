//! Killer cages.

use super::definition::{Definition, Filled, at_least, require};
use crate::Rules;
use crate::primitive::Lowering;

/// Cells that all differ, and may have a total. A cell that is listed twice counts twice in the total.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cage {
    /// The cells. They need not touch.
    pub cells: Vec<usize>,
    /// What they add up to, if that is given.
    pub total: Option<u32>,
}

impl Definition for Cage {
    fn name(&self) -> &'static str {
        "cage"
    }

    fn cells(&self, _: &Rules) -> Vec<usize> {
        self.cells.clone()
    }

    fn validate(&self, _: &Rules) -> Result<(), String> {
        at_least(1, &self.cells)?;
        require(self.total != Some(0), "has a total of 0")
    }

    fn holds(&self, grid: &Filled) -> bool {
        grid.all_differ(&self.cells) && self.total.is_none_or(|total| grid.total(&self.cells) == total.into())
    }

    fn lower(&self, model: &mut Lowering) {
        model.distinct(&self.cells);
        if let Some(total) = self.total {
            model.total(&self.cells, total.into());
        }
    }
}
