//! Disjoint groups.

use super::definition::{Definition, Filled};
use super::geometry::regions;
use super::geometry::require_regions;
use crate::Rules;
use crate::primitive::Lowering;

/// Cells in the same place of their [regions](super#regions), in reading order, all differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Disjoint;

fn groups(rules: &Rules) -> impl Iterator<Item = Vec<usize>> {
    (0..rules.side()).map(|place| regions(rules).map(|region| region[place]).collect())
}

impl Definition for Disjoint {
    fn name(&self) -> &'static str {
        "disjoint-groups rule"
    }

    fn validate(&self, rules: &Rules) -> Result<(), String> {
        require_regions(rules)
    }

    fn holds(&self, grid: &Filled) -> bool {
        groups(grid.rules).all(|group| grid.all_differ(&group))
    }

    fn lower(&self, model: &mut Lowering) {
        for group in groups(model.rules()) {
            model.distinct(&group);
        }
    }
}
