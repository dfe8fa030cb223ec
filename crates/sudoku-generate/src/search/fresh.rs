//! Drafts from new grids.

use std::ops::Range;

use rand::Rng;
use sudoku_core::{Grid, Puzzle, Request, Variant};

use crate::aim::Aim;
use crate::classic::{self, Site};
use crate::dig::{Dig, SMALL};
use crate::draft::{Draft, count};
use crate::error::poll;
use crate::judge::Judge;
use crate::random::{Stream, stream};
use crate::settings::Settings;
use crate::symmetry::Orbit;
use crate::{Difficulty, GenerateError, Kind, fill};

/// Each of its drafts depends only on the settings, the seed, a puzzle's number and the attempt.
pub(crate) struct Source<'a> {
    pub(crate) settings: &'a Settings,
    pub(crate) request: &'a Request,
    fingerprint: u64,
}

impl<'a> Source<'a> {
    pub(crate) fn new(settings: &'a Settings, request: &'a Request) -> Self {
        Self { settings, request, fingerprint: settings.fingerprint() }
    }

    /// Hardly any minimal puzzle is easy, so easy ones are dug with `Steps` as the judge.
    pub(crate) fn uses_kernel(settings: &Settings, aim: &Aim) -> bool {
        let is_plain = settings.kind.is_none() && settings.pattern.is_none();
        is_plain && settings.rules.is_classic() && aim.ceiling() > Difficulty::Easy
    }

    pub(super) fn stream(&self, number: u64, attempt: u64) -> Stream {
        stream([self.fingerprint, self.request.seed(), number, attempt])
    }

    /// The work of a draft that the judge does not see. Large grids are bounded by their attempts.
    pub(super) fn cost(&self, aim: &Aim) -> u64 {
        match self.settings.rules.side() {
            _ if Self::uses_kernel(self.settings, aim) => 40,
            side @ ..=SMALL => 4 * side.pow(3) as u64,
            _ => 0,
        }
    }

    /// The drafts of the first of `attempts`, and of the rest if they come cheaper together. An attempt
    /// at a variant may yield none.
    pub(super) fn drafts(
        &self,
        number: u64,
        attempts: Range<u64>,
        judge: &mut Judge,
    ) -> Result<Vec<Option<Draft>>, GenerateError> {
        if Self::uses_kernel(self.settings, judge.aim) {
            let drafts = self.dig_together(attempts.map(|attempt| (number, attempt)), judge.aim)?;
            return Ok(drafts.into_iter().map(Some).collect());
        }
        Ok(vec![self.draft(&mut self.stream(number, attempts.start), judge)?])
    }

    /// Digs a plain 9×9 for each pair of a number and an attempt.
    pub(crate) fn dig_together(
        &self,
        keys: impl Iterator<Item = (u64, u64)>,
        aim: &Aim,
    ) -> Result<Vec<Draft>, GenerateError> {
        let begin = |(number, attempt)| {
            let mut rng = self.stream(number, attempt);
            let (mut site, target) =
                (Site::new(self.settings.symmetry, &mut rng), rng.random_range(aim.targets.clone()));
            site.floor = aim.floor(target);
            (site, target)
        };
        let (mut sites, targets): (Vec<Site>, Vec<usize>) = keys.map(begin).unzip();
        classic::dig(&mut sites, self.request)?;
        let draft = |(site, target): (Site, usize)| {
            let solution = Grid::new(site.solution.to_vec())?;
            Ok(Draft { frame: self.bare_frame(), givens: site.givens.to_vec(), solution, target })
        };
        sites.into_iter().zip(targets).map(draft).collect()
    }

    fn bare_frame(&self) -> Variant {
        Variant::new(Puzzle::empty(self.settings.rules.clone()))
    }

    fn draft(&self, rng: &mut Stream, judge: &mut Judge) -> Result<Option<Draft>, GenerateError> {
        poll(self.request)?;
        let (Settings { rules, symmetry, pattern, kind, .. }, aim) = (self.settings, judge.aim);
        let laid_out = match kind {
            Some(kind) => kind.lay_out(rules, *symmetry, rng, judge)?,
            None => Some((self.bare_frame(), fill::any(rules, rng, self.request)?)),
        };
        let Some((frame, solution)) = laid_out else { return Ok(None) };
        let (orbits, target) =
            (symmetry.shuffled_orbits(rules.side(), rng), rng.random_range(aim.targets.clone()));
        let mut draft = Draft { frame, givens: solution.values().to_vec(), solution, target };
        if let Some(pattern) = pattern {
            draft.givens.iter_mut().zip(pattern).for_each(|(given, &stays)| *given *= u8::from(stays));
        } else if let Some(kind) = kind {
            dig_variant(&mut draft, *kind, orbits, judge)?;
        } else {
            let mut dig = Dig::new(rules, &draft.solution, orbits, aim.floor(target), self.request);
            match aim.ceiling() {
                Difficulty::Easy => dig.down_to(Difficulty::Easy)?,
                // A large grid that is dug all the way is almost always extreme.
                ceiling if rules.side() > SMALL && ceiling < Difficulty::Extreme => dig.down_to(ceiling)?,
                _ => dig.as_far_as_possible()?,
            }
            draft.givens = dig.givens;
        }
        Ok(Some(draft))
    }
}

/// Empties each orbit whose loss the judge admits.
fn dig_variant(
    draft: &mut Draft,
    kind: Kind,
    orbits: Vec<Orbit>,
    judge: &mut Judge,
) -> Result<(), GenerateError> {
    let floor = judge.aim.floor(draft.target);
    if floor == 0 && matches!(kind, Kind::Killer | Kind::Kropki) && judge.admits(&draft.frame)? {
        draft.givens.fill(0);
    }
    for orbit in orbits {
        if count(&draft.givens) <= floor || *judge.aim.givens.end() == 0 && kind == Kind::Kropki {
            break;
        }
        draft.toggle(orbit);
        if !judge.admits(&draft.variant()?)? {
            draft.toggle(orbit);
        }
    }
    Ok(())
}
