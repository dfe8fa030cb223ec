//! Clues on the lines of the grid: dots, X and V, inequality signs and quadruples.

use std::collections::BTreeSet;

use sudoku_core::clue::{GreaterThan, Mark, Quadruple, Relation};

use super::canvas::{Canvas, Layer, Spot};
use super::geometry::{CELL, Place};
use super::wording;
use crate::write::drawing::{self, Colour, INK, PAPER, Pen, Point, Shape};

const EDGE: Option<Pen> = Some(Pen::new(INK, 2.5));
/// A dot means what its colour is, so a dark page must not swap these as it does ink and paper.
const WHITE: Colour = Colour::new(0xffffff);
const BLACK: Colour = Colour::new(0x000000);

/// A free point on the border of two cells, if they have a border and it has room.
fn on_border(canvas: &mut Canvas, cells: [usize; 2]) -> Option<Point> {
    let [a, b] = cells.map(|cell| canvas.place(cell));
    if !a.borders(b) {
        return None;
    }
    let (a, b) = (a.min(b), a.max(b));
    let offset = *[0.0, 30.0, -30.0].get(canvas.take(Spot::Border(a, b), 1))?;
    Some((a.centre() + b.centre()) * 0.5 + a.centre().towards(b.centre()).turned() * offset)
}

pub(super) fn mark(canvas: &mut Canvas, mark: &Mark) {
    let Some(at) = on_border(canvas, mark.cells) else {
        return wording::pair(canvas, mark);
    };
    let label = |colour, size, content: &str| {
        drawing::label(at, drawing::fitted(size, 26.0, content), colour, content)
    };
    let dot = |fill: Colour, ink, number: u8| {
        Shape::from_iter([drawing::circle(at, 15.0, fill, EDGE), label(ink, 23.0, &number.to_string())])
    };
    let letter =
        |letter| Shape::from_iter([drawing::circle(at, 15.0, PAPER, None), label(INK, 32.0, letter)]);
    let shape = match mark.relation {
        Relation::Difference(1) => drawing::circle(at, 11.0, WHITE, EDGE),
        Relation::Ratio(2) => drawing::circle(at, 11.0, BLACK, EDGE),
        Relation::Difference(difference) => dot(WHITE, BLACK, difference),
        Relation::Ratio(ratio) => dot(BLACK, WHITE, ratio),
        Relation::Sum(10) => letter("X"),
        Relation::Sum(5) => letter("V"),
        Relation::Sum(total) => {
            canvas.note("A boxed number on a border is the total of its two cells.");
            Shape::from_iter([
                drawing::rectangle(at, 30.0, 28.0, PAPER, EDGE),
                label(INK, 22.0, &total.to_string()),
            ])
        }
        _ => return wording::pair(canvas, mark),
    };
    canvas.draw(Layer::Mark, shape);
}

pub(super) fn greater_than(canvas: &mut Canvas, sign: &GreaterThan) {
    let Some(at) = on_border(canvas, sign.cells) else {
        return canvas.note(canvas.names(&sign.cells, " > "));
    };
    let [greater, lesser] = sign.cells.map(|cell| canvas.place(cell).centre());
    let heading = greater.towards(lesser);
    canvas.draw(Layer::Mark, drawing::circle(at, 14.0, PAPER, None));
    canvas.draw(Layer::Mark, drawing::chevron(at + heading * 9.0, heading, 17.0, 11.0, Pen::new(INK, 3.5)));
}

pub(super) fn quadruple(canvas: &mut Canvas, quadruple: &Quadruple) {
    let cells: Vec<Place> = canvas.places(&quadruple.cells);
    let square = [(0, 0), (0, 1), (1, 0), (1, 1)];
    let is_surrounded = |vertex: &Place| {
        let around = square.map(|(rows, columns)| vertex.step((-rows, -columns)));
        let around = BTreeSet::from_iter(around.iter().filter(|cell| cell.is_inside(canvas.rules.side())));
        around.len() == cells.len() && around == BTreeSet::from_iter(&cells)
    };
    let vertex = square.map(|by| cells[0].step(by)).into_iter().find(is_surrounded);
    let Some(vertex) = vertex.filter(|&vertex| canvas.take(Spot::Vertex(vertex), 1) == 0) else {
        return wording::contents(canvas, &quadruple.cells, &quadruple.values, false);
    };
    const RADIUS: f64 = 27.0;
    let at = vertex.centre() - Point(CELL, CELL) * 0.5;
    canvas.draw(Layer::Mark, drawing::circle(at, RADIUS, PAPER, EDGE));
    canvas.include(at, RADIUS + 2.0);
    // The circle covers the corners where a total and a tag would go.
    canvas.take(Spot::Total(vertex), 24);
    canvas.take(Spot::Tag(vertex.step((-1, -1))), 14);
    let rows = Vec::from_iter(quadruple.values.chunks(2).map(|values| canvas.spell(values, " ")));
    let size = rows.iter().map(|row| drawing::fitted(22.0, 46.0, row)).fold(f64::INFINITY, f64::min);
    for (index, row) in rows.iter().enumerate() {
        let y = 0.9 * size * (index as f64 - (rows.len() - 1) as f64 / 2.0);
        canvas.draw(Layer::Mark, drawing::label(at + Point(0.0, y), size, INK, row));
    }
}
