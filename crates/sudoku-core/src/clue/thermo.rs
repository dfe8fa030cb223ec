//! Thermometers.

use super::definition::{Definition, Filled, at_least};
use crate::Rules;
use crate::primitive::Lowering;

/// Values rise along the line.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Thermo {
    /// The line, from the bulb.
    pub cells: Vec<usize>,
    /// Whether a value may also stay the same.
    pub is_slow: bool,
}

impl Definition for Thermo {
    fn name(&self) -> &'static str {
        if self.is_slow { "slow thermometer" } else { "thermometer" }
    }

    fn cells(&self, _: &Rules) -> Vec<usize> {
        self.cells.clone()
    }

    fn validate(&self, _: &Rules) -> Result<(), String> {
        at_least(1, &self.cells)
    }

    fn holds(&self, grid: &Filled) -> bool {
        grid.values(&self.cells).is_sorted_by(|a, b| a < b || (self.is_slow && a == b))
    }

    fn lower(&self, model: &mut Lowering) {
        if self.is_slow {
            model.along(&self.cells, 1, |a, b| a <= b);
        } else {
            model.along(&self.cells, 1, |a, b| a < b);
            model.distinct(&self.cells);
        }
    }
}
