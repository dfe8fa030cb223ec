//! One puzzle on its way through a job.

use std::fmt;
use std::sync::OnceLock;
use std::time::Duration;

use sudoku_core::{Grid, Puzzle, Report, Request, Solver, Stats, Variant, Verdict};
use sudoku_formats::{Boxes, Details, Symbols};
use sudoku_generate::{Finding, Part};
use sudoku_simd::Answer;
use sudoku_solvers::Auto;

use crate::input::classic;
use crate::{Error, Kit, Origin};

/// What the kernel can find out about many puzzles at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Solve,
    Check,
    Count(u64),
    /// The check, and the needless givens.
    Needless,
    /// The check, and the puzzle without its needless givens.
    Minimize,
}

/// What the kernel has found out about one of them, and its share of the time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Known<'a> {
    pub(crate) question: Question,
    pub(crate) answer: &'a Answer,
    pub(crate) time: Duration,
    pub(crate) needless: Option<&'a Finding<Vec<Part>>>,
    pub(crate) minimal: Option<&'a Finding<[u8; 81]>>,
}

impl<'a> Known<'a> {
    pub(crate) fn new(question: Question, answer: &'a Answer, time: Duration) -> Self {
        let question =
            if let Question::Needless | Question::Minimize = question { Question::Check } else { question };
        Self { question, answer, time, needless: None, minimal: None }
    }
}

/// One puzzle of a [stream](Kit::stream), for a [job](crate::job::Job::run) to run on. Its time has started.
#[derive(Clone)]
pub struct Case<'a> {
    pub(crate) kit: &'a Kit,
    pub(crate) solver: &'a dyn Solver,
    pub(crate) request: Request,
    pub(crate) known: Option<Known<'a>>,
    /// The solution that its file stores, with 0 for a cell that it leaves out.
    pub(crate) stored: &'a [u8],
    pub(crate) details: Option<&'a Details>,
    origin: &'a Origin,
    subject: Subject<'a>,
    symbols: &'a Symbols,
}

#[derive(Clone, Copy)]
pub(crate) enum Subject<'a> {
    Variant(&'a Variant),
    /// A plain 9×9, which becomes a puzzle only if a job asks for that.
    Givens(&'a [u8; 81], &'a OnceLock<Variant>),
}

impl<'a> From<&'a Variant> for Subject<'a> {
    fn from(variant: &'a Variant) -> Self {
        Self::Variant(variant)
    }
}

impl<'a> Case<'a> {
    pub(crate) fn new(
        kit: &'a Kit,
        origin: &'a Origin,
        subject: impl Into<Subject<'a>>,
        symbols: &'a Symbols,
    ) -> Self {
        // Among several puzzles the threads are better spent on one puzzle each.
        let request = kit.start(1).with_threads(if origin.is_alone() { kit.threads() } else { 1 });
        Self {
            kit,
            solver: &*kit.solver,
            request,
            known: None,
            stored: &[],
            details: None,
            origin,
            subject: subject.into(),
            symbols,
        }
    }

    /// Where it was read.
    pub fn origin(&self) -> &'a Origin {
        self.origin
    }

    /// Its id or title, if it has one and [`ReadOptions::with_titles`](crate::ReadOptions::with_titles) asks for those.
    pub fn title(&self) -> Option<&'a str> {
        self.details?.title.as_deref()
    }

    /// The puzzle, with any clues that it has.
    pub fn variant(&self) -> &'a Variant {
        match self.subject {
            Subject::Variant(variant) => variant,
            Subject::Givens(givens, made) => made.get_or_init(|| classic(givens)),
        }
    }

    /// Its givens, if it came as those of a plain 9×9.
    pub(crate) fn classic_givens(&self) -> Option<&'a [u8; 81]> {
        if let Subject::Givens(givens, _) = self.subject { Some(givens) } else { None }
    }

    /// Its givens and houses, **without the clues**.
    pub fn puzzle(&self) -> &'a Puzzle {
        self.variant().puzzle()
    }

    /// The puzzle on one line, in its symbols: in the `line` format, or as JSON if it has clues.
    pub fn one_line(&self) -> Result<String, Error> {
        crate::text::one_line(self.variant(), self.symbols)
    }

    /// Says so if the file stores a solution other than `grid`.
    pub(crate) fn differs_from_stored(&self, grid: &Grid) -> Option<String> {
        let cell = self
            .stored
            .iter()
            .zip(grid.values())
            .position(|(&stored, &ours)| stored != 0 && stored != ours)?;
        let cell = self.puzzle().rules().cell_name(cell);
        Some(format!("the solution that the file stores differs from this one, first in {cell}"))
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

    /// Whether it has exactly one solution.
    pub(crate) fn check(&self) -> Result<Report<Verdict>, Error> {
        match self.known(Question::Check, Answer::verdict) {
            Some(report) => Ok(report),
            None => Ok(self.variant().check(self.solver, &self.request)?),
        }
    }

    /// The attempt that was read beside it, as a puzzle with the same rules; or what is wrong with its text.
    pub(crate) fn attempt(&self) -> Option<Result<Puzzle, String>> {
        let (attempt, rules) = (self.details?.attempt.as_ref()?, self.puzzle().rules().clone());
        let read = match (&attempt.values, &attempt.marks) {
            (Err(error), _) => return Some(Err(format!("the attempt on line {}: {error}", attempt.line))),
            (_, Some(marks)) => Puzzle::from_candidates(rules, marks.clone()),
            (Ok(values), None) => Puzzle::from_givens(rules, values),
        };
        Some(read.map_err(|error| error.to_string()))
    }

    /// For a puzzle with no solution: advice, if it has one with its boxes turned.
    pub(crate) fn advice(&self) -> Result<Option<String>, Error> {
        if !self.variant().clues().is_empty() {
            return Ok(None);
        }
        // It is only advice, so it must not take long.
        let request = self.request.clone().with_timeout(Duration::from_secs(2));
        let rules = sudoku_solvers::solvable_turned(&Auto::new(), self.puzzle(), &request)?;
        Ok(rules.map(|rules| format!("it has a solution with --boxes {}", Boxes::of(&rules))))
    }
}

impl fmt::Debug for Case<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Case")
            .field("origin", self.origin)
            .field("variant", self.variant())
            .finish_non_exhaustive()
    }
}
