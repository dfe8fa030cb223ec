//! Clues that colour whole cells: regions, clones, fortresses, indexers and parity.

use std::collections::BTreeSet;

use sudoku_core::clue::{Clones, Fortress, Indexer, Parity, Windoku, Within};

use super::canvas::{Canvas, Layer};
use super::geometry::{Outline, Place, SIDES};
use crate::write::drawing::{self, Colour, PENCIL, Pen, SHADE, TINTS};

const GREY: Colour = PENCIL.in_shade(0x555555);

fn shade(canvas: &mut Canvas, cells: &BTreeSet<Place>, colour: Colour) {
    canvas.draw(Layer::Tint, drawing::tint(&Outline::new(cells, 0.0).loops, colour));
}

/// Cells that all differ. The outline parts regions that touch, and a letter joins the pieces of one.
pub(super) fn region(canvas: &mut Canvas, cells: &[usize]) {
    let (index, letter) = canvas.letter(format!("region {cells:?}"));
    let (cells, colour) = (canvas.places(cells), TINTS[index % TINTS.len()]);
    shade(canvas, &cells, colour);
    let outline = Outline::new(&cells, 5.0);
    canvas.draw(Layer::Tint, drawing::polygons(&outline.loops, None, Pen::new(colour, 2.0).sharp()));
    if outline.pieces.len() > 1 {
        outline.pieces.iter().for_each(|&first| canvas.tag(first, &letter));
    }
    canvas.note("No digit repeats in an outlined, coloured region.");
}

pub(super) fn windows(canvas: &mut Canvas) {
    for window in Windoku::windows(canvas.rules.side()) {
        shade(canvas, &canvas.places(&window), GREY);
    }
    canvas.note("No digit repeats in a grey window.");
}

pub(super) fn clones(canvas: &mut Canvas, clones: &Clones) {
    let (index, letter) = canvas.letter(format!("{clones:?}"));
    let [cells, copies]: [Vec<_>; 2] = [&clones.cells, &clones.copies].map(|shape| canvas.places(shape));
    let shift = (copies[0].0 - cells[0].0, copies[0].1 - cells[0].1);
    let mut is_evident = cells.iter().zip(&copies).all(|(cell, &copy)| cell.step(shift) == copy);
    // Shapes that touch look like one.
    is_evident &= Outline::new(&cells.iter().chain(&copies).copied().collect(), 0.0).pieces.len() == 2;
    for shape in [cells, copies].map(BTreeSet::from_iter) {
        shade(canvas, &shape, TINTS[index % TINTS.len()]);
        let pieces = Outline::new(&shape, 0.0).pieces;
        is_evident &= pieces.len() == 1;
        shape.iter().for_each(|&cell| canvas.tag(cell, &letter));
    }
    if is_evident {
        canvas.note("Two shaded shapes with one letter are clones.");
    } else {
        let [cells, copies] = [&clones.cells, &clones.copies].map(|shape| canvas.names(shape, ", "));
        canvas.note(format!("Clone {letter}: {cells} equal {copies}, in that order."));
    }
}

/// Grey cells, with a sign on each wall that points at the lesser side.
pub(super) fn fortress(canvas: &mut Canvas, fortress: &Fortress) {
    let cells = canvas.places(&fortress.cells);
    shade(canvas, &cells, GREY);
    let (reach, sign) = if fortress.is_maximum { (45.0, 1.0) } else { (35.0, -1.0) };
    for cell in &cells {
        for other in SIDES.map(|side| cell.step(side)) {
            if other.is_inside(canvas.rules.side()) && !cells.contains(&other) {
                let out = cell.centre().towards(other.centre());
                let sign = drawing::chevron(
                    cell.centre() + out * reach,
                    out * sign,
                    9.0,
                    11.0,
                    Pen::new(PENCIL, 3.0),
                );
                canvas.draw(Layer::Mark, sign);
            }
        }
    }
}

pub(super) fn indexer(canvas: &mut Canvas, indexer: &Indexer) {
    let (colour, tag, meaning) = match indexer.within {
        Within::Row => (Colour::new(0xe00000), "C", "the column where its row has its column number"),
        Within::Column => (Colour::new(0x0072e0), "R", "the row where its column has its row number"),
        Within::Region => (Colour::new(0x00a040), "B", "the place where its region has its place number"),
    };
    let cell = canvas.place(indexer.cell);
    shade(canvas, &BTreeSet::from([cell]), colour);
    canvas.tag(cell, tag);
    canvas.note(format!("Indexer {tag}: gives {meaning}."));
}

/// A circle for odd and a square for even. Its edge tells it from the bulb of a thermometer.
pub(super) fn parity(canvas: &mut Canvas, parity: &Parity) {
    let (centre, fill, edge) = (
        canvas.place(parity.cell).centre(),
        SHADE.in_shade(0xdedede),
        Some(Pen::new(Colour::new(0xaaaaaa), 1.5)),
    );
    let shape = if parity.is_odd {
        drawing::circle(centre, 39.0, fill, edge)
    } else {
        drawing::rectangle(centre, 72.0, 72.0, fill, edge)
    };
    canvas.draw(Layer::Parity, shape);
}
