//! Gathers rows into grids.
//!
//! A grid that is whole and sound goes with its last row. Other rows wait until a gap or a title ends
//! their run, as only then is it known whether they make whole grids.

use super::kind::Kind;
use super::layout::Layout;
use super::margins;
use super::row::{Gap, Row, usual_gap};
use super::settle::{End, MOST_ROWS, Run, Settle};
use crate::Form;
use crate::read::records::Records;
use crate::read::span::{Span, may_be_blank};

#[derive(Debug, Default)]
pub(crate) struct Grids {
    rows: Vec<Row>,
    /// Lines that are rows only if the next is like them. They come after `rows`.
    doubtful: Vec<Row>,
    gap: Gap,
    /// The grids that `rows` follow with no gap.
    run: Option<Run>,
    /// With fewer rows than this, no grid is whole.
    wanted: usize,
}

impl Grids {
    pub(crate) fn is_empty(&self) -> bool {
        self.rows.is_empty() && self.doubtful.is_empty()
    }

    /// Takes a line that is not blank. It is false if the line may be a title.
    pub(crate) fn push(&mut self, row: Row, out: &mut Records) -> bool {
        let is_forced = out.context.options.form == Some(Form::Line) && row.words > 0;
        let may_be_line = row.is_sure() && out.context.options.form != Some(Form::Grid);
        if may_be_line && (is_forced || row.is_surely_a_line(out.context.alphabet())) {
            self.close(out);
            out.push_draft(Ok(row.as_line()));
            return true;
        }
        let follows_grid = |run: &Run| self.rows.is_empty() && run.last_row.len() == row.span().text.len();
        let joins = self.rows.iter().rev().take(3).any(|above| belongs_with(&row, above))
            || row.kind == Kind::Letters && self.run.as_ref().is_some_and(follows_grid);
        match row.kind {
            Kind::Cells => self.add(row, out),
            Kind::Letters | Kind::Marks(_) if joins && self.doubtful.is_empty() => self.add(row, out),
            Kind::Letters | Kind::Text if self.is_damaged_row(&row, out) => self.add(row, out),
            Kind::Marks(_) if !self.rows.is_empty() => self.border(&row, out),
            Kind::Letters | Kind::Marks(_) => {
                self.doubt(row, out);
                return self.doubtful.is_empty();
            }
            Kind::Border => self.border(&row, out),
            Kind::Text => {
                self.close(out);
                return false;
            }
        }
        true
    }

    pub(crate) fn blank_line(&mut self, out: &mut Records) {
        self.gap.blanks += 1;
        self.after_gap(out);
    }

    /// The rows of empty fields between the last two grids, if they had nothing else between them.
    pub(crate) fn separator(&self) -> Option<usize> {
        self.run.as_ref()?.separator
    }

    /// Notes a grid that was read elsewhere, and the empty rows before it if there was nothing else.
    pub(crate) fn follow(&mut self, first_line: u64, last_row: &str, empty_before: Option<usize>) {
        self.gap = Gap::default();
        Run::extend(&mut self.run, first_line, last_row, empty_before);
    }

    /// Lets everything go, as no more rows can belong to it.
    pub(crate) fn close(&mut self, out: &mut Records) {
        self.settle(End::Final, out);
        self.doubtful.clear();
        (self.gap, self.run) = (Gap::default(), None);
    }

    fn add(&mut self, mut row: Row, out: &mut Records) {
        row.gap = std::mem::take(&mut self.gap);
        let alike = self.doubtful.iter().rev().take_while(|above| belongs_with(above, &row)).count();
        let doubtful = self.doubtful.split_off(self.doubtful.len() - alike);
        if let Some(dropped) = self.doubtful.pop() {
            self.doubtful.clear();
            row.gap.is_markdown |= is_markdown_rule(&dropped);
        }
        if self.ends_grid(row.gap) {
            self.settle(End::Final, out);
        }
        self.rows.extend(doubtful);
        self.rows.push(row);
        if self.rows.len() >= MOST_ROWS {
            self.settle(End::Full, out);
        } else if self.rows.len() >= self.wanted.max(4) {
            self.settle(End::Row, out);
        }
    }

