//! Cells that all differ, a house included. The network itself takes a solved cell's value from its peers.

use super::domains::{Domains, Failure};
use super::filter::Filter;
use super::mask::Mask;
use crate::model::Peers;

/// The cells need as many values as they are. If they have no more, each value is used, and one with a
/// single place goes there.
pub(super) struct DistinctFilter {
    pub(super) cells: Vec<usize>,
}

impl<M: Mask> Filter<M> for DistinctFilter {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    fn run(&mut self, domains: &mut Domains<M>, _: &Peers) -> Result<(), Failure> {
        let (mut once, mut twice, mut solved) = (M::NONE, M::NONE, M::NONE);
        for &cell in &self.cells {
            let mask = domains[cell];
            twice |= once & mask;
            once |= mask;
            solved |= mask.when(!mask.is_open());
        }
        let (values, hidden) = (once.count() as usize, once & !twice & !solved);
        if values < self.cells.len() {
            return Err(Failure);
        }
        if values == self.cells.len() && !hidden.is_empty() {
            for &cell in &self.cells {
                let needed = domains[cell] & hidden;
                if needed.is_open() {
                    return Err(Failure);
                } else if !needed.is_empty() {
                    domains.keep(cell, needed);
                }
            }
        }
        Ok(())
    }
}
