//! A bar for each name, as SVG.

use std::io;

use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use unicode_width::UnicodeWidthStr;

use crate::Cell;
use crate::cell::printable;
use crate::page::{self, COLOURS, Drawn, FONT, Page, Picture};

/// A chart of level bars on an even scale from 0, each with its name before it and its value after it.
///
/// ```
/// use readout::{BarChart, Cell};
///
/// let svg = BarChart::new("Runs solved (%)").with_scale(100.0).with_bar("steepest", Cell::Number(14.3, 1)).to_svg()?;
/// assert!(svg.contains("steepest") && svg.contains("14.3"));
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct BarChart {
    title: String,
    scale: f64,
    bars: Vec<(String, Cell)>,
}

const TOP: i32 = 52;
const ROW: i32 = 30;
const LONGEST_BAR: i32 = 440;

impl BarChart {
    /// A chart with no bars.
    pub fn new(title: &str) -> Self {
        Self { title: printable(title), scale: 0.0, bars: Vec::new() }
    }

    /// Has the scale reach at least this value. Otherwise it ends at the largest.
    pub fn with_scale(self, scale: f64) -> Self {
        Self { scale, ..self }
    }

    /// Adds a bar under the others. A value that is no positive number is only written.
    pub fn with_bar(mut self, name: &str, value: impl Into<Cell>) -> Self {
        self.bars.push((printable(name), value.into()));
        self
    }

    /// The picture, as the text of an SVG file.
    pub fn to_svg(&self) -> io::Result<String> {
        page::to_svg(self)
    }

    /// One picture of `charts`, each above the next, as the text of an SVG file.
    pub fn stack_to_svg(charts: &[Self]) -> io::Result<String> {
        page::stack(charts)
    }

    /// Where the bars begin.
    fn left(&self) -> i32 {
        32 + 8 * self.bars.iter().map(|(name, _)| name.width()).max().unwrap_or(0) as i32
    }
}

fn length(value: &Cell) -> f64 {
    match *value {
        Cell::Integer(integer) => integer as f64,
        Cell::Number(number, _) if number.is_finite() => number.max(0.0),
        Cell::Time(time) => time.as_secs_f64(),
        _ => 0.0,
    }
}

impl Picture for BarChart {
    fn size(&self) -> (u32, u32) {
        ((self.left() + LONGEST_BAR + 100) as u32, (TOP + ROW * self.bars.len() as i32 + 20) as u32)
    }

    fn draw(&self, page: &Page) -> Drawn {
        page.margin(14, 0, 0, 0).titled(&self.title, (FONT, 22))?;
        let scale = self.bars.iter().map(|(_, value)| length(value)).fold(self.scale, f64::max);
        let style = |side| TextStyle::from((FONT, 16)).pos(Pos::new(side, VPos::Center));
        let (left, mut top) = (self.left(), TOP);
        for ((name, value), colour) in self.bars.iter().zip(COLOURS.iter().cycle()) {
            let middle = top + ROW / 2;
            let mut right = left;
            if length(value) > 0.0 {
                right += (f64::from(LONGEST_BAR) * length(value) / scale).ceil() as i32;
                page.draw(&Rectangle::new([(left, top + 4), (right, top + ROW - 4)], colour.filled()))?;
            }
            page.draw_text(name, &style(HPos::Right), (left - 10, middle))?;
            page.draw_text(&value.to_string(), &style(HPos::Left), (right + 8, middle))?;
            top += ROW;
        }
        page.draw(&PathElement::new([(left, TOP), (left, top)], BLACK))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bar_is_as_long_as_its_share_of_the_scale() {
        let chart = BarChart::new("t").with_bar("<a>", 50_u64).with_bar("b", 25_u64).with_bar("c", "skipped");
        let has = |chart: &BarChart, width| {
            chart.to_svg().unwrap().contains(&format!("width=\"{width}\" height=\"22\""))
        };
        assert!(has(&chart, 440) && has(&chart, 220) && !has(&chart, 110));
        let chart = chart.with_scale(100.0);
        assert!(!has(&chart, 440) && has(&chart, 220) && has(&chart, 110));
        let svg = chart.to_svg().unwrap();
        assert!(
            svg.contains("&lt;a&gt;") && svg.contains("skipped") && svg.matches("height=\"22\"").count() == 2
        );
    }
}
