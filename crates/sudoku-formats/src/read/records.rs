//! The last stage: it compares each record with those before it, and queues it.

use std::collections::VecDeque;

use sudoku_core::{Puzzle, Rules};

use super::build::Draft;
use super::context::{Context, Declared};
use super::details::{Describer, Extent};
use crate::{Chunk, Details, Form, ReadError, ReadOptions, Record, Symbols};

/// What a form makes of a line that is its own.
#[derive(Debug)]
pub(crate) struct Claim {
    pub(crate) record: Result<Record, ReadError>,
    pub(crate) pairing: Pairing,
}

/// What a form that spans lines makes of one.
#[derive(Debug)]
pub(crate) enum Taken<T> {
    /// The line is not of this form.
    No,
    /// It is, and it ends no record.
    Yes,
    Record(T),
}

/// Whether a line holds a solution.
#[derive(Debug)]
pub(crate) enum Pairing {
    Neither,
    PuzzleAndSolution,
    /// A full grid alone, and the error that it is if it has lost its puzzle.
    FullGrid(ReadError),
}

impl From<Result<Record, ReadError>> for Claim {
    fn from(record: Result<Record, ReadError>) -> Self {
        Self { record, pairing: Pairing::Neither }
    }
}

/// A 9×9 puzzle in digits under the classic rules, which needs no allocation.
#[derive(Debug)]
pub(crate) struct Plain {
    pub(crate) givens: [u8; 81],
    pub(crate) line: u64,
    pub(crate) form: Form,
    pub(crate) details: Option<Box<Details>>,
}

impl Plain {
    pub(crate) fn into_record(self) -> Record {
        let puzzle = Puzzle::from_givens(Rules::classic(), &self.givens).expect("the givens are digits");
        Record { details: self.details, ..Record::new(puzzle, self.line, Symbols::default(), self.form) }
    }

    /// The record in a chunk of one.
    pub(crate) fn only(chunk: Chunk) -> Result<Record, ReadError> {
        match chunk {
            Chunk::One(record) => record,
            Chunk::Classic(mut run) => {
                let details = run.details.pop().map(Box::new);
                Ok(Self { givens: run.givens[0], line: run.lines[0], form: run.form, details }.into_record())
            }
        }
    }
}

#[derive(Debug)]
pub(crate) enum Ready {
    Plain(Plain),
    Other(Result<Record, ReadError>),
}

impl From<Result<Record, ReadError>> for Ready {
    fn from(record: Result<Record, ReadError>) -> Self {
        let Ok(record) = record else { return Self::Other(record) };
        let Record { puzzle, line, symbols, form, note, extras, .. } = &record;
        if !puzzle.rules().is_classic()
            || symbols.alphabet().is_some()
            || note.is_some()
            || extras.is_some()
            || puzzle.has_pencil_marks()
        {
            return Self::Other(Ok(record));
        }
        let givens = std::array::from_fn(|cell| puzzle.candidates()[cell].only().unwrap_or(0));
        Self::Plain(Plain { givens, line: *line, form: *form, details: record.details })
    }
}

#[derive(Debug)]
pub(crate) struct Records {
    pub(crate) context: Context,
    pub(crate) ready: VecDeque<Ready>,
    pub(crate) describer: Describer,
    /// What a record has shown to be wrong with the whole input. No record follows it.
    pub(crate) failure: Option<ReadError>,
    /// Records so far, damaged ones included. A run on the fast path counts as one.
    pub(crate) count: u64,
    /// Whether a line has held a puzzle and its solution.
    pub(crate) has_solutions: bool,
    /// Whether the next record has the title `Solution`.
    pub(crate) is_solution_next: bool,
    /// Whether the last record was a puzzle, and not damaged.
    pub(crate) last_is_sound: bool,
    /// Whether the last record was a full grid, or there is none.
    last_is_full: bool,
    /// The side of the last good record that cannot be a separator.
    usual_side: Option<usize>,
    /// The line and side of an empty line that came before any such record.
    early_empty_line: Option<(u64, usize)>,
}

impl Records {
    pub(crate) fn new(options: ReadOptions) -> Self {
        Self {
            context: Context::new(options),
            ready: VecDeque::new(),
            describer: Describer::default(),
            failure: None,
            count: 0,
            has_solutions: false,
            is_solution_next: false,
            last_is_sound: true,
            last_is_full: true,
            usual_side: None,
            early_empty_line: None,
        }
    }

    /// Whether a plain 9×9 line would pass through here unchanged.
    pub(crate) fn expects_classic(&self) -> bool {
        self.usual_side == Some(9)
            && !self.is_solution_next
            && self.context.is_classic()
            && self.describer.is_idle()
    }

    /// Notes that the fast path took some such lines, and whether the last was a full grid.
    pub(crate) fn skip_run(&mut self, form: Form, is_full: bool) {
        (self.context.last, self.last_is_full) = (Some((form, 9)), is_full);
        self.count += 1;
    }

