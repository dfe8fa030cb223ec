//! Many puzzles in one call.

use std::cell::Cell;
use std::time::Duration;

use sudoku_core::{Error, Request};

use crate::answer::{Answer, End, Wanted};
use crate::job::{Goal, Job, Queue};
use crate::path::Task;
use crate::sift::sift;
use crate::solver::Simd;
use crate::vector::Vector;

/// Puzzles searched before their answers are handed over. With fewer, lanes idle at more ragged ends,
/// and a caller that prints each run makes smaller writes, which cost more than the cache misses saved.
const WINDOW: usize = 4096;

thread_local! {
    /// A window's answers and queue, kept because setting them up is a large part of an easy batch.
    static SCRATCH: Cell<(Vec<Answer>, Queue)> = Cell::default();
}

/// Many 9×9 puzzles, ready to be solved, checked or counted. [`Simd::batch`] makes one.
///
/// Each method calls `deliver` with consecutive runs of answers, until every puzzle has had its
/// own, in order. Nothing is allocated for each puzzle, and memory does not grow with their number.
/// Which solutions a puzzle gets depends on that puzzle alone: not on the others, nor on the CPU.
///
/// A method fails if the [`CodePath`](crate::CodePath) cannot run, or on reaching a value above 9.
#[derive(Clone, Debug)]
#[must_use]
pub struct Batch<'a> {
    simd: Simd,
    givens: &'a [[u8; 81]],
    request: Request,
    timeout: Option<Duration>,
}

impl Simd {
    /// A batch of puzzles, each as its givens in reading order, with 0 for an empty cell.
    pub fn batch<'a>(&self, givens: &'a [[u8; 81]]) -> Batch<'a> {
        Batch { simd: *self, givens, request: Request::new(), timeout: None }
    }
}

impl Batch<'_> {
    /// Sets a deadline and a cancel token for the whole batch.
    pub fn with_request(self, request: Request) -> Self {
        Self { request, ..self }
    }

    /// Allows each puzzle this long from the moment that it gets a lane.
    pub fn with_timeout(self, timeout: Duration) -> Self {
        Self { timeout: Some(timeout), ..self }
    }

    /// Finds one solution of each puzzle.
    pub fn solve(&self, mut deliver: impl FnMut(&[Answer])) -> Result<(), Error> {
        self.run(Wanted { limit: 1, are_kept: true }, &mut deliver)
    }

    /// Finds up to two solutions of each puzzle.
    pub fn check(&self, mut deliver: impl FnMut(&[Answer])) -> Result<(), Error> {
        self.run(Wanted { limit: 2, are_kept: true }, &mut deliver)
    }

    /// Counts each puzzle's solutions up to `limit`.
    pub fn count(&self, limit: u64, mut deliver: impl FnMut(&[Answer])) -> Result<(), Error> {
        if limit == 0 {
            let mut none = [Answer::BLANK];
            none[0].end = End::Enough;
            self.givens.iter().for_each(|_| deliver(&none));
            return Ok(());
        }
        self.run(Wanted { limit, are_kept: false }, &mut deliver)
    }

    fn run(&self, wanted: Wanted, deliver: &mut dyn FnMut(&[Answer])) -> Result<(), Error> {
        let path = self.simd.path()?;
        let (mut answers, mut queue) = SCRATCH.try_with(Cell::take).unwrap_or_default();
        answers.resize(self.givens.len().min(WINDOW).max(answers.len()), Answer::BLANK);
        for givens in self.givens.chunks(WINDOW) {
            let largest = givens.as_flattened().iter().fold(0, |largest, &value| value.max(largest));
            if largest > 9 {
                return Err(Error::Malformed(format!("{largest} is too large for a 9×9 grid")));
            }
            let answers = &mut answers[..givens.len()];
            if let Some(reason) = self.request.interrupted() {
                answers.fill(Answer::BLANK);
                answers.iter_mut().for_each(|answer| answer.stop(reason));
                deliver(answers);
            } else {
                path.run(Window { batch: self, givens, wanted, answers, queue: &mut queue, deliver })?;
            }
        }
        // This fails only while the thread is ending.
        let _ = SCRATCH.try_with(|kept| kept.set((answers, queue)));
        Ok(())
    }
}

/// A part of a batch, and one question about it.
pub(crate) struct Window<'a> {
    pub(crate) batch: &'a Batch<'a>,
    pub(crate) givens: &'a [[u8; 81]],
    pub(crate) wanted: Wanted,
    pub(crate) answers: &'a mut [Answer],
    pub(crate) queue: &'a mut Queue,
    pub(crate) deliver: &'a mut dyn FnMut(&[Answer]),
}

impl Task for Window<'_> {
    fn run<S: fearless_simd::Simd, V: Vector<S>>(self, simd: S) {
        let Self { batch, givens, wanted, answers, queue, deliver } = self;
        sift::<S, V>(simd, givens, wanted, answers, queue);
        let goal =
            if wanted.are_kept { Goal::First(wanted.limit as usize) } else { Goal::Count(wanted.limit) };
        Job { queue, goal, request: &batch.request, timeout: batch.timeout, answers, deliver }
            .run::<S, V>(simd);
    }
}
