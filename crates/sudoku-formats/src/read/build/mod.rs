//! From the cells that a form has found to a record.

mod alphabet;
mod answer;
mod draft;
mod values;

pub(crate) use answer::Frame;
pub(crate) use draft::{Draft, counted, not_square};
