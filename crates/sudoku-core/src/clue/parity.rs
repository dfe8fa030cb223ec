//! Odd and even cells.

use super::definition::{Definition, Filled};
use crate::Rules;
use crate::primitive::Lowering;

/// A cell that is odd, or even.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Parity {
    /// The cell.
    pub cell: usize,
    /// Whether it is odd.
    pub is_odd: bool,
}

impl Definition for Parity {
    fn name(&self) -> &'static str {
        if self.is_odd { "odd cell" } else { "even cell" }
    }

    fn cells(&self, _: &Rules) -> Vec<usize> {
        vec![self.cell]
    }

    fn holds(&self, grid: &Filled) -> bool {
        grid.at(self.cell) % 2 == self.is_odd.into()
    }

    fn lower(&self, model: &mut Lowering) {
        model.restrict(self.cell, |value| value.is_multiple_of(2) != self.is_odd);
    }
}
