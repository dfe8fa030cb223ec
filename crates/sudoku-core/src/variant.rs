//! A puzzle with named rules beyond its houses.

use crate::clue::{Clue, Filled};
use crate::{Candidates, Error, Grid, Puzzle, Violation};

/// The most cells that one clue may list: the whole of the largest grid.
const MOST_CELLS: usize = 10_000;

/// A [`Puzzle`] and the [clues](crate::clue) that its solutions must also keep: cages, arrows and the like.
///
/// It is a type of its own so that code which knows only houses is never handed a clue to ignore.
///
/// ```
/// use sudoku_core::clue::{Cage, Thermo};
/// use sudoku_core::{Prop, Request, Variant, Verdict};
///
/// let variant = Variant::new(".... .... ...2 ....".parse()?)
///     .with(Thermo { cells: vec![0, 1, 2, 3], is_slow: false })?
///     .with(Cage { cells: vec![4, 8], total: Some(7) })?
///     .with(Cage { cells: vec![5, 6], total: Some(6) })?;
/// let Verdict::Unique(grid) = variant.check(&Prop::new(), &Request::new())?.answer else {
///     panic!("this puzzle has one solution");
/// };
/// assert_eq!(grid.to_string(), "1 2 3 4\n3 4 2 1\n4 3 1 2\n2 1 4 3");
/// # Ok::<(), sudoku_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Variant {
    puzzle: Puzzle,
    clues: Vec<Clue>,
}

impl Variant {
    /// `puzzle`, with no clues yet.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, clues: Vec::new() }
    }

    /// Adds a clue, or says why it has no meaning on this grid. One that merely cannot hold is no error.
    pub fn with(mut self, clue: impl Into<Clue>) -> Result<Self, Error> {
        let (clue, rules) = (clue.into(), self.puzzle.rules());
        let cells = clue.cells(rules);
        if cells.iter().any(|&cell| cell >= rules.cell_count()) {
            return Err(Error::Malformed(format!("the {} has a cell outside the grid", clue.name())));
        }
        let fault = match cells.len() {
            ..=MOST_CELLS => clue.definition().validate(rules).err(),
            _ => Some(format!("lists more than {MOST_CELLS} cells")),
        };
        if let Some(fault) = fault {
            return Err(Error::Malformed(format!("{} {fault}", clue.describe(rules))));
        }
        self.clues.push(clue);
        Ok(self)
    }

    /// Adds each of `clues`, as [`with`](Self::with) does.
    pub fn with_all(self, clues: impl IntoIterator<Item = Clue>) -> Result<Self, Error> {
        clues.into_iter().try_fold(self, Self::with)
    }

    /// The givens and the houses, **without the clues**.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The clues, in the order that they were added.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// The same clues, with no candidates but these.
    pub(crate) fn narrowed(&self, candidates: &[Candidates]) -> Self {
        let mut narrowed = self.clone();
        candidates.iter().enumerate().for_each(|(cell, &allowed)| narrowed.puzzle.restrict(cell, allowed));
        narrowed
    }

    /// Checks that `grid` solves the puzzle and keeps every clue, each by its plain definition.
    pub fn verify(&self, grid: &Grid) -> Result<(), Violation> {
        self.puzzle.verify(grid)?;
        let rules = self.puzzle.rules();
        let filled = Filled { rules, values: grid.values() };
        match self.clues.iter().position(|clue| !clue.definition().holds(&filled)) {
            Some(index) => Err(Violation::Clue(index, self.clues[index].describe(rules))),
            None => Ok(()),
        }
    }
}
