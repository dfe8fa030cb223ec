//! The chores around an engine: presolve, the clock, and checking what comes back.

use std::fmt;
use std::time::Instant;

use crate::model::Model;
use crate::propagation::propagate_within;
use crate::{
    Count, Error, Grid, Halt, Outcome, Puzzle, Reason, Report, Request, Stats, Variant, Violation, Visitor,
};

/// One run of an engine on one puzzle.
///
/// An engine is a function that passes each solution to [`found`](Self::found), and returns
/// `Ok(())` once it has proved that there are no more. `Run` makes a [`Solver`](crate::Solver)
/// of it. It answers clashing givens and empty candidate sets itself, presolves if the request
/// says so, and checks every grid.
///
/// ```
/// use sudoku_core::{Halt, Outcome, Puzzle, Request, Run};
///
/// /// Tries every way to fill a 2×2 grid.
/// fn brute_force(puzzle: &Puzzle, run: &mut Run) -> Result<(), Halt> {
///     for bits in 0..16 {
///         run.poll()?;
///         let values: Vec<u8> = (0..4).map(|cell| (bits >> cell & 1) + 1).collect();
///         if puzzle.verify(&sudoku_core::Grid::new(values.clone())?).is_ok() {
///             run.found(values)?;
///         }
///     }
///     Ok(())
/// }
///
/// let report = Run::solve(&"....".parse()?, &Request::new(), brute_force)?;
/// assert!(matches!(report.answer, Outcome::Solved(_)));
/// # Ok::<(), sudoku_core::Error>(())
/// ```
pub struct Run<'a> {
    verify: &'a Checker<'a>,
    request: &'a Request,
    visit: &'a mut Visitor<'a>,
    start: Instant,
    found: u64,
    /// Whether the visitor has asked for no more.
    has_enough: bool,
    stats: Stats,
}

type Checker<'a> = dyn Fn(&Grid) -> Result<(), Violation> + 'a;

/// Whether a cell has no candidate, or two givens clash.
fn has_plain_fault(puzzle: &Puzzle) -> bool {
    puzzle.candidates().iter().any(|cell| cell.is_empty()) || puzzle.clash().is_some()
}

