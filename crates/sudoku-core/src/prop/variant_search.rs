//! Depth-first search over the filters of a variant.

use super::branching::rank;
use super::progress::Progress;
use super::weights::Weights;
use crate::filters::{Mask, Network};
use crate::model::Model;
use crate::{Candidates, Grid};

/// Dead ends before the first restart. Each round allows twice as many, so the search is complete.
const FIRST_ALLOWANCE: u64 = 100;

pub(crate) struct VariantSearch<M> {
    network: Network<M>,
    /// The guesses that stand: the network's mark before each, the cell and the value.
    guesses: Vec<(usize, usize, M)>,
    /// Whether the node in hand is done with, as a dead end or as a solution.
    must_retreat: bool,
    /// The cell of the latest guess, or of the latest that was refuted.
    guessed: usize,
    weights: Weights,
    /// For each cell, the values to try first.
    preferred: Vec<M>,
    /// The network's mark before the branch that the search is confined to.
    root: usize,
    side: usize,
    seed: u64,
    /// The number of restarts so far, and the dead ends at which the next is due.
    round: u64,
    restart_at: u64,
    nodes: u64,
    conflicts: u64,
}

impl<M: Mask> VariantSearch<M> {
    pub(crate) fn new(model: &mut Model, seed: u64) -> Self {
        let network = Network::new(model);
        Self {
            guesses: Vec::with_capacity(network.cells().len()),
            preferred: vec![M::NONE; network.cells().len()],
            root: 0,
            network,
            must_retreat: false,
            guessed: 0,
            weights: Weights::new(model),
            side: model.puzzle().side(),
            seed,
            round: 0,
            restart_at: FIRST_ALLOWANCE,
            nodes: 1,
            conflicts: 0,
        }
    }

    /// Takes about so many more `steps`. A step is a guess, or a run of the simplest filter.
    pub(crate) fn advance(&mut self, mut steps: u64) -> Progress {
        while steps > 0 {
            steps -= 1;
            if self.must_retreat {
                let Some((mark, cell, value)) = self.guesses.pop() else { return Progress::Exhausted };
                self.network.undo(mark);
                self.enter(cell, !value);
            }
            match self.network.propagate(&mut steps) {
                None => break,
                Some(Err(dead_end)) => {
                    self.must_retreat = true;
                    self.conflicts += 1;
                    self.weights.blame(self.network.culprits(&dead_end), self.guessed);
                }
                Some(Ok(())) if self.conflicts >= self.restart_at => self.restart(),
                Some(Ok(())) => match self.weights.heaviest(self.network.cells()) {
                    Some(cell) => self.guess(cell),
                    None => return Progress::Found(self.solution()),
                },
            }
        }
        Progress::Paused
    }

    pub(crate) fn cells(&self) -> &[M] {
        self.network.cells()
    }

    /// How much each cell has had to do with dead ends.
    pub(super) fn weights(&self) -> &[f32] {
        &self.weights.cells
    }

    /// Its nodes and its dead ends.
    pub(super) fn counts(&self) -> (u64, u64) {
        (self.nodes, self.conflicts)
    }

    /// Propagates for at most `steps`, and if that is enough, says whether there may be a solution.
    pub(crate) fn settle(&mut self, mut steps: u64) -> Option<bool> {
        Some(self.network.propagate(&mut steps)?.is_ok())
    }

    /// Of these candidates, the one that it would rather guess.
    pub(crate) fn most_telling(&self, among: &[Candidates]) -> Option<(usize, u8)> {
        let cells = (0..among.len()).filter(|&cell| !among[cell].is_empty());
        let cell = self.weights.heaviest_of(self.cells(), cells)?;
        Some((cell, among[cell].first()?))
    }

    pub(crate) fn prefer(&mut self, values: &[Candidates]) {
        self.preferred.iter_mut().zip(values).for_each(|(preferred, &values)| *preferred = M::of(values));
    }

    /// Confines a settled search to the solutions in which `cell` holds `value`.
    pub(crate) fn enter_branch(&mut self, cell: usize, value: u8) {
        (self.root, self.round) = (self.network.mark(), 0);
        self.restart_at = self.conflicts + FIRST_ALLOWANCE;
        self.enter(cell, M::single(value.into()));
    }

    /// Takes that back, and if the branch `is_finished`, rules it out.
    pub(crate) fn leave_branch(&mut self, cell: usize, value: u8, is_finished: bool) {
        self.guesses.clear();
        self.network.undo(self.root);
        self.enter(cell, !M::single(value.into()).when(is_finished));
    }

    /// Tries the least value. A seed other than 0 picks where the values begin.
    fn guess(&mut self, cell: usize) {
        let skipped = if self.seed == 0 { 0 } else { rank(self.seed, self.round, cell) % self.side as u64 };
        let mask = self.network.cells()[cell];
        let mask = if (mask & self.preferred[cell]).is_empty() { mask } else { mask & self.preferred[cell] };
        let later = mask & !M::up_to(skipped as i32);
        let value = if later.is_empty() { mask.first() } else { later.first() };
        self.guesses.push((self.network.mark(), cell, value));
        self.enter(cell, value);
    }

    fn enter(&mut self, cell: usize, allowed: M) {
        self.nodes += 1;
        (self.must_retreat, self.guessed) = (false, cell);
        self.network.keep(cell, allowed);
    }

    fn solution(&mut self) -> Grid {
        // From here on a restart would find this solution again.
        (self.must_retreat, self.restart_at) = (true, u64::MAX);
        let values = self.network.cells().iter().map(|mask| mask.least() as u8).collect();
        Grid::new(values).expect("every cell has one value")
    }

    /// The first guesses were made knowing least, so they are made again with the weights since learnt.
    fn restart(&mut self) {
        if let Some(&(mark, ..)) = self.guesses.first() {
            self.network.undo(mark);
        }
        self.guesses.clear();
        self.round += 1;
        self.restart_at = self.conflicts + (FIRST_ALLOWANCE << self.round);
    }
}
