//! A grid as text, with whatever needs to be said of each cell.

use sudoku_core::{Candidates, Rules};
use sudoku_formats::Symbols;

/// The `values` of a cell, as pencil marks.
pub(crate) fn spell(values: Candidates, side: usize, symbols: &Symbols) -> String {
    let between = if symbols.spell(side as u8).chars().count() == 1 { "" } else { "," };
    Vec::from_iter(values.iter().map(|value| symbols.spell(value))).join(between)
}

/// Draws the boxes of `rules` around the `text` of each cell.
pub(crate) fn grid(rules: &Rules, text: impl Fn(usize) -> String) -> String {
    let side = rules.side();
    let cells: Vec<String> = (0..side * side).map(text).collect();
    let widest = |column| cells[column..].iter().step_by(side).map(|text| text.chars().count()).max();
    let widths: Vec<usize> = (0..side).filter_map(widest).collect();

    let (box_rows, box_columns) = rules.box_shape().unwrap_or((side, side));
    let dashes = widths.chunks(box_columns).map(|widths| "-".repeat(widths.iter().sum()) + "+");
    let rule = format!("+{}", dashes.collect::<String>());
    let mut lines = vec![rule.clone()];
    for band in cells.chunks(side * box_rows) {
        for row in band.chunks(side) {
            let padded: Vec<_> =
                row.iter().zip(&widths).map(|(text, &width)| format!("{text:width$}")).collect();
            lines.push(
                padded.chunks(box_columns).fold("|".to_owned(), |line, part| line + &part.concat() + "|"),
            );
        }
        lines.push(rule.clone());
    }
    lines.join("\n")
}
