//! Between lines.

use super::definition::{Definition, Filled, at_least};
use crate::Rules;
use crate::primitive::Lowering;

/// The inner cells of the line lie strictly between its two ends in value.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Between {
    /// The line, in order.
    pub cells: Vec<usize>,
}

/// An automaton that reads the two ends, which must be `difference` apart, and remembers them as it
/// checks that each inner value `fits`.
pub(super) fn ends_then_inner(
    model: &mut Lowering,
    line: &[usize],
    difference: u8,
    fits: fn(u8, u8, u8) -> bool,
) {
    let last = line.len() - 1;
    let cells = [&[line[0], line[last]], &line[1..last]].concat();
    let read = |&(low, high): &(u8, u8), place, value: u8| match place {
        0 => Some((value, value)),
        1 => (low.abs_diff(value) >= difference).then_some((low.min(value), high.max(value))),
        _ => fits(low, high, value).then_some((low, high)),
    };
    model.automaton(cells, (0, 0), read, |_| true);
}

impl Definition for Between {
    fn name(&self) -> &'static str {
        "between line"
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
        values[1..values.len() - 1].iter().all(|&value| first.min(last) < value && value < first.max(last))
    }

    fn lower(&self, model: &mut Lowering) {
        ends_then_inner(model, &self.cells, 0, |low, high, value| low < value && value < high);
    }
}
