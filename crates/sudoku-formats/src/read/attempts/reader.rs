//! Cuts an input into attempts.

use std::collections::VecDeque;
use std::io::Read;

use super::rows::{Block, Class};
use super::{json, text};
use crate::read::build::{Frame, counted};
use crate::read::input::{Lines, MAX_LINE_BYTES, to_table_text};
use crate::read::loose::{markup, titles};
use crate::read::span::{Kept, Span};
use crate::read::strict::Columns;
use crate::{Attempt, ReadError, Symbols};

/// Yields exactly one [`Attempt`] for each answer in an input, whatever that answer is like.
///
/// An attempt is a line, a grid of rows, a row of a table, or an item of a JSON list. Blank lines,
/// comments and the title of a grid are skipped. Any other line of text is a damaged attempt.
///
/// ```
/// use sudoku_formats::{AttemptReader, Symbols};
///
/// let mut reader = AttemptReader::new("I cannot solve this.\n1111222233334444\n".as_bytes());
/// let mut next = || reader.next_for(4, &Symbols::default());
/// assert!(next()?.unwrap().values.is_err());
/// assert_eq!(next()?.unwrap().values?[..5], [1, 1, 1, 1, 2]);
/// assert!(next()?.is_none());
/// # Ok::<(), sudoku_formats::ReadError>(())
/// ```
#[derive(Debug)]
pub struct AttemptReader<R> {
    lines: Lines<R>,
    ahead: VecDeque<Kept>,
    /// What the first lines of `ahead` are, in a grid of `side`.
    classes: Vec<Class>,
    side: usize,
    /// The attempts that are left of a JSON list.
    listed: VecDeque<Kept>,
    /// The header of a table, and its column of answers.
    table: Option<(Columns, usize)>,
    /// Whether the last attempt with cells in it was a grid of rows.
    has_grids: Option<bool>,
    has_begun: bool,
    /// The first line that was skipped after an attempt of one line, and whether another attempt has followed.
    gap: Option<(u64, bool)>,
}

impl<R: Read> AttemptReader<R> {
    /// A reader at the start of `input`.
    pub fn new(input: R) -> Self {
        let (ahead, classes, side, listed, table, has_grids, has_begun, gap) = Default::default();
        Self { lines: Lines::new(input), ahead, classes, side, listed, table, has_grids, has_begun, gap }
    }

    /// The first blank line or comment between attempts of a line each. It may stand for a missing answer.
    pub fn first_gap(&self) -> Option<u64> {
        self.gap.and_then(|(line, is_followed)| is_followed.then_some(line))
    }

    /// The next attempt, as an answer to a puzzle of this `side` in these `symbols`. It is `None` at
    /// the end, and an error if the input as a whole fails.
    pub fn next_for(&mut self, side: usize, symbols: &Symbols) -> Result<Option<Attempt>, ReadError> {
        let side = side.clamp(1, sudoku_core::MAX_SIDE);
        if std::mem::replace(&mut self.side, side) != side {
            self.classes.clear();
        }
        let frame = Frame { side, symbols };
        loop {
            if let Some(text) = self.listed.pop_front() {
                return Ok(Some(text::attempt(text.span(), frame)));
            }
            self.look_ahead(1, frame)?;
            let attempt = match self.classes.first() {
                None => return Ok(None),
                Some(Class::Blank | Class::Comment) => {
                    let skipped = self.take(1).filter(|_| self.has_grids == Some(false));
                    self.gap = self.gap.or(skipped.map(|line| (line.span().line, false)));
                    None
                }
                _ if self.table.is_some() => Some(self.row_of_table(frame)?),
                Some(Class::Row | Class::Border) => self.grid(frame)?,
                Some(Class::Long | Class::Text) => self.line(frame)?,
            };
            if attempt.is_some() {
                (self.has_begun, self.gap) = (true, self.gap.map(|(line, _)| (line, true)));
                return Ok(attempt);
            }
        }
    }

    /// Knows what the next `count` lines are, or as many as are left.
    fn look_ahead(&mut self, count: usize, frame: Frame) -> Result<(), ReadError> {
        while self.ahead.len() < count && !self.lines.is_exhausted() {
            let number = self.lines.line + 1;
            match self.lines.take_line() {
                Some(bytes) => self.ahead.push_back(Span::line(number, &to_table_text(bytes)).keep()),
                None => self.lines.fill()?,
            }
        }
        let unknown = self.ahead.iter().take(count).skip(self.classes.len());
        self.classes.extend(unknown.map(|line| Class::of(line.span(), frame)));
        Ok(())
    }

