//! Draws attention to cells, houses and clues.

use crate::write::drawing::{self, Colour, Font, Form, PAPER, Pen, Point, Shape};
use crate::write::figure::{CELL, Outline};

const AREA: Colour = Colour::named("area", 0xd9a400);

/// Why a cell or a clue of a [`Picture`](crate::Picture) stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Highlight {
    /// An argument rests on it. Blue, with a frame.
    Used,
    /// A mistake, or part of a conflict. Red, with a heavy frame and `!`.
    Wrong,
    /// The puzzle would be unique without it. Purple, with a dotted frame and `−`.
    Needless,
    /// Two solutions differ in it. Orange, with a dashed frame and `?`.
    Differing,
}

impl Highlight {
    pub(super) fn name(self) -> &'static str {
        self.colour().tone
    }

    pub(super) fn colour(self) -> Colour {
        match self {
            Self::Used => Colour::named("used", 0x0b62b0),
            Self::Wrong => Colour::named("wrong", 0xc8281e),
            Self::Needless => Colour::named("needless", 0x8347ad),
            Self::Differing => Colour::named("differing", 0xb85c00),
        }
    }

    /// A pale colour to go behind text.
    pub(super) fn wash(self) -> Colour {
        match self {
            Self::Used => Colour::named("used-wash", 0xcfe5fa),
            Self::Wrong => Colour::named("wrong-wash", 0xfbcfca),
            Self::Needless => Colour::named("needless-wash", 0xe4d2f4),
            Self::Differing => Colour::named("differing-wash", 0xfde2bd),
        }
    }

    /// What goes under the lines of the grid, for a cell with this `centre`.
    pub(super) fn cell(self, centre: Point) -> Shape {
        let pen = Pen::new(self.colour(), 2.5);
        let pen = match self {
            Self::Used => pen,
            Self::Wrong => Pen { width: 5.0, ..pen },
            Self::Needless => Pen { width: 4.0, ..pen }.dashed(0.1, 7.9),
            Self::Differing => pen.dashed(14.0, 8.5),
        };
        let frame = drawing::rectangle(centre, CELL - 8.0, CELL - 8.0, None, Some(pen));
        Shape::from_iter([drawing::rectangle(centre, CELL, CELL, self.wash(), None), frame])
    }

    /// A sign on a disc, which goes over everything. [`Used`](Self::Used) has none.
    pub(super) fn badge(self, at: Point) -> Option<Shape> {
        let sign = match self {
            Self::Used => return None,
            Self::Wrong => "!",
            Self::Needless => "−",
            Self::Differing => "?",
        };
        let disc = drawing::circle(at, 12.0, self.colour(), Some(Pen::new(PAPER, 2.0)));
        Some(Shape::from_iter([disc, Font::new(20.0, PAPER).bold().write(at, sign)]))
    }

    /// A pale band with a dark edge, to go under the shapes of a clue.
    pub(super) fn halo(self, shapes: &[&Shape]) -> Shape {
        let bands = [(self.colour(), 17.0), (self.wash(), 13.0)];
        let forms = Vec::from_iter(shapes.iter().flat_map(|shape| forms(shape)));
        let band = |(colour, extra): (Colour, f64)| {
            forms.iter().map(move |(form, width)| {
                let pen = Some(Pen::new(colour, width + extra));
                Shape::Painted { form: form.clone(), fill: None, is_tint: false, pen }
            })
        };
        bands.into_iter().flat_map(band).collect()
    }
}

/// The forms in `shape`, each with the width of its pen. Text counts as a disc.
fn forms(shape: &Shape) -> Vec<(Form, f64)> {
    match shape {
        Shape::Painted { form, pen, .. } => vec![(form.clone(), pen.map_or(0.0, |pen| pen.width))],
        Shape::Text { font, lines } => {
            let radius = 0.25 * font.size;
            lines.iter().map(|&(centre, _)| (Form::Circle { centre, radius }, 2.0 * radius)).collect()
        }
        Shape::Group(shapes) => shapes.iter().flat_map(forms).collect(),
        Shape::Named { shape, .. } | Shape::Placed { shape, .. } => forms(shape),
    }
}

/// A point on the edge of a clue, for its badge.
pub(super) fn edge(shape: &Shape) -> Option<Point> {
    match forms(shape).first()? {
        (Form::Path { runs, is_closed: true }, _) => runs.first()?.first().copied(),
        (Form::Path { runs, .. }, _) => runs.first()?.first_chunk().map(|&[a, b]| a + a.towards(b) * 50.0),
        (Form::Circle { centre, radius }, width) => Some(*centre + Point(0.7, -0.7) * (radius + width + 9.0)),
        (Form::Rectangle { corner, size }, _) => Some(*corner + Point(size.0, 0.0)),
    }
}

/// The shade that goes under the cells of a house, and the outline that goes over the grid.
pub(super) fn house(cells: &[usize], side: usize) -> [Shape; 2] {
    let Outline { loops, .. } = Outline::of(cells, side, 0.0);
    [drawing::tint(&loops, AREA), drawing::polygons(&loops, None, Pen::new(AREA, 7.0))]
        .map(|shape| shape.named("area"))
}
