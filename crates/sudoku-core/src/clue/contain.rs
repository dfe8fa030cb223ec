//! Cells that must hold certain values.

use std::array;
use std::collections::BTreeMap;

use super::definition::{Definition, Filled, at_least, require, values_fit};
use crate::Rules;
use crate::primitive::Lowering;

/// Each listed value is among the cells, at least as often as it is listed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Contain {
    /// The cells.
    pub cells: Vec<usize>,
    /// The values.
    pub values: Vec<u8>,
    /// Whether each is there exactly as often as it is listed.
    pub is_exact: bool,
}

/// One automaton for several values deduces more, but its states double with each.
const COUNTED_TOGETHER: usize = 4;

impl Definition for Contain {
    fn name(&self) -> &'static str {
        "rule on contents"
    }

    fn cells(&self, _: &Rules) -> Vec<usize> {
        self.cells.clone()
    }

    fn validate(&self, rules: &Rules) -> Result<(), String> {
        at_least(1, &self.cells)?;
        require(self.values.len() <= self.cells.len(), "lists more values than it has cells")?;
        values_fit(&self.values, rules)
    }

    fn holds(&self, grid: &Filled) -> bool {
        let held = grid.values(&self.cells);
        self.values.iter().all(|&value| {
            let listed = self.values.iter().filter(|&&other| other == value).count();
            let found = held.iter().filter(|&&other| other == value.into()).count();
            found == listed || (found > listed && !self.is_exact)
        })
    }

    fn lower(&self, model: &mut Lowering) {
        let mut listed = BTreeMap::<u8, usize>::new();
        self.values.iter().for_each(|&value| *listed.entry(value).or_default() += 1);
        for together in Vec::from_iter(listed).chunks(COUNTED_TOGETHER) {
            // The state is how many of each value are still to come.
            let missing: [usize; COUNTED_TOGETHER] =
                array::from_fn(|i| together.get(i).map_or(0, |&(_, times)| times));
            let read = |&(mut missing): &[usize; COUNTED_TOGETHER], _, value| {
                if let Some(index) = together.iter().position(|&(counted, _)| counted == value) {
                    if self.is_exact && missing[index] == 0 {
                        return None;
                    }
                    missing[index] = missing[index].saturating_sub(1);
                }
                Some(missing)
            };
            model.automaton(self.cells.clone(), missing, read, |missing| *missing == [0; COUNTED_TOGETHER]);
        }
    }
}
