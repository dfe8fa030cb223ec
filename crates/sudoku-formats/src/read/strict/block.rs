//! A variant that spans lines: typed rules, or the text of the Interactive Sudoku Solver.

use super::variants::record;
use crate::read::context::Context;
use crate::read::details::Extent;
use crate::read::span::{Kept, Span};
use crate::variant::iss;
use crate::variant::parts::Parsed;
use crate::variant::typed::{self, Typed};
use crate::{Boxes, Form, ReadError, ReadOptions, Record, details};

/// The most text that one puzzle of several lines may have.
const MOST_BYTES: usize = 4 << 20;

/// Gives the records in text that stands inside another record.
pub(crate) type ReadNested = fn(Span, ReadOptions) -> Vec<Result<Record, ReadError>>;

#[derive(Debug)]
pub(crate) struct Block {
    start: Kept,
    /// The last of its lines that has more than a comment.
    last_line: u64,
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
        Some(Self { start: line.trim().keep(), last_line: line.line, bytes: 0, content })
    }

    /// Takes `line`, less its comment, unless it belongs to what comes next.
    pub(crate) fn push(&mut self, line: Span) -> Result<bool, ReadError> {
        let (number, line, is_first) = (line.line, line.text.trim(), self.bytes == 0);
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
        if !line.is_empty() {
            self.last_line = number;
        }
        self.bytes += line.len() + 1;
        if self.bytes > MOST_BYTES {
            let cause =
                format!("the puzzle that starts here is longer than the limit of {} MiB", MOST_BYTES >> 20);
            return Err(ReadError::input(Some(self.start.span().line), cause));
        }
        Ok(true)
    }

    pub(crate) fn finish(self, context: &Context, read: ReadNested) -> (Result<Record, ReadError>, Extent) {
        let extent = Extent::Lines(self.start.span().line, self.last_line);
        let title = typed::directive(&self.start.text)
            .filter(|(name, title)| context.options.keeps_titles && name == "puzzle" && !title.is_empty())
            .map(|(_, title)| title.to_owned());
        let mut record = self.into_record(context, read);
        if title.is_some() {
            details::of(&mut record).title = title;
        }
        (record, extent)
    }

    fn into_record(self, context: &Context, read: ReadNested) -> Result<Record, ReadError> {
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
                let found = read(Span::line(1, &typed.givens), context.options.nested(boxes));
                let givens = match <[_; 1]>::try_from(found) {
                    Ok([givens]) => givens
                        .and_then(Record::without_extras)
                        .map_err(|error| start.error(format!("in the givens, {error}")))?,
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