impl Run<'_> {
    /// Runs `engine` to its first solution. This is a body for [`Solver::solve`](crate::Solver::solve).
    pub fn solve(
        puzzle: &Puzzle,
        request: &Request,
        engine: impl FnOnce(&Puzzle, &mut Run) -> Result<(), Halt>,
    ) -> Result<Report<Outcome>, Error> {
        Outcome::from_listing(|visit| Self::enumerate(puzzle, request, visit, engine))
    }

    /// Runs `engine` for as long as `visit` wants. This is a body for
    /// [`Solver::enumerate`](crate::Solver::enumerate).
    pub fn enumerate(
        puzzle: &Puzzle,
        request: &Request,
        visit: &mut Visitor,
        engine: impl FnOnce(&Puzzle, &mut Run) -> Result<(), Halt>,
    ) -> Result<Report<Count>, Error> {
        Run::report(&|grid| puzzle.verify(grid), request, visit, |run| {
            if has_plain_fault(puzzle) {
                return Ok(());
            }
            run.poll()?;
            if !request.presolve() {
                return engine(puzzle, run);
            }
            let Some(reduced) = propagate_within(puzzle, request)? else { return Ok(()) };
            match reduced.to_grid() {
                Some(grid) => run.show(&grid),
                None => engine(&reduced, run),
            }
        })
    }

    /// The same for a variant, which `engine` gets as a [`Model`]. This is a body for
    /// [`Solver::enumerate_variant`](crate::Solver::enumerate_variant).
    pub fn enumerate_variant(
        variant: &Variant,
        request: &Request,
        visit: &mut Visitor,
        engine: impl FnOnce(Model, &mut Run) -> Result<(), Halt>,
    ) -> Result<Report<Count>, Error> {
        Run::report(&|grid| variant.verify(grid), request, visit, |run| {
            let model = Model::within(variant, request)?;
            if has_plain_fault(model.puzzle()) {
                return Ok(());
            }
            run.poll()?;
            if !request.presolve() {
                return engine(model, run);
            }
            let Some(reduced) = model.propagate_within(request)? else { return Ok(()) };
            match reduced.puzzle().to_grid() {
                Some(grid) => run.show(&grid),
                None => engine(reduced, run),
            }
        })
    }

    fn report(
        verify: &Checker,
        request: &Request,
        visit: &mut Visitor,
        search: impl FnOnce(&mut Run) -> Result<(), Halt>,
    ) -> Result<Report<Count>, Error> {
        let (start, stats) = (Instant::now(), Stats::default());
        let mut run = Run { verify, request, visit, start, found: 0, has_enough: false, stats };
        let count = match search(&mut run) {
            Ok(()) => Count::Exactly(run.found),
            Err(Halt::Enough) if run.has_enough => Count::AtLeast(run.found),
            Err(Halt::Enough) => Count::Unknown(run.found, Reason::GaveUp),
            Err(Halt::Unknown(reason)) => Count::Unknown(run.found, reason),
            Err(Halt::Failed(error)) => return Err(error),
        };
        Ok(Report::new(count, Stats { time: start.elapsed(), ..run.stats }))
    }

    /// Hands over a solution, as its values in reading order. A wrong one fails the run.
    pub fn found(&mut self, values: Vec<u8>) -> Result<(), Halt> {
        self.show(&Grid::new(values).map_err(|error| Error::Engine(error.to_string()))?)
    }

    pub(crate) fn show(&mut self, grid: &Grid) -> Result<(), Halt> {
        (self.verify)(grid).map_err(Error::WrongGrid)?;
        self.found += 1;
        self.has_enough = (self.visit)(grid).is_break();
        if self.has_enough { Err(Halt::Enough) } else { Ok(()) }
    }

    /// Halts if the deadline has passed or the token is cancelled.
    pub fn poll(&self) -> Result<(), Halt> {
        self.request.interrupted().map_or(Ok(()), |reason| Err(reason.into()))
    }

    /// Notes the size of the model, and that the search begins now.
    pub fn encoded(&mut self, variables: usize, constraints: usize) {
        self.stats.encode_time = Some(self.start.elapsed());
        self.stats.variables = Some(variables as u64);
        self.stats.constraints = Some(constraints as u64);
    }

    /// Where the engine notes its own work.
    pub fn stats_mut(&mut self) -> &mut Stats {
        &mut self.stats
    }
}

impl<'a> Run<'a> {
    /// The caller's request.
    pub fn request(&self) -> &'a Request {
        self.request
    }
}

impl fmt::Debug for Run<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Run").field("found", &self.found).field("stats", &self.stats).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrong_grid_never_reaches_the_caller() {
        let puzzle = "....".parse().unwrap();
        let result = Run::solve(&puzzle, &Request::new(), |_, run| run.found(vec![1, 2, 1, 2]));
        assert!(matches!(result, Err(Error::WrongGrid(_))));
        let result = Run::solve(&puzzle, &Request::new(), |_, run| run.found(vec![1, 2, 2, 0]));
        assert!(matches!(result, Err(Error::Engine(_))));
    }

    #[test]
    fn an_engine_that_stops_unasked_gave_up() {
        let mut all = |_: &Grid| std::ops::ControlFlow::Continue(());
        let report = Run::enumerate(&"....".parse().unwrap(), &Request::new(), &mut all, |_, run| {
            run.found(vec![1, 2, 2, 1])?;
            Err(Halt::Enough)
        });
        assert_eq!(report.unwrap().answer, Count::Unknown(1, Reason::GaveUp));
    }

    #[test]
    fn without_presolve_the_engine_sees_the_puzzle_as_given() {
        let puzzle: Puzzle = "1...".parse().unwrap();
        let report = Run::solve(&puzzle, &Request::new().with_presolve(false), |seen, _| {
            assert_eq!(seen, &puzzle);
            Err(Reason::GaveUp.into())
        });
        assert_eq!(report.unwrap().answer, Outcome::Unknown(Reason::GaveUp));
    }
}
