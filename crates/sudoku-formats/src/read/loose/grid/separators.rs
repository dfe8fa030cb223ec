//! A spreadsheet saves the blank row between two grids as empty fields, just like an empty row of a grid.

use super::row::Row;

pub(crate) fn is_empty(row: &Row) -> bool {
    row.words == 0
}

/// How many of the empty rows that `rows` start with come before the grid, and whether that is sure.
/// `usual` is how many stood before the last grid. There must be `side` rows.
pub(crate) fn before_grid(
    rows: &[Row],
    side: usize,
    usual: Option<usize>,
    is_sound: impl Fn(&[Row]) -> bool,
) -> (usize, bool) {
    let empty = rows.iter().take_while(|row| is_empty(row)).count();
    // A grid that is a row out of place mostly has a clash in some box, and no blank row after it.
    let evidence = |skip: usize| {
        let is_fenced = rows.get(skip + side).is_none_or(is_empty);
        let is_alone = skip == 0 && usual == Some(0);
        (is_sound(&rows[skip..skip + side]), is_fenced || is_alone, Some(skip) == usual)
    };
    let mut ways: Vec<_> = (empty.saturating_sub(side)..=empty.min(rows.len() - side))
        .map(|skip| (evidence(skip), skip))
        .collect();
    ways.sort_unstable();
    let (best, skip) = ways.pop().unwrap_or_default();
    let is_as_usual = usual.is_none_or(|usual| usual == 0 && skip == 0 || usual > 0 && skip > 0 && best.1);
    (skip, is_as_usual && ways.pop().is_none_or(|(second, _)| second < best))
}
