//! Lines with hollow ends: arrows, pills, double arrows, between lines and lockout lines.

use sudoku_core::clue::Arrow;

use super::canvas::{Canvas, Layer};
use super::geometry::Place;
use super::lines::{self, Style};
use crate::write::drawing::{self, Colour, FAINT, PAPER, Pen, Point};

const RADIUS: f64 = 39.0;
const SHAFT: Pen = Pen::new(FAINT, 4.0);
const BETWEEN: Style = &[Pen::new(Colour::new(0xa9b6c6), 9.0).sharp()];
const DOUBLE_ARROW: Style = &[SHAFT];
const LOCKOUT_EDGE: Pen = Pen::new(Colour::new(0x5b7fe0), 3.5);
pub(super) const LOCKOUT: Style = &[Pen::new(Colour::new(0xaabeef), 9.0).sharp()];

pub(super) fn arrow(canvas: &mut Canvas, arrow: &Arrow) {
    let bulb: Vec<Place> = canvas.places(&arrow.bulb);
    let centres = Vec::from_iter(bulb.iter().map(|place| place.centre()));
    if let [centre] = centres[..] {
        canvas.draw(Layer::End, drawing::circle(centre, RADIUS, None, Some(SHAFT)));
    } else {
        for (colour, width) in [(FAINT, 2.0 * RADIUS + SHAFT.width), (PAPER, 2.0 * RADIUS - SHAFT.width)] {
            canvas.draw(Layer::Pill, drawing::line(&centres, Pen::new(colour, width)));
        }
        if !bulb.is_sorted_by(|a, b| a < b && a.touches(*b)) {
            canvas.note(format!("One pill reads {}.", canvas.names(&arrow.bulb, ", ")));
        }
    }
    let first = canvas.place(arrow.shaft[0]);
    let distance = |&cell: &usize| {
        let Place(row, column) = canvas.place(cell);
        (row - first.0).pow(2) + (column - first.1).pow(2)
    };
    let root = arrow.bulb.iter().copied().min_by_key(distance).expect("an arrow has a bulb");
    let mut points = lines::course(canvas, "arrow", &[&[root], &arrow.shaft[..]].concat());
    let last = points.len() - 1;
    let heading = points[last - 1].towards(points[last]);
    points[0] = points[0] + points[0].towards(points[1]) * RADIUS;
    // The head stands past the middle of its cell, where a digit hides less of it.
    points[last] = points[last] + heading * 37.0;
    canvas.draw(Layer::ThinLine, drawing::line(&points, SHAFT));
    canvas.draw(Layer::ThinLine, drawing::chevron(points[last], heading, 12.0, 12.0, SHAFT));
}

/// Draws a line that stops short of the middles of its end cells. Returns each of those middles, with
/// the direction in which the line leaves it.
fn tether(
    canvas: &mut Canvas,
    mut points: Vec<Point>,
    style: Style,
    gap: fn(Point) -> f64,
) -> [(Point, Point); 2] {
    let last = points.len() - 1;
    let ends = [(0, 1), (last, last - 1)].map(|(end, next)| (points[end], points[end].towards(points[next])));
    [points[0], points[last]] = ends.map(|(centre, heading)| centre + heading * gap(heading));
    lines::stroke(canvas, &points, style);
    ends
}

pub(super) fn between(canvas: &mut Canvas, name: &str, cells: &[usize]) {
    let points = lines::course(canvas, name, cells);
    for (centre, _) in tether(canvas, points, BETWEEN, |_| RADIUS) {
        canvas.draw(
            Layer::End,
            drawing::circle(centre, RADIUS, None, Some(Pen::new(Colour::new(0x7d8da3), 4.0))),
        );
    }
    canvas.key(BETWEEN, "Between line: digits lie strictly between its circles.".to_owned());
}

pub(super) fn double_arrow(canvas: &mut Canvas, name: &str, cells: &[usize]) {
    let points = lines::course(canvas, name, cells);
    for (centre, heading) in tether(canvas, points, DOUBLE_ARROW, |_| RADIUS) {
        canvas.draw(Layer::End, drawing::circle(centre, RADIUS, None, Some(SHAFT)));
        let tip = centre + heading * (RADIUS + 2.0);
        canvas.draw(Layer::End, drawing::chevron(tip, heading * -1.0, 17.0, 14.0, SHAFT));
    }
    canvas.key(DOUBLE_ARROW, "Double arrow: its total is that of its two circles.".to_owned());
}

pub(super) fn lockout(canvas: &mut Canvas, name: &str, cells: &[usize]) {
    const REACH: f64 = 46.0;
    let points = lines::course(canvas, name, cells);
    for (centre, _) in tether(canvas, points, LOCKOUT, |Point(x, y)| REACH / (x.abs() + y.abs()) - 3.0) {
        let corners = [Point(0.0, -1.0), Point(1.0, 0.0), Point(0.0, 1.0), Point(-1.0, 0.0)];
        let diamond = corners.map(|corner| centre + corner * REACH).to_vec();
        canvas.draw(Layer::End, drawing::polygons(&[diamond], None, LOCKOUT_EDGE));
    }
}