    fn doubt(&mut self, mut row: Row, out: &mut Records) {
        self.settle(End::Final, out);
        self.doubtful
            .retain(|above| above.kind == row.kind && above.characters.abs_diff(row.characters) <= 1);
        // Three words of one length may be a list of titles, but not if they are long.
        let enough = if row.kind == Kind::Letters && row.width() >= 9 { 3 } else { row.width().max(2) };
        row.gap = std::mem::take(&mut self.gap);
        self.doubtful.push(row);
        if self.doubtful.len() >= enough.min(100) {
            self.rows.append(&mut self.doubtful);
        }
    }

    fn border(&mut self, border: &Row, out: &mut Records) {
        self.gap.rules += 1;
        self.gap.is_markdown = is_markdown_rule(border);
        let is_first = self.rows.len() == 1;
        let is_header = |row: &mut Row| {
            (is_first || row.gap.blanks > 0)
                && row.gap.rules == 0
                && (row.words == 0 || margins::are_labels(row.word_spans()))
        };
        if self.gap.is_markdown && self.rows.pop_if(is_header).is_some() {
            self.settle(End::Final, out);
        }
        self.after_gap(out);
    }

    fn after_gap(&mut self, out: &mut Records) {
        // One line of dashes before a gap is a border. A band of them is part of a grid.
        if matches!(&self.doubtful[..], [only] if only.kind != Kind::Letters || self.gap.blanks > 1) {
            self.doubtful.clear();
        }
        if self.gap.lines() == usual_gap(&self.rows) + 1 {
            self.settle(End::Gap, out);
        }
        self.run.take_if(|_| self.rows.is_empty());
    }

    /// Whether `gap` lies between two grids, though the first is not whole.
    fn ends_grid(&self, gap: Gap) -> bool {
        let is_wider = || {
            self.rows
                .iter()
                .skip(1)
                .map(|row| row.gap.lines())
                .max()
                .is_some_and(|widest| (1..gap.lines()).contains(&widest))
        };
        gap.lines() > 1 && self.rows.len() > 1 && usual_gap(&self.rows) == 0 && (gap.rules > 1 || is_wider())
    }

    /// Whether `line`, which looks like a title, is as long as the rows of a grid that lacks some.
    fn is_damaged_row(&self, line: &Row, out: &Records) -> bool {
        let Some(above) = self.rows.last() else { return false };
        let (text, text_above) = (line.span(), above.span());
        let cells = text.count(|symbol| symbol.is_ascii_digit() || may_be_blank(symbol));
        let is_as_long =
            line.characters.abs_diff(above.characters) <= 2 || text.len().abs_diff(text_above.len()) <= 1;
        let dividers = |text: Span| text.count(|symbol| matches!(symbol, '|' | ',' | ';' | '\t'));
        let is_alike = is_as_long && 3 * cells >= line.characters
            || line.words >= 4 && line.words.abs_diff(above.words) <= 1 && 2 * cells >= line.words
            || dividers(text) >= 2 && dividers(text) == dividers(text_above);
        let has_word =
            text.words(|symbol| !symbol.is_alphabetic()).any(|word| word.len() >= 4 && !above.has_letters);
        let side = || Layout::of_first_grid(&self.rows, !out.context.alphabet().is_empty()).1;
        is_alike && !has_word && !self.rows.len().is_multiple_of(side())
    }

    fn settle(&mut self, end: End, out: &mut Records) {
        self.wanted = Settle { end, run: &mut self.run, out }.take_all(&mut self.rows);
    }
}

/// Whether the doubtful line `row` is of a kind with `other`.
fn belongs_with(row: &Row, other: &Row) -> bool {
    match row.kind {
        Kind::Marks(mark) => {
            let is_as_wide =
                row.characters == other.characters || row.words == other.words && !other.is_compact;
            other.span().text.contains(mark)
                && is_as_wide
                && row.has_bars() == other.has_bars()
                && (other.is_compact || !row.is_compact)
        }
        _ => {
            let letters = row.span().count(char::is_alphabetic);
            let is_mostly_digits = row.characters >= 10 && 2 * letters <= row.characters;
            row.characters.abs_diff(other.characters) <= 1
                && (other.has_letters || letters <= 1 || is_mostly_digits && other.characters >= 10)
        }
    }
}

fn is_markdown_rule(line: &Row) -> bool {
    line.span().count(|symbol| symbol == '|') >= 3
        && line.span().count(|symbol| !"|-: ".contains(symbol)) == 0
}
