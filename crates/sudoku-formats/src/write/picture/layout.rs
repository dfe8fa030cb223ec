//! Stacks the parts of a picture, and makes room for the words around it.

use std::collections::BTreeMap;

use super::values::{self, Marks};
use super::{Highlight, Picture, highlights};
use crate::write::drawing::{FAINT, Font, Point, Shape, prose, svg};
use crate::write::figure::{CELL, Note, SmallPrint};

const EDGE: f64 = 16.0;
/// The room for the numbers of rows and columns.
const COORDINATES: f64 = 32.0;

pub(super) fn document(picture: &Picture) -> String {
    let (side, figure) = (picture.side(), &picture.figure);
    let size = CELL * side as f64;
    let [before, after] = figure.margins();
    let border = EDGE + if picture.has_coordinates { COORDINATES } else { 0.0 };
    let origin = Point((before.0 + border).ceil(), (before.1 + border).ceil());
    let Point(width, mut height) = origin + Point(size, size) + after;

    let mut drawn = BTreeMap::<_, Vec<_>>::new();
    figure.clue_shapes().for_each(|(index, shape)| drawn.entry(index).or_default().push(shape));
    let mut shapes =
        vec![Shape::from_iter([grid(picture, &drawn), coordinates(picture)]).placed(origin, 1.0)];

    let unseen = picture.clues.iter().filter(|(index, _)| !drawn.contains_key(index));
    let notes =
        figure.notes().iter().cloned().chain(unseen.map(|(&index, &why)| mention(picture, index, why)));
    let caption = picture.caption.lines().map(|line| Note::from(line.to_owned()));
    let font_size = 10.0 * (side.max(6) as f64).sqrt();
    for (class, notes, scale) in
        [("rules", Vec::from_iter(notes), 0.85), ("caption", Vec::from_iter(caption), 1.0)]
    {
        let room = Point(width - origin.0, f64::INFINITY);
        let print = SmallPrint::new(&notes, scale * font_size, room, prose::estimate);
        shapes.push(print.draw(Point(origin.0, height)).named(class));
        height += print.height();
    }

    // On a screen, a cell is as large as its pencil marks need.
    let pixels =
        figure.keypad.across.max(3) as f64 * if picture.counts.is_empty() { 20.0 } else { 32.0 } / CELL;
    let whole = Point((width + EDGE).ceil(), (height + EDGE).ceil());
    let attributes = format!(
        "width=\"{:.0}\" height=\"{:.0}\" class=\"sudoku\" data-side=\"{side}\" data-grid-x=\"{}\" \
         data-grid-y=\"{}\" data-grid-size=\"{size}\"",
        whole.0 * pixels,
        whole.1 * pixels,
        origin.0,
        origin.1
    );
    svg::document(whole, &attributes, shapes)
}

/// `drawn` has the shapes of each clue.
fn grid(picture: &Picture, drawn: &BTreeMap<usize, Vec<&Shape>>) -> Shape {
    let (figure, marks) = (&picture.figure, Marks::new(picture));
    let (mut under, mut over, mut badges) = (Vec::new(), Vec::new(), Vec::new());
    for cells in &picture.houses {
        let [shade, outline] = highlights::house(cells, picture.side());
        under.push(shade);
        over.push(outline);
    }
    for (&highlight, cells) in &picture.cells {
        let centres = || cells.iter().map(|&cell| figure.keypad.centre(cell));
        let class = format!("cells {}", highlight.name());
        under.push(Shape::from_iter(centres().map(|centre| highlight.cell(centre))).named(class));
        badges.extend(centres().filter_map(|centre| highlight.badge(centre + Point(39.0, -39.0))));
    }
    for (index, &highlight) in &picture.clues {
        let Some(shapes) = drawn.get(index) else { continue };
        under.push(highlight.halo(shapes).named(format!("halo {}", highlight.name())));
        badges.extend(highlights::edge(shapes[0]).and_then(|at| highlight.badge(at)));
    }
    let dress =
        |index, shape| Shape::Named { class: "clue".into(), clue: Some(index), shape: Box::new(shape) };
    Shape::from_iter([
        Shape::Group(under),
        figure.board(&dress),
        Shape::Group(over),
        picture.links.iter().map(|link| link.groups(&marks)).collect(),
        figure.givens(),
        values::entries(picture),
        marks.plain(),
        picture.links.iter().filter_map(|link| link.arrow(&marks)).collect(),
        marks.in_roles(),
        Shape::Group(badges).named("badges"),
    ])
}

fn coordinates(picture: &Picture) -> Shape {
    let [Point(left, top), _] = picture.figure.margins();
    let numbers = (1..=picture.side()).filter(|_| picture.has_coordinates).flat_map(|number| {
        let (along, out) = (CELL * (number as f64 - 0.5), 0.75 * COORDINATES);
        [Point(along, -top - out), Point(-left - out, along)].map(|at| (at, number.to_string()))
    });
    Font::new(24.0, FAINT).write_all(numbers).named("coordinates")
}

/// Says what a halo would, of a clue that has no picture.
fn mention(picture: &Picture, index: usize, highlight: Highlight) -> Note {
    let why = match highlight {
        Highlight::Used => "Used",
        Highlight::Wrong => "In conflict",
        Highlight::Needless => "Needless",
        Highlight::Differing => "In doubt",
    };
    format!("{why}: {}.", picture.variant.clues()[index].describe(picture.variant.puzzle().rules())).into()
}
