//! Turns a draft into a puzzle that meets the aim, or says how far short it falls.

use sudoku_core::propagate;

use crate::GenerateError;
use crate::dig::SMALL;
use crate::draft::{Draft, count, framed};
use crate::judge::{Judge, suits_kernel};
use crate::random::Stream;
use crate::settings::Settings;

/// How far a draft is from the aim. Each kind is worse than any of the kinds before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    /// The tenths by which its rating is off, and the givens that it lacks.
    Rating(usize),
    /// It has this many givens too many.
    Givens(usize),
    /// It has this many solutions.
    Solutions(u64),
    /// It has too many solutions to count, and this many candidates after propagation.
    Candidates(usize),
}

pub(super) struct Finisher<'a> {
    pub(super) settings: &'a Settings,
    pub(super) judge: Judge<'a>,
    pub(super) rng: Stream,
}

impl Finisher<'_> {
    /// Finishes a fresh draft, which is unique unless it fills a pattern.
    pub(super) fn finish(&mut self, draft: &Draft) -> Result<Result<Draft, Gap>, GenerateError> {
        if self.settings.pattern.is_some() {
            let givens = std::slice::from_ref(&draft.givens);
            let found = self.judge.count(&draft.frame, givens, most_solutions(draft))?[0];
            if found != 1 {
                return Ok(Err(ambiguity(draft, &draft.givens, found)?));
            }
        }
        self.finish_unique(draft)
    }

    /// Adds givens up to the target, and beyond it while the puzzle is too hard, but none that makes it too easy.
    pub(super) fn finish_unique(&mut self, draft: &Draft) -> Result<Result<Draft, Gap>, GenerateError> {
        let (aim, side) = (self.judge.aim, self.settings.rules.side());
        let ((fewest, most), (easiest, hardest)) = (aim.givens.clone().into_inner(), aim.bounds());
        let mut givens = count(&draft.givens);
        if givens > most {
            return Ok(Err(Gap::Givens(givens - most)));
        }
        let (mut rating, mut draft) = (self.rating(draft)?, draft.clone());
        // Where no number of givens is aimed at, a small puzzle is to stay minimal.
        let may_grow = self.settings.pattern.is_none() && (*aim.targets.end() > 0 || side > SMALL);
        if may_grow && rating >= easiest {
            for orbit @ [cell, twin] in self.settings.symmetry.shuffled_orbits(side, &mut self.rng) {
                if (givens >= draft.target && rating <= hardest) || self.judge.is_spent() {
                    break;
                }
                let more = givens + 1 + usize::from(cell != twin);
                if draft.givens[cell] == 0 && more <= most {
                    draft.toggle(orbit);
                    match self.rating(&draft)? {
                        eased if eased >= easiest => (givens, rating) = (more, eased),
                        _ => draft.toggle(orbit),
                    }
                }
            }
        }
        Ok(
            match usize::from(rating.abs_diff(rating.clamp(easiest, hardest))) + fewest.saturating_sub(givens)
            {
                0 => Ok(draft),
                gap => Err(Gap::Rating(gap)),
            },
        )
    }

    fn rating(&mut self, draft: &Draft) -> Result<u8, GenerateError> {
        match self.judge.aim.rating {
            Some(_) => self.judge.rating(&draft.variant()?, &draft.solution),
            None => Ok(0),
        }
    }
}

/// The most solutions that are worth counting.
pub(super) fn most_solutions(draft: &Draft) -> u64 {
    if suits_kernel(&draft.frame) { 1000 } else { 60 }
}

/// The gap of `givens` in the frame of `draft`, for which a count `found` other than one solution.
pub(super) fn ambiguity(draft: &Draft, givens: &[u8], found: u64) -> Result<Gap, GenerateError> {
    if (2..most_solutions(draft)).contains(&found) {
        return Ok(Gap::Solutions(found));
    }
    let reduced = propagate(framed(&draft.frame, givens)?.puzzle());
    Ok(Gap::Candidates(
        reduced.map_or(usize::MAX, |open| open.candidates().iter().map(|cell| cell.len()).sum()),
    ))
}
