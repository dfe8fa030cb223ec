//! X-sums.

use super::definition::{Definition, Filled};
use super::geometry::Edge;
use super::tally::Tally;
use crate::Rules;
use crate::primitive::Lowering;

/// The total of the first X cells from an edge, where X is the value of the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct XSum {
    /// Where the clue stands.
    pub edge: Edge,
    /// The total, X included.
    pub total: u32,
}

impl Definition for XSum {
    fn name(&self) -> &'static str {
        "X-sum"
    }

    fn cells(&self, rules: &Rules) -> Vec<usize> {
        self.edge.cells(rules.side())
    }

    fn validate(&self, rules: &Rules) -> Result<(), String> {
        self.edge.validate(rules.side())
    }

    fn holds(&self, grid: &Filled) -> bool {
        let values = grid.values(&self.cells(grid.rules));
        values[..values[0] as usize].iter().sum::<i64>() == self.total.into()
    }

    fn lower(&self, model: &mut Lowering) {
        // The state is X, and the sum so far.
        let read = |&(x, tally): &(u8, Tally), place, value: u8| match place {
            0 => Some((value, tally.add(value)?)),
            _ if value == x => None,
            _ if place < usize::from(x) => Some((x, tally.add(value)?)),
            _ => tally.is_met().then_some((x, tally)),
        };
        let start = (0, Tally::new(self.total, model.rules().side()));
        model.automaton(self.cells(model.rules()), start, read, |(_, tally)| tally.is_met());
    }
}
