//! Loose text: what people type, paste and export, which has no grammar and must be guessed at.

mod grid;
mod guess;
mod indexed;
pub(crate) mod markup;
mod small;
pub(crate) mod titles;
pub(crate) mod word;

pub(crate) use grid::{Kind, Row, are_labels};
pub(crate) use guess::Loose;
pub(crate) use small::SmallPuzzle;
