//! A puzzle's minlex form, and its disguises.

use std::iter::Take;

use sudoku_canon::{Minlex, Shuffles};
use sudoku_core::Puzzle;

use super::contract::{Job, Pace};
use crate::{Case, Error};

/// Finds the form that all equivalent puzzles share. It takes 9×9, 6×6 and 4×4 grids with no clues.
#[derive(Clone, Copy, Debug)]
pub struct Canon;

/// Makes so many equivalent copies, at any size. They depend on the kit's seed and the puzzle's
/// [number](crate::Origin::number), and are made only as they are taken.
#[derive(Clone, Copy, Debug)]
pub struct Shuffle(pub usize);

impl Job for Canon {
    type Result = Minlex;

    fn run(&self, case: &Case) -> Result<Minlex, Error> {
        case.classic_givens().and_then(Minlex::of_givens).map_or_else(|| Ok(Minlex::of(plain(case)?)?), Ok)
    }

    fn pace(&self) -> Pace {
        Pace::Each(1024)
    }
}

impl Job for Shuffle {
    type Result = Take<Shuffles>;

    fn run(&self, case: &Case) -> Result<Self::Result, Error> {
        // The number goes in the high bits, so that neighbouring seeds share no copies.
        let seed = case.request.seed() ^ case.origin().number().reverse_bits();
        Ok(Shuffles::new(plain(case)?, seed)?.take(self.0))
    }

    fn pace(&self) -> Pace {
        Pace::Each((1024 / self.0.max(1)).max(1))
    }
}

fn plain<'a>(case: &Case<'a>) -> Result<&'a Puzzle, Error> {
    let Some(clue) = case.variant().clues().first() else { return Ok(case.puzzle()) };
    let clue = clue.describe(case.puzzle().rules());
    Err(Error::Usage(format!(
        "reordering rows, columns and values would break variant rules, such as {clue}"
    )))
}
