//! Locked candidates: pointing and claiming, for any two houses that overlap.

use super::propagator::{Conflict, Propagator};

impl Propagator<'_> {
    /// A value that a house can hold only where it meets another house leaves the rest of that one.
    pub(super) fn locked_candidates(&mut self, group: usize) -> Result<(), Conflict> {
        let (rules, size) = (self.rules, self.groups.sizes()[group]);
        let Some((house, value)) = self.groups.house_and_value(group).filter(|_| size > 1) else {
            return Ok(());
        };
        let lies_in = |house: usize, cell: usize| rules.houses_of(cell).contains(&house);
        let (first, _) = self.groups.members(group).next().ok_or(Conflict { group })?;
        for &other in rules.houses_of(first) {
            let wider = self.groups.of_value(other, value);
            if self.groups.sizes()[wider] > size
                && self.groups.members(group).all(|(cell, _)| lies_in(other, cell))
            {
                for (cell, _) in self.groups.members(wider).filter(|&(cell, _)| !lies_in(house, cell)) {
                    self.remove(cell, value)?;
                }
            }
        }
        Ok(())
    }
}
