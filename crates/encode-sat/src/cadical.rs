//! The adapter for CaDiCaL.

use std::any::Any;
use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};

use sudoku_core::model::Model;
use sudoku_core::{
    Count, Engine, Error, Halt, Outcome, Puzzle, Reason, Report, Request, Run, Stats, Visitor,
};

use crate::clauses::Literal;
use crate::search::{self, SatEngine};

/// The `cadical` solver: the [CNF](crate) on CaDiCaL, a clause-learning engine in C++.
///
/// It looks at the deadline and the cancel token while it loads clauses and every few decisions,
/// so it stops within milliseconds; on the largest grids, within a few seconds. CaDiCaL's
/// interface reports no counts of its work.
///
/// ```
/// use encode_sat::Cadical;
/// use sudoku_core::{Count, Puzzle, Request, Solver};
///
/// let puzzle: Puzzle = "1234 .... .... ....".parse()?;
/// assert_eq!(Cadical::new().count(&puzzle, &Request::new(), 100)?.answer, Count::Exactly(12));
/// # Ok::<(), sudoku_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Cadical;

impl Cadical {
    /// The solver.
    pub const fn new() -> Self {
        Self
    }

    /// Solves, and calls `pause` after each slice of work, so that one thread can take turns
    /// between this search and another.
    ///
    /// A slice is a few hundred conflicts, or a like amount of loading or deciding. Slices are
    /// counted and not timed, so the calls fall at the same points in every run. The search goes on
    /// from exactly where it was. If `pause` breaks, the answer is [`Reason::Cancelled`].
    pub fn solve_with_pauses(
        &self,
        puzzle: &Puzzle,
        request: &Request,
        pause: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> Result<Report<Outcome>, Error> {
        Outcome::from_listing(|visit| self.enumerate_with_pauses(puzzle, request, visit, pause))
    }

    /// The same for every solution.
    #[doc(hidden)]
    pub fn enumerate_with_pauses(
        &self,
        puzzle: &Puzzle,
        request: &Request,
        visit: &mut Visitor,
        pause: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> Result<Report<Count>, Error> {
        Run::enumerate(puzzle, request, visit, |puzzle, run| {
            search_with_pauses(&puzzle.clone().into(), run, pause)
        })
    }
}

/// The work in a slice. A learnt clause counts as one, and so does a poll, which is ten decisions.
const SLICE: u32 = 400;

impl Engine for Cadical {
    const NAME: &str = "cadical";
    const TAKES_VARIANTS: bool = true;

    fn search(&self, puzzle: &Puzzle, run: &mut Run) -> Result<(), Halt> {
        self.search_model(puzzle.clone().into(), run)
    }

    fn search_model(&self, model: Model, run: &mut Run) -> Result<(), Halt> {
        search_with_pauses(&model, run, &mut || ControlFlow::Continue(()))
    }
}

fn search_with_pauses(
    model: &Model,
    run: &mut Run,
    pause: &mut dyn FnMut() -> ControlFlow<()>,
) -> Result<(), Halt> {
    let watch = Watch { request: run.request(), pause, work: 0, stop: None, panic: None };
    search::search(model, run, |variables| {
        // Few restarts, aimed at the best assignment so far. That suits grids with many solutions.
        let mut solver = cadical::Solver::with_config("sat")
            .map_err(|error| Error::Engine(format!("CaDiCaL: {error}")))?;
        solver.reserve(variables as Literal);
        solver.set_callbacks(Some(watch));
        Ok(solver)
    })
}

/// What CaDiCaL calls back while it searches.
struct Watch<'a> {
    request: &'a Request,
    pause: &'a mut dyn FnMut() -> ControlFlow<()>,
    work: u32,
    stop: Option<Reason>,
    /// A panic in `pause`, held until the C++ frames are off the stack.
    panic: Option<Box<dyn Any + Send>>,
}

impl cadical::Callbacks for Watch<'_> {
    fn terminate(&mut self) -> bool {
        self.stop = self.stop.or_else(|| self.request.interrupted());
        self.work += 1;
        if self.stop.is_none() && self.work >= SLICE {
            self.work = 0;
            match panic::catch_unwind(AssertUnwindSafe(&mut *self.pause)) {
                Ok(ControlFlow::Continue(())) => return false,
                Ok(ControlFlow::Break(())) => {}
                Err(panic) => self.panic = Some(panic),
            }
            self.stop = Some(Reason::Cancelled);
        }
        self.stop.is_some()
    }

    fn max_length(&self) -> i32 {
        i32::MAX
    }

    fn learn(&mut self, _: &[Literal]) {
        self.work += 1;
    }
}

impl SatEngine for cadical::Solver<Watch<'_>> {
    const STARTS_AT_LAST_VARIABLE: bool = false;

    fn add_clause(&mut self, literals: impl Iterator<Item = Literal>) -> Result<(), Halt> {
        cadical::Solver::add_clause(self, literals);
        Ok(())
    }

    fn rest(&mut self) -> Result<(), Halt> {
        match self.get_callbacks().map(|watch| (watch.pause)()) {
            Some(ControlFlow::Break(())) => Err(Reason::Cancelled.into()),
            _ => Ok(()),
        }
    }

    fn solve(&mut self, _: &mut Stats) -> Result<bool, Halt> {
        let answer = cadical::Solver::solve(self);
        let watch = self.get_callbacks().expect("the callbacks are set with the solver");
        if let Some(panic) = watch.panic.take() {
            panic::resume_unwind(panic);
        }
        match (watch.stop, answer) {
            (Some(reason), _) => Err(reason.into()),
            (None, Some(satisfiable)) => Ok(satisfiable),
            (None, None) => Err(Error::Engine("CaDiCaL stopped for no reason".into()).into()),
        }
    }

    fn is_true(&self, variable: Literal) -> bool {
        self.value(variable) == Some(true)
    }
}
