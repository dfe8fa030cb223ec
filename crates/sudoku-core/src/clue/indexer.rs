//! Indexing cells.

use super::definition::{Definition, Filled, require};
use super::geometry::{region_of, require_regions};
use crate::Rules;
use crate::primitive::Lowering;

/// A cell that says where its own place stands in a house: a value *v* at place *p* puts *p* at place *v*.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Indexer {
    /// The cell.
    pub cell: usize,
    /// The house.
    pub within: Within,
}

/// One of a cell's houses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Within {
    /// Its row, so that its value names a column. Setters call that a column indexer.
    Row,
    /// Its column, so that its value names a row.
    Column,
    /// Its [region](super#regions), in reading order.
    Region,
}

impl Indexer {
    /// The cells of the house, and the place of this one, from 1.
    fn house(self, rules: &Rules) -> (&[usize], u8) {
        let side = rules.side();
        let house = match self.within {
            Within::Row => self.cell / side,
            Within::Column => side + self.cell % side,
            Within::Region => region_of(rules, self.cell).expect("it was validated"),
        };
        let cells = rules.houses()[house].cells();
        (cells, cells.partition_point(|&cell| cell <= self.cell) as u8)
    }
}

impl Definition for Indexer {
    fn name(&self) -> &'static str {
        "indexer"
    }

    fn cells(&self, _: &Rules) -> Vec<usize> {
        vec![self.cell]
    }

    fn validate(&self, rules: &Rules) -> Result<(), String> {
        if self.within == Within::Region {
            require_regions(rules)?;
            require(region_of(rules, self.cell).is_some(), "is in no region")?;
        }
        Ok(())
    }

    fn holds(&self, grid: &Filled) -> bool {
        let (house, place) = self.house(grid.rules);
        grid.at(house[grid.at(self.cell) as usize - 1]) == place.into()
    }

    fn lower(&self, model: &mut Lowering) {
        let (house, place) = self.house(model.rules());
        // A house has its place once, so each implication also holds backwards.
        for (&target, index) in house.iter().zip(1..) {
            model.table([[self.cell, target]], |a, b| (a == index) == (b == place));
        }
    }
}
