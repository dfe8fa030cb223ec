//! One puzzle on its way through a job.

use std::fmt;
use std::time::Duration;

use sudoku_core::{Puzzle, Report, Request, Solver, Stats};
use sudoku_formats::{Boxes, Symbols};
use sudoku_simd::Answer;
use sudoku_solvers::Auto;

use crate::{Error, Kit, Origin};

/// What the kernel can find out about many puzzles at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Solve,
    Check,
    Count(u64),
}

/// What the kernel has found out about one of them, and its share of the time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Known<'a> {
    pub(crate) question: Question,
    pub(crate) answer: &'a Answer,
    pub(crate) time: Duration,
}

/// One puzzle of a [stream](Kit::stream), for a [job](crate::job::Job::run) to run on. Its time has started.
#[derive(Clone)]
pub struct Case<'a> {
    pub(crate) kit: &'a Kit,
    pub(crate) solver: &'a dyn Solver,
    pub(crate) request: Request,
    pub(crate) known: Option<Known<'a>>,
    origin: &'a Origin,
    puzzle: &'a Puzzle,
    symbols: &'a Symbols,
}

impl<'a> Case<'a> {
    pub(crate) fn new(kit: &'a Kit, origin: &'a Origin, puzzle: &'a Puzzle, symbols: &'a Symbols) -> Self {
        // Among several puzzles the threads are better spent on one puzzle each.
        let request = kit.start(1).with_threads(if origin.is_alone() { kit.threads() } else { 1 });
        Self { kit, solver: &*kit.solver, request, known: None, origin, puzzle, symbols }
    }

    /// Where it was read.
    pub fn origin(&self) -> &'a Origin {
        self.origin
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &'a Puzzle {
        self.puzzle
    }

    /// The symbols that it was written in. Text in a result uses them too.
    pub fn symbols(&self) -> &'a Symbols {
        self.symbols
    }

    /// The name of the solver that it is put to.
    pub fn solver(&self) -> &'a str {
        self.solver.name()
    }

    /// The kernel's answer, if it has been asked this `question` already.
    pub(crate) fn known<T>(&self, question: Question, read: impl FnOnce(&Answer) -> T) -> Option<Report<T>> {
        let known = self.known.filter(|known| known.question == question)?;
        let mut stats = Stats::default();
        (stats.time, stats.nodes) = (known.time, Some(known.answer.nodes()));
        let mut report = Report::new(read(known.answer), stats);
        report.solver = Some("simd".to_owned());
        Some(report)
    }

    /// For a puzzle with no solution: advice, if it has one with its boxes turned.
    pub(crate) fn advice(&self) -> Result<Option<String>, Error> {
        // It is only advice, so it must not take long.
        let request = self.request.clone().with_timeout(Duration::from_secs(2));
        let rules = sudoku_solvers::solvable_turned(&Auto::new(), self.puzzle, &request)?;
        Ok(rules.map(|rules| format!("it has a solution with --boxes {}", Boxes::of(&rules))))
    }
}

impl fmt::Debug for Case<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Case")
            .field("origin", self.origin)
            .field("puzzle", self.puzzle)
            .finish_non_exhaustive()
    }
}
