//! Cells that differ and hold one of some sets of values: a cage, or a renban line.

use super::domains::{Domains, Failure};
use super::filter::Filter;
use super::mask::Mask;
use crate::Candidates;
use crate::model::Peers;

/// Tries each set on the open cells, with one round of singles. A cell keeps what some set leaves it,
/// and a value of every set is required.
pub(super) struct SetsFilter<M> {
    cells: Vec<usize>,
    sets: Vec<M>,
    /// Room for the open cells, and for each its candidates and those that some set has left it.
    open: Vec<usize>,
    masks: Vec<(M, M)>,
    holders: Vec<usize>,
}

impl<M: Mask> SetsFilter<M> {
    pub(super) fn new(cells: Vec<usize>, sets: &[Candidates]) -> Self {
        Self {
            sets: sets.iter().copied().map(M::of).collect(),
            open: cells.clone(),
            masks: vec![(M::NONE, M::NONE); cells.len()],
            holders: cells.clone(),
            cells,
        }
    }
}

impl<M: Mask> Filter<M> for SetsFilter<M> {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    fn steps(&self) -> u64 {
        2 + (self.sets.len() * self.cells.len()) as u64 / 16
    }

    fn run(&mut self, domains: &mut Domains<M>, peers: &Peers) -> Result<(), Failure> {
        let (mut solved, mut present, mut count) = (M::NONE, M::NONE, 0);
        for &cell in &self.cells {
            let mask = domains[cell];
            (self.open[count], self.masks[count]) = (cell, (mask, M::NONE));
            count += usize::from(mask.is_open());
            solved |= mask.when(!mask.is_open());
            present |= mask;
        }
        let (open, masks) = (&self.open[..count], &mut self.masks[..count]);

        let (mut fits, mut required) = (false, !M::NONE);
        for &set in self.sets.iter().filter(|&&set| (solved & !set | set & !present).is_empty()) {
            if support(set & !solved, masks) {
                fits = true;
                required &= set;
            }
        }
        if !fits {
            return Err(Failure);
        }
        open.iter().zip(masks).for_each(|(&cell, (_, supported))| domains.keep(cell, *supported));
        for value in (required & !solved).singles() {
            domains.require(value, open, &mut self.holders, peers);
        }
        Ok(())
    }
}

/// If the cells may be able to share out `set`, adds what that leaves each to its second mask.
#[inline]
fn support<M: Mask>(set: M, masks: &mut [(M, M)]) -> bool {
    let (mut once, mut twice, mut taken, mut is_stuck) = (M::NONE, M::NONE, M::NONE, false);
    for &(mask, _) in masks.iter() {
        let share = mask & set;
        let forced = share.when(!share.is_open());
        is_stuck |= share.is_empty() | !(taken & forced).is_empty();
        taken |= forced;
        twice |= once & share;
        once |= share;
    }
    for (mask, supported) in masks {
        let share = *mask & set;
        let share = if share.is_open() { share & !taken } else { share };
        let hidden = share & !twice;
        *supported |= if hidden.is_empty() { share } else { hidden }.when(!is_stuck);
    }
    !is_stuck
}
