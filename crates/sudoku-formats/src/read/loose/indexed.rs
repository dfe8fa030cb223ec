//! A table of 9×9 puzzles with an index, and then a column for each cell.
//!
//! Only its header tells the index from a cell too many.

use super::grid::are_labels;
use super::small::SmallPuzzle;
use crate::Form;
use crate::read::build::Draft;
use crate::read::span::Span;

/// The delimiter of `line`, if it has an empty corner and then numbers or names for 81 columns.
pub(crate) fn header_delimiter(line: Span) -> Option<char> {
    let after_corner = line.text.strip_prefix("\"\"").unwrap_or(line.text);
    let delimiter = after_corner.chars().next().filter(|symbol| matches!(symbol, ',' | ';' | '\t'))?;
    let names = after_index(line, delimiter)?;
    let is_name = |name: &Span| {
        name.len() > 1 && name.text.starts_with(char::is_alphabetic) && name.text.ends_with(char::is_numeric)
    };
    (are_labels(names.iter().copied()) || names.iter().all(is_name)).then_some(delimiter)
}

/// The puzzle in a row of the table. The same header may stand over an 81×81 grid.
pub(crate) fn row(line: Span, delimiter: char) -> Option<Draft> {
    let cells = after_index(line, delimiter).filter(|cells| SmallPuzzle::of(cells).is_sure)?;
    Some(Draft::new(line, cells, Form::Line, false))
}

fn after_index(line: Span, delimiter: char) -> Option<Vec<Span>> {
    let fields: Vec<_> = line.split(|symbol| symbol == delimiter).skip(1).take(82).map(Span::trim).collect();
    (fields.len() == 81).then_some(fields)
}
