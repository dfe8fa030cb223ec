//! Maximum and minimum cells.

use std::collections::BTreeSet;

use super::definition::{Definition, Filled, at_least};
use super::geometry::neighbours;
use crate::Rules;
use crate::primitive::Lowering;

/// Each of some cells is above every neighbour that is not one of them, or else below.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Fortress {
    /// All the cells with this mark.
    pub cells: Vec<usize>,
    /// Whether they are above their neighbours.
    pub is_maximum: bool,
}

impl Fortress {
    /// Each marked cell with each of its unmarked neighbours.
    fn walls(&self, side: usize) -> Vec<[usize; 2]> {
        let marked = BTreeSet::from_iter(self.cells.iter().copied());
        let pairs = marked.iter().flat_map(|&cell| neighbours(side, cell).map(move |other| [cell, other]));
        pairs.filter(|[_, other]| !marked.contains(other)).collect()
    }
}

impl Definition for Fortress {
    fn name(&self) -> &'static str {
        if self.is_maximum { "maximum fortress" } else { "minimum fortress" }
    }

    fn cells(&self, _: &Rules) -> Vec<usize> {
        self.cells.clone()
    }

    fn validate(&self, _: &Rules) -> Result<(), String> {
        at_least(1, &self.cells)
    }

    fn holds(&self, grid: &Filled) -> bool {
        let sign = if self.is_maximum { 1 } else { -1 };
        self.walls(grid.rules.side())
            .into_iter()
            .all(|[inner, outer]| sign * (grid.at(inner) - grid.at(outer)) > 0)
    }

    fn lower(&self, model: &mut Lowering) {
        model.table(self.walls(model.rules().side()), |a, b| if self.is_maximum { a > b } else { a < b });
    }
}
