//! Weighted sums.

use super::definition::{Definition, Filled, at_least, require};
use crate::Rules;
use crate::primitive::Lowering;

/// Cells that have a total, when each is multiplied by a weight. Values may repeat.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Sum {
    /// Each cell and its weight. Without their signs, the weights add up to at most 100,000.
    pub terms: Vec<(usize, i32)>,
    /// The total.
    pub total: i32,
}

impl Definition for Sum {
    fn name(&self) -> &'static str {
        "sum"
    }

    fn cells(&self, _: &Rules) -> Vec<usize> {
        self.terms.iter().map(|&(cell, _)| cell).collect()
    }

    fn validate(&self, rules: &Rules) -> Result<(), String> {
        at_least(1, &self.cells(rules))?;
        // Engines count in 32 bits, or in floating point.
        let weight: u64 = self.terms.iter().map(|&(_, weight)| u64::from(weight.unsigned_abs())).sum();
        require(weight <= 100_000, "has weights of more than 100,000 in all")
    }

    fn holds(&self, grid: &Filled) -> bool {
        self.terms.iter().map(|&(cell, weight)| grid.at(cell) * i64::from(weight)).sum::<i64>()
            == self.total.into()
    }

    fn lower(&self, model: &mut Lowering) {
        model.sum(self.terms.iter().copied(), self.total.into());
    }
}
