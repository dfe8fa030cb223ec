//! AC-3: a queue of arcs, and `revise`.
//!
//! Two cells that share a house must differ. That one constraint gives two arcs, one each way. The
//! arc from `x` to `y` is consistent when each value of `x` leaves `y` some other value.

use std::collections::VecDeque;

use sudoku_core::{Halt, Rules, Run};

use crate::domains::Domains;

const REVISIONS_PER_POLL: u64 = 64;

/// The arcs that may have become inconsistent.
#[derive(Clone, Debug)]
pub(crate) struct Arcs {
    rules: Rules,
    /// `(y, n)` is the arc to `y` from its `n`th peer.
    queue: VecDeque<(usize, usize)>,
    is_queued: Vec<Vec<bool>>,
    revisions: u64,
}

/// A cell has lost its last value.
pub(crate) struct WipeOut;

impl Arcs {
    /// An empty queue.
    pub(crate) fn new(rules: &Rules) -> Self {
        let is_queued = (0..rules.cell_count()).map(|y| vec![false; rules.peers(y).len()]).collect();
        Self { rules: rules.clone(), queue: VecDeque::new(), is_queued, revisions: 0 }
    }

    /// The calls of `revise` so far.
    pub(crate) fn revisions(&self) -> u64 {
        self.revisions
    }

    /// AC-3 from the start: makes every arc consistent, and says whether each cell still has a value.
    pub(crate) fn establish(&mut self, domains: &mut Domains, run: &mut Run) -> Result<bool, Halt> {
        (0..self.rules.cell_count()).for_each(|y| self.enqueue_arcs_to(y, None));
        while let Some(arc) = self.queue.pop_front() {
            let revised = self.process(arc, domains);
            run.stats_mut().revisions = Some(self.revisions);
            if revised.is_err() {
                return Ok(false);
            }
            if self.revisions.is_multiple_of(REVISIONS_PER_POLL) {
                run.poll()?;
            }
        }
        Ok(true)
    }

    /// AC-3 after a choice: the arcs were consistent until `cell` lost values.
    pub(crate) fn maintain(&mut self, domains: &mut Domains, cell: usize) -> Result<(), WipeOut> {
        self.enqueue_arcs_to(cell, None);
        while let Some(arc) = self.queue.pop_front() {
            self.process(arc, domains)?;
        }
        Ok(())
    }

    /// The body of AC-3's loop.
    fn process(&mut self, (y, n): (usize, usize), domains: &mut Domains) -> Result<(), WipeOut> {
        let x = self.rules.peers(y)[n];
        self.is_queued[y][n] = false;
        self.revisions += 1;
        if revise(domains, x, y) {
            if domains[x].is_empty() {
                self.queue.drain(..).for_each(|(y, n)| self.is_queued[y][n] = false);
                return Err(WipeOut);
            }
            // What `x` lost was no use to `y`, but its other peers may have relied on it.
            self.enqueue_arcs_to(x, Some(y));
        }
        Ok(())
    }

    fn enqueue_arcs_to(&mut self, y: usize, except_from: Option<usize>) {
        for (n, &x) in self.rules.peers(y).iter().enumerate() {
            if Some(x) != except_from && !self.is_queued[y][n] {
                self.is_queued[y][n] = true;
                self.queue.push_back((y, n));
            }
        }
    }
}

/// Takes from `x` each value that no value of `y` differs from, and says whether there was one.
///
/// Of any two values, one differs. So there is something to take only when `y` is down to one.
fn revise(domains: &mut Domains, x: usize, y: usize) -> bool {
    domains[y].only().is_some() && domains.remove(x, domains[y])
}
