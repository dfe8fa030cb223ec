//! Groups that hold the same values.

use super::definition::{Definition, Filled, require, several_groups};
use crate::Rules;
use crate::primitive::Lowering;

/// Groups of cells that hold the same values equally often, in any order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct SameValues {
    /// The groups, which are all of one size.
    pub groups: Vec<Vec<usize>>,
}

impl Definition for SameValues {
    fn name(&self) -> &'static str {
        "same-values rule"
    }

    fn cells(&self, _: &Rules) -> Vec<usize> {
        self.groups.concat()
    }

    fn validate(&self, _: &Rules) -> Result<(), String> {
        several_groups(&self.groups)?;
        require(
            self.groups.iter().all(|group| group.len() == self.groups[0].len()),
            "needs groups of one size",
        )
    }

    fn holds(&self, grid: &Filled) -> bool {
        let sorted = |group: &[usize]| {
            let mut values = grid.values(group);
            values.sort_unstable();
            values
        };
        self.groups.windows(2).all(|pair| sorted(&pair[0]) == sorted(&pair[1]))
    }

    fn lower(&self, model: &mut Lowering) {
        let size = self.groups[0].len();
        if size == 1 {
            return model.along(&self.groups.concat(), 1, |a, b| a == b);
        }
        model.equal_totals(&self.groups);
        for pair in self.groups.windows(2) {
            for counted in 1..=model.rules().side() as u8 {
                // Counts the value up through one group, and down through the other.
                let read = |&count: &usize, place, value| match (value == counted, place < size) {
                    (false, _) => Some(count),
                    (true, true) => Some(count + 1),
                    (true, false) => count.checked_sub(1),
                };
                model.automaton(pair.concat(), 0, read, |&count| count == 0);
            }
        }
    }
}
