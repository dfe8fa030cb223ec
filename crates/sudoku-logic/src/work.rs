//! The bound on searching, in counted work, so that results do not depend on the machine.

use sudoku_core::{Reason, Request};

use crate::Rating;

/// Units between looks at the clock. A unit is about one candidate looked at.
const POLL_EVERY: u64 = 1 << 16;

/// The most that one technique may spend on one step, and about the most for a whole puzzle.
const LIMITS: (u64, u64) = (30_000_000, 600_000_000);

/// The same for grids that are small enough for nested chains.
const SMALL_GRID_LIMITS: (u64, u64) = (2_000_000_000, 10_000_000_000);

/// The same for a variant with more than houses, whose chains are never nested.
const VARIANT_LIMITS: (u64, u64) = (100_000_000, 600_000_000);

/// The largest side on which chains are nested. The scale was made for it.
pub(crate) const SMALL_SIDE: usize = 9;

#[derive(Clone)]
pub(crate) struct Work {
    request: Request,
    one_search: u64,
    whole_puzzle: u64,
    spent: u64,
    search_ends: u64,
    next_poll: u64,
    interruption: Option<Reason>,
    /// See [`failed_at`](Self::failed_at).
    failures: Vec<Vec<usize>>,
}

impl Work {
    pub(crate) fn new(request: &Request, side: usize) -> Self {
        let (one_search, whole_puzzle) = if side <= SMALL_SIDE { SMALL_GRID_LIMITS } else { LIMITS };
        let request = request.clone();
        Self {
            request,
            one_search,
            whole_puzzle,
            spent: 0,
            search_ends: 0,
            next_poll: 0,
            interruption: None,
            failures: Vec::new(),
        }
    }

    pub(crate) fn for_clues(self) -> Self {
        Self { one_search: VARIANT_LIMITS.0, whole_puzzle: VARIANT_LIMITS.1, ..self }
    }

    /// How many candidates a condition's cells had when the search of this rating last failed on it, or 0.
    pub(crate) fn failed_at(&mut self, rating: Rating, condition: usize) -> &mut usize {
        let rating = usize::from(rating.0);
        self.failures.resize_with(self.failures.len().max(rating + 1), Vec::new);
        let counts = &mut self.failures[rating];
        counts.resize(counts.len().max(condition + 1), 0);
        &mut counts[condition]
    }

    /// Whether the puzzle has taken less than so many `times` its limit.
    pub(crate) fn is_within(&self, times: u64) -> bool {
        self.spent < times * self.whole_puzzle
    }

    pub(crate) fn begin_search(&mut self) {
        self.search_ends = self.spent + self.one_search;
    }

    /// Counts `units`, and says whether the search may go on.
    #[inline]
    pub(crate) fn spend(&mut self, units: usize) -> bool {
        self.spent += units as u64;
        if self.spent >= self.next_poll {
            self.poll();
        }
        self.spent < self.search_ends && self.interruption.is_none()
    }

    pub(crate) fn poll(&mut self) -> Option<Reason> {
        self.next_poll = self.spent + POLL_EVERY;
        self.interruption = self.interruption.or_else(|| self.request.interrupted());
        self.interruption
    }
}
