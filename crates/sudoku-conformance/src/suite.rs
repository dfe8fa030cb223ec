//! The list of checks, and what a solver promises to them.

use std::fmt;
use std::sync::Arc;

use sudoku_core::{Rules, Solver};

use crate::subject::Subject;
use crate::{answers, limits, variants};

type Test = fn(&Subject);

macro_rules! tests {
    ($($module:ident::$test:ident,)*) => {
        &[$((stringify!($test), $module::$test)),*]
    };
}

const TESTS: &[(&str, Test)] = tests![
    answers::known_counts,
    answers::counting_stops_at_the_limit,
    answers::full_and_nearly_full_grids,
    answers::contradictions_are_unsolvable,
    answers::random_givens_match_brute_force,
    answers::random_pencil_marks_match_brute_force,
    answers::a_batch_keeps_its_order,
    answers::threads_share_one_solver,
    limits::an_expired_deadline_is_unknown,
    limits::a_cancelled_token_is_unknown,
    limits::a_deadline_ends_a_long_count,
    limits::another_thread_cancels_a_long_count,
    variants::each_rule_matches_brute_force,
    variants::mixed_rules_match_brute_force,
    variants::a_deadline_ends_the_count_of_a_variant,
];

/// The checks for one solver. It may refuse a puzzle or give up only where it is said to here.
#[derive(Clone, Debug)]
#[must_use]
pub struct Suite(Subject);

impl Suite {
    /// For a solver that is complete, stops promptly, and takes any houses but no variants.
    pub fn new(solver: Box<dyn Solver>) -> Self {
        Self(Subject::new(solver))
    }

    /// Whether the solver always answers, given time. If not, it may give up, but never be wrong.
    pub fn complete(self, is_complete: bool) -> Self {
        Self(Subject { is_complete, ..self.0 })
    }

    /// Whether the solver can stop in mid-search. If not, it must still stop between solutions.
    pub fn stops_promptly(self, stops_promptly: bool) -> Self {
        Self(Subject { stops_promptly, ..self.0 })
    }

    /// The rules that the solver takes, which must include the classic ones. To all others it must
    /// answer [`Unsupported`](sudoku_core::Error::Unsupported).
    pub fn handles(self, handles: impl Fn(&Rules) -> bool + Send + Sync + 'static) -> Self {
        Self(Subject { handles: Arc::new(handles), ..self.0 })
    }

    /// Whether the solver takes the clues of a variant. If it does, it must take every kind.
    pub fn takes_variants(self, takes_variants: bool) -> Self {
        Self(Subject { takes_variants, ..self.0 })
    }

    /// The checks one by one, for a test harness.
    pub fn checks(&self) -> impl Iterator<Item = Check> {
        let with = |presolve| {
            let subject = Subject { presolve, ..self.0.clone() };
            TESTS.iter().map(move |&(name, test)| Check { subject: subject.clone(), name, test })
        };
        with(true).chain(with(false))
    }

    /// Runs every check, naming each on standard error.
    ///
    /// # Panics
    /// At the first that fails.
    pub fn run(&self) {
        for check in self.checks() {
            eprintln!("{check}");
            check.run();
        }
    }
}

/// One check of one solver. It prints as a name such as `sat::no_presolve::known_counts`.
#[derive(Debug)]
pub struct Check {
    subject: Subject,
    name: &'static str,
    test: Test,
}

impl Check {
    /// Runs the check.
    ///
    /// # Panics
    /// If the solver fails it. The message shows the puzzle.
    pub fn run(&self) {
        (self.test)(&self.subject);
    }
}

impl fmt::Display for Check {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let presolve = if self.subject.presolve { "presolve" } else { "no_presolve" };
        write!(f, "{}::{presolve}::{}", self.subject.solver.name(), self.name)
    }
}

#[cfg(test)]
mod tests {
    use sudoku_core::{Engine, Halt, Prop, Puzzle, Run};

    use super::*;

    /// Takes the first candidate of one cell on trust, and so loses solutions.
    struct Careless;

    impl Engine for Careless {
        const NAME: &str = "careless";

        fn search(&self, puzzle: &Puzzle, run: &mut Run) -> Result<(), Halt> {
            let mut puzzle = puzzle.clone();
            puzzle.restrict(0, puzzle.candidates()[0].iter().take(1).collect());
            Prop::new().search(&puzzle, run)
        }
    }

    #[test]
    #[should_panic(expected = "Exactly(2)")]
    fn a_solver_that_loses_solutions_fails() {
        Suite::new(Box::new(Careless)).run();
    }
}
