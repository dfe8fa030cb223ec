//! A 9×9 grid that leaves nothing to guess: nine like rows of digits, even borders, and no clash.
//!
//! Its lines are kept until the ninth row. If one breaks the pattern, all go to the guessing.

use crate::Form;
use crate::read::records::{Plain, Taken};
use crate::read::span::{Kept, Span};

/// More than a grid has with a rule and a blank line around each row.
const MOST_LINES: usize = 40;

#[derive(Debug, Default)]
pub(crate) struct PlainGrid {
    /// The lines so far, each with a newline after it. They are consecutive.
    text: String,
    first_line: u64,
    lines: usize,
    rows: Rows,
}

#[derive(Debug, Default)]
struct Rows {
    givens: [[u8; 9]; 9],
    count: usize,
    first_line: u64,
    shape: Option<Shape>,
    /// The mark for an empty cell, once there has been one.
    blank: Option<u8>,
    /// The blank lines and borders before each row.
    gaps: [usize; 9],
    has_border: bool,
    /// The rows of empty fields before the first, as a spreadsheet puts between grids.
    empty_before: usize,
    /// The values in each column, and then in each box.
    used: [u16; 18],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Shape {
    /// Groups of this many characters, between spaces and bars.
    Groups(usize),
    Fields(u8),
    /// Cells this far apart between four bars, so that a space can be an empty one.
    Framed(usize),
}

impl PlainGrid {
    pub(crate) fn is_idle(&self) -> bool {
        self.lines == 0
    }

    /// Gives each record with the empty rows that were all there was before it, if so.
    /// `separator` is how many stood between the last two grids.
    pub(crate) fn push(&mut self, line: Span, separator: Option<usize>) -> Taken<(Plain, Option<usize>)> {
        if self.lines == MOST_LINES || self.rows.push(line).is_none() {
            return Taken::No;
        }
        if self.rows.count < 9 {
            self.first_line = line.line - self.lines as u64;
            self.lines += 1;
            self.text.extend([line.text, "\n"]);
            return Taken::Yes;
        }
        let Some(record) = self.rows.record(separator) else { return Taken::No };
        let before = (self.rows.gaps[0] == 0).then_some(self.rows.empty_before);
        self.clear();
        Taken::Record((record, before))
    }

    /// Gives up the lines that were kept.
    pub(crate) fn take_lines(&mut self) -> Vec<Kept> {
        let lines = (self.first_line..).zip(self.text.split_terminator('\n'));
        let lines = lines.map(|(number, text)| Span::line(number, text).keep()).collect();
        self.clear();
        lines
    }

    fn clear(&mut self) {
        self.text.clear();
        (self.lines, self.rows) = (0, Rows::default());
    }
}

impl Rows {
    fn push(&mut self, line: Span) -> Option<()> {
        let text = line.text.as_bytes();
        let is_border = is_border(text);
        if is_border || text.iter().all(|&byte| byte == b' ') {
            self.has_border |= is_border;
            // The empty header of a Markdown table.
            if is_border
                && self.shape == Some(Shape::Fields(b'|'))
                && (self.count, self.empty_before) == (0, 1)
            {
                self.empty_before = 0;
            }
            self.gaps[self.count] += 1;
            return (self.empty_before == 0).then_some(());
        }
        let (shape, marks) = fields(text).or_else(|| groups(text)).or_else(|| framed(text))?;
        // A framed row with no space for a cell is groups as well.
        if !(matches!(shape, Shape::Groups(_)) && framed(text).is_some())
            && *self.shape.get_or_insert(shape) != shape
        {
            return None;
        }
        if self.count == 0 && matches!(shape, Shape::Fields(_)) && marks == [b' '; 9] {
            self.empty_before += 1;
            return Some(());
        }
        // No branch here depends on a cell, as none could be predicted.
        let (mut in_row, mut clashes, mut has_stray) = (0, 0, false);
        self.blank = self.blank.or_else(|| marks.into_iter().find(|mark| !matches!(mark, b'1'..=b'9')));
        for (column, mark) in marks.into_iter().enumerate() {
            let value = mark.wrapping_sub(b'0') * u8::from(matches!(mark, b'1'..=b'9'));
            let (bit, of_box) = (1 << value & !1, 9 + self.count / 3 * 3 + column / 3);
            clashes |= (in_row | self.used[column] | self.used[of_box]) & bit;
            has_stray |= (value == 0) & (Some(mark) != self.blank);
            in_row |= bit;
            self.used[column] |= bit;
            self.used[of_box] |= bit;
            self.givens[self.count][column] = value;
        }
        (clashes == 0 && !has_stray && self.blank.is_none_or(|blank| b" .0_xX-*".contains(&blank)))
            .then_some(())?;
        if self.count == 0 {
            self.first_line = line.line;
        }
        self.count += 1;
        Some(())
    }

