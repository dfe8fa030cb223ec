//! The guard against stalls.
//!
//! The kernel's propagation can miss a contradiction, such as three values with two places in a house,
//! and then it tries every way to fill the rest of the grid. So when a puzzle goes long without a new
//! solution, the boards that wait are handed to [`Descent`], which has matching, learns where the
//! trouble lies, and restarts. Those that it refutes are dropped.
//!
//! Nothing else is taken from it. A dropped board holds no solution, so the kernel still meets every
//! solution once and in the same order, whenever and however often the guard steps in.

use sudoku_core::{Descent, Progress, Request, Stats};

use crate::answer::Answer;
use crate::board::Board;
use crate::lanes::Lanes;
use crate::marks::Marks;
use crate::vector::each_lane;

/// Guesses without a new solution that make a stall. The hardest published puzzles seldom need as many.
pub(crate) const PATIENCE: u64 = 2048;

/// The steps of [`Descent`] that each fruitless guess pays for. Tying the two together keeps a puzzle
/// that suits the kernel better from being much slowed.
const STEPS_PER_GUESS: u64 = 2;

/// What it costs to set up a [`Descent`], in its steps. It also runs this many between looks at the clock.
const SLICE: u64 = 256;

/// What the guard knows of a puzzle that has had more than [`PATIENCE`] guesses.
pub(crate) struct Watch {
    pub(crate) puzzle: usize,
    /// The puzzle's solutions and guesses when it last made progress, or was last relieved.
    found: u64,
    guesses: u64,
    patience: u64,
    /// Solutions that [`Descent`] has met. They spare it the boards that hold them.
    witnesses: Vec<Marks>,
}

impl Watch {
    pub(crate) fn new(puzzle: usize) -> Self {
        Self { puzzle, found: 0, guesses: 0, patience: PATIENCE, witnesses: Vec::new() }
    }

    /// Whether the puzzle has used up its patience since its last solution.
    pub(crate) fn is_stalled(&mut self, answer: &Answer) -> bool {
        if answer.found != self.found {
            *self = Self { found: answer.found, guesses: answer.guesses, ..Self::new(self.puzzle) };
        }
        answer.guesses - self.guesses >= self.patience
    }

    /// Drops as many of the puzzle's boards as can be refuted for the price of its fruitless guesses.
    pub(crate) fn relieve(
        &mut self,
        lanes: &mut Lanes,
        marks: &Marks,
        answer: &mut Answer,
        request: &Request,
    ) {
        let mut referee = Referee {
            steps: self.patience * STEPS_PER_GUESS,
            // A search that was unlucky should not be repeated.
            seed: answer.guesses,
            request,
            marks,
            witnesses: &mut self.witnesses,
            nodes: &mut answer.guard_nodes,
        };
        if referee.prune(lanes, self.puzzle).is_none() {
            self.patience *= 2;
        }
        self.guesses = answer.guesses;
    }
}

/// The stronger search, on an allowance. Its methods give `None` once that or the time runs out.
struct Referee<'a> {
    steps: u64,
    seed: u64,
    request: &'a Request,
    marks: &'a Marks,
    witnesses: &'a mut Vec<Marks>,
    nodes: &'a mut u32,
}

