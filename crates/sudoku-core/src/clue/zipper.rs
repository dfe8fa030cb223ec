//! Zipper lines.

use super::definition::{Definition, Filled, at_least};
use crate::Rules;
use crate::primitive::Lowering;

/// Each two cells that mirror each other on the line have the same total. If there is a middle cell,
/// it holds that total.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Zipper {
    /// The line, in order.
    pub cells: Vec<usize>,
}

impl Definition for Zipper {
    fn name(&self) -> &'static str {
        "zipper line"
    }

    fn cells(&self, _: &Rules) -> Vec<usize> {
        self.cells.clone()
    }

    fn validate(&self, _: &Rules) -> Result<(), String> {
        at_least(1, &self.cells)
    }

    fn holds(&self, grid: &Filled) -> bool {
        let values = grid.values(&self.cells);
        let last = values.len() - 1;
        let total = |place: usize| {
            if 2 * place == last { values[place] } else { values[place] + values[last - place] }
        };
        (0..=last).all(|place| total(place) == total(0))
    }

    fn lower(&self, model: &mut Lowering) {
        let (mut groups, mut rest) = (Vec::new(), &self.cells[..]);
        while let [first, inner @ .., last] = rest {
            groups.push(vec![*first, *last]);
            rest = inner;
        }
        groups.extend(rest.first().map(|&middle| vec![middle]));
        model.equal_totals(&groups);
    }
}
