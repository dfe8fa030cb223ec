//! What the kernel finds out about one puzzle.

use sudoku_core::{Count, Grid, Outcome, Reason, Verdict};

/// The result for one puzzle of a [`Batch`](crate::Batch).
#[derive(Clone, Debug)]
// Three cache lines, of which a count touches one and a solution two.
#[repr(C, align(64))]
pub struct Answer {
    pub(crate) found: u64,
    pub(crate) guesses: u64,
    /// The nodes that the guard's stronger search took.
    pub(crate) guard_nodes: u32,
    /// Where in the search tree each kept solution lies; see `Lanes`.
    pub(crate) ranks: [u32; 2],
    pub(crate) end: End,
    kept: u8,
    pub(crate) solutions: [[u8; 81]; 2],
}

/// The solutions that a batch asks for.
#[derive(Clone, Copy)]
pub(crate) struct Wanted {
    pub(crate) limit: u64,
    /// Whether they are kept, or only counted.
    pub(crate) are_kept: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum End {
    Exhausted,
    Enough,
    Stopped(Reason),
}

impl Answer {
    pub(crate) const BLANK: Self = Self {
        found: 0,
        guesses: 0,
        guard_nodes: 0,
        end: End::Exhausted,
        kept: 0,
        ranks: [0; 2],
        solutions: [[0; 81]; 2],
    };

    /// The number of solutions, as far as the search went.
    #[inline]
    pub fn count(&self) -> Count {
        match self.end {
            End::Exhausted => Count::Exactly(self.found),
            End::Enough => Count::AtLeast(self.found),
            End::Stopped(reason) => Count::Unknown(self.found, reason),
        }
    }

    /// The solutions that were kept: up to one by `solve`, up to two by `check`, and none by `count`.
    #[inline]
    pub fn solutions(&self) -> &[[u8; 81]] {
        &self.solutions[..usize::from(self.kept)]
    }

    /// The boards that were searched. It varies with the puzzle's place in the batch.
    pub fn nodes(&self) -> u64 {
        1 + 2 * self.guesses + u64::from(self.guard_nodes)
    }

    /// The answer of [`Batch::solve`](crate::Batch::solve), in the form that other solvers give.
    pub fn outcome(&self) -> Outcome {
        match self.verdict() {
            Verdict::Unique(grid) | Verdict::Multiple(grid, _) => Outcome::Solved(grid),
            Verdict::Unsolvable => Outcome::Unsolvable,
            Verdict::Unknown(reason) => self.grid(0).map_or(Outcome::Unknown(reason), Outcome::Solved),
        }
    }

    /// The answer of [`Batch::check`](crate::Batch::check), in the form that other solvers give.
    pub fn verdict(&self) -> Verdict {
        match (self.grid(0), self.grid(1), self.count()) {
            (Some(first), Some(second), _) => Verdict::Multiple(first, second),
            (Some(only), _, Count::Exactly(1)) => Verdict::Unique(only),
            (.., Count::Exactly(0)) => Verdict::Unsolvable,
            (.., Count::Unknown(_, reason)) => Verdict::Unknown(reason),
            _ => Verdict::Unknown(Reason::GaveUp),
        }
    }

    fn grid(&self, index: usize) -> Option<Grid> {
        Grid::new(self.solutions().get(index)?.to_vec()).ok()
    }

    /// Makes it blank, or if `solved`, the answer of a search that met just one solution.
    /// If that is to be kept, the caller must store it.
    #[inline(always)]
    pub(crate) fn reset_to(&mut self, solved: bool, wanted: Wanted) {
        (self.found, self.guesses, self.guard_nodes, self.kept) =
            (solved.into(), 0, 0, (solved & wanted.are_kept).into());
        self.end = if solved & (wanted.limit == 1) { End::Enough } else { End::Exhausted };
    }

    /// Keeps `solution` among the first `room`, in order of rank. It must be one of them.
    #[inline(always)]
    pub(crate) fn keep(&mut self, solution: [u8; 81], rank: u32, room: usize) {
        let mut place = usize::from(self.kept).min(room - 1);
        if place == 1 && rank < self.ranks[0] {
            (self.solutions[1], self.ranks[1]) = (self.solutions[0], self.ranks[0]);
            place = 0;
        }
        (self.solutions[place], self.ranks[place]) = (solution, rank);
        self.kept = (self.kept + 1).min(room as u8);
    }

    /// Notes an interruption, unless the question is already answered.
    pub(crate) fn stop(&mut self, reason: Reason) {
        if let End::Exhausted = self.end {
            self.end = End::Stopped(reason);
        }
    }
}
