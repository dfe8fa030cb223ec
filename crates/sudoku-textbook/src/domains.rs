//! The values that each cell may still take, and the way back to earlier ones.

use std::ops::Index;

use sudoku_core::{Candidates, Puzzle};

#[derive(Clone, Debug)]
pub(crate) struct Domains {
    cells: Vec<Candidates>,
    /// Each change, as the cell and what it held before.
    trail: Vec<(usize, Candidates)>,
}

impl Domains {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        Self { cells: puzzle.candidates().to_vec(), trail: Vec::new() }
    }

    /// Takes `values` from `cell`, and says whether it had any of them.
    pub(crate) fn remove(&mut self, cell: usize, values: Candidates) -> bool {
        let before = self.cells[cell];
        let changes = !(before & values).is_empty();
        if changes {
            self.trail.push((cell, before));
            self.cells[cell] -= values;
        }
        changes
    }

    pub(crate) fn cells(&self) -> &[Candidates] {
        &self.cells
    }

    /// The present moment, for [`restore`](Self::restore).
    pub(crate) fn mark(&self) -> usize {
        self.trail.len()
    }

    /// Puts back all that was removed since `mark`.
    pub(crate) fn restore(&mut self, mark: usize) {
        for (cell, before) in self.trail.drain(mark..).rev() {
            self.cells[cell] = before;
        }
    }

    /// The value of each cell, if each has exactly one.
    pub(crate) fn values(&self) -> Option<Vec<u8>> {
        self.cells.iter().map(|cell| cell.only()).collect()
    }
}

impl Index<usize> for Domains {
    type Output = Candidates;

    fn index(&self, cell: usize) -> &Candidates {
        &self.cells[cell]
    }
}
