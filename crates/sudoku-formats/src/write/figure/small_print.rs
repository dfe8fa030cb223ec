//! The notes under a grid: a key to its lines, and the rules that have no picture.

use crate::write::drawing::prose::{self, Measure};
use crate::write::drawing::{self, Anchor, Font, INK, Pen, Point, Shape};

/// The font in the notes' own units, in which a sample of a line looks as it does in the grid.
const FONT: Font = Font::new(40.0, INK).anchored(Anchor::Start);
const LEADING: f64 = 1.3 * FONT.size;
/// The room for a sample.
const INDENT: f64 = 3.4 * FONT.size;

#[derive(Clone, Debug)]
pub(crate) struct Note {
    /// The strokes of the line that it explains, if any.
    pub(super) sample: &'static [Pen],
    pub(super) words: String,
}

impl From<String> for Note {
    fn from(words: String) -> Self {
        Self { sample: &[], words }
    }
}

/// Notes broken into rows.
pub(crate) struct SmallPrint {
    rows: Vec<Row>,
    scale: f64,
}

struct Row {
    sample: &'static [Pen],
    indent: f64,
    end: f64,
    words: String,
}

impl SmallPrint {
    /// Sets `notes` at the font `size`, or as much smaller as it takes to fit them all in the space.
    pub(crate) fn new(notes: &[Note], mut size: f64, Point(width, height): Point, measure: Measure) -> Self {
        loop {
            let scale = size / FONT.size;
            let rows = notes.iter().flat_map(|note| wrap(note, width / scale, measure)).collect();
            let print = Self { rows, scale };
            if print.height() <= height {
                return print;
            }
            size *= 0.95;
        }
    }

    pub(crate) fn width(&self) -> f64 {
        self.rows.iter().map(|row| row.end).fold(0.0, f64::max) * self.scale
    }

    pub(crate) fn height(&self) -> f64 {
        if self.rows.is_empty() { 0.0 } else { (self.rows.len() as f64 + 0.5) * LEADING * self.scale }
    }

    /// The notes, with their top left corner at `corner`.
    pub(crate) fn draw(&self, corner: Point) -> Shape {
        let rows = || self.rows.iter().zip((1..).map(|number| f64::from(number) * LEADING));
        let samples = rows().flat_map(|(row, y)| {
            let ends = [Point(0.45 * FONT.size, y), Point(INDENT - 0.7 * FONT.size, y)];
            row.sample.iter().map(move |&pen| drawing::line(&ends, pen))
        });
        let words = FONT.write_all(rows().map(|(row, y)| (Point(row.indent, y), row.words.clone())));
        Shape::from_iter(samples.chain([words])).placed(corner, self.scale).named("notes")
    }
}

fn wrap(note: &Note, width: f64, measure: Measure) -> impl Iterator<Item = Row> {
    let indent = if note.sample.is_empty() { 0.0 } else { INDENT };
    let lines = prose::wrap(&note.words, FONT, width - indent, measure);
    lines.into_iter().enumerate().map(move |(index, words)| {
        let sample = if index == 0 { note.sample } else { &[] };
        Row { sample, indent, end: indent + measure(&words, FONT), words }
    })
}
