//! The long diagonals.

use super::definition::{Definition, Filled};
use crate::Rules;
use crate::primitive::Lowering;

/// A long diagonal whose cells all differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Diagonal {
    /// From the bottom left to the top right.
    Rising,
    /// From the top left to the bottom right.
    Falling,
}

impl Definition for Diagonal {
    fn name(&self) -> &'static str {
        "diagonal"
    }

    fn cells(&self, rules: &Rules) -> Vec<usize> {
        let side = rules.side();
        let row = |column| if *self == Self::Rising { side - 1 - column } else { column };
        (0..side).map(|column| row(column) * side + column).collect()
    }

    fn holds(&self, grid: &Filled) -> bool {
        grid.all_differ(&self.cells(grid.rules))
    }

    fn lower(&self, model: &mut Lowering) {
        model.distinct(&self.cells(model.rules()));
    }
}
