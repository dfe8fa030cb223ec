//! The search tree: guesses, retreats and restarts.

use std::fmt;

use super::branching::Branching;
use super::progress::{Progress, list};
use crate::propagation::{Conflict, Propagator};
use crate::{Grid, Halt, Puzzle, Run, Stats};

/// The search behind [`Prop`](crate::Prop), for a caller that advances it a slice at a time.
///
/// ```
/// use sudoku_core::{Descent, Progress, Puzzle};
///
/// let puzzle: Puzzle = "1234 .... .... ....".parse()?;
/// let (mut descent, mut count) = (Descent::new(&puzzle, 0), 0);
/// loop {
///     match descent.advance(100) {
///         Progress::Found(_) => count += 1,
///         Progress::Paused => { /* other work */ }
///         Progress::Exhausted => break,
///     }
/// }
/// assert_eq!(count, 12);
/// # Ok::<(), sudoku_core::Error>(())
/// ```
pub struct Descent<'a> {
    propagator: Propagator<'a>,
    branching: Branching,
    /// The recursion's stack, kept on the heap: a 100×100 grid is thousands of guesses deep.
    guesses: Vec<Guess>,
    /// Whether the node in hand is done with, as a dead end or as a solution.
    must_retreat: bool,
    is_sparse: bool,
    has_hint: bool,
    /// The number of restarts so far, the dead ends that this round allows, and when it ends.
    round: u64,
    allowance: u64,
    restart_at: u64,
    /// The most candidates that this round has had removed without a contradiction.
    deepest: usize,
    nodes: u64,
    conflicts: u64,
}

struct Guess {
    mark: usize,
    cell: usize,
    value: u8,
}

/// Dead ends before the first restart. Each round allows a tenth more, so the search is complete.
const FIRST_ALLOWANCE: u64 = 100;

impl<'a> Descent<'a> {
    /// A search at its root. The same puzzle and seed give the same solutions in the same order.
    pub fn new(puzzle: &'a Puzzle, seed: u64) -> Self {
        let propagator = Propagator::new(puzzle);
        let sizes = &propagator.groups().sizes()[..puzzle.rules().cell_count()];
        let candidates: usize = sizes.iter().map(|&size| usize::from(size)).sum();
        Self {
            branching: Branching::new(propagator.groups(), seed),
            propagator,
            guesses: Vec::new(),
            must_retreat: false,
            is_sparse: 2 * candidates > puzzle.side().pow(3),
            has_hint: false,
            round: 0,
            allowance: FIRST_ALLOWANCE,
            restart_at: FIRST_ALLOWANCE,
            deepest: 0,
            nodes: 1,
            conflicts: 0,
        }
    }

    /// Tries the values of `grid` first. If it is a solution, it is found at once, and its near
    /// neighbours next. Any other grid costs only time.
    #[must_use]
    pub fn with_hint(mut self, grid: &Grid) -> Self {
        self.branching.favour_grid(grid);
        self.has_hint = true;
        // On the way to a known solution there is no dead end for matching to foresee.
        self.propagator.uses_matching = false;
        self
    }

    /// Takes at most `steps` more steps. A step is a guess, a retreat, or one piece of propagation.
    pub fn advance(&mut self, steps: u64) -> Progress {
        for _ in 0..steps {
            let result = if self.must_retreat {
                let Some(guess) = self.guesses.pop() else { return Progress::Exhausted };
                self.refute(guess)
            } else if let Some(result) = self.propagator.step() {
                result
            } else if let Some(guess) = self.choose() {
                self.nodes += 1;
                let result = self.propagator.place(guess.cell, guess.value);
                self.guesses.push(guess);
                result
            } else {
                // From here on a restart would find this solution again.
                (self.must_retreat, self.restart_at) = (true, u64::MAX);
                let values = self.propagator.cells().iter().filter_map(|cell| cell.only()).collect();
                return Progress::Found(Grid::new(values).expect("every cell has one value"));
            };
            self.must_retreat = result.is_err();
            if let Err(Conflict { group }) = result {
                self.conflicts += 1;
                self.branching.blame(group);
            }
        }
        Progress::Paused
    }

