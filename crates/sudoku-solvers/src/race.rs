//! Several solvers on one puzzle at once.

use std::sync::{Mutex, PoisonError};
use std::time::Instant;
use std::{fmt, thread};

use sudoku_core::{
    CancelToken, Count, Error, Outcome, Puzzle, Reason, Report, Request, Solver, Variant, Verdict, Visitor,
};

use crate::checked::checked;
use crate::panics::contain;

/// Puts each question to several solvers at once. The first definite answer wins and cancels the
/// others, and [`Report::solver`] names the winner.
///
/// Every grid goes through the checker first. A wrong one, "unknown", [`Error::Unsupported`], a failure
/// and a panic never win. If nobody wins, the result is a wrong grid or a failed engine if there was
/// one, else "unknown", else `Unsupported`.
///
/// - **Threads.** Every solver gets a thread, even if [`Request::threads`] allows fewer: the
///   operating system then shares out the cores. In a queue, a solver that never finishes would keep
///   the rest from starting. Threads to spare are divided among the solvers.
/// - **Losers.** The call returns only when all have stopped, so nothing is left running. A loser that
///   [cannot be interrupted](crate::Entry::stops_promptly) therefore holds up the answer; put it in
///   [`Isolated`](crate::Isolated).
/// - **Repeatability.** Who wins depends on timing, so a seed does not fix the solution.
/// - **Enumeration.** The first solver to find a solution wins, and goes on alone to list them all.
///   Every question about a variant is such a listing.
///
/// ```
/// use sudoku_core::{Outcome, Puzzle, Request, Rules, Solver};
/// use sudoku_solvers::{Race, by_name};
///
/// let race = Race::new([by_name("simd")?, by_name("tabu")?]);
/// let report = race.solve(&Puzzle::empty(Rules::for_side(16)?), &Request::new().with_threads(2))?;
/// assert!(matches!(report.answer, Outcome::Solved(_)));
/// // The kernel takes only 9×9.
/// assert_eq!(report.solver.as_deref(), Some("tabu"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Race {
    solvers: Vec<Box<dyn Solver>>,
}

impl Race {
    /// A race between `solvers`. With none, every puzzle is unsupported.
    pub fn new(solvers: impl IntoIterator<Item = Box<dyn Solver>>) -> Self {
        Self { solvers: solvers.into_iter().collect() }
    }

    /// The result, and the solver that it came from.
    fn ask<T: Answer>(
        &self,
        request: &Request,
        ask: impl Fn(&dyn Solver, &Request) -> Result<Report<T>, Error> + Sync,
    ) -> Result<(&dyn Solver, Report<T>), Error> {
        let start = Instant::now();
        let (lane, report) =
            race(self.solvers.len(), request, |lane, request| ask(&*self.solvers[lane], request))?;
        let solver = &*self.solvers[lane];
        let mut report = if report.answer.is_definite() { credit(solver, report) } else { report };
        report.stats.time = start.elapsed();
        Ok((solver, report))
    }

    /// Races `list` to a first solution, and lets the winner list them all.
    fn list(
        &self,
        request: &Request,
        visit: &mut Visitor,
        list: impl Fn(&dyn Solver, &Request, &mut Visitor) -> Result<Report<Count>, Error> + Sync,
    ) -> Result<Report<Count>, Error> {
        let start = Instant::now();
        let (winner, first) = self
            .ask(request, |solver, request| Count::from_listing(1, |visit| list(solver, request, visit)))?;
        if first.answer.found() == 0 {
            return Ok(first);
        }
        let mut report = credit(winner, list(winner, request, visit)?);
        report.stats.time = start.elapsed();
        Ok(report)
    }
}

impl Solver for Race {
    fn name(&self) -> &str {
        "race"
    }

    fn solve(&self, puzzle: &Puzzle, request: &Request) -> Result<Report<Outcome>, Error> {
        let solve = |solver: &dyn Solver, request: &Request| {
            let report = solver.solve(puzzle, request)?;
            if let Outcome::Solved(grid) = &report.answer {
                puzzle.verify(grid)?;
            }
            Ok(report)
        };
        Ok(self.ask(request, solve)?.1)
    }

    fn enumerate(
        &self,
        puzzle: &Puzzle,
        request: &Request,
        visit: &mut Visitor,
    ) -> Result<Report<Count>, Error> {
        self.list(request, visit, |solver, request, visit| {
            checked(|grid| puzzle.verify(grid), visit, |visit| solver.enumerate(puzzle, request, visit))
        })
    }

