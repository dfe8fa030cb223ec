//! A solver under test, and what it is allowed to answer.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use sudoku_core::{Count, Error, Outcome, Puzzle, Reason, Report, Request, Rules, Solver, Verdict};

use crate::oracle::Solutions;
use crate::puzzles::Case;

/// Long enough for any question in the suite. It turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(60);

/// An incomplete method may look for a proof until its deadline, so it gets a short one.
const BRIEF: Duration = Duration::from_millis(10);

#[derive(Clone)]
pub(crate) struct Subject {
    pub(crate) solver: Arc<dyn Solver>,
    pub(crate) handles: Arc<dyn Fn(&Rules) -> bool + Send + Sync>,
    pub(crate) is_complete: bool,
    pub(crate) stops_promptly: bool,
    pub(crate) takes_variants: bool,
    pub(crate) presolve: bool,
}

impl Subject {
    pub(crate) fn new(solver: Box<dyn Solver>) -> Self {
        Self {
            solver: solver.into(),
            handles: Arc::new(|_| true),
            is_complete: true,
            stops_promptly: true,
            takes_variants: false,
            presolve: true,
        }
    }

    pub(crate) fn request(&self) -> Request {
        Request::new().with_presolve(self.presolve).with_timeout(PATIENCE)
    }

    /// The request for a question whose answer takes a proof.
    pub(crate) fn request_for_proof(&self) -> Request {
        self.request().with_timeout(if self.is_complete { PATIENCE } else { BRIEF })
    }

    /// The answer, or `None` for a refusal that was announced.
    #[track_caller]
    pub(crate) fn answer<T>(&self, puzzle: &Puzzle, result: Result<Report<T>, Error>) -> Option<T> {
        match (result, (self.handles)(puzzle.rules())) {
            (Ok(report), true) => Some(report.answer),
            (Err(Error::Unsupported(_)), false) => None,
            (Ok(_), false) => panic!("it is said to refuse {puzzle:?}"),
            (Err(error), _) => panic!("{error}, on {puzzle:?}"),
        }
    }

    /// The same for counting, which an incomplete method may refuse altogether.
    #[track_caller]
    pub(crate) fn counted<T>(&self, puzzle: &Puzzle, result: Result<Report<T>, Error>) -> Option<T> {
        match result {
            Err(Error::Unsupported(_)) if !self.is_complete => None,
            result => self.answer(puzzle, result),
        }
    }

    /// Asks every question about `case`, and compares the answers with its solutions.
    pub(crate) fn examine(&self, case: &Case) {
        self.solves(case);
        self.enumerates(case);
        self.checks(case);
    }

    pub(crate) fn solves(&self, case: &Case) {
        let request = if case.solutions.is_empty() { self.request_for_proof() } else { self.request() };
        self.judge(case, self.solver.solve(&case.puzzle, &request));
    }

    pub(crate) fn judge(&self, Case { puzzle, solutions }: &Case, result: Result<Report<Outcome>, Error>) {
        let Some(outcome) = self.answer(puzzle, result) else { return };
        let right = match &outcome {
            Outcome::Solved(grid) => solutions.contains(grid.values()),
            Outcome::Unsolvable => solutions.is_empty(),
            Outcome::Unknown(Reason::Timeout) if !solutions.is_empty() => false,
            Outcome::Unknown(reason) => self.may_stop(*reason),
        };
        assert!(right, "{outcome:?}, but there are {} solutions to {puzzle:?}", solutions.len());
    }

    pub(crate) fn enumerates(&self, Case { puzzle, solutions }: &Case) {
        let mut seen = Solutions::new();
        let result = self.solver.enumerate(puzzle, &self.request_for_proof(), &mut |grid| {
            assert!(solutions.contains(grid.values()), "{grid:?} does not solve {puzzle:?}");
            assert!(seen.insert(grid.values().to_vec()), "{grid:?} came twice for {puzzle:?}");
            ControlFlow::Continue(())
        });
        let Some(count) = self.counted(puzzle, result) else { return };
        assert_eq!(count.found(), seen.len() as u64, "{puzzle:?}");
        if !matches!(count, Count::Unknown(_, reason) if self.may_stop(reason)) {
            assert_eq!(count, Count::Exactly(solutions.len() as u64), "{puzzle:?}");
        }
    }

    pub(crate) fn counts(&self, puzzle: &Puzzle, limit: u64, expected: Count) {
        match self.counted(puzzle, self.solver.count(puzzle, &self.request_for_proof(), limit)) {
            Some(Count::Unknown(found, reason)) if self.may_stop(reason) => {
                assert!(found <= expected.found())
            }
            Some(count) => assert_eq!(count, expected, "up to {limit}, for {puzzle:?}"),
            None => {}
        }
    }

    fn checks(&self, Case { puzzle, solutions }: &Case) {
        let result = self.solver.check(puzzle, &self.request_for_proof());
        let Some(verdict) = self.counted(puzzle, result) else { return };
        let right = match &verdict {
            Verdict::Unique(grid) => solutions.len() == 1 && solutions.contains(grid.values()),
            Verdict::Multiple(a, b) => a != b && [a, b].iter().all(|grid| solutions.contains(grid.values())),
            Verdict::Unsolvable => solutions.is_empty(),
            Verdict::Unknown(reason) => self.may_stop(*reason),
        };
        assert!(right, "{verdict:?}, but there are {} solutions to {puzzle:?}", solutions.len());
    }

    pub(crate) fn may_stop(&self, reason: Reason) -> bool {
        !self.is_complete && matches!(reason, Reason::GaveUp | Reason::Timeout)
    }
}

impl fmt::Debug for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Subject").field("solver", &self.solver.name()).finish_non_exhaustive()
    }
}