    /// Passes each solution to `found`, minding the limits of `run` and noting the work there.
    ///
    /// It gives `true` at the end of the search. It gives `false` after about `patience` steps in a row
    /// without a solution, and a later call goes on from there.
    pub fn list(
        &mut self,
        run: &mut Run,
        patience: u64,
        found: impl FnMut(&mut Run, &Grid) -> Result<(), Halt>,
    ) -> Result<bool, Halt> {
        let advance = |steps, stats: &mut Stats| {
            let progress = self.advance(steps);
            self.record(stats);
            progress
        };
        list(advance, run, patience, found)
    }

    /// Notes the nodes and the dead ends so far in `stats`.
    pub fn record(&self, stats: &mut Stats) {
        (stats.nodes, stats.conflicts) = (Some(self.nodes), Some(self.conflicts));
    }

    /// Enters the other branch of a guess.
    fn refute(&mut self, guess: Guess) -> Result<(), Conflict> {
        self.nodes += 1;
        self.propagator.undo(guess.mark);
        self.propagator.uses_matching = true;
        self.propagator.remove(guess.cell, guess.value)
    }

    /// The next guess from a fixed point, or `None` when every cell is solved.
    fn choose(&mut self) -> Option<Guess> {
        // Going back towards the best state so far makes a restart cheap.
        if self.conflicts > 0 && self.propagator.mark() > self.deepest {
            self.deepest = self.propagator.mark();
            self.branching.favour_solved(self.propagator.cells());
        }
        if self.conflicts >= self.restart_at {
            self.restart();
        }
        let groups = self.propagator.groups();
        let (cell, value) = if self.is_sparse && self.round.is_multiple_of(2) && self.restart_at != u64::MAX {
            self.branching.first(groups, self.round, self.has_hint)?
        } else {
            self.branching.tightest(groups, self.round)?
        };
        Some(Guess { mark: self.propagator.mark(), cell, value })
    }

    fn restart(&mut self) {
        if let Some(first) = self.guesses.first() {
            self.propagator.undo(first.mark);
        }
        self.guesses.clear();
        self.round += 1;
        self.allowance += self.allowance / 10;
        self.restart_at = self.conflicts + self.allowance;
        self.deepest = 0;
    }
}

impl fmt::Debug for Descent<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Descent").field("nodes", &self.nodes).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::Rules;

    fn solutions(mut descent: Descent) -> Vec<Grid> {
        let next = || if let Progress::Found(grid) = descent.advance(u64::MAX) { Some(grid) } else { None };
        std::iter::from_fn(next).collect()
    }

    #[test]
    fn a_hint_changes_only_the_order() {
        let empty = Puzzle::empty(Rules::for_side(4).unwrap());
        let all = solutions(Descent::new(&empty, 0));
        assert_eq!(solutions(Descent::new(&empty, 0).with_hint(&all[200]))[0], all[200]);
        for hint in [all[200].clone(), Grid::new(vec![1; 16]).unwrap(), Grid::new(vec![9; 81]).unwrap()] {
            let found = solutions(Descent::new(&empty, 0).with_hint(&hint));
            assert_eq!((found.len(), BTreeSet::from_iter(&found)), (288, BTreeSet::from_iter(&all)));
        }
    }

    #[test]
    fn restarts_lose_no_solution() {
        let text =
            "8........ ..36..... .7..9.2.. .5...7... ....457.. ...1...3. ..1....68 ..85...1. .9....4..";
        let puzzle = text.parse().unwrap();
        for seed in 0..5 {
            let mut restless = Descent { allowance: 10, restart_at: 1, ..Descent::new(&puzzle, seed) };
            assert!(matches!(restless.advance(u64::MAX), Progress::Found(_)) && restless.round > 0);
            assert_eq!(restless.advance(u64::MAX), Progress::Exhausted);
        }
    }
}
