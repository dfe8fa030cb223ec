//! The cells of one puzzle, and the record that they make.

use sudoku_core::{MAX_SIDE, Puzzle};

use super::values;
use crate::read::context::Context;
use crate::read::span::{Span, Token, is_square, side_for};
use crate::{Boxes, Form, ReadError, Record};

/// The cells of a puzzle in reading order, and what their layout showed.
#[derive(Debug)]
pub(crate) struct Draft<'a> {
    pub(crate) start: Span<'a>,
    pub(crate) cells: Vec<Span<'a>>,
    pub(crate) form: Form,
    /// Nothing stood between the cells, so each is one character.
    pub(crate) compact: bool,
    pub(crate) boxes: Option<Boxes>,
    pub(crate) note: Option<String>,
}

impl<'a> Draft<'a> {
    pub(crate) fn new(start: Span<'a>, cells: Vec<Span<'a>>, form: Form, compact: bool) -> Self {
        Self { start, cells, form, compact, boxes: None, note: None }
    }

    pub(crate) fn build(mut self, context: &Context) -> Result<Record, ReadError> {
        drop_solution(&mut self.cells);
        let Self { start, cells, form, compact, boxes, note } = self;
        if !is_square(cells.len()) || cells.len() > MAX_SIDE * MAX_SIDE {
            return Err(wrong_count(context, start, &cells));
        }
        let may_be_places = compact && cells.len() == 729 && context.alphabet().len() < 27;
        let values = may_be_places.then(|| values::read_places(&cells)).flatten();
        let values = values.unwrap_or_else(|| values::read(&cells, compact, context.symbols()))?;
        let rules = context.rules(values.candidates.len().isqrt(), boxes);
        let puzzle = rules.and_then(|rules| Puzzle::from_candidates(rules, values.candidates));
        let puzzle = puzzle.map_err(|error| start.error(error.to_string()))?;
        let note = context.declared.note.clone().or(note).or(values.note);
        Ok(Record { note, ..Record::new(puzzle, start.line, values.symbols, form) })
    }
}

fn wrong_count(context: &Context, start: Span, cells: &[Span]) -> ReadError {
    let (count, most) = (cells.len(), MAX_SIDE * MAX_SIDE);
    if count > most {
        return cells[most]
            .error(format!("the puzzle has more cells than the limit of {MAX_SIDE}×{MAX_SIDE}"));
    }
    let likely = context.boxes().and_then(Boxes::side).or(context.last.map(|(_, side)| side));
    let is_joined = |&side: &usize| side >= 4 && count > side * side && count.is_multiple_of(side * side);
    if let Some(side) = likely.into_iter().chain([9, 16]).find(is_joined) {
        let puzzles = count / (side * side);
        let puzzles = if puzzles == 2 { "two".into() } else { puzzles.to_string() };
        let cause = format!("these {count} cells look like {puzzles} {side}×{side} puzzles joined");
        return cells[side * side].error(cause);
    }
    let nearest = [4, 6, 9, side_for(count).max(9), count.isqrt().max(9)]
        .into_iter()
        .min_by_key(|side| (side * side).abs_diff(count));
    let side = likely.filter(|side| (side * side).abs_diff(count) < side * side).or(nearest).unwrap_or(9);
    let wanted = if count.abs_diff(729) < 9 {
        "729 places for pencil marks".into()
    } else {
        (side * side).to_string()
    };
    let after = cells.last().map_or(start, |last| last.skip(last.text.len()));
    let place = cells.iter().find(|cell| cell.token() == Token::Bad).or(cells.get(side * side));
    place.unwrap_or(&after).error(format!("the puzzle has {count} cells, not {wanted}"))
}

pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The cause for rows of one width that are too many or too few.
pub(crate) fn not_square(rows: usize, width: usize) -> String {
    let cause =
        format!("the grid is not square: it has {} of {}", counted(rows, "row"), counted(width, "cell"));
    if rows >= 9 && width > rows && width.is_multiple_of(rows) {
        return format!("{cause}, like {} grids side by side", width / rows);
    }
    cause
}

/// Drops the second half of `cells` if it is a full grid that agrees with the first half.
fn drop_solution(cells: &mut Vec<Span>) {
    let (puzzle, solution) = cells.split_at(cells.len() / 2);
    let is_empty = |cell: &Span| matches!(cell.token(), Token::Blank(_) | Token::Number(0));
    let agrees =
        |(given, value): (&Span, &Span)| !is_empty(value) && (is_empty(given) || given.text == value.text);
    if puzzle.len() == solution.len()
        && puzzle.len() >= 16
        && is_square(puzzle.len())
        && puzzle.iter().zip(solution).all(agrees)
    {
        cells.truncate(cells.len() / 2);
    }
}
