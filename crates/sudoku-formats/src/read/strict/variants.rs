//! Finds the formats of variants among the lines of an input.

use sudoku_core::Puzzle;

use crate::read::build::Draft;
use crate::read::context::Context;
use crate::read::names;
use crate::read::span::{Kept, Span};
use crate::record::Extras;
use crate::variant::parts::{Parsed, Reading};
use crate::variant::typed::{self, Typed};
use crate::variant::{iss, jigsaw, killer, link, solo};
use crate::{Boxes, Form, ReadError, ReadOptions, Record, Symbols};

/// The most text that one puzzle of several lines may have.
const MOST_BYTES: usize = 4 << 20;

/// The record in `line`, if that is a link or a code that holds a whole variant.
pub(crate) fn claim(line: Span, context: &Context) -> Option<Result<Record, ReadError>> {
    let line = line.trim();
    let (form, reading) = link::read(line.text, context.options.ignores_drawings)
        .or_else(|| Some((Form::Killer, killer::read(line.text)?)))
        .or_else(|| Some((Form::Solo, solo::read(line.text)?)))
        .or_else(|| {
            typed::hides_rule(line.text)
                .then(|| (Form::Typed, Err("a rule with `@` needs a line of its own, above the grid".into())))
        })
        .or_else(|| Some((Form::Jigsaw, one_line_jigsaw(line, context)?)))
        .or_else(|| Some((Form::Line, Err(names::refusal(link::words(line.text).find(is_rule)?).into()))))?;
    Some(record(line, form, reading, context))
}

fn is_rule(word: &&str) -> bool {
    names::is_rule(word)
}

fn one_line_jigsaw(line: Span, context: &Context) -> Option<Reading> {
    context.options.form.is_none().then_some(())?;
    let (givens, map) = jigsaw::split(line.text, context.only == Some(Form::Jigsaw))?;
    Some(jigsaw::rules(map).and_then(|rules| {
        let Some(givens) = givens else {
            let notes = vec!["read as the regions of a jigsaw with no givens".to_owned()];
            return Ok(Parsed { notes, ..Parsed::new(Puzzle::empty(rules), Vec::new())? });
        };
        let givens = Span { text: givens, ..line };
        let latin = Context::new(context.options.clone().with_boxes(Boxes::None));
        let givens = Draft::new(givens, givens.characters().collect(), Form::Line, true).build(&latin)?;
        Parsed::new(Puzzle::from_candidates(rules, givens.puzzle.candidates().to_vec())?, Vec::new())
    }))
}

/// The record for what was read at `start`.
pub(crate) fn record(
    start: Span,
    form: Form,
    reading: Reading,
    context: &Context,
) -> Result<Record, ReadError> {
    let Parsed { variant, mut stored, mut notes } = reading.map_err(|refusal| start.error(refusal.0))?;
    let (puzzle, own) = (variant.puzzle().clone(), Boxes::of(variant.puzzle().rules()));
    if let Some(boxes) = context.boxes().filter(|&boxes| boxes != own) {
        return Err(start.error(format!("the puzzle says what its regions are, and they are not {boxes}")));
    }
    let grid = stored.clone().and_then(|values| sudoku_core::Grid::new(values).ok());
    if let Some(violation) = grid.and_then(|grid| variant.verify(&grid).err()) {
        notes.push(format!(
            "the solution that the file stores does not solve the puzzle as it was read: {violation}"
        ));
        stored = None;
    }
    notes.extend(context.declared.note.clone());
    let extras =
        (stored.is_some() || !variant.clues().is_empty()).then(|| Box::new(Extras { variant, stored }));
    let note = (!notes.is_empty()).then(|| notes.join("; "));
    Ok(Record { note, extras, ..Record::new(puzzle, start.line, Symbols::default(), form) })
}

/// A variant that spans lines.
#[derive(Debug)]
pub(crate) struct Block {
    start: Kept,
    bytes: usize,
    content: Content,
}