    pub(crate) fn push_plain(&mut self, plain: Plain, last_line: u64) {
        if !self.expects_classic() {
            let extent = Extent::Grid(plain.line, last_line);
            return self.push_at(Ok(plain.into_record()), extent);
        }
        self.skip_run(plain.form, !plain.givens.contains(&0));
        self.ready.push_back(Ready::Plain(plain));
    }

    pub(crate) fn push_draft(&mut self, draft: Result<Draft, ReadError>) {
        self.push_draft_at(draft, Extent::Line);
    }

    pub(crate) fn push_draft_at(&mut self, draft: Result<Draft, ReadError>, extent: Extent) {
        self.push_at(draft.and_then(|draft| draft.build(&self.context)), extent);
    }

    /// Once lines have held a puzzle and its solution, a full grid without one has lost its puzzle.
    pub(crate) fn push_claim(&mut self, Claim { record, pairing }: Claim) {
        self.has_solutions |= matches!(pairing, Pairing::PuzzleAndSolution);
        match pairing {
            Pairing::FullGrid(error) if self.has_solutions && !self.is_solution_next => self.push(Err(error)),
            _ => self.push(record),
        }
    }

    pub(crate) fn push(&mut self, record: Result<Record, ReadError>) {
        self.push_at(record, Extent::Line);
    }

    pub(crate) fn push_at(&mut self, mut record: Result<Record, ReadError>, extent: Extent) {
        if let (Ok(Record { form, line, .. }), Some(only)) = (&record, self.context.only)
            && *form != only
        {
            record = Err(ReadError::record(*line, 1, format!("the puzzle is not in the form `{only}`")));
        }
        if let Ok(record) = &mut record {
            let doubt = self.may_be_cut(record).or(self.may_be_separator(record));
            record.note = record.note.take().or(doubt);
            self.context.last = Some((record.form, record.puzzle.side()));
        }
        self.context.declared = Declared::default();
        let is_full = record.as_ref().is_ok_and(|record| is_full(&record.puzzle));
        // A solution that says so belongs to the puzzle before it.
        if std::mem::take(&mut self.is_solution_next) && is_full && !self.last_is_full {
            self.describer.skip(&record, extent);
        } else {
            self.count += 1;
            self.last_is_sound = record.is_ok();
            self.queue(record, extent);
        }
        self.last_is_full = is_full;
    }

    fn queue(&mut self, mut record: Result<Record, ReadError>, extent: Extent) {
        let options = &self.context.options;
        if !options.wants_details() {
            return self.ready.push_back(record.into());
        }
        if let (Ok(record), Some(column), None) = (&mut record, &options.attempt_column, &self.failure) {
            self.failure = self.describer.require_attempt(record, column).err();
        }
        if self.failure.is_none() {
            self.ready.extend(self.describer.push(record, extent, self.count, options).map(Ready::from));
        }
    }

    /// Lets go of the record that waits for its details.
    pub(crate) fn finish(&mut self) {
        self.ready.extend(self.describer.release(u64::MAX).map(Ready::from));
    }

    fn may_be_cut(&self, Record { puzzle, form, .. }: &Record) -> Option<String> {
        let side = puzzle.side();
        // The top of a 9×9 puzzle hardly ever makes a sound 4×4 one.
        let is_sound = || side == 4 && count_givens(puzzle) > 4 && puzzle.clash().is_none();
        let is_after_classic =
            matches!(form, Form::Line | Form::Table) && self.context.last == Some((*form, 9));
        (is_after_classic && side < 9 && !is_sound() && self.context.boxes().is_none())
            .then(|| format!("read as {side}×{side}, but it may be a 9×9 puzzle cut short; --boxes decides"))
    }

    /// A line with nothing in its cells may be a separator, unless it has the size of its neighbours.
    fn may_be_separator(&mut self, Record { puzzle, form, line, .. }: &Record) -> Option<String> {
        let is_empty = *form == Form::Line && count_givens(puzzle) == 0 && !puzzle.has_pencil_marks();
        let ((line, side), usual) = if is_empty && self.context.boxes().is_none() {
            if self.usual_side.is_none() {
                self.early_empty_line.get_or_insert((*line, puzzle.side()));
            }
            ((*line, puzzle.side()), self.usual_side?)
        } else {
            let usual = *self.usual_side.insert(puzzle.side());
            (self.early_empty_line.take()?, usual)
        };
        (side != usual).then(|| {
            format!("line {line} was read as an empty {side}×{side} puzzle, but it may be a separator")
        })
    }
}

pub(crate) fn count_givens(puzzle: &Puzzle) -> usize {
    puzzle.givens().filter(|&given| given > 0).count()
}

pub(crate) fn is_full(puzzle: &Puzzle) -> bool {
    puzzle.givens().all(|given| given > 0)
}
