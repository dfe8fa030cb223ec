//! Grids whose empty cells are spaces, so that only its column says which cell a value is in.

use std::ops::Range;

use super::row::Row;
use super::vote::{commonest, most};
use crate::read::span::{Span, Token};

/// Where the bars and the cells of a row are, in characters from its start.
#[derive(Clone, Debug)]
pub(crate) struct Spacing {
    bars: Vec<usize>,
    cells: Vec<Range<usize>>,
}

impl Spacing {
    /// Boxes with one space before each cell and after the last, as this crate writes them.
    /// `single` says that every value is one character, however large the grid.
    pub(crate) fn regular(rows: &[Row], framed: bool, single: bool) -> Option<Self> {
        let boxes = Frame::of(rows, framed)?;
        (1..=3).find_map(|digits| {
            let across = boxes.width.checked_sub(1)? / (digits + 1);
            let side = across * boxes.starts.len();
            let fits = boxes.width == across * (digits + 1) + 1
                && digits == if single { 1 } else { side.to_string().len() };
            boxes.spacing(1, digits, digits + 1, across).filter(|spacing| {
                // With one cell a box, this could be the first band of a grid without spaces.
                fits && if across == 1 {
                    rows.chunks(1).all(|row| spacing.suits(row))
                } else {
                    spacing.suits(rows)
                }
            })
        })
    }

    /// Any other even spacing of one-character cells, with the fewest columns that suit the values.
    pub(crate) fn guess(rows: &[Row], framed: bool) -> Option<Self> {
        let boxes = Frame::of(rows, framed)?;
        let count = boxes.starts.len();
        let across = if count == 1 { 4..=36 } else { count..=6 };
        let spacings = across.flat_map(|across| {
            (1..=4).flat_map(move |pitch| (0..=2).map(move |first| (first, pitch, across)))
        });
        spacings
            .filter(|&(first, pitch, across)| {
                (2 * first + (across - 1) * pitch + 1).abs_diff(boxes.width) < pitch.min(2)
            })
            .filter_map(|(first, pitch, across)| boxes.spacing(first, 1, pitch, across))
            .find(|spacing| spacing.suits(rows))
    }

    /// Rows with no borders and no mark for empty, such as `53  7    `.
    pub(crate) fn without_bars(rows: &[&Row]) -> Option<Self> {
        let is_holed = |row: &&Row| row.span().text.contains("  ");
        if rows.iter().any(|row| row.has_blanks || row.has_letters) || !most(rows, is_holed) {
            return None;
        }
        let words = || {
            rows.iter()
                .flat_map(|row| row.word_spans().map(|word| (word.column - row.span().column, word.len())))
        };
        let pitch = if words().all(|(start, length)| length == 1 && start % 2 == 0) { 2 } else { 1 };
        let side = rows.iter().map(|row| row.span().len().div_ceil(pitch)).max()?;
        let is_sparse = most(rows, |row| row.characters < side);
        (is_sparse && side <= 9)
            .then(|| Self { bars: Vec::new(), cells: (0..side).map(|i| i * pitch..i * pitch + 1).collect() })
    }

    fn suits(&self, rows: &[Row]) -> bool {
        let is_cell = |cell: &Span| cell.token() != Token::Bad;
        let suits = |row: &&Row| self.cells(row).is_some_and(|cells| cells.iter().all(is_cell));
        // Empty rows suit every spacing, so they have no say.
        let filled: Vec<_> = rows.iter().filter(|row| row.words > 0).collect();
        filled.is_empty() || most(&filled, suits)
    }

    /// The cells of `row`, or `None` if a bar or a value is out of line.
    pub(crate) fn cells<'a>(&self, row: &'a Row) -> Option<Vec<Span<'a>>> {
        let span = row.span();
        let offsets: Vec<usize> = span.text.char_indices().map(|(offset, _)| offset).collect();
        let offset = |index: usize| offsets.get(index).copied().unwrap_or(span.text.len());
        let cell = |place: &Range<usize>| {
            let text = &span.text[offset(place.start)..offset(place.end)];
            Span { text, column: span.column + place.start, ..span }.trim()
        };
        let cells: Vec<_> = self.cells.iter().map(cell).collect();
        let inside: usize = cells.iter().map(|cell| cell.len()).sum();
        let is_whole = inside == span.count(|symbol| !matches!(symbol, ' ' | '|'));
        (is_whole && bars(row) == self.bars).then_some(cells)
    }
}

fn bars(row: &Row) -> Vec<usize> {
    row.span().text.chars().enumerate().filter(|&(_, symbol)| symbol == '|').map(|(index, _)| index).collect()
}

/// The room between bars, which is the same for every box.
struct Frame {
    bars: Vec<usize>,
    /// Where each box starts. Without an outer border the first may start before the line does.
    starts: Vec<isize>,
    width: usize,
}

impl Frame {
    fn of(rows: &[Row], framed: bool) -> Option<Self> {
        let bars = commonest(&rows.iter().map(bars).collect::<Vec<_>>())?;
        let width = match bars[..] {
            [first, second, ..] => second - first - 1,
            [only] if !framed => only | 1,
            _ => return None,
        };
        let mut starts: Vec<_> = bars.iter().map(|&bar| bar as isize + 1).collect();
        if framed {
            starts.pop();
        } else {
            starts.insert(0, bars[0] as isize - width as isize);
        }
        let is_even = bars.windows(2).all(|pair| pair[1] - pair[0] - 1 == width);
        (is_even && starts.len() * width <= 500).then_some(Self { bars, starts, width })
    }

    fn spacing(&self, first: usize, digits: usize, pitch: usize, across: usize) -> Option<Spacing> {
        let starts = self
            .starts
            .iter()
            .flat_map(|start| (0..across).map(move |i| start + (first + i * pitch) as isize));
        let cells = starts.map(|start| usize::try_from(start).ok().map(|start| start..start + digits));
        Some(Spacing { bars: self.bars.clone(), cells: cells.collect::<Option<_>>()? }).filter(|_| across > 0)
    }
}
