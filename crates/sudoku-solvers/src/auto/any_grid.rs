//! What `auto` does with a puzzle that the kernel does not take.

use std::collections::HashSet;
use std::ops::ControlFlow;

use sudoku_core::model::Model;
use sudoku_core::{
    Count, Descent, Engine, Error, Grid, Halt, HouseKind, Outcome, Prop, Puzzle, Report, Request, Run,
    Solver, Variant, Visitor,
};

use super::contest::{self, clause_learner};

/// Up to this side, depth-first search usually ends before anything else has been set up.
const LARGEST_SMALL_SIDE: usize = 16;

/// Steps of depth-first search without a solution, after which another method takes over.
const PATIENCE: u64 = 512_000;

/// The steps that it takes, for each cell, just to walk down to a known solution.
const PATIENCE_PER_CELL: u64 = 512;

/// With this many solutions to a puzzle, depth-first search lists them faster than clause learning,
/// which needs a clause for each.
const MANY: usize = 256;

pub(super) struct AnyGrid;

impl Solver for AnyGrid {
    /// Whatever names no other method was settled by propagation.
    fn name(&self) -> &str {
        "prop"
    }

    fn solve(&self, puzzle: &Puzzle, request: &Request) -> Result<Report<Outcome>, Error> {
        Outcome::from_listing(|visit| self.enumerate(puzzle, request, visit))
    }

    fn enumerate(
        &self,
        puzzle: &Puzzle,
        request: &Request,
        visit: &mut Visitor,
    ) -> Result<Report<Count>, Error> {
        let (mut listing, request) = (Listing::default(), adapt(request, puzzle));
        let mut report = Run::enumerate(puzzle, &request, visit, |puzzle, run| listing.search(puzzle, run))?;
        report.solver = listing.method.map(str::to_owned);
        Ok(report)
    }

    fn enumerate_variant(
        &self,
        variant: &Variant,
        request: &Request,
        visit: &mut Visitor,
    ) -> Result<Report<Count>, Error> {
        let (mut listing, request) = (Listing::default(), adapt(request, variant.puzzle()));
        let search = |model, run: &mut Run| listing.search_model(model, run);
        let mut report = Run::enumerate_variant(variant, &request, visit, search)?;
        report.solver = listing.method.map(str::to_owned);
        Ok(report)
    }
}

/// A small puzzle starts with a search that propagates, so presolve would do that twice.
fn adapt(request: &Request, puzzle: &Puzzle) -> Request {
    request.clone().with_presolve(request.presolve() && puzzle.side() > LARGEST_SMALL_SIDE)
}

/// The solutions of one puzzle, from one method after another.
#[derive(Default)]
struct Listing {
    /// The solutions that a later method might find again.
    shown: HashSet<Grid>,
    /// The method at work.
    method: Option<&'static str>,
}

impl Listing {
    /// Tabu search knows only houses, so it has no part in a model with other constraints.
    fn search_model(&mut self, model: Model, run: &mut Run) -> Result<(), Halt> {
        if model.constraints().next().is_none() {
            return self.search(model.puzzle(), run);
        }
        #[cfg(feature = "cadical")]
        if model.puzzle().side() > LARGEST_SMALL_SIDE && clause_learner(model.puzzle()).is_some() {
            match crate::Cadical::new().search_model(model.clone(), run) {
                // Its sums are too large for clauses, which is known before any search.
                Err(Halt::Failed(Error::Unsupported(_))) => {}
                end => {
                    self.method = Some("cadical");
                    return end;
                }
            }
        }
        Prop::new().search_model(model, run)
    }

    fn search(&mut self, puzzle: &Puzzle, run: &mut Run) -> Result<(), Halt> {
        let reduced;
        let mut puzzle = puzzle;
        if puzzle.side() <= LARGEST_SMALL_SIDE {
            if puzzle.rules().houses().iter().any(|house| house.kind() == HouseKind::Region) {
                return Prop::new().search(puzzle, run);
            }
            if self.descend(Descent::new(puzzle, run.request().seed()), run, PATIENCE)? {
                return Ok(());
            }
            let Some(propagated) = sudoku_core::propagate(puzzle) else { return Ok(()) };
            reduced = propagated;
            puzzle = &reduced;
        }
        if self.shown.is_empty() && self.hold_contest(puzzle, run)? {
            return Ok(());
        }
        self.finish(puzzle, run)
    }

