//! What can be asked for, and the calls that make it.

use std::ops::{Range, RangeInclusive};

use sudoku_core::{Puzzle, Request, Rules};

use crate::aim::Aim;
use crate::draft::Draft;
use crate::search::{self, Source};
use crate::settings::Settings;
use crate::{Difficulty, GenerateError, Generated, GeneratedVariant, Kind, Symmetry, feasible};

/// 9×9 puzzles dug at once, when most will do.
const BATCH: u64 = 256;

/// Most minimal 9×9 puzzles have no more givens than this, whatever their symmetry.
const COMMON_GIVENS: usize = 28;

/// Makes puzzles with exactly one solution.
///
/// Unless it is told how many givens to leave, an easy puzzle keeps about four cells in nine and a medium
/// one somewhat fewer. Other plain puzzles up to 9×9 are minimal for their symmetry. A larger grid keeps a
/// given unless a bounded amount of work proves it spare.
#[derive(Clone, Debug)]
#[must_use]
pub struct Generator {
    settings: Settings,
}

impl Generator {
    /// A generator for `rules`, with no symmetry and any difficulty.
    pub fn new(rules: Rules) -> Self {
        Self { settings: Settings::new(rules) }
    }

    /// Lays the givens out with this symmetry.
    pub fn with_symmetry(mut self, symmetry: Symmetry) -> Self {
        self.settings.symmetry = symmetry;
        self
    }

    /// Makes only puzzles that [`Steps::rate`](sudoku_logic::Steps::rate) puts in this band.
    pub fn with_difficulty(self, difficulty: Difficulty) -> Self {
        self.with_difficulties([difficulty])
    }

    /// Gives the puzzles these difficulties in turn, by their numbers. With none, any will do.
    pub fn with_difficulties(mut self, difficulties: impl IntoIterator<Item = Difficulty>) -> Self {
        self.settings.difficulties = difficulties.into_iter().collect();
        self
    }

    /// Makes only puzzles with this many givens, spread over the range. They need not be minimal.
    pub fn with_givens(mut self, givens: RangeInclusive<usize>) -> Self {
        self.settings.givens = Some(givens);
        self
    }

    /// Makes only puzzles whose [rating](sudoku_logic::Rating::value) is in this range.
    pub fn with_rating(mut self, rating: RangeInclusive<f64>) -> Self {
        self.settings.rating = Some(rating);
        self
    }

    /// Puts givens in just the cells where `pattern` has them. Its values and its rules do not matter.
    pub fn with_pattern(mut self, pattern: &Puzzle) -> Self {
        self.settings.pattern = Some(pattern.givens().map(|given| given != 0).collect());
        self
    }

    /// Makes variants of this kind, which [`generate_variant`](Self::generate_variant) delivers.
    pub fn with_kind(mut self, kind: Kind) -> Self {
        self.settings.kind = Some(kind);
        self
    }

    /// The difficulty that the puzzle with this `number` is to have.
    pub fn difficulty_of(&self, number: u64) -> Option<Difficulty> {
        self.settings.difficulty_of(number)
    }

    /// Says at once if the settings are plainly [impossible](GenerateError::Impossible). Every call that
    /// generates begins with this.
    pub fn validate(&self) -> Result<(), GenerateError> {
        feasible::check(&self.settings).map_err(GenerateError::Impossible)
    }

    /// How many puzzles to ask of [`generate_many`](Self::generate_many) at once for full speed.
    pub fn batch_size(&self) -> u64 {
        if self.shared_aim().is_some() { BATCH } else { 1 }
    }

    /// Makes the puzzle with this `number` for the seed of `request`.
    ///
    /// A [`Puzzle`] cannot hold clues, so this refuses every [`Kind`] but a jigsaw.
    pub fn generate(&self, number: u64, request: &Request) -> Result<Generated, GenerateError> {
        self.refuse_clues()?;
        bare(self.make(number, request)?)
    }

    /// Gives `deliver` the puzzle of each number in order, until one fails. They are the same puzzles
    /// that [`generate`](Self::generate) makes, but plain 9×9 ones come several times faster.
    pub fn generate_many(
        &self,
        numbers: Range<u64>,
        request: &Request,
        mut deliver: impl FnMut(Generated),
    ) -> Result<(), GenerateError> {
        self.refuse_clues()?;
        self.make_many(numbers, request, |draft| bare(draft).map(&mut deliver))
    }

    /// What [`generate`](Self::generate) does, with any [`Kind`] or none.
    pub fn generate_variant(
        &self,
        number: u64,
        request: &Request,
    ) -> Result<GeneratedVariant, GenerateError> {
        whole(self.make(number, request)?)
    }

    /// What [`generate_many`](Self::generate_many) does, with any [`Kind`] or none.
    pub fn generate_variants(
        &self,
        numbers: Range<u64>,
        request: &Request,
        mut deliver: impl FnMut(GeneratedVariant),
    ) -> Result<(), GenerateError> {
        self.make_many(numbers, request, |draft| whole(draft).map(&mut deliver))
    }

    fn refuse_clues(&self) -> Result<(), GenerateError> {
        match self.settings.kind {
            None | Some(Kind::Jigsaw) => Ok(()),
            Some(kind) => Err(GenerateError::Impossible(format!(
                "a `Puzzle` cannot hold the clues of {kind} puzzles; call `generate_variant`"
            ))),
        }
    }

    /// The aim of every puzzle, if the kernel's first draft is likely to meet it.
    fn shared_aim(&self) -> Option<Aim> {
        let aim = Aim::new(&self.settings, self.difficulty_of(0));
        let is_common = aim.rating.is_none() && *aim.givens.end() >= COMMON_GIVENS;
        (is_common && Source::uses_kernel(&self.settings, &aim)).then_some(aim)
    }

    fn make(&self, number: u64, request: &Request) -> Result<Draft, GenerateError> {
        self.validate()?;
        search::find(&Source::new(&self.settings, request), number, None)
    }

    fn make_many(
        &self,
        numbers: Range<u64>,
        request: &Request,
        mut deliver: impl FnMut(Draft) -> Result<(), GenerateError>,
    ) -> Result<(), GenerateError> {
        self.validate()?;
        let (source, shared) = (Source::new(&self.settings, request), self.shared_aim());
        for first in numbers.clone().step_by(BATCH as usize) {
            let batch = (first..numbers.end).take(BATCH as usize);
            let dug =
                shared.as_ref().map(|aim| source.dig_together(batch.clone().map(|number| (number, 0)), aim));
            let mut drafts = dug.transpose()?.into_iter().flatten();
            for number in batch {
                deliver(search::find(&source, number, drafts.next())?)?;
            }
        }
        Ok(())
    }
}

fn bare(Draft { frame, givens, solution, .. }: Draft) -> Result<Generated, GenerateError> {
    Ok(Generated { puzzle: Puzzle::from_givens(frame.puzzle().rules().clone(), &givens)?, solution })
}

fn whole(draft: Draft) -> Result<GeneratedVariant, GenerateError> {
    Ok(GeneratedVariant { variant: draft.variant()?, solution: draft.solution })
}
