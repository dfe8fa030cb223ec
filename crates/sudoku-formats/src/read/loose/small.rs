//! Tells a small puzzle on one line from a row of a large grid.

use sudoku_core::MAX_SIDE;

use crate::read::span::{Span, Token, is_square, may_be_blank, side_for};

/// How much some cells look like a small puzzle, and not like one row of a large one.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct SmallPuzzle {
    /// No value is too large for the small puzzle.
    pub(crate) fits: bool,
    /// It fits, and a value comes twice, which a row does not allow.
    pub(crate) repeats: bool,
    /// It repeats, and yet no givens of the small puzzle clash.
    pub(crate) is_likely: bool,
    /// It has too many repeats to be a row with a slip in it.
    pub(crate) is_sure: bool,
}

impl SmallPuzzle {
    pub(crate) fn of(cells: &[Span]) -> Self {
        let side = side_for(cells.len());
        let has_digits = cells.iter().any(|cell| matches!(cell.token(), Token::Number(1..)));
        let value = |cell: &Span| match cell.token() {
            Token::Number(number) => number as usize,
            Token::Letter(letter) if !may_be_blank(letter) => letter
                .to_digit(36)
                .map_or(usize::MAX, |value| value as usize - if has_digits { 0 } else { 9 }),
            _ => 0,
        };
        let values: Vec<_> = cells.iter().map(value).collect();
        if side > MAX_SIDE || values.iter().any(|&value| value > side) {
            return Self::default();
        }
        let (mut rows, mut columns) = (vec![0_u128; side], vec![0_u128; side]);
        let (mut givens, mut clash) = (0, false);
        for (cell, &value) in values.iter().enumerate().filter(|&(_, &value)| value > 0) {
            clash |= (rows[cell / side] | columns[cell % side]) >> value & 1 == 1;
            rows[cell / side] |= 1 << value;
            columns[cell % side] |= 1 << value;
            givens += 1;
        }
        let repeats = givens > rows.iter().fold(0, |all, row| all | row).count_ones() as usize;
        let is_likely = repeats && !clash && is_square(values.len());
        Self { fits: true, repeats, is_likely, is_sure: givens > side && (side > 6 || side > 3 && is_likely) }
    }
}