    /// Whether it has listed every solution. If not, tabu search won, and proves nothing.
    fn hold_contest(&mut self, puzzle: &Puzzle, run: &mut Run) -> Result<bool, Halt> {
        self.method = Some("tabu");
        let mut is_done = Ok(false);
        let (method, report) = contest::hold(puzzle, run.request(), &mut |method, grid| {
            is_done = self.show_and_look_around(method, grid, puzzle, run);
            if matches!(is_done, Ok(false)) { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        let stats = run.stats_mut();
        stats.moves = report.stats.moves;
        (stats.nodes, stats.conflicts) =
            (stats.nodes.or(report.stats.nodes), stats.conflicts.or(report.stats.conflicts));
        if is_done? {
            return Ok(true);
        }
        self.method = Some(method);
        match report.answer {
            Count::Exactly(_) => Ok(true),
            Count::AtLeast(_) => Ok(false),
            Count::Unknown(_, reason) => Err(reason.into()),
        }
    }

    /// Shows a solution. If it is the first, it searches close by, where the others mostly lie, and says
    /// whether that listed them all.
    fn show_and_look_around(
        &mut self,
        method: &'static str,
        grid: &Grid,
        puzzle: &Puzzle,
        run: &mut Run,
    ) -> Result<bool, Halt> {
        let is_first = self.shown.is_empty();
        self.method = Some(method);
        self.show(grid, run)?;
        if !is_first {
            return Ok(false);
        }
        let descent = Descent::new(puzzle, run.request().seed()).with_hint(grid);
        self.descend(descent, run, PATIENCE + PATIENCE_PER_CELL * puzzle.rules().cell_count() as u64)
    }

    /// Whether it has listed every solution. If not, it ran out of `patience`.
    fn descend(&mut self, mut descent: Descent, run: &mut Run, patience: u64) -> Result<bool, Halt> {
        self.method = Some("prop");
        while !descent.list(run, patience, |run, grid| self.show(grid, run))? {
            if self.shown.len() < MANY {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Lists the remaining solutions by the best complete method.
    fn finish(&mut self, puzzle: &Puzzle, run: &mut Run) -> Result<(), Halt> {
        let Some(solver) = clause_learner(puzzle) else {
            return self.descend(Descent::new(puzzle, run.request().seed()), run, u64::MAX).map(drop);
        };
        self.method = Some("cadical");
        let (request, mut shown) = (run.request().clone().with_presolve(false), Ok(()));
        let report = solver.enumerate(puzzle, &request, &mut |grid| {
            shown = self.show(grid, run);
            if shown.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        if let Count::Unknown(_, reason) = report.answer { Err(reason.into()) } else { shown }
    }

    /// Hands over a solution, unless that was done before.
    fn show(&mut self, grid: &Grid, run: &mut Run) -> Result<(), Halt> {
        if !self.shown.contains(grid) {
            run.found(grid.values().to_vec())?;
            // From here on no other method will start, and none repeats itself.
            if self.shown.len() < MANY {
                self.shown.insert(grid.clone());
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use sudoku_core::{Progress, Rules};

    use super::*;

    #[test]
    fn a_method_that_takes_over_repeats_nothing() {
        let (empty, mut seen) = (Puzzle::empty(Rules::for_side(4).unwrap()), HashSet::new());
        let mut note = |grid: &Grid| {
            assert!(seen.insert(grid.clone()));
            ControlFlow::Continue(())
        };
        let report = Run::enumerate(&empty, &Request::new(), &mut note, |puzzle, run| {
            let (mut listing, mut early) = (Listing::default(), Descent::new(puzzle, 1));
            for _ in 1..MANY {
                let Progress::Found(grid) = early.advance(u64::MAX) else { panic!("too few solutions") };
                listing.show(&grid, run)?;
            }
            listing.finish(puzzle, run)
        });
        assert_eq!(report.unwrap().answer, Count::Exactly(288));
    }
}
