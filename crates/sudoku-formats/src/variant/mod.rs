//! The formats of variant puzzles. Each has a grammar, and none is guessed at.

pub(crate) mod fpuzzles;
pub(crate) mod iss;
pub(crate) mod jigsaw;
pub(crate) mod killer;
pub(crate) mod link;
mod lz;
mod negatives;
pub(crate) mod parts;
pub(crate) mod solo;
pub(crate) mod spec;
pub(crate) mod typed;
mod wording;
