//! From bytes to lines of text.

mod decode;
mod lines;
mod text;
mod workbook;

pub(crate) use lines::{Lines, MAX_LINE_BYTES};
pub(crate) use text::{as_written, to_table_text, to_text};
