//! The adapter for splr.

use std::time::{Duration, Instant};

use splr::assign::property::Tusize;
use splr::types::{CNFDescription, Instantiate, PropertyDereference};
use splr::{Certificate, Config, SatSolverIF, SolveIF, SolverError};
use sudoku_core::model::Model;
use sudoku_core::{Engine, Error, Halt, Puzzle, Request, Run, Stats};

use crate::clauses::Literal;
use crate::search::{self, SatEngine};

/// The `sat` solver: the [CNF](crate) on splr, a clause-learning engine in pure Rust.
///
/// It reports decisions and conflicts.
///
/// It does not stop promptly. splr reads the clock only between stages of its search, which on
/// large grids can be seconds apart, so a hard limit needs a process that can be killed. It has no
/// way to be interrupted either: with a cancel token, the search is stopped and resumed about once a
/// second. A search that long then depends on the clock, and may not repeat exactly.
///
/// ```
/// use encode_sat::Splr;
/// use sudoku_core::{Count, Puzzle, Request, Solver};
///
/// let puzzle: Puzzle = "1234 .... .... ....".parse()?;
/// assert_eq!(Splr::new().count(&puzzle, &Request::new(), 100)?.answer, Count::Exactly(12));
/// # Ok::<(), sudoku_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Splr;

impl Splr {
    /// The solver.
    pub const fn new() -> Self {
        Self
    }
}

/// The shortest stretch of search between two looks at the cancel token.
const SLICE: Duration = Duration::from_secs(1);

impl Engine for Splr {
    const NAME: &str = "sat";
    const TAKES_VARIANTS: bool = true;

    fn search(&self, puzzle: &Puzzle, run: &mut Run) -> Result<(), Halt> {
        self.search_model(puzzle.clone().into(), run)
    }

    fn search_model(&self, model: Model, run: &mut Run) -> Result<(), Halt> {
        let request = run.request();
        search::search(&model, run, |variables| {
            let description = CNFDescription { num_of_variables: variables, ..CNFDescription::default() };
            let solver = splr::Solver::instantiate(&Config::default(), &description);
            Ok(Session { solver, request, model: Vec::new(), refuted: false, used: false })
        })
    }
}

struct Session<'a> {
    solver: splr::Solver,
    request: &'a Request,
    model: Vec<Literal>,
    /// A clause was false as soon as it was added.
    refuted: bool,
    used: bool,
}

impl Session<'_> {
    /// splr counts whole seconds from a start, so a fraction is set by moving the start.
    fn stop_after(&mut self, limit: Option<Duration>) {
        let limit = limit.unwrap_or(Duration::from_secs(u32::MAX.into()));
        let seconds = Duration::from_secs(limit.as_secs() + 1);
        let now = Instant::now();
        self.solver.state.config.c_timeout = seconds.as_secs_f64();
        self.solver.state.start = now.checked_sub(seconds - limit).unwrap_or(now);
    }
}

impl SatEngine for Session<'_> {
    const STARTS_AT_LAST_VARIABLE: bool = true;

    fn add_clause(&mut self, literals: impl Iterator<Item = Literal>) -> Result<(), Halt> {
        match self.solver.add_clause(literals.collect::<Vec<_>>()) {
            Ok(_) => {}
            Err(SolverError::EmptyClause) => self.refuted = true,
            Err(error) => return Err(failure(&error)),
        }
        Ok(())
    }

    fn solve(&mut self, stats: &mut Stats) -> Result<bool, Halt> {
        if self.refuted {
            return Ok(false);
        }
        let start = Instant::now();
        loop {
            if let Some(reason) = self.request.interrupted() {
                return Err(reason.into());
            }
            let left = self.request.deadline().map(|end| end.saturating_duration_since(Instant::now()));
            // Slices grow, so that a long proof is not cut short for ever.
            let slice = self.request.cancel_token().map(|_| SLICE.max(start.elapsed() / 8));
            if std::mem::replace(&mut self.used, true) {
                self.solver.reset();
            }
            self.stop_after(left.into_iter().chain(slice).min());
            let result = self.solver.solve();
            stats.decisions = Some(self.solver.asg.derefer(Tusize::NumDecision) as u64);
            stats.conflicts = Some(self.solver.asg.derefer(Tusize::NumConflict) as u64);
            match result {
                Ok(Certificate::SAT(model)) => {
                    self.model = model;
                    return Ok(true);
                }
                Ok(Certificate::UNSAT) => return Ok(false),
                Err(SolverError::TimeOut) => {}
                Err(error) => return Err(failure(&error)),
            }
        }
    }

    fn is_true(&self, variable: Literal) -> bool {
        self.model[variable as usize - 1] > 0
    }
}

fn failure(error: &SolverError) -> Halt {
    Error::Engine(format!("splr: {error}")).into()
}
