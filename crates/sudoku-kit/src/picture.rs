//! A text picture of a grid, with the cells of one step marked.

use sudoku_core::Puzzle;
use sudoku_formats::Symbols;
use sudoku_logic::Step;

/// Draws `puzzle` with the cells that `step` changes in `[ ]`, and the others that it uses in `( )`.
pub(crate) fn draw(puzzle: &Puzzle, step: &Step, symbols: &Symbols, with_candidates: bool) -> String {
    let side = puzzle.side();
    let between = if symbols.spell(side as u8).chars().count() == 1 { "" } else { "," };
    let text = |cell: usize| {
        let candidates = puzzle.candidates()[cell];
        let values = match with_candidates || candidates.only().is_some() {
            true => candidates.iter().map(|value| symbols.spell(value)).collect::<Vec<_>>().join(between),
            false => ".".to_owned(),
        };
        if step.placed().iter().chain(step.removed()).any(|mark| mark.cell == cell) {
            format!("[{values}]")
        } else if step.cells().contains(&cell) {
            format!("({values})")
        } else {
            format!(" {values} ")
        }
    };
    let cells: Vec<String> = (0..side * side).map(text).collect();
    let widest = |column| cells[column..].iter().step_by(side).map(|text| text.chars().count()).max();
    let widths: Vec<usize> = (0..side).filter_map(widest).collect();

    let (box_rows, box_columns) = puzzle.rules().box_shape().unwrap_or((side, side));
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