    fn record(&self, separator: Option<usize>) -> Option<Plain> {
        let (givens, gaps) = (&self.givens, &self.gaps);
        let is_even = gaps[3] == gaps[6] && [2, 4, 5, 7, 8].iter().all(|&row| gaps[row] == gaps[1]);
        let may_be_labels = givens[0].is_sorted_by(|a, b| a + 1 == *b);
        let may_have_row_twice = givens.windows(2).any(|pair| pair[0] == pair[1]);
        let may_have_lost_row = self.has_border && matches!(self.blank, Some(b'-' | b'*'));
        let is_delimited = matches!(self.shape, Some(Shape::Fields(_)));
        let empty_rows = givens.iter().filter(|row| **row == [0; 9]).count();
        // A spreadsheet's empty rows and columns may lie outside the grid.
        let may_have_margin = is_delimited
            && self.blank == Some(b' ')
            && (self.empty_before != separator.unwrap_or(0)
                || givens[8] == [0; 9]
                || empty_rows > 1
                || givens.iter().all(|row| row[8] == 0));
        let has_stray_rows = self.empty_before > 0 && self.blank != Some(b' ');
        if !is_even
            || may_be_labels
            || may_have_lost_row
            || may_have_margin
            || has_stray_rows
            || may_have_row_twice
        {
            return None;
        }
        let form =
            if is_delimited && self.shape != Some(Shape::Fields(b'|')) { Form::Csv } else { Form::Grid };
        Some(Plain {
            givens: givens.as_flattened().try_into().ok()?,
            line: self.first_line,
            form,
            details: None,
        })
    }
}

fn is_border(text: &[u8]) -> bool {
    text.iter().all(|byte| b"-=+|*: ".contains(byte))
        && text.iter().filter(|byte| matches!(byte, b'-' | b'=')).count() > 9
        || text == b"|-|-|-|-|-|-|-|-|-|"
}

/// Nine fields of a character or none.
fn fields(text: &[u8]) -> Option<(Shape, [u8; 9])> {
    let (text, delimiter) = match text {
        [b'|', inside @ .., b'|'] if inside.len() >= 17 && inside[1..5].contains(&b'|') => (inside, b'|'),
        _ => (text, *text.iter().take(3).find(|byte| matches!(byte, b',' | b';' | b'\t'))?),
    };
    let (mut marks, mut column) = ([b' '; 9], 0);
    for &byte in text.iter().filter(|&&byte| byte != b' ') {
        if byte == delimiter {
            column += 1;
        } else {
            *marks.get_mut(column).filter(|mark| **mark == b' ')? = byte;
        }
    }
    (column == 8).then_some((Shape::Fields(delimiter), marks))
}

/// Nine characters: each alone, in threes, or all together.
fn groups(text: &[u8]) -> Option<(Shape, [u8; 9])> {
    let (mut marks, mut count, mut length) = ([0; 9], 0, None);
    for group in text.split(|byte| matches!(byte, b' ' | b'|')).filter(|group| !group.is_empty()) {
        (*length.get_or_insert(group.len()) == group.len()).then_some(())?;
        for &mark in group {
            *marks.get_mut(count)? = mark;
            count += 1;
        }
    }
    (count == 9).then_some((Shape::Groups(length?), marks))
}

/// `| 5 3   |   7   |       |`, or the same with no spaces between the cells.
fn framed(text: &[u8]) -> Option<(Shape, [u8; 9])> {
    let pitch = [1, 2].into_iter().find(|pitch| text.len() == 12 * pitch + 1)?;
    let mut marks = [0; 9];
    for (index, &byte) in text.iter().enumerate() {
        let (place, is_between) = (index / pitch, index % pitch != 0);
        match (is_between, place % 4) {
            (true, _) => (byte == b' ').then_some(())?,
            (false, 0) => (byte == b'|').then_some(())?,
            (false, in_box) => marks[place / 4 * 3 + in_box - 1] = byte,
        }
    }
    Some((Shape::Framed(pitch), marks))
}
