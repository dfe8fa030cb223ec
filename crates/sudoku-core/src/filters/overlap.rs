//! Two areas of equal numbers of houses: what only the one covers holds the same values as what only the
//! other does. For a line and a box that is locked candidates, and for a jigsaw the law of leftovers.

use std::collections::BTreeSet;

use super::domains::{Domains, Failure};
use super::filter::Filter;
use super::mask::Mask;
use crate::model::Peers;
use crate::{House, HouseKind, Rules};

pub(super) struct OverlapFilter {
    /// The cells of the one area alone, and then as many of the other.
    cells: Vec<usize>,
}

impl OverlapFilter {
    /// One for each two houses that share several cells, and for each few rows or columns from a border
    /// that jigsaw regions nearly cover.
    pub(super) fn all(rules: &Rules) -> Vec<Self> {
        let (houses, side) = (rules.houses(), rules.side());
        let mut filters = Vec::new();
        for (index, house) in houses.iter().enumerate().skip(2 * side) {
            let mut shared = vec![0; index];
            let earlier = house.cells().iter().flat_map(|&cell| rules.houses_of(cell));
            earlier.filter(|&&other| other < index).for_each(|&other| shared[other] += 1);
            for other in (0..index).filter(|&other| (2..side).contains(&shared[other])) {
                filters.extend(Self::between(&[house], &[&houses[other]]));
            }
        }
        let regions = Vec::from_iter(houses.iter().filter(|house| house.kind() == HouseKind::Region));
        for lines in houses[..2 * side].chunks(side).filter(|_| regions.len() > 2) {
            for run in (2..side - 1).map(|count| Vec::from_iter(&lines[..count])) {
                let inside = cells_of(&run);
                let mut nearest = regions.clone();
                nearest.sort_by_cached_key(|region| {
                    region.cells().iter().filter(|c| !inside.contains(c)).count()
                });
                nearest.truncate(run.len());
                filters.extend(Self::between(&run, &nearest).filter(|filter| filter.cells.len() <= 2 * side));
            }
        }
        filters
    }

    /// The filter for two areas, if they differ, have as many houses, and neither overlaps itself.
    fn between(one: &[&House], other: &[&House]) -> Option<Self> {
        let size = one.len() * one[0].cells().len();
        let is_even = one.len() == other.len();
        let (one, other) = (cells_of(one), cells_of(other));
        let cells: Vec<usize> = one.difference(&other).chain(other.difference(&one)).copied().collect();
        (is_even && one.len() == size && other.len() == size && !cells.is_empty()).then_some(Self { cells })
    }
}

fn cells_of(houses: &[&House]) -> BTreeSet<usize> {
    houses.iter().flat_map(|house| house.cells()).copied().collect()
}

impl<M: Mask> Filter<M> for OverlapFilter {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    fn run(&mut self, domains: &mut Domains<M>, _: &Peers) -> Result<(), Failure> {
        let halves = self.cells.split_at(self.cells.len() / 2);
        let values = |cells: &[usize]| cells.iter().fold(M::NONE, |values, &cell| values | domains[cell]);
        let (one, other) = (values(halves.0), values(halves.1));
        if one != other {
            domains.keep_in(self.cells.iter().copied(), one & other);
        }
        Ok(())
    }
}
