//! The records of one file or pipe.

use std::sync::Arc;

use sudoku_core::Rules;
use sudoku_formats::{Boxes, Form, Symbols, VariantChunk, VariantReader};

use super::lookahead::Lookahead;
use super::origin::Origin;
use super::source::{Metered, printable};
use super::unit::{Content, Unit};

pub(super) struct OpenFile {
    name: Arc<str>,
    may_wait: bool,
    reader: Option<Lookahead>,
    is_fresh: bool,
    /// Set by the first puzzle.
    is_list: Option<bool>,
    /// The last that was said, so that a file of a million alike says it once.
    detected: String,
    note: Option<String>,
    has_said_unjudged: bool,
}

/// How to read.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Manner {
    /// The most plain 9×9 records in one unit.
    pub(super) run_length: usize,
    pub(super) looks_ahead: bool,
    pub(super) says_detected: bool,
    /// Whether to remark on a table's column of answers.
    pub(super) says_unjudged: bool,
}

impl OpenFile {
    pub(super) fn new(name: Arc<str>, may_wait: bool, reader: VariantReader<Metered>) -> Self {
        let (is_list, detected, note, has_said_unjudged) = Default::default();
        Self {
            name,
            may_wait,
            reader: Some(Lookahead::Level(reader)),
            is_fresh: true,
            is_list,
            detected,
            note,
            has_said_unjudged,
        }
    }

    /// The next unit. Its origin is alone if it is the only record of this file.
    pub(super) fn next(&mut self, manner: Manner) -> Option<Unit> {
        let (reader, chunk) = self.reader.take()?.next(manner.run_length)?;
        let answers = reader.unread_answers().filter(|_| manner.says_unjudged && !self.has_said_unjudged);
        let answers = answers.map(str::to_owned);
        self.has_said_unjudged |= answers.is_some();
        self.reader = Some(Lookahead::Level(reader));
        let (is_single, line, form) = match &chunk {
            VariantChunk::Classic(run) => (run.givens.len() == 1, run.lines[0], Some(run.form)),
            VariantChunk::One(Ok(record)) => (true, record.line, Some(record.form)),
            VariantChunk::One(Err(error)) => (error.is_record(), error.line().unwrap_or(0), None),
        };
        let is_lone_start = std::mem::take(&mut self.is_fresh) && is_single;
        // A large puzzle or a variant gets every thread if it is the only one.
        let may_be_slow = matches!(&chunk, VariantChunk::One(Ok(record))
            if record.variant.puzzle().side() > 9 || !record.variant.clues().is_empty());
        if is_lone_start && (may_be_slow || manner.looks_ahead && form.is_some_and(Form::is_one_line)) {
            self.reader =
                self.reader.take().and_then(|reader| reader.unless_ended(manner.run_length, self.may_wait));
        }
        let is_alone = is_lone_start && self.reader.is_none();
        self.is_list = self.is_list.or(form.map(|form| form.is_one_line() && !is_alone));
        let origin = Origin {
            is_in_list: self.is_list.unwrap_or(true),
            is_alone,
            ..Origin::new(self.name.clone(), line)
        };

        let mut remarks = self.remarks(&chunk, &origin, manner.says_detected);
        remarks.extend(answers.map(|column| {
            let (name, column) = (&self.name, printable(&column));
            format!("{name}: note: the column `{column}` was not judged; `sudoku grade --attempt {column}` does that")
        }));
        let (content, details) = match chunk {
            VariantChunk::Classic(run) => (Content::Run(run.givens, run.lines), run.details),
            VariantChunk::One(Ok(record)) => {
                let stored = record.stored_solution.unwrap_or_default();
                (
                    Content::One { variant: record.variant, symbols: record.symbols, stored },
                    vec![record.details],
                )
            }
            VariantChunk::One(Err(error)) => (Content::Fault(error.into()), Vec::new()),
        };
        Some(Unit { origin, remarks, content, details })
    }

    /// What is new about the way that `chunk` was read.
    fn remarks(&mut self, chunk: &VariantChunk, origin: &Origin, says_detected: bool) -> Vec<String> {
        let (form, rules, symbols, note) = match chunk {
            VariantChunk::Classic(run) => (run.form, &Rules::classic(), &Symbols::default(), &None),
            VariantChunk::One(Ok(record)) => {
                (record.form, record.variant.puzzle().rules(), &record.symbols, &record.note)
            }
            VariantChunk::One(Err(_)) => return Vec::new(),
        };
        let mut remarks = Vec::new();
        if says_detected {
            let (side, boxes) = (rules.side(), Boxes::of(rules));
            let (first, last) = (symbols.spell(1), symbols.spell(side as u8));
            let detected = format!("form {form}, {side}×{side}, boxes {boxes}, values {first} to {last}");
            if detected != self.detected {
                remarks.push(format!("{origin}: {detected}"));
                self.detected = detected;
            }
        }
        if let Some(new) = note.as_ref().filter(|_| *note != self.note) {
            remarks.push(format!("{origin}: note: {new}"));
            self.note = note.clone();
        }
        remarks
    }
}
