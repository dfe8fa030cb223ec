//! The line above a puzzle.

use super::drawing::prose::{self, Measure, Paragraph};
use super::drawing::{Anchor, Colour, Font, INK, PENCIL, Point, Shape};

/// What stands above a puzzle: its number in bold, its own title, and a label at the right.
///
/// A long title wraps and shrinks, and only then is cut short.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Caption {
    number: Option<u64>,
    title: String,
    label: String,
}

impl Caption {
    /// An empty caption.
    pub fn new() -> Self {
        Self::default()
    }

    /// Numbers the puzzle.
    #[must_use]
    pub fn with_number(self, number: u64) -> Self {
        Self { number: Some(number), ..self }
    }

    /// Gives the puzzle's own title, which may be any text.
    #[must_use]
    pub fn with_title(self, title: &str) -> Self {
        Self { title: title.to_owned(), ..self }
    }

    /// Adds a word or two, such as a difficulty.
    #[must_use]
    pub fn with_label(self, label: &str) -> Self {
        Self { label: label.to_owned(), ..self }
    }

    /// Fills a strip that lies on top of a grid. Also says whether the title was cut short.
    pub(super) fn draw(
        &self,
        corner: Point,
        width: f64,
        height: f64,
        accent: Colour,
        measure: Measure,
    ) -> (Shape, bool) {
        let size = (0.46 * height).min(width / 14.0);
        let (foot, gap) = (corner + Point(0.0, 0.74 * height), 0.7 * size);
        let on_baseline =
            |font: Font, x: f64, text: &str| font.write(foot - font.baseline(Point(-x, 0.0)), text);

        let bold = Font::new(1.25 * size, accent).bold().anchored(Anchor::Start);
        let number = self.number.map(|number| number.to_string()).unwrap_or_default();
        let start = if number.is_empty() { 0.0 } else { measure(&number, bold) + gap };

        let small = Font::new(0.85 * size, PENCIL.in_shade(0x666666)).anchored(Anchor::End);
        let room = if self.title.is_empty() { width - start } else { 0.45 * width };
        let label = prose::shorten(&self.label, small, room, measure);
        let end = if label.is_empty() { width } else { width - measure(&label, small) - gap };

        let plain = Font::new(size, INK).anchored(Anchor::Start);
        let title = Paragraph::new(&self.title, plain, Point(end - start, 0.9 * height), measure);
        let parts = [
            on_baseline(bold, 0.0, &number),
            title.above(foot + Point(start, 0.0)),
            on_baseline(small, width, &label),
        ];
        (Shape::from_iter(parts).named("caption"), title.is_cut)
    }
}
