//! Lines with a rule of the setter's own.

use std::collections::BTreeSet;

use super::definition::{Definition, Filled, at_least, values_fit};
use crate::Rules;
use crate::primitive::Lowering;

/// Pairs of cells on a line hold one of the listed pairs of values.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Pairwise {
    /// The line, in order.
    pub cells: Vec<usize>,
    /// The values that an earlier cell and a later one may hold.
    pub allowed: Vec<[u8; 2]>,
    /// Whether that binds every two cells, and not only successive ones.
    pub all_pairs: bool,
}

impl Pairwise {
    fn allowed_set(&self) -> BTreeSet<[u8; 2]> {
        self.allowed.iter().copied().collect()
    }
}

impl Definition for Pairwise {
    fn name(&self) -> &'static str {
        "custom line"
    }

    fn cells(&self, _: &Rules) -> Vec<usize> {
        self.cells.clone()
    }

    fn validate(&self, rules: &Rules) -> Result<(), String> {
        at_least(1, &self.cells)?;
        values_fit(self.allowed.as_flattened(), rules)
    }

    fn holds(&self, grid: &Filled) -> bool {
        let (values, allowed) = (grid.values(&self.cells), self.allowed_set());
        (1..values.len()).all(|place| {
            let earlier = &values[if self.all_pairs { 0 } else { place - 1 }..place];
            earlier.iter().all(|&value| allowed.contains(&[value as u8, values[place] as u8]))
        })
    }

    fn lower(&self, model: &mut Lowering) {
        let (reach, allowed) = (if self.all_pairs { self.cells.len() } else { 1 }, self.allowed_set());
        model.along(&self.cells, reach, |a, b| allowed.contains(&[a, b]));
    }
}
