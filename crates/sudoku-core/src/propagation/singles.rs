//! Naked and hidden singles.

use super::propagator::{Conflict, Propagator};
use crate::Candidates;

impl Propagator<'_> {
    /// A group's last member is placed, so its rivals leave. That is a naked single if the group is a
    /// cell, and a hidden single if it is a value in a house.
    pub(super) fn single(&mut self, group: usize) -> Result<(), Conflict> {
        let (cell, value) = self.groups.members(group).next().ok_or(Conflict { group })?;
        self.place(cell, value)
    }

    /// Puts `value` in `cell`: the cell's other values go, and so do the value's other places.
    pub(crate) fn place(&mut self, cell: usize, value: u8) -> Result<(), Conflict> {
        for other in self.cells()[cell] - Candidates::single(value) {
            self.remove(cell, other)?;
        }
        for &house in self.rules.houses_of(cell) {
            let group = self.groups.of_value(house, value);
            if self.groups.sizes()[group] > 1 {
                for (peer, _) in self.groups.members(group).filter(|&(peer, _)| peer != cell) {
                    self.remove(peer, value)?;
                }
            }
        }
        Ok(())
    }
}
