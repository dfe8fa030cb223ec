//! The arrows of a chain.

use sudoku_core::Placement;

use super::Highlight;
use super::values::Marks;
use crate::write::drawing::{self, Pen, Shape};

/// The straight pieces that a curve is made of.
const PIECES: u8 = 16;

#[derive(Clone, Debug)]
pub(super) struct Link {
    pub(super) from: Vec<Placement>,
    pub(super) to: Vec<Placement>,
    pub(super) is_strong: bool,
}

impl Link {
    /// A band through each end that has several candidates.
    pub(super) fn groups(&self, marks: &Marks) -> Shape {
        let band = |group: &Vec<Placement>| {
            let points = Vec::from_iter(group.iter().map(|&mark| marks.spot(mark).0));
            let width = 1.5 * marks.spot(group[0]).1;
            let pens =
                [Pen::new(Highlight::Used.colour(), width), Pen::new(Highlight::Used.wash(), 0.85 * width)];
            Shape::from_iter(pens.map(|pen| drawing::line(&points, pen))).named("link-group")
        };
        [&self.from, &self.to].into_iter().filter(|group| group.len() > 1).map(band).collect()
    }

    /// An arrow between the nearest candidates of its ends. It bows, to miss the marks in line with them.
    pub(super) fn arrow(&self, marks: &Marks) -> Option<Shape> {
        let pairs = self.from.iter().flat_map(|&a| self.to.iter().map(move |&b| [a, b]));
        let pairs = pairs.filter(|[a, b]| a != b).map(|pair| pair.map(|mark| marks.spot(mark)));
        let [(from, from_radius, _), (to, to_radius, _)] =
            pairs.min_by(|[a, b], [c, d]| a.0.distance(b.0).total_cmp(&c.0.distance(d.0)))?;

        let radius = from_radius.min(to_radius);
        let bow = (0.13 * from.distance(to)).clamp(2.3 * radius, 4.5 * radius);
        let control = (from + to) * 0.5 - from.towards(to).turned() * bow;
        let start = from + from.towards(control) * from_radius;
        let end = to + to.towards(control) * (to_radius + 1.0);
        let curve = Vec::from_iter((0..=PIECES).map(|piece| {
            let t = f64::from(piece) / f64::from(PIECES);
            start * (1.0 - t).powi(2) + control * (2.0 * t * (1.0 - t)) + end * t.powi(2)
        }));

        let pen = Pen::new(Highlight::Used.colour(), 0.22 * radius);
        let (class, shaft) = match self.is_strong {
            true => ("link strong", pen),
            false => ("link weak", Pen { width: 0.17 * radius, ..pen }.dashed(0.45 * radius, 0.5 * radius)),
        };
        let heading = control.towards(end);
        let head =
            drawing::chevron(end, heading, 0.65 * radius, 0.38 * radius, Pen { dashes: None, ..shaft });
        Some(Shape::from_iter([drawing::line(&curve, shaft), head]).named(class))
    }
}
