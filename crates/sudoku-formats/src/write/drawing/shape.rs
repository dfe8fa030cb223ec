//! Lines, circles, rectangles, text, and groups of them.

use super::{Colour, Font, Pen, Point};

#[derive(Clone, Debug)]
pub(crate) enum Form {
    Path { runs: Vec<Vec<Point>>, is_closed: bool },
    Circle { centre: Point, radius: f64 },
    Rectangle { corner: Point, size: Point },
}

#[derive(Clone, Debug)]
pub(crate) enum Shape {
    /// A tint lets what is under it show through its fill.
    Painted {
        form: Form,
        fill: Option<Colour>,
        is_tint: bool,
        pen: Option<Pen>,
    },
    /// Lines of text, each at its point.
    Text {
        font: Font,
        lines: Vec<(Point, String)>,
    },
    Group(Vec<Shape>),
    /// A shape with a class for style sheets, and perhaps the index of the clue that it shows.
    Named {
        class: String,
        clue: Option<usize>,
        shape: Box<Shape>,
    },
    /// A shape in units of its own.
    Placed {
        origin: Point,
        scale: f64,
        shape: Box<Shape>,
    },
}

impl FromIterator<Self> for Shape {
    fn from_iter<I: IntoIterator<Item = Self>>(shapes: I) -> Self {
        Self::Group(Vec::from_iter(shapes))
    }
}

impl Shape {
    pub(crate) fn named(self, class: impl Into<String>) -> Self {
        Self::Named { class: class.into(), clue: None, shape: Box::new(self) }
    }

    pub(crate) fn placed(self, origin: Point, scale: f64) -> Self {
        Self::Placed { origin, scale, shape: Box::new(self) }
    }

    pub(crate) fn is_empty(&self) -> bool {
        match self {
            Self::Painted { form, .. } => matches!(form, Form::Path { runs, .. } if runs.is_empty()),
            Self::Text { lines, .. } => lines.iter().all(|(_, line)| line.is_empty()),
            Self::Group(shapes) => shapes.iter().all(Self::is_empty),
            Self::Named { shape, .. } | Self::Placed { shape, .. } => shape.is_empty(),
        }
    }
}

impl Font {
    pub(crate) fn write(self, at: Point, text: &str) -> Shape {
        self.write_all([(at, text.to_owned())])
    }

    pub(crate) fn write_all(self, lines: impl IntoIterator<Item = (Point, String)>) -> Shape {
        Shape::Text { font: self, lines: Vec::from_iter(lines) }
    }
}

fn painted(form: Form, fill: impl Into<Option<Colour>>, pen: Option<Pen>) -> Shape {
    Shape::Painted { form, fill: fill.into(), is_tint: false, pen }
}

pub(crate) fn line(points: &[Point], pen: Pen) -> Shape {
    strokes([points.to_vec()], pen)
}

pub(crate) fn strokes(runs: impl IntoIterator<Item = Vec<Point>>, pen: Pen) -> Shape {
    painted(Form::Path { runs: Vec::from_iter(runs), is_closed: false }, None, Some(pen))
}

pub(crate) fn polygons(loops: &[Vec<Point>], fill: impl Into<Option<Colour>>, pen: Pen) -> Shape {
    painted(Form::Path { runs: loops.to_vec(), is_closed: true }, fill, Some(pen))
}

/// A wash of colour, through which others show.
pub(crate) fn tint(loops: &[Vec<Point>], colour: Colour) -> Shape {
    let form = Form::Path { runs: loops.to_vec(), is_closed: true };
    Shape::Painted { form, fill: Some(colour), is_tint: true, pen: None }
}

/// Two strokes that meet at `tip`, and point in `direction`.
pub(crate) fn chevron(tip: Point, direction: Point, length: f64, spread: f64, pen: Pen) -> Shape {
    let (back, aside) = (tip - direction * length, direction.turned() * spread);
    line(&[back + aside, tip, back - aside], pen)
}

pub(crate) fn circle(centre: Point, radius: f64, fill: impl Into<Option<Colour>>, pen: Option<Pen>) -> Shape {
    painted(Form::Circle { centre, radius }, fill, pen)
}

pub(crate) fn rectangle(
    centre: Point,
    width: f64,
    height: f64,
    fill: impl Into<Option<Colour>>,
    pen: Option<Pen>,
) -> Shape {
    let size = Point(width, height);
    painted(Form::Rectangle { corner: centre - size * 0.5, size }, fill, pen)
}

/// Plain text with its middle at a point.
pub(crate) fn label(middle: Point, size: f64, colour: Colour, text: &str) -> Shape {
    Font::new(size, colour).write(middle, text)
}
