//! The chores around an engine: presolve, the clock, and checking what comes back.

use std::fmt;
use std::time::Instant;

use crate::propagation::propagate_within;
use crate::{Count, Error, Grid, Outcome, Puzzle, Reason, Report, Request, Stats, Visitor};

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
    puzzle: &'a Puzzle,
    request: &'a Request,
    visit: &'a mut Visitor<'a>,
    start: Instant,
    found: u64,
    /// Whether the visitor has asked for no more.
    has_enough: bool,
    stats: Stats,
}

/// Why an engine stopped before it had seen every solution. Engines pass it up with `?`.
#[derive(Debug)]
#[non_exhaustive]
pub enum Halt {
    /// The caller wants no more solutions.
    Enough,
    /// There is no answer.
    Unknown(Reason),
    /// Something went wrong.
    Failed(Error),
}

impl From<Reason> for Halt {
    fn from(reason: Reason) -> Self {
        Self::Unknown(reason)
    }
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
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
        let mut run = Run {
            puzzle,
            request,
            visit,
            start: Instant::now(),
            found: 0,
            has_enough: false,
            stats: Stats::default(),
        };
        let count = match run.drive(engine) {
            Ok(()) => Count::Exactly(run.found),
            Err(Halt::Enough) if run.has_enough => Count::AtLeast(run.found),
            Err(Halt::Enough) => Count::Unknown(run.found, Reason::GaveUp),
            Err(Halt::Unknown(reason)) => Count::Unknown(run.found, reason),
            Err(Halt::Failed(error)) => return Err(error),
        };
        Ok(Report::new(count, Stats { time: run.start.elapsed(), ..run.stats }))
    }

    fn drive(&mut self, engine: impl FnOnce(&Puzzle, &mut Run) -> Result<(), Halt>) -> Result<(), Halt> {
        let puzzle = self.puzzle;
        if puzzle.candidates().iter().any(|cell| cell.is_empty()) || puzzle.clash().is_some() {
            return Ok(());
        }
        self.poll()?;
        if !self.request.presolve() {
            return engine(puzzle, self);
        }
        let Some(reduced) = propagate_within(puzzle, self.request)? else { return Ok(()) };
        match reduced.to_grid() {
            Some(grid) => self.show(&grid),
            None => engine(&reduced, self),
        }
    }

    /// Hands over a solution, as its values in reading order. A wrong one fails the run.
    pub fn found(&mut self, values: Vec<u8>) -> Result<(), Halt> {
        self.show(&Grid::new(values).map_err(|error| Error::Engine(error.to_string()))?)
    }

    pub(crate) fn show(&mut self, grid: &Grid) -> Result<(), Halt> {
        self.puzzle.verify(grid).map_err(Error::WrongGrid)?;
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
