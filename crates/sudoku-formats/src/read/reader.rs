//! The public reader: it feeds lines to the router until there is a record to yield.

use std::io::Read;

use sudoku_core::Puzzle;

use super::attempts;
use super::input::{Lines, as_written, to_table_text, to_text};
use super::records::{Plain, Ready};
use super::router::Router;
use super::span::Span;
use crate::{Chunk, ClassicRun, Form, ReadError, ReadOptions, Record};

/// Reads every puzzle in `text`, or gives the first fault.
pub fn read_str(text: &str) -> Result<Vec<Puzzle>, ReadError> {
    Reader::new(text.as_bytes(), ReadOptions::new()).map(|record| Ok(record?.puzzle)).collect()
}

/// Yields the records of an input in order, damaged ones included.
///
/// It has its own buffer, and reads only when it has nothing to yield. So a puzzle that is written
/// to a waiting process comes out at once, unless only the lines after it can say what it is.
/// The records are the same however the bytes arrive.
#[derive(Debug)]
pub struct Reader<R> {
    lines: Lines<R>,
    router: Router,
    /// The router has had its last line.
    ended: bool,
    /// The column that the unread text starts at. It is 1 unless a long line is read in pieces.
    column: usize,
}

impl<R: Read> Reader<R> {
    /// A reader at the start of `input`.
    pub fn new(input: R, options: ReadOptions) -> Self {
        Self {
            lines: Lines::new(input),
            router: Router::new(options).with_attempts(attempts::text::attempt),
            ended: false,
            column: 1,
        }
    }

    /// The next records: up to `max` plain 9×9 puzzles at once, or one of any other kind.
    ///
    /// This is the way to read millions, as it allocates nothing for each puzzle. A run is never
    /// empty, and stops short of `max` rather than wait for input.
    pub fn next_chunk(&mut self, max: usize) -> Option<Chunk> {
        Some(match self.next_with_extras(max)? {
            Chunk::One(record) => Chunk::One(record.and_then(Record::without_extras)),
            run => run,
        })
    }

    pub(super) fn next_with_extras(&mut self, max: usize) -> Option<Chunk> {
        let max = max.max(1);
        let mut run =
            ClassicRun { givens: Vec::new(), lines: Vec::new(), details: Vec::new(), form: Form::Line };
        while run.givens.len() < max {
            if let Some(next) = self.router.records.ready.pop_front() {
                match next {
                    Ready::Plain(plain) if run.admits(plain.form) => {
                        run.givens.push(plain.givens);
                        run.lines.push(plain.line);
                        run.details.extend(plain.details.map(|details| *details));
                        run.form = plain.form;
                    }
                    Ready::Other(record) if run.givens.is_empty() => return Some(Chunk::One(record)),
                    later => {
                        self.router.records.ready.push_front(later);
                        break;
                    }
                }
            } else if self.ended {
                break;
            } else if !self.take_classic_lines(max, &mut run) && !self.advance() {
                if !run.givens.is_empty() {
                    break;
                }
                if let Err(error) = self.lines.fill() {
                    self.end(Some(error));
                }
            }
        }
        (!run.givens.is_empty()).then_some(Chunk::Classic(run))
    }

    /// Whether the end of the input has been seen and every record has been yielded.
    pub fn is_finished(&self) -> bool {
        self.ended && self.router.records.ready.is_empty()
    }

    /// The input.
    pub fn get_ref(&self) -> &R {
        &self.lines.decoder.input
    }

    /// The name of the column of answers or solutions that the latest table had, if it was not read.
    pub fn unread_answers(&self) -> Option<&str> {
        self.router
            .unread_answers
            .as_ref()
            .or(self.router.records.context.unread_field.get())
            .map(String::as_str)
    }

    fn take_classic_lines(&mut self, max: usize, run: &mut ClassicRun) -> bool {
        let expected =
            self.router.expected().filter(|expected| self.column == 1 && run.admits(expected.form()));
        let Some(expected) = expected else { return false };
        let (before, first_line) = (run.givens.len(), self.lines.line + 1);
        let has_solutions = &mut self.router.records.has_solutions;
        let bytes = expected.take_lines(self.lines.unread(), first_line, max, run, has_solutions);
        if bytes > 0 {
            run.form = expected.form();
            if self.router.records.context.options.wants_details() {
                let text = as_written(&self.lines.unread()[..bytes]);
                let lines = text.split(['\n', '\r']).filter(|line| !line.is_empty()).zip(first_line..);
                run.details
                    .extend(lines.map(|(text, line)| self.router.describe_plain(Span::line(line, text))));
            }
            self.lines.consume(bytes, (run.givens.len() - before) as u64);
            self.router.skip_run(run.form, run.givens.last().is_some_and(|givens| !givens.contains(&0)));
        }
        bytes > 0
    }

    /// Gives the router a line, a piece of one, or the end. It is false if that needs more input.
    fn advance(&mut self) -> bool {
        let (line, column) = (self.lines.line + 1, self.column);
        let result = if let Some(bytes) = self.lines.piece()
            && let text = to_text(bytes)
            && (column > 1 || self.router.takes_pieces(&text))
        {
            let piece = Span { text: &text, line, column };
            let (result, length) = (self.router.push(piece, true), bytes.len());
            self.column += piece.len();
            self.lines.consume(length, 0);
            result
        } else if let Some(bytes) = self.lines.take_line() {
            self.column = 1;
            if column == 1 && self.router.records.context.options.wants_details() {
                self.router.records.describer.transcript.push(line, as_written(bytes).into_owned());
            }
            let text = if self.router.is_in_table() { to_table_text(bytes) } else { to_text(bytes) };
            self.router.push(Span { text: &text, line, column }, false)
        } else if self.lines.is_exhausted() {
            self.end(None);
            Ok(())
        } else {
            return false;
        };
        if let Some(error) = result.err().or(self.router.records.failure.clone()) {
            self.end(Some(error));
        }
        true
    }

    fn end(&mut self, failure: Option<ReadError>) {
        self.ended = true;
        self.router.finish(failure);
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_chunk(1).map(Plain::only)
    }
}

impl ClassicRun {
    fn admits(&self, form: Form) -> bool {
        self.givens.is_empty() || self.form == form
    }
}
