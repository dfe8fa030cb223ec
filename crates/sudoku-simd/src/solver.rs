//! The kernel behind the `Solver` trait.

use std::ops::ControlFlow;
use std::sync::OnceLock;
use std::time::Instant;

use sudoku_core::{Count, Error, Grid, Outcome, Puzzle, Report, Request, Solver, Stats, Visitor};

use crate::answer::Answer;
use crate::board::Board;
use crate::job::{Goal, Job, Queue};
use crate::marks::Marks;
use crate::path::CodePath;

/// The `simd` solver, for classic 9×9 puzzles with or without pencil marks. Any other puzzle is
/// [`Error::Unsupported`].
///
/// It looks at the deadline at least every few tenths of a millisecond. Propagation is its method, so
/// turning presolve off changes nothing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Simd {
    path: Option<CodePath>,
}

impl Simd {
    /// The solver, on the path that the variable `SUDOKU_SIMD` names, or else on the fastest.
    pub const fn new() -> Self {
        Self { path: None }
    }

    /// The solver on a path of your choice.
    #[must_use]
    pub const fn with_path(self, path: CodePath) -> Self {
        Self { path: Some(path) }
    }

    /// The path in use, or why the one that was asked for cannot run.
    pub fn path(&self) -> Result<CodePath, Error> {
        static DEFAULT: OnceLock<Result<CodePath, Error>> = OnceLock::new();
        self.path.map_or_else(|| DEFAULT.get_or_init(CodePath::from_environment).clone(), CodePath::checked)
    }

    fn search_one(&self, puzzle: &Puzzle, request: &Request, goal: Goal) -> Result<Report<Count>, Error> {
        let start = Instant::now();
        let mut answers = [Answer::BLANK];
        self.search(vec![marks(puzzle)?], request, goal, &mut answers)?;
        let mut report = report(&answers[0], answers[0].count());
        report.stats.time = start.elapsed();
        Ok(report)
    }

    fn search(
        &self,
        marks: Vec<Marks>,
        request: &Request,
        goal: Goal,
        answers: &mut [Answer],
    ) -> Result<(), Error> {
        let queue =
            &Queue { boards: vec![Board::OPEN; marks.len()], puzzles: (0..marks.len()).collect(), marks };
        self.path()?.run(Job { queue, goal, request, timeout: None, answers, deliver: &mut |_| {} })
    }
}

fn marks(puzzle: &Puzzle) -> Result<Marks, Error> {
    if !puzzle.rules().is_classic() {
        return Err(Error::Unsupported("simd solves only 9×9 grids with 3×3 boxes".to_owned()));
    }
    Ok(Marks::from_puzzle(puzzle))
}

fn report<T>(answer: &Answer, value: T) -> Report<T> {
    let mut stats = Stats::default();
    stats.nodes = Some(answer.nodes());
    Report::new(value, stats)
}

impl Solver for Simd {
    fn name(&self) -> &str {
        "simd"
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
        let mut fault = None;
        let mut show = |values: &[u8; 81]| match Grid::new(values.to_vec()) {
            Ok(grid) => visit(&grid),
            Err(error) => {
                fault = Some(error);
                ControlFlow::Break(())
            }
        };
        let report = self.search_one(puzzle, request, Goal::Visit(&mut show))?;
        fault.map_or(Ok(report), Err)
    }

    fn count(&self, puzzle: &Puzzle, request: &Request, limit: u64) -> Result<Report<Count>, Error> {
        match limit {
            0 => Ok(Report::new(Count::AtLeast(0), Stats::default())),
            _ => self.search_one(puzzle, request, Goal::Count(limit)),
        }
    }

    /// The puzzles share the lanes, so each is given an equal part of the time.
    fn solve_many(&self, puzzles: &[Puzzle], request: &Request) -> Vec<Result<Report<Outcome>, Error>> {
        let start = Instant::now();
        let all: Vec<Marks> = puzzles.iter().filter_map(|puzzle| marks(puzzle).ok()).collect();
        let mut answers = vec![Answer::BLANK; all.len()];
        let searched = self.search(all, request, Goal::First(1), &mut answers);
        let time = start.elapsed().div_f64(answers.len().max(1) as f64);
        let mut answers = answers.iter();
        let result = |puzzle: &Puzzle| match puzzle.rules().is_classic().then(|| answers.next()).flatten() {
            Some(answer) => {
                let mut report = report(answer, answer.outcome());
                report.stats.time = time;
                searched.clone().map(|()| report)
            }
            None => self.solve(puzzle, request),
        };
        puzzles.iter().map(result).collect()
    }
}
