//! Lockout lines.

use super::between::ends_then_inner;
use super::definition::{Definition, Filled, at_least};
use crate::Rules;
use crate::primitive::Lowering;

/// The ends of the line are far apart in value, and each inner cell is below both or above both.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Lockout {
    /// The line, in order.
    pub cells: Vec<usize>,
    /// The least difference of the ends. It is usually half the side, rounded down.
    pub difference: u8,
}

impl Definition for Lockout {
    fn name(&self) -> &'static str {
        "lockout line"
    }

    fn cells(&self, _: &Rules) -> Vec<usize> {
        self.cells.clone()
    }

    fn validate(&self, _: &Rules) -> Result<(), String> {
        at_least(2, &self.cells)
    }

    fn holds(&self, grid: &Filled) -> bool {
        let values = grid.values(&self.cells);
        let (first, last) = (values[0], values[values.len() - 1]);
        let locked = first.min(last)..=first.max(last);
        (first - last).abs() >= self.difference.into()
            && !values[1..values.len() - 1].iter().any(|value| locked.contains(value))
    }

    fn lower(&self, model: &mut Lowering) {
        ends_then_inner(model, &self.cells, self.difference, |low, high, value| value < low || high < value);
    }
}
