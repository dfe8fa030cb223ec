//! Counting the solutions of each candidate, without remembering any solution.
//!
//! The search lists one part of the puzzle at a time, and no solution twice within a part. A part that is
//! listed to its end is taken out of the puzzle, so its counts add up. One that is left early may be met
//! again, so its counts are only lower bounds.

use super::answer::TrueCandidates;
use crate::{Candidates, Count, Grid, Puzzle, Reason};

pub(super) struct Tally {
    side: usize,
    limit: u64,
    /// For each cell and then each value: the solutions in the parts that were taken out, those in the
    /// part in hand, and the most that the two have ever made together.
    taken_out: Vec<u64>,
    in_hand: Vec<u64>,
    best: Vec<u64>,
    /// The places where `in_hand` is not 0.
    touched: Vec<usize>,
    /// For each cell, the values that are short of the limit and may be in a solution yet to be counted.
    wanted: Vec<Candidates>,
}

impl Tally {
    pub(super) fn new(puzzle: &Puzzle, limit: u64) -> Self {
        let zeros = vec![0; puzzle.candidates().len() * puzzle.side()];
        Self {
            side: puzzle.side(),
            limit,
            taken_out: zeros.clone(),
            in_hand: zeros.clone(),
            best: zeros,
            touched: Vec::new(),
            wanted: puzzle.candidates().to_vec(),
        }
    }

    pub(super) fn wanted(&self) -> &[Candidates] {
        &self.wanted
    }

    /// Notes a solution of the part in hand.
    pub(super) fn note(&mut self, grid: &Grid) {
        for (cell, &value) in grid.values().iter().enumerate() {
            let place = cell * self.side + usize::from(value) - 1;
            if self.in_hand[place] == 0 {
                self.touched.push(place);
            }
            self.in_hand[place] += 1;
            let found = self.taken_out[place] + self.in_hand[place];
            self.best[place] = self.best[place].max(found.min(self.limit));
            if found >= self.limit {
                self.wanted[cell] -= Candidates::single(value);
            }
        }
    }

    pub(super) fn end_part(&mut self, is_taken_out: bool) {
        for place in self.touched.drain(..) {
            let found = std::mem::take(&mut self.in_hand[place]);
            self.taken_out[place] += if is_taken_out { found } else { 0 };
        }
    }

    /// What is left of the puzzle has only these candidates.
    pub(super) fn narrow(&mut self, left: impl IntoIterator<Item = Candidates>) {
        self.wanted.iter_mut().zip(left).for_each(|(wanted, left)| *wanted &= left);
    }

    pub(super) fn answer(self, solutions: Count, stopped: Option<Reason>) -> TrueCandidates {
        let found =
            |counts: &[u64]| (1..).zip(counts).filter(|&(_, &n)| n > 0).map(|(value, _)| value).collect();
        let confirmed: Vec<Candidates> = self.best.chunks(self.side).map(found).collect();
        let open = self.wanted.iter().zip(&confirmed).map(|(&wanted, &seen)| wanted - seen).collect();
        let (unfinished, counts, limit) = (self.wanted, self.best, self.limit);
        TrueCandidates { confirmed, open, unfinished, counts, limit, solutions, stopped }
    }
}
