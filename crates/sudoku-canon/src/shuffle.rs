//! A puzzle in disguise.

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use sudoku_core::{Candidates, Puzzle};

use crate::error::{Unsupported, refuse_regions};

/// Endless copies of a puzzle of any size, each under a symmetry drawn evenly from all that keep its boxes.
/// Pencil marks go along.
#[derive(Clone, Debug)]
pub struct Shuffles {
    puzzle: Puzzle,
    rng: Xoshiro256PlusPlus,
}

impl Shuffles {
    /// The copies of `puzzle` that `seed` gives.
    pub fn new(puzzle: &Puzzle, seed: u64) -> Result<Self, Unsupported> {
        refuse_regions(puzzle.rules())?;
        Ok(Self { puzzle: puzzle.clone(), rng: Xoshiro256PlusPlus::seed_from_u64(seed) })
    }

    /// An order of the lines that keeps each `group` of them together.
    fn lines(&mut self, group: usize) -> Vec<usize> {
        let mut starts = Vec::from_iter((0..self.puzzle.side()).step_by(group));
        starts.shuffle(&mut self.rng);
        let mut lines = Vec::from_iter(starts.into_iter().flat_map(|start| start..start + group));
        lines.chunks_mut(group).for_each(|lines| lines.shuffle(&mut self.rng));
        lines
    }
}

impl Iterator for Shuffles {
    type Item = Puzzle;

    fn next(&mut self) -> Option<Puzzle> {
        let side = self.puzzle.side();
        let (height, width) = self.puzzle.rules().box_shape().unwrap_or((side, side));
        let (rows, columns, labels) = (self.lines(height), self.lines(width), self.lines(side));
        let (down, across) = if height == width && self.rng.random() { (1, side) } else { (side, 1) };

        let all = Candidates::all(side);
        let relabel = |cell: Candidates| match cell {
            _ if cell == all => all,
            _ => cell.iter().map(|value| labels[usize::from(value) - 1] as u8 + 1).collect(),
        };
        let cells =
            rows.iter().flat_map(|row| columns.iter().map(move |column| row * down + column * across));
        let cells = cells.map(|cell| relabel(self.puzzle.candidates()[cell])).collect();
        Some(Puzzle::from_candidates(self.puzzle.rules().clone(), cells).expect("a copy has the same cells"))
    }
}
