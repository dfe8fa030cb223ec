//! The titles and the text of records, for a caller who asks.
//!
//! This only looks on. It never changes which records there are, or what their puzzles hold.

mod describer;
pub(crate) mod title;
mod transcript;

pub(crate) use describer::{Describer, Extent};
