//! Lines through the middles of cells. Each kind has its usual colour, and a pattern of its own for
//! print in grey and for eyes that confuse colours.

use sudoku_core::clue::{Diagonal, Thermo};

use super::canvas::{Canvas, Layer};
use super::geometry::{CELL, Place};
use crate::write::drawing::{self, Colour, PAPER, Pen, Point, SHADE};

/// The strokes of a line, from the bottom up.
pub(super) type Style = &'static [Pen];

const THERMO: Style = &[Pen::new(SHADE, 26.0)];
const SLOW_THERMO: Style = &[Pen::new(SHADE, 26.0), Pen::new(PAPER, 7.0).dashed(14.0, 19.3)];
pub(super) const WHISPER: Style = &[Pen::new(Colour::new(0x7ddc7d), 15.0)];
pub(super) const RENBAN: Style = &[Pen::new(Colour::new(0xf2c4f2), 34.0)];
pub(super) const PALINDROME: Style =
    &[Pen::new(Colour::new(0xbbbbbb), 17.0), Pen::new(PAPER, 8.0).dashed(0.1, 19.9)];
pub(super) const REGION_SUM: Style = &[Pen::new(Colour::new(0x6ec1f5), 19.0), Pen::new(PAPER, 7.0)];
pub(super) const NABNER: Style =
    &[Pen::new(Colour::new(0xf0cd4f), 16.0).dashed(26.0, 24.0), Pen::new(Colour::new(0xf0cd4f), 4.0)];
pub(super) const ENTROPIC: Style =
    &[Pen::new(Colour::new(0xfbb68c), 6.0), Pen::new(Colour::new(0xfbb68c), 21.0).dashed(0.1, 33.2)];
pub(super) const MODULAR: Style =
    &[Pen::new(Colour::new(0x6fd3c7), 5.0), Pen::new(Colour::new(0x6fd3c7), 19.0).dashed(17.0, 16.3).sharp()];
pub(super) const ZIPPER: Style =
    &[Pen::new(Colour::new(0xb9a2ee), 7.0), Pen::new(Colour::new(0xb9a2ee), 22.0).dashed(4.0, 8.5).sharp()];
pub(super) const CUSTOM: Style = &[Pen::new(Colour::new(0xc49a75), 10.0).dashed(0.1, 14.2)];

/// The middles of the cells of a line. If it jumps, which a picture cannot show, a note lists them.
pub(super) fn course(canvas: &mut Canvas, name: &str, cells: &[usize]) -> Vec<Point> {
    let places: Vec<Place> = canvas.places(cells);
    if !places.windows(2).all(|pair| pair[0].touches(pair[1])) {
        canvas.note(format!("One {name} has only the cells {}.", canvas.names(cells, ", ")));
    }
    match places[..] {
        [only] => [-25.0, 25.0].map(|x| only.centre() + Point(x, 0.0)).to_vec(),
        _ => places.into_iter().map(Place::centre).collect(),
    }
}

/// Wide lines go under narrow ones, so that both show where they run together.
pub(super) fn stroke(canvas: &mut Canvas, points: &[Point], style: Style) {
    let layer = match style[0].width {
        25.0.. => Layer::WideLine,
        15.0.. => Layer::Line,
        _ => Layer::ThinLine,
    };
    canvas.draw(layer, style.iter().map(|&pen| drawing::line(points, pen)).collect());
}

pub(super) fn thermo(canvas: &mut Canvas, name: &str, thermo: &Thermo) {
    let points = course(canvas, name, &thermo.cells);
    let bulb = drawing::circle(canvas.place(thermo.cells[0]).centre(), 37.0, SHADE, None);
    stroke(canvas, &points, if thermo.is_slow { SLOW_THERMO } else { THERMO });
    canvas.draw(Layer::WideLine, bulb);
    if thermo.is_slow {
        canvas.key(SLOW_THERMO, "Slow thermometer: digits never fall.".to_owned());
    }
}

pub(super) fn diagonal(canvas: &mut Canvas, diagonal: Diagonal) {
    let size = CELL * canvas.rules.side() as f64;
    let (left, right) = if diagonal == Diagonal::Rising { (size, 0.0) } else { (0.0, size) };
    canvas.draw(
        Layer::ThinLine,
        drawing::line(&[Point(0.0, left), Point(size, right)], Pen::new(Colour::new(0x34a8e0), 3.0)),
    );
}
