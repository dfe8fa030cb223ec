//! Arrows and pills.

use super::definition::{Definition, Filled, require};
use crate::Rules;
use crate::primitive::Lowering;

/// The shaft adds up to the number in the bulb. A bulb with two shafts is two arrows.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Arrow {
    /// One cell, or up to five that read as a decimal number: a pill.
    pub bulb: Vec<usize>,
    /// The shaft, from the cell after the bulb to the tip.
    pub shaft: Vec<usize>,
}

impl Definition for Arrow {
    fn name(&self) -> &'static str {
        "arrow"
    }

    fn cells(&self, _: &Rules) -> Vec<usize> {
        [&self.bulb[..], &self.shaft].concat()
    }

    fn validate(&self, rules: &Rules) -> Result<(), String> {
        require((1..=5).contains(&self.bulb.len()), "needs a bulb of one to five cells")?;
        require(self.bulb.len() == 1 || rules.side() <= 9, "has a pill, which needs a side of at most 9")?;
        require(!self.shaft.is_empty(), "has no shaft")
    }

    fn holds(&self, grid: &Filled) -> bool {
        grid.total(&self.shaft) == grid.values(&self.bulb).iter().fold(0, |number, digit| number * 10 + digit)
    }

    fn lower(&self, model: &mut Lowering) {
        let bulb = self.bulb.iter().rev().zip(0..).map(|(&cell, place)| (cell, -10i32.pow(place)));
        model.sum(self.shaft.iter().map(|&cell| (cell, 1)).chain(bulb), 0);
    }
}
