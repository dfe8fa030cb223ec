//! Measures text, and fits it into a space.

use std::mem;

use super::{Font, Point, Shape};

/// The width of a digit in font sizes.
pub(crate) const LETTER: f64 = 0.56;

/// The width of a text in a font.
pub(crate) type Measure = fn(&str, Font) -> f64;

/// A [`Measure`] for SVG, whose font the viewer chooses. It is a little over that of Helvetica.
pub(crate) fn estimate(text: &str, font: Font) -> f64 {
    let width = |letter: char| match letter {
        ' ' | 'i' | 'j' | 'l' | 'f' | 't' | 'I' | '.' | ',' | ':' | ';' | '\'' => 0.29,
        'r' | '(' | ')' | '-' => 0.35,
        'm' | 'w' | 'M' | 'W' | '%' | '@' | '…' | '—' | '\u{2E80}'.. => 1.0,
        _ if letter.is_uppercase() => 0.73,
        _ if letter.is_ascii() => 0.57,
        _ => 0.63,
    };
    text.chars().map(width).sum::<f64>() * font.size * if font.is_bold { 1.08 } else { 1.0 }
}

/// The largest font size up to `size` at which `digits` are no wider than `room`.
pub(crate) fn fitted(size: f64, room: f64, digits: &str) -> f64 {
    size.min(room / (LETTER * digits.chars().count() as f64))
}

/// Breaks `text` into lines no wider than `width`: at spaces, and within a word that fills a line.
pub(crate) fn wrap(text: &str, font: Font, width: f64, measure: Measure) -> Vec<String> {
    let (mut lines, mut line, mut used) = (Vec::new(), String::new(), 0.0);
    let space = measure(" ", font);
    for word in
        text.split(|letter: char| letter == ' ' || letter.is_control()).filter(|word| !word.is_empty())
    {
        let length = measure(word, font);
        if !line.is_empty() && used + space + length <= width {
            line.extend([" ", word]);
            used += space + length;
            continue;
        }
        for (index, letter) in word.char_indices() {
            let advance = measure(letter.encode_utf8(&mut [0; 4]), font);
            if !line.is_empty() && (index == 0 || (length > width && used + advance > width)) {
                lines.push(mem::take(&mut line));
                used = 0.0;
            }
            line.push(letter);
            used += advance;
        }
    }
    lines.extend((!line.is_empty()).then_some(line));
    lines
}

/// `text`, or as much of it as fits in `width` with an ellipsis.
pub(crate) fn shorten(text: &str, font: Font, width: f64, measure: Measure) -> String {
    if measure(text, font) <= width {
        return text.to_owned();
    }
    let mut room = width - measure("…", font);
    let fits = |letter: &char| {
        room -= measure(letter.encode_utf8(&mut [0; 4]), font);
        room >= 0.0
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

/// Text that was wrapped, shrunk and, as a last resort, cut short, to fit a space.
pub(crate) struct Paragraph {
    font: Font,
    lines: Vec<String>,
    pub(crate) is_cut: bool,
}

impl Paragraph {
    const LEADING: f64 = 1.2;
    /// The sizes to try, as parts of the font's own.
    const SCALES: [f64; 6] = [1.0, 0.9, 0.8, 0.7, 0.6, 0.5];

    pub(crate) fn new(text: &str, font: Font, Point(width, height): Point, measure: Measure) -> Self {
        let set = |scale: f64| {
            let font = Font { size: font.size * scale, ..font };
            let mut lines = wrap(text, font, width, measure);
            let most = ((height / (Self::LEADING * font.size)) as usize).max(1);
            let is_cut = lines.len() > most;
            if is_cut {
                lines[most - 1] = shorten(&lines[most - 1..=most].join(" "), font, width, measure);
                lines.truncate(most);
            }
            Self { font, lines, is_cut }
        };
        let [larger @ .., least] = Self::SCALES;
        larger.into_iter().map(set).find(|paragraph| !paragraph.is_cut).unwrap_or_else(|| set(least))
    }

    /// Draws the lines upwards from `foot`, which is on the baseline of the last.
    pub(crate) fn above(&self, foot: Point) -> Shape {
        let last = foot - self.font.baseline(Point::default());
        let rise =
            |index: usize| Point(0.0, (self.lines.len() - 1 - index) as f64 * Self::LEADING * self.font.size);
        self.font
            .write_all(self.lines.iter().enumerate().map(|(index, line)| (last - rise(index), line.clone())))
    }
}
