//! Grids that are narrower than their sheet, because a spreadsheet saves empty columns beside them.

use std::ops::RangeInclusive;

use super::margins::are_labels;
use super::row::Row;
use super::separators::count_empty;
use crate::read::span::{Span, Token};

/// A smaller grid is too easily mistaken for a sparse one of the sheet's width.
const SIDES: [usize; 4] = [9, 12, 16, 25];

/// The columns of a sheet that hold a grid.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Inset {
    pub(crate) delimiter: char,
    pub(crate) left: usize,
    pub(crate) side: usize,
    /// Whether no other columns would do as well.
    pub(crate) is_sure: bool,
}

impl Inset {
    /// The fields of `row` in these columns, or all of them if it has something outside.
    pub(crate) fn cells(self, row: &Row) -> Vec<Span<'_>> {
        let (fields, inside) = (row.fields(self.delimiter), self.left..self.left + self.side);
        let fits = fields.iter().enumerate().all(|(at, field)| inside.contains(&at) || field.text.is_empty());
        fields.get(inside).filter(|_| fits).unwrap_or(&fields).to_vec()
    }
}

/// The side of the grids in `rows`, if it is less than their `width`, and the columns where they may start.
pub(crate) fn find(rows: &[Row], delimiter: char, width: usize) -> Option<(usize, RangeInclusive<usize>)> {
    (width > SIDES[0]).then_some(())?;
    let rows = rows[count_empty(rows)..].iter().take(100).map(|row| row.fields(delimiter));
    let rows: Vec<_> = rows.take_while(|row| row.len() == width).collect();
    let is_filled = |cell: &Span| !cell.text.is_empty();
    let is_used = |&column: &usize| rows.iter().any(|row| is_filled(&row[column]));
    let (first, last) = ((0..width).find(is_used)?, (0..width).rfind(is_used)?);
    let (columns, height) = (last + 1 - first, 1 + rows.iter().rposition(|row| row.iter().any(is_filled))?);

    let value = |cell: &Span| match cell.token() {
        Token::Number(number) => number as usize,
        Token::Letter(letter) => letter.to_digit(36).unwrap_or(0) as usize,
        _ => 0,
    };
    let values = rows.iter().filter(|row| !are_labels(row[first..=last].iter().copied())).flatten();
    let largest = values.map(value).max()?;
    let side = SIDES.into_iter().find(|&side| side >= columns.max(largest))?;
    let has_index = are_labels(rows.iter().take(side).map(|row| row[first]));
    (side < width && height != width && columns.min(height) + 2 >= side && !has_index)
        .then(|| (side, (last + 1).saturating_sub(side)..=first.min(width - side)))
}
