//! The regions that take the place of boxes.

use std::collections::BTreeSet;

use super::canvas::{Canvas, Layer};
use super::geometry::Outline;
use super::shading;
use crate::houses;
use crate::write::drawing::{self, INK, Pen};

/// If the grid is a jigsaw, draws all its added houses: regions with a border of `width`, others tinted.
pub(super) fn regions(canvas: &mut Canvas, width: f64) {
    let rules = canvas.rules;
    let added = Vec::from_iter(houses::added(rules).map(|house| house.cells()));
    if rules.box_shape().is_some() || added.is_empty() {
        return;
    }
    // The regions are a run of houses that do not overlap. Others may come before or after them.
    let count = rules.side().min(added.len());
    let are_apart = |run: &[&[usize]]| BTreeSet::from_iter(run.concat()).len() == count * rules.side();
    let Some(first) = added.windows(count).position(are_apart) else { return };
    canvas.artwork.has_houses = true;
    for (index, cells) in added.into_iter().enumerate() {
        let outline = Outline::new(&canvas.places(cells), 0.0);
        let is_region = (first..first + count).contains(&index);
        if is_region {
            canvas.draw(Layer::Cage, drawing::polygons(&outline.loops, None, Pen::new(INK, width).sharp()));
        }
        // Borders alone do not show which pieces make one region.
        if !is_region || outline.pieces.len() > 1 {
            shading::region(canvas, cells);
        }
    }
}
