//! Groups with equal totals.

use super::definition::{Definition, Filled, several_groups};
use crate::Rules;
use crate::primitive::Lowering;

/// Groups of cells that all have the same total. Values may repeat.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct EqualSum {
    /// The groups.
    pub groups: Vec<Vec<usize>>,
}

impl Definition for EqualSum {
    fn name(&self) -> &'static str {
        "equal-sum rule"
    }

    fn cells(&self, _: &Rules) -> Vec<usize> {
        self.groups.concat()
    }

    fn validate(&self, _: &Rules) -> Result<(), String> {
        several_groups(&self.groups)
    }

    fn holds(&self, grid: &Filled) -> bool {
        self.groups.windows(2).all(|pair| grid.total(&pair[0]) == grid.total(&pair[1]))
    }

    fn lower(&self, model: &mut Lowering) {
        model.equal_totals(&self.groups);
    }
}
