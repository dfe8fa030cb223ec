//! Rows on one line, with slashes between them.

use super::kind::Kind;
use super::layout::Layout;
use super::row::Row;
use super::square;
use super::vote::most;
use crate::read::build::Draft;
use crate::read::context::Context;
use crate::read::loose::word::{ends_field, is_date, looks_like_cells};
use crate::read::span::Span;
use crate::{Form, ReadError, Record};

pub(crate) fn slashed(line: Span, context: &Context) -> Option<Result<Record, ReadError>> {
    line.text.contains('/').then_some(())?;
    let parts = line.split(|symbol| symbol == '/').filter(|part| !part.trim().text.is_empty());
    let rows: Vec<_> = parts.take(2000).map(|part| Row::new(part, context.alphabet())).collect();
    // A word far longer than the other parts is a puzzle, and they are its ratings or its date.
    let is_puzzle = |word: Span| {
        looks_like_cells(word, context.alphabet())
            && rows.iter().filter(|row| 2 * row.characters > word.len()).count() == 1
    };
    if rows.len() < 2
        || !most(&rows, |row| row.kind != Kind::Text && row.characters >= 2)
        || rows.iter().any(|row| row.span().words(ends_field).any(is_puzzle))
        || is_date(line.text.trim())
    {
        return None;
    }
    let (layout, side) = Layout::of_first_grid(&rows, !context.alphabet().is_empty());
    (side == rows.len() || rows.len() > 2 && most(&rows, Row::is_sure)).then_some(())?;
    // Slashes may also set off the bands, or the boxes of each row.
    let whole = Row::new(line, context.alphabet());
    let is_even = rows.iter().all(|row| layout.width(row) == side) && side * rows.len() == 81;
    let draft = if is_even { Ok(whole.as_line()) } else { square::draft(&rows, &layout, side) };
    Some(draft.and_then(|draft| Draft { form: Form::Line, ..draft }.build(context)))
}
