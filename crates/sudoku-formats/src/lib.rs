//! Reads the Sudoku files that people have, and writes puzzles and solutions.
//!
//! A [`Reader`] detects the form of its input and yields a [`Record`] for each puzzle. A damaged
//! record is a [`ReadError`] in its place, and reading goes on. A [`Format`] writes text, and a
//! [`Sheet`] or a [`Picture`] draws SVG. For puzzles with cages, arrows and the like, there are [`VariantReader`] and
//! [`VariantFormat`]. The feature `pdf` adds `Book`.
//!
//! ```
//! use sudoku_formats::{Format, ReadOptions, Reader};
//!
//! let file = "# A 4×4 puzzle\n0 3 0 2\n0 0 4 0\n0 1 0 0\n3 0 2 0\n";
//! let mut out = Vec::new();
//! for record in Reader::new(file.as_bytes(), ReadOptions::new()) {
//!     let record = record?;
//!     Format::Line.write_puzzle(&mut out, &record.puzzle, &record.symbols);
//! }
//! assert_eq!(out, b".3.2..4..1..3.2.\n");
//! # Ok::<(), sudoku_formats::ReadError>(())
//! ```

mod details;
mod error;
mod format;
mod houses;
mod options;
mod read;
mod record;
mod symbols;
mod variant;
mod write;

pub use details::{Attempt, Details};
pub use error::{ParseOptionError, ReadError};
pub use format::Format;
pub use options::{Boxes, Form, ReadOptions};
pub use read::{AttemptReader, Reader, VariantReader, read_str};
pub use record::{Chunk, ClassicRun, Record, VariantChunk, VariantRecord};
pub use symbols::Symbols;
#[cfg(feature = "pdf")]
pub use write::{Book, Paper, Pdf};
pub use write::{Caption, Highlight, Picture, Role, Sheet, VariantFormat, WriteError};