#[derive(Debug)]
enum Content {
    /// The text, and whether some line of it might have been meant as a puzzle of its own.
    Iss(String, bool),
    Typed(Typed),
}

impl Block {
    /// An empty block, if `line` starts one.
    pub(crate) fn open(line: Span) -> Option<Self> {
        let content = match line.text.trim_start().as_bytes().first()? {
            b'.' | b'A'..=b'Z' if iss::starts(line.text) => Content::Iss(String::new(), false),
            b'@' if typed::starts(line.text) => Content::Typed(Typed::default()),
            _ => return None,
        };
        Some(Self { start: line.trim().keep(), bytes: 0, content })
    }

    /// Takes `line`, less its comment, unless it belongs to what comes next.
    pub(crate) fn push(&mut self, line: &str) -> Result<bool, ReadError> {
        let (line, is_first) = (line.trim(), self.bytes == 0);
        match &mut self.content {
            Content::Iss(text, is_joined) => {
                let is_next = line.starts_with(".Shape") && text.contains(".Shape");
                if !line.is_empty() && (is_next || !iss::continues(line)) {
                    return Ok(false);
                }
                let is_whole = iss::starts(line) && (line.matches('.').count() > 2 || text.ends_with("\n\n"));
                *is_joined |= is_whole && !is_first;
                text.extend([line, "\n"]);
            }
            Content::Typed(_) if !is_first && typed::starts_puzzle(line) => return Ok(false),
            Content::Typed(typed) => typed.push(line),
        }
        self.bytes += line.len() + 1;
        if self.bytes > MOST_BYTES {
            let cause =
                format!("the puzzle that starts here is longer than the limit of {} MiB", MOST_BYTES >> 20);
            return Err(ReadError::input(Some(self.start.span().line), cause));
        }
        Ok(true)
    }

    /// `read` gives the records in a text of plain puzzles.
    pub(crate) fn finish(
        self,
        context: &Context,
        read: impl FnOnce(&str, ReadOptions) -> Vec<Result<Record, ReadError>>,
    ) -> Result<Record, ReadError> {
        let start = self.start.span();
        match self.content {
            Content::Iss(text, is_joined) => {
                let note =
                    "these lines were read as one puzzle; start each with `.Shape` if they are several";
                let may_be_rest =
                    context.last.is_some_and(|(form, _)| form == Form::Iss) && !text.contains(".Shape");
                let noted = |mut parsed: Parsed| {
                    parsed.notes.extend(may_be_rest.then(|| {
                        "read as a puzzle of its own, but it may be the rest of the one above".to_owned()
                    }));
                    parsed.notes.extend(is_joined.then(|| note.to_owned()));
                    parsed
                };
                record(start, Form::Iss, iss::read(&text).map(noted), context)
            }
            Content::Typed(typed) if let Err(refusal) = typed.check() => Err(start.error(refusal.0)),
            Content::Typed(typed) if typed.givens.trim().is_empty() => {
                if context.last.is_some_and(|(form, _)| form != Form::Typed)
                    && !typed::starts_puzzle(start.text)
                {
                    return Err(
                        start.error("the grid above was read without these rules; put `@puzzle` above it")
                    );
                }
                record(start, Form::Typed, typed.finish(None, context.boxes()), context)
            }
            Content::Typed(typed) => {
                let boxes = typed.has_regions().then_some(Boxes::None).or(context.boxes());
                let options = ReadOptions { form: None, boxes, ..context.options.clone() };
                let givens = match <[_; 1]>::try_from(read(&typed.givens, options)) {
                    Ok([givens]) => givens.map_err(|error| start.error(format!("in the givens, {error}")))?,
                    Err(_) => {
                        return Err(
                            start.error("the givens are not one grid; start each puzzle with `@puzzle`")
                        );
                    }
                };
                let record = record(start, Form::Typed, typed.finish(Some(givens.puzzle), None), context)?;
                Ok(Record { symbols: givens.symbols, note: record.note.clone().or(givens.note), ..record })
            }
        }
    }
}
