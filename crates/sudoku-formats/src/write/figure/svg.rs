//! The elements that a figure is made of: paths, circles, rectangles and text.

use super::geometry::Point;

/// How far below the middle of a line of text its baseline is, in font sizes.
/// Not every renderer honours `dominant-baseline`.
const BASELINE: f64 = 0.36;

/// The width of a digit in font sizes. Few letters are wider.
pub(in crate::write) const LETTER: f64 = 0.56;

pub(super) const WHITE: &str = "#fff";
pub(super) const BLACK: &str = "#000";

/// Okabe and Ito's colours, which most eyes can tell apart.
pub(super) const TINTS: [&str; 7] =
    ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#f0e442"];

/// How a line is stroked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pen {
    colour: &'static str,
    pub(super) width: f64,
    dashes: &'static str,
    is_round: bool,
}

impl Pen {
    /// An unbroken line with round ends.
    pub(super) const fn new(colour: &'static str, width: f64) -> Self {
        Self { colour, width, dashes: "", is_round: true }
    }

    /// `dashes` are the lengths of strokes and gaps in turn.
    pub(super) const fn dashed(self, dashes: &'static str) -> Self {
        Self { dashes, ..self }
    }

    /// With sharp corners, and ends cut straight.
    pub(super) const fn sharp(self) -> Self {
        Self { is_round: false, ..self }
    }

    fn attributes(self) -> String {
        let mut attributes = format!(" stroke=\"{}\" stroke-width=\"{:.1}\"", self.colour, self.width);
        if self.is_round {
            attributes += " stroke-linecap=\"round\" stroke-linejoin=\"round\"";
        }
        if !self.dashes.is_empty() {
            attributes += &format!(" stroke-dasharray=\"{}\"", self.dashes);
        }
        attributes
    }
}

fn paint(fill: &str, pen: Option<Pen>) -> String {
    format!("fill=\"{fill}\"{}", pen.map(Pen::attributes).unwrap_or_default())
}

fn through(points: &[Point]) -> String {
    let points = Vec::from_iter(points.iter().map(|Point(x, y)| format!("{x:.1} {y:.1}")));
    format!("M{}", points.join("L"))
}

fn closed(loops: &[Vec<Point>]) -> String {
    loops.iter().map(|corners| through(corners) + "z").collect()
}

pub(super) fn line(points: &[Point], pen: Pen) -> String {
    format!("<path d=\"{}\" {}/>\n", through(points), paint("none", Some(pen)))
}

pub(super) fn polygons(loops: &[Vec<Point>], fill: &str, pen: Pen) -> String {
    format!("<path d=\"{}\" {}/>\n", closed(loops), paint(fill, Some(pen)))
}

/// A wash of colour, through which others show.
pub(super) fn tint(loops: &[Vec<Point>], colour: &str) -> String {
    format!("<path d=\"{}\" fill=\"{colour}\" fill-opacity=\"0.2\"/>\n", closed(loops))
}

/// Two strokes that meet at `tip`, and point in `direction`.
pub(super) fn chevron(tip: Point, direction: Point, length: f64, spread: f64, pen: Pen) -> String {
    let (back, aside) = (tip - direction * length, direction.turned() * spread);
    line(&[back + aside, tip, back - aside], pen)
}

pub(super) fn circle(Point(x, y): Point, radius: f64, fill: &str, pen: Option<Pen>) -> String {
    format!("<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"{radius:.1}\" {}/>\n", paint(fill, pen))
}

pub(super) fn rectangle(centre: Point, width: f64, height: f64, fill: &str, pen: Option<Pen>) -> String {
    let Point(x, y) = centre - Point(width, height) * 0.5;
    let paint = paint(fill, pen);
    format!("<rect x=\"{x:.1}\" y=\"{y:.1}\" width=\"{width:.1}\" height=\"{height:.1}\" {paint}/>\n")
}

/// Text with its middle at a point, in a size and a colour of its own.
pub(super) fn label(Point(x, y): Point, size: f64, colour: &str, content: &str) -> String {
    let (y, content) = (y + BASELINE * size, escape(content));
    format!("<text x=\"{x:.1}\" y=\"{y:.1}\" font-size=\"{size:.1}\" fill=\"{colour}\">{content}</text>\n")
}

/// The largest font size up to `size` at which `content` is no wider than `room`.
pub(super) fn fitted(size: f64, room: f64, content: &str) -> f64 {
    size.min(room / (LETTER * content.chars().count() as f64))
}

/// A `text` element whose middle is at `x` and `y`, if its font has this `size`.
pub(in crate::write) fn text(x: f64, y: f64, size: f64, content: &str) -> String {
    format!("<text x=\"{x:.1}\" y=\"{:.1}\">{}</text>\n", y + BASELINE * size, escape(content))
}

fn escape(content: &str) -> String {
    let mut escaped = String::new();
    for symbol in content.chars() {
        match symbol {
            '&' => escaped += "&amp;",
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            // XML has no way at all to write most of these.
            _ if symbol.is_control() || matches!(symbol, '\u{FFFE}' | '\u{FFFF}') => escaped.push(' '),
            _ => escaped.push(symbol),
        }
    }
    escaped
}
