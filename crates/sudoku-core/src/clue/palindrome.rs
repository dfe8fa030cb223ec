//! Palindromes.

use super::definition::{Definition, Filled, at_least};
use crate::Rules;
use crate::primitive::Lowering;

/// The line reads the same from both ends.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Palindrome {
    /// The line, in order.
    pub cells: Vec<usize>,
}

impl Definition for Palindrome {
    fn name(&self) -> &'static str {
        "palindrome"
    }

    fn cells(&self, _: &Rules) -> Vec<usize> {
        self.cells.clone()
    }

    fn validate(&self, _: &Rules) -> Result<(), String> {
        at_least(1, &self.cells)
    }

    fn holds(&self, grid: &Filled) -> bool {
        let values = grid.values(&self.cells);
        values.iter().eq(values.iter().rev())
    }

    fn lower(&self, model: &mut Lowering) {
        let mirrored = self.cells.iter().zip(self.cells.iter().rev()).take(self.cells.len() / 2);
        model.table(mirrored.map(|(&a, &b)| [a, b]), |a, b| a == b);
    }
}
