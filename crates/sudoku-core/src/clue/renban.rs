//! Renban lines.

use std::collections::BTreeSet;

use super::definition::{Definition, Filled, at_least};
use crate::Candidates;
use crate::Rules;
use crate::primitive::Lowering;

/// The cells hold different, consecutive values, in any order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Renban {
    /// The line, in order.
    pub cells: Vec<usize>,
}

impl Definition for Renban {
    fn name(&self) -> &'static str {
        "renban line"
    }

    fn cells(&self, _: &Rules) -> Vec<usize> {
        self.cells.clone()
    }

    fn validate(&self, _: &Rules) -> Result<(), String> {
        at_least(1, &self.cells)
    }

    fn holds(&self, grid: &Filled) -> bool {
        grid.sorted_values(&self.cells).windows(2).all(|pair| pair[1] == pair[0] + 1)
    }

    fn lower(&self, model: &mut Lowering) {
        let (side, length) = (model.rules().side(), BTreeSet::from_iter(&self.cells).len());
        let runs = (length..=side).map(|top| Candidates::all(top) - Candidates::all(top - length));
        model.distinct_from_sets(&self.cells, runs.collect());
    }
}