impl Referee<'_> {
    fn prune(&mut self, lanes: &mut Lanes, puzzle: usize) -> Option<()> {
        let working = lanes.on(puzzle);
        if self.refutes(each_lane(working).flat_map(|lane| lanes.boards(lane)))? {
            lanes.busy &= !working;
            return Some(());
        }
        for lane in each_lane(working) {
            // A barren subtree lies at the top of a stack, so bisect for its root. Often it is all of it.
            let (mut alive, mut level) = (0, 0);
            while alive < lanes.boards(lane).len() {
                if self.refutes(&lanes.boards(lane)[level..])? {
                    lanes.truncate(lane, level);
                } else {
                    alive = level + 1;
                }
                level = alive.midpoint(lanes.boards(lane).len());
            }
        }
        Some(())
    }

    /// Whether there is no solution even among the candidates of all the `boards` together.
    fn refutes<'b>(&mut self, boards: impl IntoIterator<Item = &'b Board>) -> Option<bool> {
        let union = boards.into_iter().map(|board| self.marks.within(board)).fold(Marks::NONE, Marks::union);
        if self.witnesses.iter().any(|&solution| union.contains(solution)) {
            return Some(false);
        }
        self.pay()?;
        let puzzle = union.to_puzzle();
        let mut descent = Descent::new(&puzzle, self.seed);
        let refuted = loop {
            match descent.advance(SLICE) {
                Progress::Exhausted => break Some(true),
                Progress::Found(grid) => {
                    self.witnesses.push(Marks::from_grid(&grid));
                    break Some(false);
                }
                Progress::Paused if self.pay().is_none() => break None,
                Progress::Paused => {}
            }
        };
        let mut stats = Stats::default();
        descent.record(&mut stats);
        *self.nodes = self.nodes.saturating_add(stats.nodes.unwrap_or(0).try_into().unwrap_or(u32::MAX));
        refuted
    }

    fn pay(&mut self) -> Option<()> {
        self.steps = self.steps.checked_sub(SLICE)?;
        self.request.interrupted().is_none().then_some(())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::ops::ControlFlow;

    use sudoku_core::{Prop, Puzzle, Solver};

    use super::*;
    use crate::board::{BITS, triads_of};

    fn solutions(lanes: &Lanes, marks: &Marks) -> BTreeSet<sudoku_core::Grid> {
        let mut all = BTreeSet::new();
        for board in each_lane(lanes.busy).flat_map(|lane| lanes.boards(lane)) {
            let mut note = |grid: &sudoku_core::Grid| {
                assert!(all.insert(grid.clone()));
                ControlFlow::Continue(())
            };
            Prop::new().enumerate(&marks.within(board).to_puzzle(), &Request::new(), &mut note).unwrap();
        }
        all
    }

    #[test]
    fn only_barren_boards_are_dropped() {
        let text = "000000000000034000000000000960050087200000006710020045020009078040610500008000013";
        let marks = Marks::from_puzzle(&text.parse::<Puzzle>().unwrap());
        let mut stacks = vec![Board::BLANK; 4096];
        let mut lanes = Lanes::new(&mut stacks.as_chunks_mut().0[0], 0x1ff);
        // A lane for each value of one cell, and on its stack a board for each value of another.
        for (lane, level) in (0..9).flat_map(|lane| (0..9).map(move |level| (lane, level))) {
            if level == 0 {
                lanes.begin(lane, 0, 0);
            } else {
                lanes.tops[lane] += 1;
            }
            let board = &mut lanes.stacks[usize::from(lanes.tops[lane])];
            *board = Board::OPEN;
            for (cell, value) in [(0, lane + 1), (8, level + 1)] {
                // Both cells are in the top row. Their values leave the box's other triads.
                let others = [cell + 9, cell + 18].map(|below| triads_of(below)[0]);
                let beside = (cell / 3 * 3..).take(3).filter(|&other| other != cell);
                for slot in others.into_iter().chain(beside.map(|other| triads_of(other)[1])) {
                    board.0[slot] &= !BITS[value];
                }
            }
        }
        let boards =
            |lanes: &Lanes| each_lane(lanes.busy).map(|lane| lanes.boards(lane).len()).sum::<usize>();
        let before = (boards(&lanes), solutions(&lanes, &marks));

        Watch { patience: 100 * PATIENCE, ..Watch::new(0) }.relieve(
            &mut lanes,
            &marks,
            &mut Answer::BLANK.clone(),
            &Request::new(),
        );
        assert!(boards(&lanes) < before.0 / 2);
        assert_eq!((before.1.len(), solutions(&lanes, &marks)), (84, before.1));
    }
}
