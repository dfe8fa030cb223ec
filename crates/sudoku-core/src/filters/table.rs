//! Two cells that hold an allowed pair of values.

use super::domains::{Domains, Failure};
use super::filter::Filter;
use super::mask::Mask;
use crate::model::{Peers, Table};

/// Each value needs a partner. A value in every pair that is left cannot be in a peer of both cells.
pub(super) struct TableFilter<M> {
    cells: [usize; 2],
    /// For each value of the first cell, those of the second.
    partners: Vec<M>,
}

impl<M: Mask> TableFilter<M> {
    pub(super) fn new(table: &Table, side: usize, peers: &Peers) -> Self {
        let cells @ [first, second] = table.cells();
        let same = |value: u8| M::single(value.into()).when(peers.differ(first, second));
        let partners = (1..=side as u8).map(|value| M::of(table.partners(0, value)) & !same(value));
        Self { cells, partners: partners.collect() }
    }
}

impl<M: Mask> Filter<M> for TableFilter<M> {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    fn run(&mut self, domains: &mut Domains<M>, peers: &Peers) -> Result<(), Failure> {
        let [first, second] = self.cells;
        let (mut firsts, mut seconds, mut required) = (M::NONE, M::NONE, !M::NONE);
        for value in domains[first].singles() {
            let partners = self.partners[value.least() as usize - 1] & domains[second];
            firsts |= value.when(!partners.is_empty());
            seconds |= partners;
            required &= value | partners.when(!partners.is_open()) | (!M::NONE).when(partners.is_empty());
        }
        if firsts.is_empty() {
            return Err(Failure);
        }
        domains.keep(first, firsts);
        domains.keep(second, seconds);
        if !required.is_empty() && firsts.is_open() && seconds.is_open() {
            domains.keep_in(peers.common(&self.cells), !required);
        }
        Ok(())
    }
}
