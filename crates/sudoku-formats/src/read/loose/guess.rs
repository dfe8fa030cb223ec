//! Decides whether a line is a puzzle, a row of one, or a title.

use super::grid::{self, Grids, Kind, Row};
use super::{indexed, markup, titles, word};
use crate::read::records::Records;
use crate::read::span::Span;
use crate::{Boxes, Form};

#[derive(Debug, Default)]
pub(crate) struct Loose {
    grids: Grids,
    /// Lines of a single `1`, while the input holds nothing else. They may be 1×1 grids.
    ones: Vec<Row>,
    has_other_text: bool,
    /// The delimiter of a table with an index and a column for each cell, once its header has come.
    indexed: Option<char>,
}

impl Loose {
    pub(crate) fn is_idle(&self) -> bool {
        self.grids.is_empty()
    }

    pub(crate) fn grids(&mut self) -> &mut Grids {
        &mut self.grids
    }

    /// Takes a line that is not blank, without its comment. It is false if the line may be a title.
    pub(crate) fn push(&mut self, line: Span, has_declared: bool, out: &mut Records) -> bool {
        let text = &*titles::without_leader(markup::without_break(line.text));
        let line = Span { text, ..line };
        if titles::is_of_solution(text) {
            self.grids.close(out);
            out.is_solution_next = true;
        }
        if let Some(delimiter) = indexed::header_delimiter(line) {
            self.indexed = Some(delimiter);
        } else if let Some(draft) = self.indexed.and_then(|delimiter| indexed::row(line, delimiter)) {
            self.grids.close(out);
            out.push_draft(Ok(draft));
            return true;
        }
        let context = &out.context;
        let whole = || grid::slashed(line, context).map(Into::into).or_else(|| word::claim(line, context));
        if let Some(claim) = (context.options.form != Some(Form::Grid)).then(whole).flatten() {
            self.grids.close(out);
            out.push_claim(claim);
            return true;
        }

        let mut row = Row::new(Span { text: &markup::row(text), ..line }, context.alphabet());
        let is_lone_cell = row.characters == 1 && line.trim().len() == 1;
        if is_lone_cell && context.boxes().and_then(Boxes::side) == Some(1)
            || has_declared && row.is_sure() && row.characters > 9
        {
            out.push_draft(Ok(row.as_line()));
            return true;
        }
        if titles::is_numbering(text) {
            row.kind = Kind::Text;
        }
        self.has_other_text |= !matches!(text.trim(), "1" | "0" | ".") || self.ones.len() == 10_000;
        if self.has_other_text || out.count > 0 {
            return self.grids.push(row, out);
        }
        self.ones.push(row);
        true
    }

    pub(crate) fn finish(&mut self, out: &mut Records) {
        self.grids.close(out);
        if out.count == 0 && !self.has_other_text {
            self.ones.iter().for_each(|row| out.push_draft(Ok(row.as_line())));
        }
    }
}
