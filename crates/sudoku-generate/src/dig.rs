//! Removes givens from a grid of any shape, within budgets of counted work.

use sudoku_core::{Grid, Puzzle, Request, Rules, Verdict};
use sudoku_logic::Steps;

use crate::Difficulty;
use crate::draft::count;
use crate::error::{GenerateError, poll};
use crate::proof::Proof;
use crate::symmetry::Orbit;

/// Up to this side, a search is never cut short.
pub(crate) const SMALL: usize = 9;

/// A puzzle in the making. It is unique at all times.
pub(crate) struct Dig<'a> {
    rules: &'a Rules,
    request: &'a Request,
    solution: &'a Grid,
    pub(crate) givens: Vec<u8>,
    /// The number of givens that is few enough.
    floor: usize,
    /// The orbits that still hold givens, in the order to try them.
    orbits: Vec<Orbit>,
}

impl<'a> Dig<'a> {
    pub(crate) fn new(
        rules: &'a Rules,
        solution: &'a Grid,
        orbits: Vec<Orbit>,
        floor: usize,
        request: &'a Request,
    ) -> Self {
        Self { rules, request, givens: solution.values().to_vec(), solution, floor, orbits }
    }

    /// Removes as many givens as a search can show to be spare.
    pub(crate) fn as_far_as_possible(&mut self) -> Result<(), GenerateError> {
        self.pass(Proof::Propagation)?;
        // The cost of a node grows with about the square of the number of cells.
        let nodes = match self.rules.side() {
            ..=SMALL => usize::MAX,
            _ => (4_000_000 / self.rules.cell_count().pow(2)).max(1),
        };
        self.pass(Proof::Search(nodes))
    }

    /// Removes givens while steps of this `difficulty` can still solve the puzzle.
    pub(crate) fn down_to(&mut self, difficulty: Difficulty) -> Result<(), GenerateError> {
        self.pass(Proof::Steps(difficulty.min(Difficulty::Hard)))?;
        if difficulty <= Difficulty::Hard || count(&self.givens) <= self.floor {
            return Ok(());
        }
        // Expert steps are slow to look for, so a quick proof picks out the orbits that are worth
        // it, and the first removal that needs one is the last.
        for &orbit in self.orbits.iter().take(self.patience()) {
            if self.without(&[orbit], Proof::Search(1))?.is_some()
                && let Some(givens) = self.without(&[orbit], Proof::Steps(difficulty))?
            {
                self.givens = givens;
                if count(&self.givens) <= self.floor || !self.yields_to(Difficulty::Hard)? {
                    break;
                }
            }
        }
        Ok(())
    }

    /// How many removals may fail before a pass ends. Up to 25×25 that is all of them.
    fn patience(&self) -> usize {
        400_000 / self.rules.cell_count()
    }

    /// Tries the orbits in turn, and ever more at once for as long as that works.
    fn pass(&mut self, proof: Proof) -> Result<(), GenerateError> {
        // A search takes the cells one by one in any case.
        let growth = usize::from(!matches!(proof, Proof::Search(_)));
        let (mut kept, mut stride) = (0, 1);
        while kept < self.orbits.len().min(self.patience()) {
            let spare = count(&self.givens).saturating_sub(self.floor);
            if spare == 0 {
                break;
            }
            let tried = kept..self.orbits.len().min(kept + stride.min(spare.div_ceil(2)));
            match self.without(&self.orbits[tried.clone()], proof)? {
                Some(givens) => {
                    self.givens = givens;
                    self.orbits.drain(tried);
                    stride += growth;
                }
                None if tried.len() == 1 => kept += 1,
                None => stride = tried.len() / 2,
            }
        }
        Ok(())
    }

    /// The givens less `orbits`, if `proof` shows that the puzzle stays unique.
    fn without(&self, orbits: &[Orbit], proof: Proof) -> Result<Option<Vec<u8>>, GenerateError> {
        let (mut givens, mut cells) = (self.givens.clone(), orbits.concat());
        cells.dedup();
        cells.iter().for_each(|&cell| givens[cell] = 0);
        let puzzle = Puzzle::from_givens(self.rules.clone(), &givens)?;
        let is_forced = proof.forces(&puzzle, &cells, self.solution, self.request);
        // A proof that was interrupted fails, and that must not shape the puzzle.
        poll(self.request)?;
        Ok(is_forced.then_some(givens))
    }

    /// Whether steps up to `ceiling` solve the puzzle.
    fn yields_to(&self, ceiling: Difficulty) -> Result<bool, GenerateError> {
        let puzzle = Puzzle::from_givens(self.rules.clone(), &self.givens)?;
        let steps = Steps::new(&puzzle, self.request).with_verdict(&Verdict::Unique(self.solution.clone()));
        let is_solved = steps.with_ceiling(ceiling).rate().is_ok();
        poll(self.request).map(|()| is_solved)
    }
}
