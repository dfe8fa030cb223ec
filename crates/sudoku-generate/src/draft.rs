//! A puzzle in the making.

use sudoku_core::{Error, Grid, Puzzle, Variant};

use crate::symmetry::Orbit;

#[derive(Clone)]
pub(crate) struct Draft {
    /// The rules and the clues, with no givens.
    pub(crate) frame: Variant,
    pub(crate) givens: Vec<u8>,
    pub(crate) solution: Grid,
    /// The number of givens that it heads for.
    pub(crate) target: usize,
}

impl Draft {
    pub(crate) fn variant(&self) -> Result<Variant, Error> {
        framed(&self.frame, &self.givens)
    }

    /// Empties the orbit, or fills it again.
    pub(crate) fn toggle(&mut self, [cell, twin]: Orbit) {
        let is_empty = self.givens[cell] == 0;
        for cell in [cell, twin] {
            self.givens[cell] = if is_empty { self.solution.values()[cell] } else { 0 };
        }
    }
}

pub(crate) fn framed(frame: &Variant, givens: &[u8]) -> Result<Variant, Error> {
    let puzzle = Puzzle::from_givens(frame.puzzle().rules().clone(), givens)?;
    Variant::new(puzzle).with_all(frame.clues().iter().cloned())
}

pub(crate) fn count(givens: &[u8]) -> usize {
    givens.iter().filter(|&&value| value != 0).count()
}
