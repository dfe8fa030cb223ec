//! Skyscrapers.

use super::definition::{Definition, Filled};
use super::geometry::Edge;
use crate::Rules;
use crate::primitive::Lowering;

/// The number of cells, from an edge, that are higher than all before them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Skyscraper {
    /// Where the clue stands.
    pub edge: Edge,
    /// How many are seen.
    pub count: u8,
}

impl Definition for Skyscraper {
    fn name(&self) -> &'static str {
        "skyscraper clue"
    }

    fn cells(&self, rules: &Rules) -> Vec<usize> {
        self.edge.cells(rules.side())
    }

    fn validate(&self, rules: &Rules) -> Result<(), String> {
        self.edge.validate(rules.side())
    }

    fn holds(&self, grid: &Filled) -> bool {
        let values = grid.values(&self.cells(grid.rules));
        let is_seen = |&place: &usize| values[..place].iter().all(|&earlier| earlier < values[place]);
        (0..values.len()).filter(is_seen).count() == self.count.into()
    }

    fn lower(&self, model: &mut Lowering) {
        // The state is the highest so far, and how many were seen. In a house, the highest of so many
        // cells is at least their number, and does not come again.
        let read = |&(highest, seen): &(u8, u8), place, value: u8| {
            let next = if value > highest { (value, seen + 1) } else { (highest, seen) };
            (value != highest && usize::from(next.0) > place).then_some(next)
        };
        model.automaton(self.cells(model.rules()), (0, 0), read, |&(_, seen)| seen == self.count);
    }
}
