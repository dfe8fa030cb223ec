//! Reads puzzles.
//!
//! ```text
//! input → router ─┬→ strict ─┬→ build → records
//! bytes,  a line  └→ loose ──┘  cells    compared with their neighbours,
//! lines   to a form             to       and queued
//!                               values
//! ```
//!
//! A form with a grammar is `strict`, and has the first claim on a line. Only what is left is `loose`
//! text, and guessed at. Nothing depends on where the reads of the input happen to end.

mod attempts;
mod build;
mod context;
mod details;
mod input;
mod loose;
mod names;
mod reader;
mod records;
mod router;
mod span;
mod strict;
mod variant_reader;

pub use attempts::AttemptReader;
pub use reader::{Reader, read_str};
pub use variant_reader::VariantReader;
