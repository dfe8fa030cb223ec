//! From the cells that a form has found to a record.

mod alphabet;
mod draft;
mod values;

pub(crate) use draft::{Draft, counted, not_square};
