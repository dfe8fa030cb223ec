//! Tells the rows of a grid from attempts that take a line each.

use crate::read::build::Frame;
use crate::read::loose::{Kind, Row, markup};
use crate::read::span::Span;

/// What a line is, judged alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Class {
    Blank,
    Comment,
    Border,
    Row,
    /// Too many cells for a row.
    Long,
    Text,
}

impl Class {
    pub(super) fn of(line: Span, frame: Frame) -> Self {
        let side = frame.side;
        if line.text.len() == side * side && line.text.bytes().all(|byte| matches!(byte, b'.' | b'0'..=b'9'))
        {
            return Self::Long;
        }
        let (text, comment) = markup::split_comment(line.text);
        if text.trim() == "[]" {
            return Self::Text;
        }
        if text.trim_matches([' ', '\t', ',', ';', '[', ']']).is_empty() || text == "[Sheet]" {
            return if comment.is_empty() { Self::Blank } else { Self::Comment };
        }
        let row =
            Row::new(Span { text: &markup::row(text), ..line }, frame.symbols.alphabet().unwrap_or_default());
        let width = row.width();
        let has_gaps = row.has_bars() || row.delimiter.is_some();
        match row.kind {
            Kind::Marks(_) if width == side => Self::Row,
            Kind::Border | Kind::Marks(_) if row.characters >= side => Self::Border,
            Kind::Cells if width > side + 2 => Self::Long,
            Kind::Cells if width + 2 >= side || has_gaps => Self::Row,
            Kind::Letters if side > 9 && width == side => Self::Row,
            _ => Self::Text,
        }
    }
}

/// The lines at the front of the input that may be a grid.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Block {
    pub(super) lines: usize,
    pub(super) rows: usize,
}

impl Block {
    /// The first grid among `classes`, whole or not. It has no rows if none starts there.
    pub(super) fn first(classes: &[Class], side: usize) -> Self {
        let first = Self::unbroken(classes, side, 2 * side);
        if 2 * first.rows > 3 * side {
            // Grids stand back to back.
            return Self::unbroken(classes, side, side);
        }
        // Blank lines may set off the bands.
        let mut joined = first;
        while (1..side).contains(&joined.rows) && classes.get(joined.lines) == Some(&Class::Blank) {
            let band = Self::unbroken(&classes[joined.lines + 1..], side, 2 * side);
            if band.rows != first.rows {
                break;
            }
            joined = Self { lines: joined.lines + 1 + band.lines, rows: joined.rows + band.rows };
        }
        if joined.rows == side { joined } else { first }
    }

    /// Up to `most` rows with only single borders between them. A damaged row may look like text.
    fn unbroken(classes: &[Class], side: usize, most: usize) -> Self {
        let mut block = Self::default();
        for (index, class) in classes.iter().enumerate() {
            let is_inside = !block.rows.is_multiple_of(side) && classes.get(index + 1) == Some(&Class::Row);
            match class {
                Class::Border if block.rows > 0 && classes[index - 1] == Class::Border => break,
                Class::Border | Class::Comment => {}
                _ if block.rows == most => break,
                Class::Row => block.rows += 1,
                Class::Text if is_inside && block.rows > 1 => block.rows += 1,
                _ => break,
            }
            block.lines += 1;
        }
        block
    }
}
