//! AC-3: a queue of arcs, and `revise`.
//!
//! Two cells that share a house must differ. That one constraint gives two arcs, one each way. The
//! arc from `x` to `y` is consistent when each value of `x` leaves `y` some other value.

use std::collections::VecDeque;

use backtrack::Step;
use sudoku_core::{Halt, Rules, Run};

use crate::domains::Domains;
use crate::watch::{Action, Removal, Tally};

const REVISIONS_PER_POLL: u64 = 64;

/// The arcs that may have become inconsistent.
#[derive(Clone, Debug)]
pub(crate) struct Arcs {
    rules: Rules,
    /// `(y, n)` is the arc to `y` from its `n`th peer.
    queue: VecDeque<(usize, usize)>,
    is_queued: Vec<Vec<bool>>,
}

/// A cell has lost its last value.
pub(crate) struct WipeOut;

impl Arcs {
    /// An empty queue.
    pub(crate) fn new(rules: &Rules) -> Self {
        let is_queued = (0..rules.cell_count()).map(|y| vec![false; rules.peers(y).len()]).collect();
        Self { rules: rules.clone(), queue: VecDeque::new(), is_queued }
    }

    /// AC-3 from the start: makes every arc consistent, and says whether each cell still has a value.
    pub(crate) fn establish(
        &mut self,
        domains: &mut Domains,
        tally: &mut Tally,
        run: &mut Run,
    ) -> Result<bool, Halt> {
        tally.tell(Action::Began, domains);
        (0..self.rules.cell_count()).for_each(|y| self.enqueue_arcs_to(y, None));
        while let Some(arc) = self.queue.pop_front() {
            let revised = self.process(arc, domains, tally);
            run.stats_mut().revisions = Some(tally.revisions);
            if revised.is_err() {
                tally.tell(Action::Stepped(Step::Exhausted), domains);
                return Ok(false);
            }
            if tally.revisions.is_multiple_of(REVISIONS_PER_POLL) {
                run.poll()?;
            }
        }
        tally.tell(Action::Consistent, domains);
        Ok(true)
    }

    /// AC-3 after a choice: the arcs were consistent until `cell` lost values.
    pub(crate) fn maintain(
        &mut self,
        domains: &mut Domains,
        tally: &mut Tally,
        cell: usize,
    ) -> Result<(), WipeOut> {
        self.enqueue_arcs_to(cell, None);
        while let Some(arc) = self.queue.pop_front() {
            self.process(arc, domains, tally)?;
        }
        Ok(())
    }

    /// The body of AC-3's loop.
    fn process(
        &mut self,
        (y, n): (usize, usize),
        domains: &mut Domains,
        tally: &mut Tally,
    ) -> Result<(), WipeOut> {
        let x = self.rules.peers(y)[n];
        self.is_queued[y][n] = false;
        tally.revisions += 1;
        if let Some(removal) = revise(domains, x, y) {
            tally.tell(Action::Revised(removal), domains);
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

/// Takes from `x` each value that no value of `y` differs from, and says what it took.
///
/// Of any two values, one differs. So there is something to take only when `y` is down to one.
pub(crate) fn revise(domains: &mut Domains, x: usize, y: usize) -> Option<Removal> {
    let value = domains[y].only()?;
    domains.remove(x, domains[y]).then_some(Removal { cell: x, value, by: y })
}
