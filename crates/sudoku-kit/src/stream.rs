//! A job for each of many puzzles, on many threads, with the results in order.

use std::fmt;
use std::ops::{Deref, DerefMut};
use std::sync::OnceLock;
use std::time::Instant;

use sudoku_core::Count;
use sudoku_formats::{Details, Symbols};
use sudoku_generate::{minimize_many, needless_many};
use sudoku_simd::{Answer, Simd};

use crate::case::{Known, Question, Subject};
use crate::input::{Content, Unit};
use crate::job::{Job, Pace};
use crate::{Case, Error, Fault, Inputs, Kit, Located, Origin};

/// 9×9 puzzles in one unit for the kernel: enough that threads seldom meet at the reader or the sink.
const RUN_LENGTH: usize = 4096;

/// What [`Kit::each`] hands over. There is one result or fault for each record.
#[derive(Debug)]
pub enum Item<T> {
    /// The result for a puzzle.
    Result(Located<T>),
    /// A record, or a whole input, that got none.
    Fault(Fault),
    /// Something that the user should hear, such as how text that can be read two ways was read.
    Remark(String),
}

/// What [`Kit::stream`] shows.
#[derive(Debug)]
pub enum Event<'a> {
    /// A puzzle, to run the job on.
    Puzzle(&'a Case<'a>),
    /// A plain 9×9 puzzle that the kernel has answered along with others.
    Shortcut(Shortcut<'a>),
    /// A record, or a whole input, that could not be read.
    Fault(Fault),
    /// Something that the user should hear.
    Remark(String),
}

/// The kernel's answer to a job, for which nothing has been allocated.
pub struct Shortcut<'a> {
    run: &'a Run<'a>,
    index: usize,
    /// A copy, as it is read for every puzzle.
    is_in_list: bool,
    known: Known<'a>,
}

struct Run<'a> {
    kit: &'a Kit,
    origin: &'a Origin,
    givens: &'a [[u8; 81]],
    lines: &'a [u64],
    details: &'a [Details],
}

impl Shortcut<'_> {
    /// The number of solutions, as far as the job needs it.
    #[inline]
    pub fn count(&self) -> Count {
        self.known.answer.count()
    }

    /// The solutions that the job keeps: up to one for solving, two for checking, and none for counting.
    #[inline]
    pub fn solutions(&self) -> &[[u8; 81]] {
        self.known.answer.solutions()
    }

    /// As [`Origin::is_in_list`].
    #[inline]
    pub fn is_in_list(&self) -> bool {
        self.is_in_list
    }

    /// Calls `work` on the puzzle in full. The job has no search left to do there.
    pub fn with_case<T>(&self, work: impl FnOnce(&Case) -> T) -> T {
        self.run.with_case(self.index, Some(self.known), work)
    }
}

impl Run<'_> {
    fn with_case<T>(&self, index: usize, known: Option<Known>, work: impl FnOnce(&Case) -> T) -> T {
        let origin = Origin {
            line: self.lines[index],
            number: self.origin.number + index as u64,
            ..self.origin.clone()
        };
        let (made, symbols) = (OnceLock::new(), Symbols::default());
        let mut case = Case::new(self.kit, &origin, Subject::Givens(&self.givens[index], &made), &symbols);
        (case.known, case.details) = (known, self.details.get(index));
        work(&case)
    }
}

/// The piece of output that a thread is filling. It goes to the sink when its records are done.
pub struct Outbox<'a, P> {
    piece: P,
    records: u64,
    emit: &'a mut dyn FnMut((P, u64)),
}

impl<P: Default> Outbox<'_, P> {
    /// Sends the piece on now, and starts another.
    pub fn flush(&mut self) {
        (self.emit)((std::mem::take(&mut self.piece), std::mem::take(&mut self.records)));
    }
}

impl Kit {
    /// Does `job` for each of `inputs`, and hands `sink` the results in order, as soon as that allows.
    /// Plain 9×9 puzzles share the kernel, and memory does not grow with their number.
    ///
    /// ```
    /// use sudoku_kit::{Inputs, Item, Kit, job};
    ///
    /// let file = ".3.2..4..1..3.2.\n.....1..1.43.31.\n.3.2..4..1..3.9.\n";
    /// let mut lines = Vec::new();
    /// Kit::new().each(&job::Check::new(), Inputs::reader("f", file.as_bytes()), |item| match item {
    ///     Item::Result(checked) => lines.push(format!("{}: {}", checked.origin, checked.result.status)),
    ///     Item::Fault(fault) => lines.push(fault.to_string()),
    ///     Item::Remark(_) => {}
    /// })?;
    /// assert_eq!(lines, ["f:1: unique", "f:2: multiple", "f:3:15: \"9\" is not a value of a 4×4 grid"]);
    /// # Ok::<(), sudoku_kit::Error>(())
    /// ```
    ///
    /// Once the kit is cancelled, no more records are read, and they get no result.
    /// It fails only if `SUDOKU_SIMD` names a path that cannot run.
    pub fn each<J: Job>(
        &self,
        job: &J,
        inputs: Inputs,
        mut sink: impl FnMut(Item<J::Result>) + Send,
    ) -> Result<(), Error> {
        let run = |case: &Case| match job.run(case) {
            Ok(result) => Item::Result(case.origin().locate(result)),
            Err(error) => Item::Fault(Fault::new(case.origin().clone(), error)),
        };
        let present = |event: Event, out: &mut Outbox<Vec<_>>| {
            out.push(match event {
                Event::Puzzle(case) => run(case),
                Event::Shortcut(shortcut) => shortcut.with_case(run),
                Event::Fault(fault) => Item::Fault(fault),
                Event::Remark(remark) => Item::Remark(remark),
            });
        };
        self.stream(job, inputs, present, |items| items.into_iter().for_each(&mut sink))
    }

