//! Modular lines.

use super::definition::{Definition, Filled, at_least, require};
use crate::Rules;
use crate::primitive::Lowering;

/// Cells fewer than `modulus` steps apart on the line leave different remainders.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Modular {
    /// The line, in order.
    pub cells: Vec<usize>,
    /// What the values are divided by. It is usually 3.
    pub modulus: u8,
}

impl Definition for Modular {
    fn name(&self) -> &'static str {
        "modular line"
    }

    fn cells(&self, _: &Rules) -> Vec<usize> {
        self.cells.clone()
    }

    fn validate(&self, _: &Rules) -> Result<(), String> {
        at_least(1, &self.cells)?;
        require(self.modulus > 0, "has a modulus of 0")
    }

    fn holds(&self, grid: &Filled) -> bool {
        let rests =
            Vec::from_iter(grid.values(&self.cells).iter().map(|value| value % i64::from(self.modulus)));
        let reach = usize::from(self.modulus) - 1;
        (0..rests.len()).all(|place| !rests[place.saturating_sub(reach)..place].contains(&rests[place]))
    }

    fn lower(&self, model: &mut Lowering) {
        let (modulus, period) = (self.modulus, usize::from(self.modulus));
        model.along(&self.cells, period - 1, |a, b| a % modulus != b % modulus);
        // This follows, and tells a solver at once.
        let repeats = self.cells.windows(period + 1).map(|run| [run[0], run[period]]);
        model.table(repeats, |a, b| a % modulus == b % modulus);
    }
}
