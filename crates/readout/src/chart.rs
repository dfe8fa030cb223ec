//! Lines on two axes, as SVG.

use std::io;

use plotters::element::DashedPathElement;
use plotters::prelude::*;

use crate::Axis;
use crate::cell::printable;
use crate::page::{self, COLOURS, Drawn, FONT, Page, Picture};

type Point = (f64, f64);

/// A chart with a named line for each series.
///
/// ```
/// use readout::{Axis, LineChart};
///
/// let svg = LineChart::new("Time to solve", Axis::linear("board size"), Axis::log_seconds("mean time"))
///     .with_line("annealing", [(4.0, 0.0001), (8.0, 0.002), (16.0, 0.05)])
///     .to_svg()?;
/// assert!(svg.starts_with("<svg") && svg.contains("annealing"));
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct LineChart {
    title: String,
    x: Axis,
    y: Axis,
    lines: Vec<(String, Vec<Point>)>,
}

const PLOT_SIZE: (u32, u32) = (680, 460);
const LEGEND_TOP: i32 = 64;
const LEGEND_ROW: i32 = 22;

/// A line with more points than this gets no dots, which would hide it.
const MOST_DOTS: usize = 40;

impl LineChart {
    /// A chart with no lines.
    pub fn new(title: &str, x: Axis, y: Axis) -> Self {
        Self { title: printable(title), x, y, lines: Vec::new() }
    }

    /// Adds a line through `points`, as `(x, y)`, less those that the axes have no place for.
    pub fn with_line(mut self, name: &str, points: impl IntoIterator<Item = (f64, f64)>) -> Self {
        let points = points.into_iter().filter(|&(x, y)| self.x.can_show(x) && self.y.can_show(y)).collect();
        self.lines.push((printable(name), points));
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
}

impl Picture for LineChart {
    /// With room for the legend.
    fn size(&self) -> (u32, u32) {
        let longest_name = self.lines.iter().map(|(name, _)| name.chars().count()).max().unwrap_or(0);
        let legend_height = (LEGEND_TOP + LEGEND_ROW * self.lines.len() as i32) as u32;
        (PLOT_SIZE.0 + 56 + 8 * longest_name as u32, PLOT_SIZE.1.max(legend_height))
    }

    fn draw(&self, page: &Page) -> Drawn {
        let (plot, legend) = page.split_horizontally(PLOT_SIZE.0);
        let plot = plot.margin(14, 0, 0, 0).titled(&self.title, (FONT, 22))?;
        let points = || self.lines.iter().flat_map(|(_, points)| points);
        let (x, y) = (self.x.fit(points().map(|point| point.0)), self.y.fit(points().map(|point| point.1)));
        let mut chart = ChartBuilder::on(&plot)
            .margin(20)
            .x_label_area_size(44)
            .y_label_area_size(76)
            .build_cartesian_2d(x, y)?;
        chart
            .configure_mesh()
            .x_desc(&self.x.title)
            .y_desc(&self.y.title)
            .label_style((FONT, 15))
            .axis_desc_style((FONT, 17))
            .light_line_style(TRANSPARENT)
            .bold_line_style(BLACK.mix(0.12))
            .draw()?;

        for (index, (name, points)) in self.lines.iter().enumerate() {
            let colour = COLOURS[index % COLOURS.len()];
            // Later lines reuse the colours, with dashes.
            let stroke = |pixels: Vec<(i32, i32)>| match index / COLOURS.len() {
                0 => page.draw(&PathElement::new(pixels, colour.stroke_width(2))),
                round => page.draw(&DashedPathElement::new(
                    pixels,
                    10 / round.min(5) as u32,
                    4,
                    colour.stroke_width(2),
                )),
            };
            let mut pixels: Vec<_> = points.iter().map(|point| chart.backend_coord(point)).collect();
            // The file stays small however many points there are.
            pixels.dedup();
            if points.len() <= MOST_DOTS {
                pixels.iter().try_for_each(|&pixel| page.draw(&Circle::new(pixel, 3, colour.filled())))?;
            }
            stroke(pixels)?;

            let (left, row) = (PLOT_SIZE.0 as i32, LEGEND_TOP + LEGEND_ROW * index as i32);
            stroke(vec![(left, row), (left + 28, row)])?;
            legend.draw(&Text::new(name.as_str(), (36, row - 6), (FONT, 16)))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chart() -> LineChart {
        LineChart::new("title", Axis::log("x"), Axis::linear("y"))
    }

    #[test]
    fn points_with_no_place_are_left_out() {
        let points = [(0.0, 1.0), (1.0, f64::NAN), (f64::INFINITY, 1.0), (2.0, 0.0)];
        let svg = chart().with_line("a", points).with_line("nothing", []).to_svg().unwrap();
        assert_eq!(svg.matches("<circle").count(), 1);
        assert!(svg.contains("nothing"));
    }

    #[test]
    fn a_name_is_not_markup() {
        let svg = chart().with_line("<script>\0", [(1.0, 1.0)]).to_svg().unwrap();
        assert!(svg.contains(r"&lt;script&gt;\u{0}"), "{svg}");
    }

    #[test]
    fn a_stack_is_as_wide_as_its_widest_chart_and_as_tall_as_all() {
        let charts = [chart().with_line("long", [(1.0, 1.0)]), chart().with_line("a", [(1.0, 1.0)])];
        let svg = LineChart::stack_to_svg(&charts).unwrap();
        assert!(svg.lines().next().unwrap().contains(r#"width="768" height="920""#), "{svg}");
        assert!(svg.contains("translate(0 460)"));
        assert_eq!(svg.matches("<circle").count(), 2);
    }

    #[test]
    fn a_long_line_makes_a_small_file() {
        let points = (1..100_000).map(|count| (f64::from(count), f64::from(count)));
        assert!(chart().with_line("a", points).to_svg().unwrap().len() < 30_000);
    }
}
