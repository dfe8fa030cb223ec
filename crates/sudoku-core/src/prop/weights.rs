//! Which cell of a variant to guess in.

use crate::filters::Mask;
use crate::model::Model;

/// How much more a dead end counts than the one before it.
const GROWTH: f32 = 1.003;

/// Weights are scaled down on reaching this, long before they overflow.
const HEAVIEST: f32 = 1e15;

/// The dead ends that each constraint is worth before any has been met.
const HEAD_START: f32 = 4.0;

/// The blame of the last guess for a dead end, where that of the constraint which showed it is 1.
const BLAME_OF_GUESS: f32 = 0.5;

/// For each cell, how much it has had to do with dead ends. The latest count most.
pub(super) struct Weights {
    pub(super) cells: Vec<f32>,
    bump: f32,
}

impl Weights {
    pub(super) fn new(model: &Model) -> Self {
        let mut weights = Self { cells: vec![1.0; model.puzzle().rules().cell_count()], bump: 1.0 };
        model.constraints().for_each(|constraint| weights.share(&constraint.cells(), HEAD_START));
        weights
    }

    fn share(&mut self, cells: &[usize], weight: f32) {
        let each = weight / cells.len() as f32;
        cells.iter().for_each(|&cell| self.cells[cell] += each);
    }

    /// Notes a dead end among `culprits`, after a guess in the cell `guessed`.
    pub(super) fn blame(&mut self, culprits: &[usize], guessed: usize) {
        self.share(culprits, self.bump);
        self.cells[guessed] += BLAME_OF_GUESS * self.bump;
        self.bump *= GROWTH;
        if self.bump > HEAVIEST {
            self.bump /= HEAVIEST;
            self.cells.iter_mut().for_each(|weight| *weight = (*weight / HEAVIEST).max(1.0 / HEAVIEST));
        }
    }

    pub(super) fn heaviest_of<M: Mask>(
        &self,
        masks: &[M],
        cells: impl Iterator<Item = usize>,
    ) -> Option<usize> {
        let score = |cell: usize| self.cells[cell] / masks[cell].count() as f32;
        cells.max_by(|&a, &b| score(a).total_cmp(&score(b)))
    }

    /// The open cell with the most weight for its size.
    pub(super) fn heaviest<M: Mask>(&self, masks: &[M]) -> Option<usize> {
        let (mut best, mut score) = (None, 0.0);
        for (cell, (&mask, &weight)) in masks.iter().zip(&self.cells).enumerate() {
            if mask.is_open() && weight > score * mask.count() as f32 {
                (best, score) = (Some(cell), weight / mask.count() as f32);
            }
        }
        best
    }
}
