//! The title page, with the contents and how to play. All lengths are in millimetres.

use std::ops::RangeInclusive;

use super::page::{ACCENT, GREY, MARGIN};
use crate::write::drawing::prose::{self, Paragraph};
use crate::write::drawing::{self, Anchor, Font, INK, PAPER, Pen, Point, SHADE, Shape, pdf};

const HOW_TO_PLAY: &str = "Fill the grid so that every row, every column and every box holds each digit once. \
    A puzzle with other rules has them under its grid. Each puzzle has exactly one solution.";

/// The width of the contents, and of the text under them.
const COLUMN: f64 = 120.0;

/// A line of the contents.
pub(super) struct Line<'a> {
    pub(super) name: &'a str,
    pub(super) numbers: RangeInclusive<usize>,
    pub(super) page: usize,
}

/// Also says whether the title was cut short.
pub(super) fn draw(
    title: &str,
    contents: &[Line],
    puzzles: usize,
    Point(width, height): Point,
) -> (Shape, bool) {
    let at = |share: f64| Point(width / 2.0, share * height);
    let title = Paragraph::new(
        title,
        Font::new(17.0, ACCENT).bold(),
        Point(width - 3.0 * MARGIN, 0.19 * height),
        pdf::measure,
    );
    let count = format!(
        "{puzzles} {}",
        if puzzles == 1 { "puzzle, with its answer" } else { "puzzles, with answers" }
    );
    let small = Font::new(3.6, GREY);
    let shapes = [
        title.above(at(0.25)),
        drawing::label(at(0.25) + Point(0.0, 13.0), 6.0, GREY, &count),
        emblem().placed(at(0.44), 14.0),
        table(contents, at(0.58), 0.24 * height),
        Paragraph::new(HOW_TO_PLAY, small, Point(COLUMN, 20.0), pdf::measure).above(at(0.91)),
    ];
    (Shape::from_iter(shapes), title.is_cut)
}

/// A box with a few digits, in cells of 1 around the origin.
fn emblem() -> Shape {
    let cell = |index: i32| {
        let centre = Point(f64::from(index % 3 - 1), f64::from(index / 3 - 1));
        let is_filled = index % 2 == 0;
        let square = drawing::rectangle(
            centre,
            1.0,
            1.0,
            if is_filled { ACCENT } else { PAPER },
            Some(Pen::new(ACCENT, 0.04).sharp()),
        );
        let digit = is_filled.then(|| Font::new(0.62, PAPER).bold().write(centre, &(index + 1).to_string()));
        Shape::from_iter([square].into_iter().chain(digit))
    };
    (0..9).map(cell).collect()
}

/// The contents, downwards from the middle of their `top`, in no more than `height`.
fn table(contents: &[Line], top: Point, height: f64) -> Shape {
    let leading = (height / contents.len() as f64).min(9.0);
    let font = |colour, anchor| Font::new(leading / 2.0, colour).anchored(anchor);
    let row = |(index, Line { name, numbers, page }): (usize, &Line)| {
        let at = |x: f64, down: f64| top + Point((x - 0.5) * COLUMN, (index as f64 + down) * leading);
        let numbers = match (numbers.start(), numbers.end()) {
            (first, last) if first == last => first.to_string(),
            (first, last) => format!("{first}–{last}"),
        };
        let bold = font(INK, Anchor::Start).bold();
        Shape::from_iter([
            bold.write(at(0.0, 0.5), &prose::shorten(name, bold, 0.45 * COLUMN, pdf::measure)),
            font(GREY, Anchor::Middle).write(at(0.55, 0.5), &numbers),
            font(INK, Anchor::End).write(at(1.0, 0.5), &format!("page {page}")),
            drawing::line(&[at(0.0, 1.0), at(1.0, 1.0)], Pen::new(SHADE, 0.2).sharp()),
        ])
    };
    contents.iter().enumerate().map(row).collect()
}
