//! Region sum lines.

use super::definition::{Definition, Filled, at_least};
use super::geometry::{region_of, require_regions};
use crate::Rules;
use crate::primitive::Lowering;

/// The borders of the [regions](super#regions) cut the line into pieces, which all have the same total.
/// Cells in no region count for nothing.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct RegionSum {
    /// The line, in order.
    pub cells: Vec<usize>,
}

impl RegionSum {
    fn pieces(&self, rules: &Rules) -> Vec<&[usize]> {
        let pieces = self.cells.chunk_by(|&a, &b| region_of(rules, a) == region_of(rules, b));
        pieces.filter(|piece| region_of(rules, piece[0]).is_some()).collect()
    }
}

impl Definition for RegionSum {
    fn name(&self) -> &'static str {
        "region sum line"
    }

    fn cells(&self, _: &Rules) -> Vec<usize> {
        self.cells.clone()
    }

    fn validate(&self, rules: &Rules) -> Result<(), String> {
        at_least(1, &self.cells)?;
        require_regions(rules)
    }

    fn holds(&self, grid: &Filled) -> bool {
        self.pieces(grid.rules).windows(2).all(|pair| grid.total(pair[0]) == grid.total(pair[1]))
    }

    fn lower(&self, model: &mut Lowering) {
        model.equal_totals(&self.pieces(model.rules()));
    }
}
