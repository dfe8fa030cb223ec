//! One search for all true candidates.
//!
//! Its first guess is always a candidate that it still wants, and below that it prefers such values, so one
//! solution confirms many. It leaves the branch once that candidate has enough solutions. A branch that it
//! finishes is gone for good, and what it has learnt about where to guess carries over to the next.

use std::iter::repeat;
use std::ops::ControlFlow;
use std::time::Instant;

use super::answer::TrueCandidates;
use super::tally::Tally;
use crate::filters::Mask;
use crate::model::Model;
use crate::prop::VariantSearch;
use crate::{
    Candidates, Count, Error, Grid, Halt, Progress, Reason, Report, Request, Solver, Stats, Variant,
};

/// Steps between two looks at the deadline.
const STEPS_PER_POLL: u64 = 256;

/// Steps without a solution, and so many more for each cell, after which a branch goes to the solver.
const PATIENCE: u64 = 150_000;
const PATIENCE_PER_CELL: u64 = 256;

impl Variant {
    /// Finds the values that each cell takes in at least one solution. For each of them it counts the
    /// solutions up to `limit`: 1 is enough to confirm it, and 0 counts as 1.
    ///
    /// `solver` finds out whether there are several solutions. If so, one depth-first search does the rest,
    /// and hands `solver` only the branches in which it stalls. If `request` stops it, the answer holds what
    /// was found by then.
    ///
    /// ```
    /// use sudoku_core::clue::Thermo;
    /// use sudoku_core::{Candidates, Count, Prop, Puzzle, Request, Rules, Variant};
    ///
    /// let thermo = Thermo { cells: vec![0, 1, 2], is_slow: false };
    /// let variant = Variant::new(Puzzle::empty(Rules::for_side(4)?)).with(thermo)?;
    /// let found = variant.true_candidates(&Prop::new(), &Request::new(), 20)?.answer;
    /// assert_eq!(found.confirmed()[0], Candidates::all(2));
    /// assert_eq!([1, 2, 3].map(|value| found.count(0, value).found()), [20, 12, 0]);
    /// assert_eq!((found.solutions(), found.stopped()), (Count::AtLeast(2), None));
    /// # Ok::<(), sudoku_core::Error>(())
    /// ```
    pub fn true_candidates(
        &self,
        solver: &dyn Solver,
        request: &Request,
        limit: u64,
    ) -> Result<Report<TrueCandidates>, Error> {
        let (start, tally) = (Instant::now(), Tally::new(self.puzzle(), limit.max(1)));
        let mut survey = Survey { variant: self, solver, request, tally, solutions: None };
        let end = Model::within(self, request).and_then(|model| match model.puzzle().side() {
            ..=16 => survey.run::<u16>(model),
            _ => survey.run::<u128>(model),
        });
        let stopped = match end {
            Ok(()) | Err(Halt::Enough) => None,
            Err(Halt::Unknown(reason)) => Some(reason),
            Err(Halt::Failed(error)) => return Err(error),
        };
        let unknown = Count::Unknown(0, stopped.unwrap_or(Reason::GaveUp));
        let answer = survey.tally.answer(survey.solutions.unwrap_or(unknown), stopped);
        Ok(Report::new(answer, Stats { time: start.elapsed(), ..Stats::default() }))
    }
}

struct Survey<'a> {
    variant: &'a Variant,
    solver: &'a dyn Solver,
    request: &'a Request,
    tally: Tally,
    solutions: Option<Count>,
}

/// A cell and a value. Its branch is the solutions in which the cell holds the value.
type Target = (usize, u8);

impl Survey<'_> {
    fn run<M: Mask>(&mut self, mut model: Model) -> Result<(), Halt> {
        let mut search = VariantSearch::<M>::new(&mut model, self.request.seed());
        self.settle(&mut search)?;
        let (mut found, variant) = (0, self.variant);
        let solutions = self.ask(variant, self.request.seed(), |_| {
            found += 1;
            found < 2
        })?;
        self.solutions = Some(solutions);
        match solutions {
            Count::Exactly(_) => self.tally.narrow(repeat(Candidates::NONE)),
            Count::AtLeast(_) => self.tally.end_part(false),
            Count::Unknown(_, reason) => return Err(reason.into()),
        }
        while let Some(target @ (cell, value)) = search.most_telling(self.tally.wanted()) {
            search.prefer(self.tally.wanted());
            search.enter_branch(cell, value);
            let is_finished = self.list(&mut search, target)?;
            search.leave_branch(cell, value, is_finished);
            self.tally.end_part(is_finished);
            self.settle(&mut search)?;
        }
        Ok(())
    }

    /// Propagates what is left of the puzzle.
    fn settle<M: Mask>(&mut self, search: &mut VariantSearch<M>) -> Result<(), Halt> {
        loop {
            match search.settle(STEPS_PER_POLL) {
                Some(true) => self.tally.narrow(search.cells().iter().map(|mask| mask.candidates())),
                Some(false) => self.tally.narrow(repeat(Candidates::NONE)),
                None => {
                    self.poll()?;
                    continue;
                }
            }
            return Ok(());
        }
    }

    /// Lists the branch of `target` while that is wanted, and says whether it came to the end.
    fn list<M: Mask>(&mut self, search: &mut VariantSearch<M>, target: Target) -> Result<bool, Halt> {
        let (cell, value) = target;
        let branch = Vec::from_iter(search.cells().iter().map(|mask| mask.candidates()));
        let (patience, mut idle) = (PATIENCE + PATIENCE_PER_CELL * branch.len() as u64, 0);
        while self.tally.wanted()[cell].contains(value) {
            self.poll()?;
            match search.advance(STEPS_PER_POLL) {
                Progress::Found(grid) => {
                    self.variant.verify(&grid).map_err(Error::WrongGrid)?;
                    self.tally.note(&grid);
                    idle = 0;
                }
                Progress::Exhausted => return Ok(true),
                Progress::Paused => idle += STEPS_PER_POLL,
            }
            if idle >= patience {
                // The solver begins the branch anew.
                self.tally.end_part(false);
                // A seed of its own for each branch spreads the solutions out.
                let seed = self.request.seed().wrapping_add((cell << 8) as u64 + u64::from(value));
                let is_wanted = |tally: &Tally| tally.wanted()[cell].contains(value);
                return match self.ask(&self.variant.narrowed(&branch), seed, is_wanted)? {
                    Count::Unknown(_, reason) => Err(reason.into()),
                    count => Ok(matches!(count, Count::Exactly(_))),
                };
            }
        }
        Ok(false)
    }

    /// Has the solver list `part` for as long as `wants_more`.
    fn ask(
        &mut self,
        part: &Variant,
        seed: u64,
        mut wants_more: impl FnMut(&Tally) -> bool,
    ) -> Result<Count, Error> {
        let (request, mut checked, mut goes_on) = (self.request.clone().with_seed(seed), Ok(()), true);
        let mut visit = |grid: &Grid| {
            checked = part.verify(grid);
            goes_on = checked.is_ok() && {
                self.tally.note(grid);
                wants_more(&self.tally)
            };
            if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        let count = self.solver.enumerate_variant(part, &request, &mut visit)?.answer;
        checked.map_err(Error::WrongGrid)?;
        Ok(match count {
            Count::AtLeast(found) if goes_on => Count::Unknown(found, Reason::GaveUp),
            count => count,
        })
    }

    fn poll(&self) -> Result<(), Reason> {
        self.request.interrupted().map_or(Ok(()), Err)
    }
}
