//! The shapes that grids and pages are made of, whatever they are then written as.

mod paint;
#[cfg(feature = "pdf")]
pub(crate) mod pdf;
mod point;
pub(crate) mod prose;
mod shape;
pub(crate) mod svg;

pub(crate) use paint::{Anchor, Colour, FAINT, Font, INK, PAPER, PENCIL, Pen, SHADE, TINTS};
pub(crate) use point::Point;
pub(crate) use prose::{LETTER, fitted};
pub(crate) use shape::{Form, Shape, chevron, circle, label, line, polygons, rectangle, strokes, tint};