    /// Knows enough lines to see where a grid among the first ends.
    fn look_past_grid(&mut self, frame: Frame) -> Result<(), ReadError> {
        let mut count = 2;
        loop {
            self.look_ahead(count, frame)?;
            let is_over = self.classes.get(1..count).is_none_or(|next| next.contains(&Class::Long));
            if is_over || count > 4 * frame.side + 4 {
                return Ok(());
            }
            count += 1;
        }
    }

    /// The next `count` lines as one text.
    fn take(&mut self, count: usize) -> Option<Kept> {
        self.classes.drain(..count);
        self.ahead.drain(..count).reduce(|mut text, line| {
            text.text.extend(["\n", &line.text]);
            text
        })
    }

    fn line(&mut self, frame: Frame) -> Result<Option<Attempt>, ReadError> {
        let is_text = self.classes[0] == Class::Text;
        if is_text {
            self.look_past_grid(frame)?;
        }
        let Some(line) = self.take(1) else { return Ok(None) };
        let whole = line.span();
        if let Some(texts) = json::attempts(whole.text.trim(), frame.side) {
            self.listed.extend(texts.iter().map(|text| Span { text, ..whole }.keep()));
            return Ok(None);
        }
        if !self.has_begun && matches!(whole.text.trim(), "{" | "[{") {
            let cause = "attempts in JSON need a line each, or to stand beside their puzzles with --attempt";
            return Err(ReadError::input(Some(whole.line), cause));
        }
        if !self.has_begun
            && let Some(table) = Columns::of_answers(whole)
        {
            // "Sorry, no answer" has no rows under it.
            self.look_ahead(1, frame)?;
            let is_row = |next: &Kept| next.text.contains(table.0.delimiter) || next.text.trim().is_empty();
            if table.0.names.len() == 1 || self.ahead.front().is_none_or(is_row) {
                self.table = Some(table);
                return Ok(None);
            }
        }
        let attempt = text::attempt(Span { text: markup::split_comment(whole.text).0, ..whole }, frame);
        if attempt.values.is_ok() || !is_text {
            self.has_grids = Some(false);
        } else if self.is_title(whole, frame.side) {
            return Ok(None);
        }
        Ok(Some(attempt))
    }

    /// Whether `line` stands directly above a grid, or leads up to one with a colon.
    fn is_title(&self, line: Span, side: usize) -> bool {
        let has_gap = line.text.trim_end().ends_with(':') && self.classes.first() == Some(&Class::Blank);
        let grid = Block::first(&self.classes[usize::from(has_gap)..], side);
        2 * grid.rows > side && titles::result_word(line.trim()).is_none()
    }

    fn grid(&mut self, frame: Frame) -> Result<Option<Attempt>, ReadError> {
        self.look_past_grid(frame)?;
        let Block { lines, rows } = Block::first(&self.classes, frame.side);
        let is_among_lines = self.has_grids == Some(false) || self.classes.get(lines) == Some(&Class::Long);
        if rows == 0 || rows < frame.side && self.has_grids != Some(true) && is_among_lines {
            // It is a stray border, or a line that was cut very short.
            let line = (self.classes[0] == Class::Row, self.take(1));
            return Ok(line.1.filter(|_| line.0).map(|line| text::attempt(line.span(), frame)));
        }
        self.has_grids = (rows > 1).then_some(true).or(self.has_grids);
        Ok(self.take(lines).map(|text| {
            let text = text.span();
            let cells = text::grid(text, frame).unwrap_or_else(|| {
                let side = frame.side;
                Err(text.error(format!(
                    "the attempt is not a {side}×{side} grid: it has {}",
                    counted(rows, "row")
                )))
            });
            Attempt::new(text.line, cells)
        }))
    }

    fn row_of_table(&mut self, frame: Frame) -> Result<Attempt, ReadError> {
        let mut row = self.take(1).expect("a line has been seen");
        let mut quotes = row.text.matches('"').count();
        let (columns, column) = self.table.as_mut().expect("a header has been seen");
        let (is_open, column) = (!columns.split(row.span()).1, *column);
        while is_open && !quotes.is_multiple_of(2) {
            self.look_ahead(1, frame)?;
            let line =
                (!self.classes.is_empty() && row.text.len() < MAX_LINE_BYTES).then(|| self.take(1)).flatten();
            let line =
                line.ok_or_else(|| ReadError::input(Some(row.span().line), "a quote is never closed"))?;
            quotes += line.text.matches('"').count();
            row.text.extend(["\n", &line.text]);
        }
        let (columns, _) = self.table.as_mut().expect("a header has been seen");
        Ok(match columns.field(row.span(), column) {
            Ok(field) => text::attempt(field.span(), frame),
            Err(error) => Attempt::new(row.span().line, Err(error)),
        })
    }
}
