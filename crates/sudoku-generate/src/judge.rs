//! Questions about one puzzle's drafts, and the account of the work that they take.
//!
//! A unit of work is very roughly a microsecond. It is reckoned from counts that are the same on any
//! machine, so a search ends at the same place everywhere.

use sudoku_core::{Count, Descent, Grid, Outcome, Progress, Prop, Puzzle, Request, Stats, Variant, Verdict};
use sudoku_logic::{End, Steps};
use sudoku_simd::Simd;

use crate::aim::{Aim, TOP, band, band_of};
use crate::draft::framed;
use crate::error::{GenerateError, poll};

/// The nodes in which [`Prop`] must prove a variant unique. Few guesses make a puzzle that a person can do.
const FAIR_NODES: u64 = 9;

/// The same when a rating or a number of givens says how hard it is to be.
const MOST_NODES: u64 = 1000;

/// A count of solutions is given up after so many slices of so many steps.
const PATIENCE: (u64, u64) = (500, 4096);

pub(crate) struct Judge<'a> {
    pub(crate) aim: &'a Aim,
    pub(crate) request: &'a Request,
    cells: u64,
    work_left: u64,
}

impl<'a> Judge<'a> {
    pub(crate) fn new(aim: &'a Aim, side: usize, request: &'a Request) -> Self {
        let work_left = if side <= 6 { 3_000_000 } else { 12_000_000 };
        Self { aim, request, cells: (side * side) as u64, work_left }
    }

    /// Notes work that would take so many units on a 9×9 grid.
    pub(crate) fn charge(&mut self, units: u64) {
        self.work_left = self.work_left.saturating_sub((units * self.cells).div_ceil(81));
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.work_left == 0
    }

    /// The solutions of each of `trials` in `frame`, up to `limit`. One that takes too long counts as none.
    pub(crate) fn count(
        &mut self,
        frame: &Variant,
        trials: &[Vec<u8>],
        limit: u64,
    ) -> Result<Vec<u64>, GenerateError> {
        poll(self.request)?;
        if !suits_kernel(frame) {
            return trials.iter().map(|givens| self.count_one(&framed(frame, givens)?, limit)).collect();
        }
        let mut counts = Vec::with_capacity(trials.len());
        Simd::new().batch(trials.concat().as_chunks().0).count(limit, |answers| {
            counts.extend(answers.iter().map(|answer| answer.count().found()));
        })?;
        self.charge(10 + trials.len() as u64 + counts.iter().sum::<u64>() / 4);
        Ok(counts)
    }

    fn count_one(&mut self, variant: &Variant, limit: u64) -> Result<u64, GenerateError> {
        let (found, stats) = if variant.clues().is_empty() {
            self.count_patiently(variant.puzzle(), limit)?
        } else {
            let report = variant.count(&Prop::new(), &self.steady(), limit)?;
            if let Count::Unknown(_, reason) = report.answer {
                return Err(GenerateError::Interrupted(reason));
            }
            (report.answer.found(), report.stats)
        };
        self.charge_search(variant, &stats);
        Ok(found)
    }

    fn count_patiently(&self, puzzle: &Puzzle, limit: u64) -> Result<(u64, Stats), GenerateError> {
        let (mut descent, mut found, mut slices) = (Descent::new(puzzle, 0), 0, 0);
        while found < limit && slices < PATIENCE.0 {
            poll(self.request)?;
            match descent.advance(PATIENCE.1) {
                Progress::Found(_) => found += 1,
                Progress::Paused => slices += 1,
                Progress::Exhausted => break,
            }
        }
        let mut stats = Stats::default();
        descent.record(&mut stats);
        Ok((if slices < PATIENCE.0 { found } else { 0 }, stats))
    }

    /// A solution of a puzzle that is known to have one.
    pub(crate) fn solution(&mut self, variant: &Variant) -> Result<Grid, GenerateError> {
        let report = match suits_kernel(variant) {
            true => variant.solve(&Simd::new(), &self.steady())?,
            false => variant.solve(&Prop::new(), &self.steady())?,
        };
        match report.answer {
            Outcome::Solved(grid) => Ok(grid),
            Outcome::Unsolvable => Err(GenerateError::NoGrid),
            Outcome::Unknown(reason) => Err(GenerateError::Interrupted(reason)),
        }
    }

    /// Whether `variant` is unique, and not too hard.
    pub(crate) fn admits(&mut self, variant: &Variant) -> Result<bool, GenerateError> {
        let report = variant.check(&Prop::new(), &self.steady())?;
        self.charge_search(variant, &report.stats);
        let is_open = self.aim.rating.is_none() && *self.aim.targets.end() == 0;
        let is_quick = report.stats.nodes <= Some(if is_open { FAIR_NODES } else { MOST_NODES });
        match (report.answer, self.aim.bounds().1) {
            (Verdict::Unknown(reason), _) => Err(GenerateError::Interrupted(reason)),
            (Verdict::Unique(_), TOP) => Ok(is_quick),
            (Verdict::Unique(grid), hardest) => Ok(is_quick && self.rating(variant, &grid)? <= hardest),
            _ => Ok(false),
        }
    }

    /// The rating of a unique puzzle, in tenths. Where no more is needed to place it against the aim, it is
    /// only a lower bound, which spares the slowest searches.
    pub(crate) fn rating(&mut self, variant: &Variant, solution: &Grid) -> Result<u8, GenerateError> {
        let ceiling = match self.aim.bounds() {
            (0, TOP) => return Ok(0),
            (easiest, TOP) => band_of(easiest - 1),
            (_, hardest) => band_of(hardest),
        };
        let steps =
            Steps::of_variant(variant, self.request)?.with_verdict(&Verdict::Unique(solution.clone()));
        let rating = match steps.with_ceiling(ceiling).rate() {
            Ok(rated) => (rated.rating.value() * 10.0).round() as u8,
            Err(End::Interrupted(reason)) => return Err(GenerateError::Interrupted(reason)),
            Err(_) => TOP.min(band(ceiling).end() + 1),
        };
        let units = match rating {
            ..=25 => 30,
            26..=50 => 150,
            51..=75 => 500,
            76..90 => 3000,
            90..95 => 15_000,
            _ => 100_000,
        };
        self.charge(units + 20 * variant.clues().len() as u64);
        Ok(rating)
    }

    fn charge_search(&mut self, variant: &Variant, stats: &Stats) {
        let set_up = if variant.clues().is_empty() { 40 } else { 150 + 5 * variant.clues().len() as u64 };
        self.charge(set_up + 5 * stats.nodes.unwrap_or(0));
    }

    /// A request under which a search takes the same nodes every time.
    fn steady(&self) -> Request {
        self.request.clone().with_threads(1).with_seed(0).with_presolve(true)
    }
}

pub(crate) fn suits_kernel(variant: &Variant) -> bool {
    variant.clues().is_empty() && variant.puzzle().rules().is_classic()
}
