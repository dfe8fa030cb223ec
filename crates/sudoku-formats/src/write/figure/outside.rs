//! Clues outside the grid.

use sudoku_core::clue::{Clue, Edge, LittleKiller};

use super::canvas::{Canvas, Layer, Spot};
use super::geometry::Place;
use crate::write::drawing::{self, INK, Pen};

/// How many clues may stand one behind another. Any more go in the small print.
const DEEPEST: isize = 3;

const PEN: Pen = Pen::new(INK, 3.0);

/// What surrounds a number, to tell the kinds apart when a puzzle has several.
#[derive(Clone, Copy)]
pub(super) enum Frame {
    Bare,
    Circle,
    Square,
}

/// The nearest free place from which `first` is seen in `direction`.
fn behind(canvas: &mut Canvas, first: Place, (rows, columns): (isize, isize)) -> Option<Place> {
    let mut places = (1..=DEEPEST).map(|depth| first.step((-depth * rows, -depth * columns)));
    places.find(|&place| canvas.take(Spot::Outside(place), 1) == 0)
}

/// A number that looks along a row or a column. `meaning` is what it gives, such as "an X-sum".
pub(super) fn number(canvas: &mut Canvas, edge: Edge, number: u32, frame: Frame, meaning: &str) {
    let last = canvas.rules.side() as isize - 1;
    let (first, direction, whence, line) = match edge {
        Edge::Left(row) => (Place(row as isize, 0), (0, 1), "Left of row", row),
        Edge::Right(row) => (Place(row as isize, last), (0, -1), "Right of row", row),
        Edge::Top(column) => (Place(0, column as isize), (1, 0), "Above column", column),
        Edge::Bottom(column) => (Place(last, column as isize), (-1, 0), "Below column", column),
    };
    let Some(place) = behind(canvas, first, direction) else {
        return canvas.note(format!("{whence} {} is {meaning} of {number}.", line + 1));
    };
    let (at, number) = (place.centre() + place.centre().towards(first.centre()) * 6.0, number.to_string());
    let (shape, room, which) = match frame {
        Frame::Bare => (None, 62.0, "A plain"),
        Frame::Circle => (Some(drawing::circle(at, 35.0, None, Some(PEN))), 50.0, "A circled"),
        Frame::Square => (Some(drawing::rectangle(at, 64.0, 64.0, None, Some(PEN))), 52.0, "A boxed"),
    };
    let number = drawing::label(at, drawing::fitted(46.0, room, &number), INK, &number);
    canvas.draw(Layer::Mark, shape.into_iter().chain([number]).collect());
    canvas.include(at, 42.0);
    canvas.note(format!("{which} number outside is {meaning}."));
}

pub(super) fn little_killer(canvas: &mut Canvas, clue: &LittleKiller) {
    let sign = |is_forward| if is_forward { 1 } else { -1 };
    let (first, total) = (canvas.place(clue.start), clue.total.to_string());
    let Some(place) = behind(canvas, first, (sign(clue.down), sign(clue.right))) else {
        let names = canvas.names(&Clue::from(*clue).cells(canvas.rules), " + ");
        return canvas.note(format!("{names} = {total}"));
    };
    let (at, heading) = (place.centre(), place.centre().towards(first.centre()));
    let tip = at + heading * 61.0;
    canvas.draw(Layer::Mark, drawing::label(at, drawing::fitted(42.0, 60.0, &total), INK, &total));
    canvas.draw(Layer::Mark, drawing::line(&[at + heading * 32.0, tip], PEN));
    canvas.draw(Layer::Mark, drawing::chevron(tip, heading, 11.0, 8.0, PEN));
    canvas.include(at, 36.0);
}
