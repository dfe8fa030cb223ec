//! The notes under a grid: a key to its lines, and the rules that have no picture.

use super::geometry::Point;
use super::svg::{self, LETTER, Pen};

/// The font size in the notes' own units, in which a sample of a line looks as it does in the grid.
const SIZE: f64 = 40.0;
const LEADING: f64 = 1.3 * SIZE;
/// The width of a letter in font sizes. On average, prose is narrower than digits.
const PROSE: f64 = 0.93 * LETTER;
/// The room for a sample, in letters.
const INDENT: usize = 6;

#[derive(Clone, Debug)]
pub(super) struct Note {
    /// The strokes of the line that it explains, if any.
    pub(super) sample: &'static [Pen],
    pub(super) words: String,
}

/// Notes broken into rows.
pub(in crate::write) struct SmallPrint {
    rows: Vec<Row>,
    scale: f64,
}

struct Row {
    sample: &'static [Pen],
    indent: usize,
    words: String,
}

impl SmallPrint {
    /// Sets `notes` at the font `size`, or as much smaller as it takes to fit them all in the space.
    pub(super) fn new(notes: &[Note], mut size: f64, width: f64, height: f64) -> Self {
        loop {
            let letters = (width / (PROSE * size)) as usize;
            let rows = notes.iter().flat_map(|note| wrap(note, letters)).collect();
            let print = Self { rows, scale: size / SIZE };
            if print.height() <= height {
                return print;
            }
            size *= 0.95;
        }
    }

    pub(in crate::write) fn width(&self) -> f64 {
        let letters = self.rows.iter().map(|row| row.indent + row.words.chars().count()).max();
        letters.unwrap_or(0) as f64 * PROSE * SIZE * self.scale
    }

    pub(in crate::write) fn height(&self) -> f64 {
        if self.rows.is_empty() { 0.0 } else { (self.rows.len() as f64 + 0.5) * LEADING * self.scale }
    }

    /// Appends the notes with their top left corner at `x` and `y`.
    pub(in crate::write) fn draw(&self, out: &mut String, x: f64, y: f64) {
        if self.rows.is_empty() {
            return;
        }
        *out += &format!(
            "<g class=\"notes\" transform=\"translate({x:.2} {y:.2}) scale({:.5})\" \
             font-size=\"{SIZE}\" text-anchor=\"start\">\n",
            self.scale
        );
        for (index, row) in self.rows.iter().enumerate() {
            let (x, y) = (row.indent as f64 * LETTER * SIZE, (index + 1) as f64 * LEADING);
            let sample = [Point(0.45 * SIZE, y), Point(x - 0.7 * SIZE, y)];
            out.extend(row.sample.iter().map(|&pen| svg::line(&sample, pen)));
            *out += &svg::text(x, y, SIZE, &row.words);
        }
        *out += "</g>\n";
    }
}

fn wrap(note: &Note, letters: usize) -> Vec<Row> {
    let indent = if note.sample.is_empty() { 0 } else { INDENT };
    let mut rows = Vec::new();
    let mut row = Row { sample: note.sample, indent, words: String::new() };
    let mut used = indent;
    for word in note.words.split(' ') {
        let length = word.chars().count();
        if !row.words.is_empty() {
            if used + length > letters {
                rows.push(row);
                row = Row { sample: &[], indent: indent.max(1), words: String::new() };
                used = row.indent;
            } else {
                row.words.push(' ');
            }
        }
        row.words += word;
        used += length + 1;
    }
    rows.push(row);
    rows
}
