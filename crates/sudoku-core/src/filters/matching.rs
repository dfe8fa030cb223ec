//! [Matching](crate::matching) in a house, which finds subsets of every size.

use super::domains::{Domains, Failure};
use super::filter::Filter;
use super::mask::Mask;
use crate::Candidates;
use crate::matching::{FEWEST_OPEN, Matching};
use crate::model::Peers;

const IDLENESS_PER_TURN: u32 = 4;
const MOST_IDLENESS: u32 = 200;

/// It is dear, and on most puzzles rarely finds anything, so it sits out turns while it is idle. The
/// house has another filter, which never does.
pub(super) struct MatchingFilter {
    cells: Vec<usize>,
    /// Room for their candidates, with the indexes of those.
    candidates: Vec<Candidates>,
    indexes: Vec<usize>,
    places: Vec<u8>,
    /// Rises with each run that finds nothing, and halves with each that finds something.
    idleness: u32,
    /// The turns that it will still sit out.
    resting: u32,
}

impl MatchingFilter {
    pub(super) fn new(cells: &[usize]) -> Self {
        Self {
            cells: cells.to_vec(),
            candidates: vec![Candidates::NONE; cells.len()],
            indexes: (0..cells.len()).collect(),
            places: vec![0; cells.len()],
            idleness: 0,
            resting: 0,
        }
    }

    fn narrow<M: Mask>(&mut self, domains: &mut Domains<M>) -> Result<(), Failure> {
        self.candidates
            .iter_mut()
            .zip(&self.cells)
            .for_each(|(set, &cell)| *set = domains[cell].candidates());
        let mut matching =
            Matching { cells: &self.candidates, house: &self.indexes, places: &mut self.places };
        let mut rest = matching.complete().map_err(|_| Failure)?;
        while let Some(value) = rest.first() {
            let component = matching.component(value, rest);
            domains
                .keep_in(component.iter().map(|value| self.cells[matching.holder(value)]), M::of(component));
            rest -= component;
        }
        Ok(())
    }
}

impl<M: Mask> Filter<M> for MatchingFilter {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    fn run(&mut self, domains: &mut Domains<M>, _: &Peers) -> Result<(), Failure> {
        if self.resting > 0 {
            self.resting -= 1;
            return Ok(());
        }
        if self.cells.iter().filter(|&&cell| domains[cell].is_open()).count() < FEWEST_OPEN {
            return Ok(());
        }
        let before = domains.changes().len();
        let result = self.narrow(domains);
        let was_idle = result.is_ok() && domains.changes().len() == before;
        self.idleness = if was_idle { (self.idleness + 1).min(MOST_IDLENESS) } else { self.idleness / 2 };
        self.resting = self.idleness / IDLENESS_PER_TURN;
        result
    }
}
