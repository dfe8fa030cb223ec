//! The settings, and the attempts that are made until one has the right difficulty.

use std::ops::Range;

use rand::RngCore;
use sudoku_core::{Grid, House, HouseKind, Puzzle, Request, Rules};

use crate::classic::{self, Site};
use crate::dig::{Dig, SMALL};
use crate::random::{Stream, stream};
use crate::{Difficulty, GenerateError, Generated, Symmetry, fill};

/// 9×9 puzzles dug at once, when any will do.
const BATCH: u64 = 256;

/// Attempts at one 9×9 puzzle that are dug at once, to be rated in turn.
const RATED_BATCH: u64 = 16;

/// Makes puzzles with exactly one solution.
///
/// Up to 9×9 they are minimal for their symmetry, except that an easy puzzle keeps the givens that
/// keep it easy. A larger grid keeps a given unless a bounded amount of work proves it spare.
#[derive(Clone, Debug)]
#[must_use]
pub struct Generator {
    rules: Rules,
    symmetry: Symmetry,
    difficulty: Option<Difficulty>,
}

impl Generator {
    /// A generator for `rules`, with no symmetry and any difficulty.
    pub fn new(rules: Rules) -> Self {
        Self { rules, symmetry: Symmetry::None, difficulty: None }
    }

    /// Lays the givens out with this symmetry.
    pub fn with_symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Makes only puzzles that [`Steps::rate`](sudoku_logic::Steps::rate) puts in this band.
    pub fn with_difficulty(self, difficulty: Difficulty) -> Self {
        Self { difficulty: Some(difficulty), ..self }
    }

    /// How many puzzles to ask of [`generate_many`](Self::generate_many) at once for full speed.
    pub fn batch_size(&self) -> u64 {
        if self.uses_kernel() && self.difficulty.is_none() { BATCH } else { 1 }
    }

    /// Makes the puzzle with this `number` for the seed of `request`.
    pub fn generate(&self, number: u64, request: &Request) -> Result<Generated, GenerateError> {
        let Some(difficulty) = self.difficulty else {
            return Ok(self.attempt([(number, 0)].into_iter(), request)?.remove(0));
        };
        // Enough for a band that one puzzle in hundreds falls in, yet soon over where there is none.
        let attempts = match self.rules.side() {
            ..=4 => 2048,
            5..=6 => 8192,
            7..=SMALL => 32_768,
            _ => 20_000 / self.rules.cell_count() as u64 + 1,
        };
        let at_once = if self.uses_kernel() { RATED_BATCH } else { 1 };
        for first in (0..attempts).step_by(at_once as usize) {
            for made in self.attempt((first..first + at_once).map(|attempt| (number, attempt)), request)? {
                if made.has_difficulty(difficulty, request)? {
                    return Ok(made);
                }
            }
        }
        Err(GenerateError::OutOfReach { difficulty, attempts })
    }

    /// Gives `deliver` the puzzle of each number in order, until one fails. They are the same puzzles
    /// that [`generate`](Self::generate) makes, but plain 9×9 ones come several times faster.
    pub fn generate_many(
        &self,
        numbers: Range<u64>,
        request: &Request,
        mut deliver: impl FnMut(Generated),
    ) -> Result<(), GenerateError> {
        for first in numbers.clone().step_by(self.batch_size() as usize) {
            if self.difficulty.is_some() {
                deliver(self.generate(first, request)?);
            } else {
                let batch = (first..numbers.end).take(self.batch_size() as usize);
                self.attempt(batch.map(|number| (number, 0)), request)?.into_iter().for_each(&mut deliver);
            }
        }
        Ok(())
    }

    /// Hardly any minimal puzzle is easy, so easy ones are dug with `Steps` as the judge.
    fn uses_kernel(&self) -> bool {
        self.rules.is_classic() && self.difficulty != Some(Difficulty::Easy)
    }

    /// A number that depends on every setting. Without it, one seed would give the same grids at each
    /// difficulty, and sets that should be independent would share them.
    fn fingerprint(&self) -> u64 {
        let Self { rules, symmetry, difficulty } = self;
        let (box_rows, _) = rules.box_shape().unwrap_or_default();
        let added = rules.houses().iter().filter(|house| house.kind() == HouseKind::Region);
        let shape = [rules.side(), box_rows].into_iter().chain(added.flat_map(House::cells).copied());
        let style = [*symmetry as u64, difficulty.map_or(0, |difficulty| difficulty as u64 + 1)];
        stream(style.into_iter().chain(shape.map(|number| number as u64))).next_u64()
    }

    /// Makes a puzzle for each pair of a number and an attempt.
    fn attempt(
        &self,
        keys: impl Iterator<Item = (u64, u64)>,
        request: &Request,
    ) -> Result<Vec<Generated>, GenerateError> {
        let settings = self.fingerprint();
        let rngs = keys.map(|(number, attempt)| stream([settings, request.seed(), number, attempt]));
        if !self.uses_kernel() {
            return rngs.map(|mut rng| self.dig_one(&mut rng, request)).collect();
        }
        let mut sites: Vec<Site> = rngs.map(|mut rng| Site::new(self.symmetry, &mut rng)).collect();
        classic::dig(&mut sites, request)?;
        let finish = |site: &Site| {
            let puzzle = Puzzle::from_givens(self.rules.clone(), &site.givens)?;
            Ok(Generated { puzzle, solution: Grid::new(site.solution.to_vec())? })
        };
        sites.iter().map(finish).collect()
    }

    fn dig_one(&self, rng: &mut Stream, request: &Request) -> Result<Generated, GenerateError> {
        let (rules, side) = (&self.rules, self.rules.side());
        let solution = match rules.is_classic() {
            true => Grid::new(fill::classic(rng).to_vec())?,
            false => fill::any(rules, rng, request)?,
        };
        let mut dig = Dig::new(rules, solution, self.symmetry.shuffled_orbits(side, rng), request);
        match self.difficulty {
            Some(Difficulty::Easy) => dig.down_to(Difficulty::Easy)?,
            // A large grid that is dug all the way is almost always extreme.
            Some(difficulty) if side > SMALL && difficulty < Difficulty::Extreme => {
                dig.down_to(difficulty)?
            }
            _ => dig.as_far_as_possible()?,
        }
        dig.result()
    }
}
