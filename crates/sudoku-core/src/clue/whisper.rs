//! German whispers and their kin.

use super::definition::{Definition, Filled, at_least};
use crate::Rules;
use crate::primitive::Lowering;

/// Successive cells of the line are far apart in value.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Whisper {
    /// The line, in order.
    pub cells: Vec<usize>,
    /// The least difference. It is usually half the side, rounded up.
    pub difference: u8,
}

impl Definition for Whisper {
    fn name(&self) -> &'static str {
        "whisper line"
    }

    fn cells(&self, _: &Rules) -> Vec<usize> {
        self.cells.clone()
    }

    fn validate(&self, _: &Rules) -> Result<(), String> {
        at_least(1, &self.cells)
    }

    fn holds(&self, grid: &Filled) -> bool {
        grid.values(&self.cells).windows(2).all(|pair| (pair[0] - pair[1]).abs() >= self.difference.into())
    }

    fn lower(&self, model: &mut Lowering) {
        model.along(&self.cells, 1, |a, b| a.abs_diff(b) >= self.difference);
    }
}