    fn count(&self, puzzle: &Puzzle, request: &Request, limit: u64) -> Result<Report<Count>, Error> {
        let count = |solver: &dyn Solver, request: &Request| {
            // The solver keeps to the limit itself. This only catches one that stops short of it.
            Count::from_listing(limit, |_| solver.count(puzzle, request, limit))
        };
        Ok(self.ask(request, count)?.1)
    }

    fn check(&self, puzzle: &Puzzle, request: &Request) -> Result<Report<Verdict>, Error> {
        let check = |solver: &dyn Solver, request: &Request| {
            let report = solver.check(puzzle, request)?;
            match &report.answer {
                Verdict::Unique(grid) => puzzle.verify(grid)?,
                Verdict::Multiple(first, second) if first == second => {
                    return Err(Error::Engine("it gave one solution as two".to_owned()));
                }
                Verdict::Multiple(first, second) => puzzle.verify(first).and(puzzle.verify(second))?,
                Verdict::Unsolvable | Verdict::Unknown(_) => {}
            }
            Ok(report)
        };
        Ok(self.ask(request, check)?.1)
    }

    fn enumerate_variant(
        &self,
        variant: &Variant,
        request: &Request,
        visit: &mut Visitor,
    ) -> Result<Report<Count>, Error> {
        self.list(request, visit, |solver, request, visit| {
            checked(
                |grid| variant.verify(grid),
                visit,
                |visit| solver.enumerate_variant(variant, request, visit),
            )
        })
    }
}

impl fmt::Debug for Race {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<&str> = self.solvers.iter().map(|solver| solver.name()).collect();
        f.debug_tuple("Race").field(&names).finish()
    }
}

/// Names `solver` in its report, unless it names another that it handed the puzzle to.
pub(crate) fn credit<T>(solver: &dyn Solver, mut report: Report<T>) -> Report<T> {
    report.solver.get_or_insert_with(|| solver.name().to_owned());
    report
}

/// What solvers can race for.
pub(crate) trait Answer: Send {
    /// Why there is no answer, if there is none.
    fn unknown(&self) -> Option<Reason>;

    fn is_definite(&self) -> bool {
        self.unknown().is_none()
    }
}

impl Answer for Outcome {
    fn unknown(&self) -> Option<Reason> {
        if let Self::Unknown(reason) = self { Some(*reason) } else { None }
    }
}

impl Answer for Verdict {
    fn unknown(&self) -> Option<Reason> {
        if let Self::Unknown(reason) = self { Some(*reason) } else { None }
    }
}

impl Answer for Count {
    fn unknown(&self) -> Option<Reason> {
        if let Self::Unknown(_, reason) = self { Some(*reason) } else { None }
    }
}

/// Runs each of `lanes` on a thread, and gives the best result with its lane. Of equals, the first wins.
fn race<T: Answer>(
    lanes: usize,
    request: &Request,
    run: impl Fn(usize, &Request) -> Result<Report<T>, Error> + Sync,
) -> Result<(usize, Report<T>), Error> {
    let token = request.cancel_token().map_or_else(CancelToken::new, CancelToken::child);
    let request =
        request.clone().with_cancel_token(token.clone()).with_threads(request.threads() / lanes.max(1));
    let finishers = Mutex::new(Vec::new());
    thread::scope(|scope| {
        let run_lane = |lane| {
            let result = contain(|| run(lane, &request));
            let has_won = standing(&result) == Standing::Definite;
            finishers.lock().unwrap_or_else(PoisonError::into_inner).push((lane, result));
            if has_won {
                token.cancel();
            }
        };
        (0..lanes).for_each(|lane| drop(scope.spawn(move || run_lane(lane))));
    });
    let finishers = finishers.into_inner().unwrap_or_else(PoisonError::into_inner);
    match finishers.into_iter().min_by_key(|(_, result)| standing(result)) {
        Some((lane, result)) => Ok((lane, result?)),
        None => Err(Error::Unsupported("the race has no solvers".to_owned())),
    }
}

/// The kinds of result, from the most worth reporting.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    Definite,
    Failed,
    Stopped,
    GaveUp,
    Unsupported,
}

fn standing<T: Answer>(result: &Result<Report<T>, Error>) -> Standing {
    match result.as_ref().map(|report| report.answer.unknown()) {
        Ok(None) => Standing::Definite,
        Ok(Some(Reason::GaveUp)) => Standing::GaveUp,
        Ok(Some(_)) => Standing::Stopped,
        Err(Error::Unsupported(_)) => Standing::Unsupported,
        Err(_) => Standing::Failed,
    }
}
