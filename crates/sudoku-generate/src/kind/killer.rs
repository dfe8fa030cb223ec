//! Cages. Each cell starts as its own, and they merge for as long as the puzzle stays unique.

use rand::Rng;
use rand::seq::SliceRandom;
use sudoku_core::clue::{Cage, Clue};
use sudoku_core::{Candidates, Grid, Variant};

use super::square::{borders, members, neighbours};
use crate::judge::Judge;
use crate::{Difficulty, GenerateError, Symmetry};

const LARGEST: usize = 5;

/// How loath a lone cell is to join a cage of each size. These give mostly twos and threes.
const RELUCTANCE: [u32; LARGEST + 1] = [0, 2, 3, 6, 12, 12];

pub(super) fn lay_out(
    bare: &Variant,
    solution: Grid,
    symmetry: Symmetry,
    rng: &mut impl Rng,
    judge: &mut Judge,
) -> Result<Option<(Variant, Grid)>, GenerateError> {
    let side = solution.side();
    let labels = Vec::from_iter(0..side * side);
    let mut cages = Cages { bare, solution: &solution, symmetry, frame: bare.clone(), labels };
    for [cell, _] in symmetry.shuffled_orbits(side, rng) {
        let mut others = Vec::from_iter(neighbours(side, cell));
        others.sort_by_cached_key(|&other| rng.random_range(1..1000) * RELUCTANCE[cages.size(other)]);
        for other in others {
            if cages.size(cell) == 1 {
                cages.try_merge([cell, other], judge)?;
            }
        }
    }
    // A cage of one cell is a given in disguise, which only an easy puzzle may need.
    if judge.aim.ceiling() > Difficulty::Easy && (0..side * side).any(|cell| cages.size(cell) == 1) {
        return Ok(None);
    }
    let mut untried = Vec::from_iter(borders(side));
    untried.shuffle(rng);
    while judge.rating(&cages.frame, &solution)? < judge.aim.bounds().0 {
        loop {
            let Some(border) = untried.pop() else { return Ok(None) };
            if cages.try_merge(border, judge)? {
                break;
            }
        }
    }
    Ok(Some((cages.frame, solution)))
}

struct Cages<'a> {
    bare: &'a Variant,
    solution: &'a Grid,
    symmetry: Symmetry,
    /// For each cell, the first cell of its cage.
    labels: Vec<usize>,
    /// The puzzle as of the latest merge.
    frame: Variant,
}

impl Cages<'_> {
    fn size(&self, cell: usize) -> usize {
        members(&self.labels, self.labels[cell]).count()
    }

    /// Joins the cages on each side of `border`, and their twins, if the judge admits the result.
    fn try_merge(&mut self, border: [usize; 2], judge: &mut Judge) -> Result<bool, GenerateError> {
        let mut labels = self.labels.clone();
        for cells in [border, border.map(|cell| self.symmetry.twin(self.solution.side(), cell))] {
            let [a, b] = cells.map(|cell| labels[cell]);
            labels.iter_mut().filter(|label| **label == a.max(b)).for_each(|label| *label = a.min(b));
        }
        let firsts = (0..labels.len()).filter(|&cell| labels[cell] == cell);
        let cages: Option<Vec<Clue>> =
            firsts.map(|first| self.cage(members(&labels, first).collect())).collect();
        let Some(cages) = cages.filter(|_| labels != self.labels) else { return Ok(false) };
        let frame = self.bare.clone().with_all(cages)?;
        let is_admitted = judge.admits(&frame)?;
        if is_admitted {
            (self.labels, self.frame) = (labels, frame);
        }
        Ok(is_admitted)
    }

    /// A cage on `cells`, unless they are too many or repeat a value. With every value, its total would be idle.
    fn cage(&self, cells: Vec<usize>) -> Option<Clue> {
        let values: Candidates = cells.iter().map(|&cell| self.solution.values()[cell]).collect();
        let fits = values.len() == cells.len() && cells.len() <= LARGEST.min(self.solution.side() - 1);
        fits.then(|| Cage { cells, total: Some(values.iter().map(u32::from).sum()) }.into())
    }
}
