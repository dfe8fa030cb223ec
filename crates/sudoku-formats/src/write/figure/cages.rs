//! Killer cages.

use std::collections::BTreeSet;

use sudoku_core::clue::Cage;

use super::canvas::{Canvas, Layer, Spot};
use super::geometry::Outline;
use crate::write::drawing::{self, INK, LETTER, PAPER, PENCIL, Pen, Point};

const DASHES: Pen = Pen::new(PENCIL, 2.0).dashed(8.0, 6.0).sharp();
const TOTAL_SIZE: f64 = 25.0;

/// How far along the top of its cell a total may start.
const LAST_TOTAL: usize = 64;

/// How far within its cells a cage runs, by how many others it lies over.
const INSETS: [f64; 3] = [9.0, 15.0, 21.0];

pub(super) fn cage(canvas: &mut Canvas, cage: &Cage) {
    let cells: BTreeSet<_> = canvas.places(&cage.cells);
    let depth = cells.iter().map(|&cell| canvas.take(Spot::Rim(cell), 1)).max().unwrap_or(0);
    let outline = Outline::new(&cells, INSETS[depth % INSETS.len()]);
    canvas.draw(Layer::Cage, drawing::polygons(&outline.loops, None, DASHES));

    let mut total = cage.total.map(|total| total.to_string()).unwrap_or_default();
    let has_room = |canvas: &mut Canvas, first| canvas.take(Spot::Total(first), 0) <= LAST_TOTAL;
    let is_crowded = depth >= INSETS.len() || !has_room(canvas, outline.pieces[0]);
    // An outline cannot show that pieces belong together, or that a cell counts twice.
    if outline.pieces.len() > 1 || cells.len() < cage.cells.len() || is_crowded {
        let names = canvas.names(&cage.cells, ", ");
        let sum = cage.total.map(|total| format!(", with a total of {total}")).unwrap_or_default();
        let (_, letter) = canvas.letter(format!("cage {names}{sum}"));
        canvas.note(format!("Cage {letter} is {names}{sum}."));
        total += &letter;
    }
    if total.is_empty() {
        return;
    }
    for first in outline.pieces {
        if !has_room(canvas, first) {
            continue;
        }
        let width = LETTER * TOTAL_SIZE * total.len() as f64 + 4.0;
        let before = canvas.take(Spot::Total(first), width as usize + 8) as f64;
        let middle = first.centre() + Point(before + width / 2.0 - 45.0, -34.0);
        canvas.draw(Layer::Label, drawing::rectangle(middle, width, 0.92 * TOTAL_SIZE, PAPER, None));
        canvas.draw(Layer::Label, drawing::label(middle, TOTAL_SIZE, INK, &total));
    }
}