    /// The same at full speed, for a front end. On many threads, `present` runs the job on each event and
    /// adds what it makes of that to a piece of output. `sink` gets the pieces in order.
    pub fn stream<P: Default + Send>(
        &self,
        job: &impl Job,
        inputs: Inputs,
        present: impl Fn(Event, &mut Outbox<P>) + Sync,
        mut sink: impl FnMut(P) + Send,
    ) -> Result<(), Error> {
        // A wrong path is one error, and not one for each puzzle.
        Simd::new().path()?;
        let (question, run_length) = match job.pace() {
            Pace::Together(question) if self.method.uses_kernel() => (Some(question), RUN_LENGTH),
            Pace::Together(_) => (None, 1),
            Pace::Each(length) => (None, length),
        };
        let progress = self.start_progress(inputs.size());
        let mut units = inputs.reading(|options| job.reading(options)).units(run_length, progress.clone());
        let units = std::iter::from_fn(|| self.request.interrupted().is_none().then(|| units.next())?);
        let work = |unit, emit: &mut dyn FnMut((P, u64))| {
            let mut out = Outbox { piece: P::default(), records: 0, emit };
            self.present_unit(unit, question, &present, &mut out);
            out.flush();
        };
        sudoku_solvers::in_order(self.threads(), units, work, |(piece, records)| {
            sink(piece);
            progress.finish(records);
        });
        Ok(())
    }

    fn present_unit<P: Default>(
        &self,
        Unit { origin, remarks, content, details }: Unit,
        question: Option<Question>,
        present: &impl Fn(Event, &mut Outbox<P>),
        out: &mut Outbox<P>,
    ) {
        remarks.into_iter().for_each(|remark| present(Event::Remark(remark), out));
        let records = content.records();
        match content {
            Content::One { variant, symbols, stored } => {
                let mut case = Case::new(self, &origin, &variant, &symbols);
                (case.stored, case.details) = (&stored, details.first());
                present(Event::Puzzle(&case), out)
            }
            Content::Fault(error) => present(Event::Fault(Fault::new(origin, error)), out),
            Content::Run(givens, lines) => {
                let run =
                    Run { kit: self, origin: &origin, givens: &givens, lines: &lines, details: &details };
                if let Some(question) = question {
                    return self.ask_kernel(&run, question, present, out);
                }
                (0..givens.len())
                    .for_each(|index| run.with_case(index, None, |case| present(Event::Puzzle(case), out)));
            }
        }
        out.records += records;
    }

    fn ask_kernel<P: Default>(
        &self,
        run: &Run,
        question: Question,
        present: &impl Fn(Event, &mut Outbox<P>),
        out: &mut Outbox<P>,
    ) {
        let mut batch = Simd::new().batch(run.givens).with_request(self.request.clone());
        if let Some(timeout) = self.timeout {
            batch = batch.with_timeout(timeout);
        }
        let (start, is_in_list, mut next) = (Instant::now(), run.origin.is_in_list(), 0);
        let deliver = |answers: &[Answer]| {
            // The puzzles shared the lanes, so each is given an equal part of the time.
            let time = start.elapsed() / (next + answers.len()).max(1) as u32;
            let (givens, pooled) =
                (&run.givens[next..][..answers.len()], || self.start(answers.len() as u32));
            // If these fail, the job asks again for each puzzle, and reports that failure.
            let needless =
                (question == Question::Needless).then(|| needless_many(givens, &pooled()).ok()).flatten();
            let minimal =
                (question == Question::Minimize).then(|| minimize_many(givens, &pooled()).ok()).flatten();
            for (offset, answer) in answers.iter().enumerate() {
                let known = Known {
                    needless: needless.as_ref().map(|all| &all[offset]),
                    minimal: minimal.as_ref().map(|all| &all[offset]),
                    ..Known::new(question, answer, time)
                };
                present(Event::Shortcut(Shortcut { run, index: next + offset, is_in_list, known }), out);
            }
            next += answers.len();
            out.records += answers.len() as u64;
            out.flush();
        };
        let asked = match question {
            Question::Solve => batch.solve(deliver),
            Question::Check | Question::Needless | Question::Minimize => batch.check(deliver),
            Question::Count(limit) => batch.count(limit, deliver),
        };
        if let Err(error) = asked {
            present(Event::Fault(Fault::new(run.origin.clone(), error.into())), out);
        }
    }
}

impl<P> Deref for Outbox<'_, P> {
    type Target = P;

    #[inline]
    fn deref(&self) -> &P {
        &self.piece
    }
}

impl<P> DerefMut for Outbox<'_, P> {
    #[inline]
    fn deref_mut(&mut self) -> &mut P {
        &mut self.piece
    }
}

impl<P: fmt::Debug> fmt::Debug for Outbox<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.piece.fmt(f)
    }
}

impl fmt::Debug for Shortcut<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.known.answer.fmt(f)
    }
}
