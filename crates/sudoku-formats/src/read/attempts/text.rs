//! Reads the text of an attempt, with the help of the router where its layout matters.

use sudoku_core::Candidates;

use crate::read::build::Frame;
use crate::read::router::Router;
use crate::read::span::Span;
use crate::{Attempt, Boxes, ReadError, ReadOptions};

/// The attempt in `text`, which may span lines.
pub(crate) fn attempt(text: Span, frame: Frame) -> Attempt {
    if let Some(values) = frame.read_plain(text) {
        return Attempt { line: text.line, values: Ok(values), marks: None };
    }
    // Only the layout shows cells that are written as nothing.
    let has_layout = text.text.contains(['\n', ',', ';', '\t']);
    let laid_out = || has_layout.then(|| grid(text, frame)?.ok()).flatten();
    Attempt::new(text.line, frame.read(text).or_else(|error| laid_out().ok_or(error)))
}

/// The cells in `text`, or their fault. It is `None` unless the text is one record of the right size.
pub(super) fn grid(text: Span, frame: Frame) -> Option<Result<Vec<Candidates>, ReadError>> {
    let boxes = (frame.side != 9).then_some(Boxes::None);
    let symbols = frame.known_symbols().filter(|symbols| symbols.alphabet().is_some()).cloned();
    let [record] =
        Router::read_all(text, ReadOptions { boxes, symbols, ..ReadOptions::new() }).try_into().ok()?;
    match record {
        Ok(record) => (record.puzzle.side() == frame.side).then(|| Ok(record.puzzle.candidates().to_vec())),
        Err(error) => error.is_record().then_some(Err(error)),
    }
}
