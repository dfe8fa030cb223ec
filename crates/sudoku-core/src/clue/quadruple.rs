//! Quadruples.

use super::contain::Contain;
use super::definition::{Definition, Filled, require};
use crate::Rules;
use crate::primitive::Lowering;

/// A circle on a corner. Each value in it is in the cells around, at least as often as it is listed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Quadruple {
    /// The cells around the circle: four, or fewer at the border.
    pub cells: Vec<usize>,
    /// The values in the circle.
    pub values: Vec<u8>,
}

impl Quadruple {
    fn contents(&self) -> Contain {
        Contain { cells: self.cells.clone(), values: self.values.clone(), is_exact: false }
    }
}

impl Definition for Quadruple {
    fn name(&self) -> &'static str {
        "quadruple"
    }

    fn cells(&self, _: &Rules) -> Vec<usize> {
        self.cells.clone()
    }

    fn validate(&self, rules: &Rules) -> Result<(), String> {
        require(self.cells.len() <= 4, "has more than four cells")?;
        self.contents().validate(rules)
    }

    fn holds(&self, grid: &Filled) -> bool {
        self.contents().holds(grid)
    }

    fn lower(&self, model: &mut Lowering) {
        self.contents().lower(model);
    }
}
