//! A puzzle as text, whether or not it has clues.

use sudoku_core::Variant;
use sudoku_formats::{Format, Symbols, VariantFormat};

use crate::Error;

/// Appends `variant` to `out`. It is an error if `format` cannot hold its clues, as only JSON can.
pub fn write(variant: &Variant, format: Format, symbols: &Symbols, out: &mut Vec<u8>) -> Result<(), Error> {
    match variant.clues() {
        [] => format.write_puzzle(out, variant.puzzle(), symbols),
        _ if format == Format::Json => out.extend((VariantFormat::Json.write(variant)? + "\n").bytes()),
        [clue, ..] => {
            let clue = clue.describe(variant.puzzle().rules());
            return Err(Error::Usage(format!("the format `{format}` cannot hold {clue}; json can")));
        }
    }
    Ok(())
}

/// `variant` on one line, with no line feed: in the `line` format, or as JSON if it has clues.
pub(crate) fn one_line(variant: &Variant, symbols: &Symbols) -> Result<String, Error> {
    let mut line = Vec::new();
    write(variant, if variant.clues().is_empty() { Format::Line } else { Format::Json }, symbols, &mut line)?;
    Ok(String::from_utf8_lossy(line.trim_ascii_end()).into_owned())
}

/// `message` with a capital and a full stop.
pub(crate) fn sentence(message: &str) -> String {
    capitalised(message) + "."
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
