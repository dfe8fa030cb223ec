//! Entropic lines.

use super::definition::{Definition, Filled, at_least, require};
use crate::Rules;
use crate::primitive::Lowering;

/// Cells one or two steps apart on the line lie in different bands: 1 to 3, 4 to 6, and 7 to 9.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Entropic {
    /// The line, in order.
    pub cells: Vec<usize>,
}

impl Definition for Entropic {
    fn name(&self) -> &'static str {
        "entropic line"
    }

    fn cells(&self, _: &Rules) -> Vec<usize> {
        self.cells.clone()
    }

    fn validate(&self, rules: &Rules) -> Result<(), String> {
        at_least(1, &self.cells)?;
        require(rules.side() == 9, "needs a side of 9")
    }

    fn holds(&self, grid: &Filled) -> bool {
        let bands = Vec::from_iter(grid.values(&self.cells).iter().map(|value| (value + 2) / 3));
        (0..bands.len()).all(|place| !bands[place.saturating_sub(2)..place].contains(&bands[place]))
    }

    fn lower(&self, model: &mut Lowering) {
        let band = |value: u8| (value - 1) / 3;
        model.along(&self.cells, 2, |a, b| band(a) != band(b));
        // This follows, and tells a solver at once.
        model.table(self.cells.windows(4).map(|four| [four[0], four[3]]), |a, b| band(a) == band(b));
    }
}
