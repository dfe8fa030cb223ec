//! The candidates of each cell, and a trail of their changes.

use std::ops::Index;

use super::mask::Mask;
use crate::Candidates;
use crate::model::Peers;

/// A constraint cannot be met.
pub(super) struct Failure;

/// One narrowing of one cell.
#[derive(Clone, Copy)]
pub(super) struct Change<M> {
    pub(super) cell: u16,
    before: M,
    pub(super) after: M,
}

/// The trail both undoes changes and is the queue of those that the filters have yet to hear of.
pub(super) struct Domains<M> {
    cells: Vec<M>,
    /// As long as it can ever need to be, since each change takes a candidate. `changes` are in use.
    trail: Vec<Change<M>>,
    changes: usize,
}

impl<M: Mask> Domains<M> {
    /// Every cell starts on the trail, as if it had just changed.
    pub(super) fn new(candidates: &[Candidates]) -> Self {
        let cells: Vec<M> = candidates.iter().copied().map(M::of).collect();
        let start = |(cell, &mask)| Change { cell: cell as u16, before: mask, after: mask };
        let mut trail: Vec<_> = cells.iter().enumerate().map(start).collect();
        let most = cells.len() + candidates.iter().map(|set| set.len()).sum::<usize>();
        trail.resize(most + 1, trail[0]);
        Self { changes: cells.len(), cells, trail }
    }

    pub(super) fn cells(&self) -> &[M] {
        &self.cells
    }

    pub(super) fn changes(&self) -> &[Change<M>] {
        &self.trail[..self.changes]
    }

    /// Leaves `cell` only what is `allowed`. It may be left with nothing, which the network will notice.
    #[inline]
    pub(super) fn keep(&mut self, cell: usize, allowed: M) {
        self.keep_in([cell], allowed);
    }

    /// The same for several cells. Whether one changes is as good as random, so this has no branch on it.
    #[inline]
    pub(super) fn keep_in(&mut self, cells: impl IntoIterator<Item = usize>, allowed: M) {
        let (masks, trail, mut changes) = (&mut self.cells[..], &mut self.trail[..], self.changes);
        cells.into_iter().for_each(|cell| {
            let (before, after) = (masks[cell], masks[cell] & allowed);
            masks[cell] = after;
            trail[changes] = Change { cell: cell as u16, before, after };
            changes += usize::from(before != after);
        });
        self.changes = changes;
    }

    /// One of `cells` holds `value`. So if only one can, it does, and no cell that differs from all
    /// that can holds it. `holders` is room to list those in.
    #[inline]
    pub(super) fn require(&mut self, value: M, cells: &[usize], holders: &mut [usize], peers: &Peers) {
        let mut count = 0;
        for &cell in cells {
            holders[count] = cell;
            count += usize::from(!(self.cells[cell] & value).is_empty());
        }
        match holders[..count] {
            [] => self.keep(cells[0], M::NONE),
            [only] => self.keep(only, value),
            ref several => self.keep_in(peers.common(several), !value),
        }
    }

    /// Takes back all but the first `changes`.
    pub(super) fn undo(&mut self, changes: usize) {
        for change in self.trail[changes..self.changes].iter().rev() {
            self.cells[usize::from(change.cell)] = change.before;
        }
        self.changes = changes;
    }
}

impl<M> Index<usize> for Domains<M> {
    type Output = M;

    #[inline]
    fn index(&self, cell: usize) -> &M {
        &self.cells[cell]
    }
}
