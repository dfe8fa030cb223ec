//! Puzzles from text, files, pipes and lists.

mod attempts;
mod file;
mod inputs;
mod list;
mod lookahead;
mod origin;
mod source;
mod unit;

pub use inputs::{Inputs, read, read_variant};
pub use origin::{Fault, Located, Origin};
pub(crate) use unit::{Content, Unit, classic};
