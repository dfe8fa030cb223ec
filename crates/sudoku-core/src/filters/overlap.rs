//! Two areas of equal numbers of houses: what only the one covers holds the same values as what only the
//! other does. For a line and a box that is locked candidates, and for a jigsaw the law of leftovers.

use super::domains::{Domains, Failure};
use super::filter::Filter;
use super::mask::Mask;
use crate::model::Peers;
use crate::{House, HouseKind, Rules};

pub(crate) struct OverlapFilter {
    /// The cells of the one area alone, and then as many of the other.
    cells: Vec<usize>,
}

impl OverlapFilter {
    /// One for each two houses that share several cells, and for each few rows or columns from a border
    /// that jigsaw regions nearly cover.
    pub(crate) fn all(rules: &Rules) -> Vec<Self> {
        let (houses, side) = (rules.houses(), rules.side());
        let mut filters = Vec::new();
        for (index, house) in houses.iter().enumerate().skip(2 * side) {
            let mut shared = vec![0; index];
            let earlier = house.cells().iter().flat_map(|&cell| rules.houses_of(cell));
            earlier.filter(|&&other| other < index).for_each(|&other| shared[other] += 1);
            for other in (0..index).filter(|&other| (2..side).contains(&shared[other])) {
                filters.push(Self::between_houses(house, &houses[other]));
            }
        }
        let regions = Vec::from_iter(houses.iter().filter(|house| house.kind() == HouseKind::Region));
        for lines in houses[..2 * side].chunks(side).filter(|_| regions.len() > 2) {
            for run in (2..side - 1).map(|count| Vec::from_iter(&lines[..count])) {
                let inside = cover(&run, rules);
                let mut nearest = regions.clone();
                nearest
                    .sort_by_cached_key(|region| region.cells().iter().filter(|&&c| inside[c] == 0).count());
                nearest.truncate(run.len());
                filters.extend(
                    Self::between(&run, &nearest, rules).filter(|filter| filter.cells.len() <= 2 * side),
                );
            }
        }
        filters
    }

    /// The cells of each area alone.
    pub(crate) fn halves(&self) -> (&[usize], &[usize]) {
        self.cells.split_at(self.cells.len() / 2)
    }

    fn between_houses(one: &House, other: &House) -> Self {
        let (one, other) = (one.cells(), other.cells());
        let mut cells = Vec::with_capacity(2 * one.len());
        for (own, theirs) in [(one, other), (other, one)] {
            cells.extend(own.iter().filter(|cell| theirs.binary_search(cell).is_err()));
        }
        Self { cells }
    }

    /// The filter for two areas, if they differ, have as many houses, and neither overlaps itself.
    fn between(one: &[&House], other: &[&House], rules: &Rules) -> Option<Self> {
        let is_even = one.len() == other.len();
        let (one, other) = (cover(one, rules), cover(other, rules));
        let alone =
            |own: &[u8], theirs: &[u8]| Vec::from_iter((0..own.len()).filter(|&c| own[c] > theirs[c]));
        let cells = [alone(&one, &other), alone(&other, &one)].concat();
        let is_flat = one.iter().chain(&other).all(|&houses| houses <= 1);
        (is_even && is_flat && !cells.is_empty()).then_some(Self { cells })
    }
}

/// For each cell, how many of `houses` it is in.
fn cover(houses: &[&House], rules: &Rules) -> Vec<u8> {
    let mut counts = vec![0; rules.cell_count()];
    houses.iter().flat_map(|house| house.cells()).for_each(|&cell| counts[cell] += 1);
    counts
}

impl<M: Mask> Filter<M> for OverlapFilter {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    fn run(&mut self, domains: &mut Domains<M>, _: &Peers) -> Result<(), Failure> {
        let halves = self.halves();
        let values = |cells: &[usize]| cells.iter().fold(M::NONE, |values, &cell| values | domains[cell]);
        let (one, other) = (values(halves.0), values(halves.1));
        if one != other {
            domains.keep_in(self.cells.iter().copied(), one & other);
        }
        Ok(())
    }
}
