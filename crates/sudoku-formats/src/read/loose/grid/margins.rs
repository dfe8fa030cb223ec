//! Labels and empty margins around a grid, as books and spreadsheets have them.

use sudoku_core::Puzzle;

use crate::read::span::{Span, Token, is_square};

/// Whether `cells` count up from 0, 1 or A.
pub(crate) fn are_labels<'a>(cells: impl Iterator<Item = Span<'a>>) -> bool {
    let tokens: Vec<_> = cells.map(Span::token).collect();
    let counts_from =
        |first| tokens.iter().zip(first..).all(|(&token, number)| token == Token::Number(number));
    // Rows are often lettered without I, which looks like 1.
    let is_lettered = |letters: &str| {
        let is_letter = |(token, letter): (&Token, char)| matches!(token, Token::Letter(l) if l.eq_ignore_ascii_case(&letter));
        tokens.len() <= letters.len() && tokens.iter().zip(letters.chars()).all(is_letter)
    };
    tokens.len() >= 4
        && (counts_from(0)
            || counts_from(1)
            || is_lettered("ABCDEFGHIJKLMNOPQRSTUVWXYZ")
            || is_lettered("ABCDEFGHJ"))
}

/// The square that is left of `rows` without labels and margins: its first row, and its cells.
/// It is `None` if there are none to take away, or if it is not plain which they are.
pub(crate) fn strip<'a>(
    rows: &[Vec<Span<'a>>],
    is_last: bool,
    is_under_header: bool,
) -> Option<(usize, Vec<Vec<Span<'a>>>)> {
    let is_empty = |cell: &Span| cell.text.is_empty();
    let labels = rows[0].iter().filter(|cell| !is_empty(cell)).count();
    let has_header = rows.len() > 4 && are_labels(rows[0].iter().copied().skip_while(is_empty));
    [1, 0].into_iter().filter(|&first| first == 0 || has_header).find_map(|first| {
        let rows = &rows[first..];
        let (height, width) = (rows.len(), rows[0].len());
        if height < 4 || rows.iter().any(|row| row.len() != width) {
            return None;
        }
        let column = |index: usize| rows.iter().map(move |row| row[index]);
        let (left, side) = if height >= width {
            (first == 1 && height == width).then_some((0, width))?
        } else if are_labels(column(0))
            && (width == height + 1 || width == height + 2 && are_labels(column(width - 1)))
        {
            // Without a header this could be the top of a larger grid whose first column counts up.
            let is_lettered = matches!(rows[0][0].token(), Token::Letter(_));
            let is_too_large =
                |cell: &Span| matches!(cell.token(), Token::Number(number) if number as usize > height);
            let fits = !rows.iter().flatten().any(is_too_large);
            (fits && (first == 1 || height == 9 || (is_lettered || is_under_header) && is_last))
                .then_some((1, height))?
        } else {
            // Nor may a grid that has lost a row pass for a smaller one.
            let left = margin(width, height, |index| column(index).all(|cell| is_empty(&cell)))?;
            (is_last && height >= 9 && is_square(height)).then_some((left, height))?
        };
        // Labels stand over the grid's columns and no others. This keeps a cyclic Latin square whole.
        (first == 0 || labels == side)
            .then(|| (first, rows.iter().map(|row| row[left..left + side].to_vec()).collect()))
    })
}

/// Where `side` lines start among `count`, if there is just one way to leave only empty ones out.
fn margin(count: usize, side: usize, is_empty: impl Fn(usize) -> bool) -> Option<usize> {
    let spare = count - side;
    let before = (0..spare).take_while(|&index| is_empty(index)).count();
    let after = (side..count).rev().take_while(|&index| is_empty(index)).count();
    (before + after == spare).then_some(before)
}

/// Column labels over a grid that has lost a row make a square, whose first row is likely to clash.
pub(crate) fn labels_as_first_row(puzzle: &Puzzle) -> Option<String> {
    let side = puzzle.side();
    let counts_up = puzzle.givens().take(side).map(usize::from).eq(1..=side);
    let (rows, columns) = puzzle.rules().box_shape().unwrap_or((1, 1));
    let clashes = |(cell, given): (usize, u8)| {
        let (column, label) = (cell % side, usize::from(given).wrapping_sub(1));
        label == column || cell / side < rows && label / columns == column / columns
    };
    (side >= 4 && counts_up && puzzle.givens().enumerate().skip(side).any(clashes)).then(|| {
        format!(
            "the first row counts from 1 to {side} and clashes with the givens under it; \
             it may be labels over a grid that has lost a row"
        )
    })
}
