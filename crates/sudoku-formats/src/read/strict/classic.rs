//! The fast path: lines that plainly hold one 9×9 puzzle, straight from bytes to givens.
//!
//! Whatever this declines goes to the router, which would read what it accepts the same way.

use crate::read::loose::word::{SHORT_WORD, ends_field};
use crate::{ClassicRun, Form};

/// What the next lines are, if they are like the last.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Expected {
    Line,
    Table { delimiter: u8, column: usize, columns: usize },
}

/// No line with a puzzle, a solution and a few remarks is longer.
const LONGEST_LINE: usize = 512;

impl Expected {
    pub(crate) fn form(self) -> Form {
        match self {
            Self::Line => Form::Line,
            Self::Table { .. } => Form::Table,
        }
    }

    /// Appends to `run` the puzzles at the front of `bytes`, a line each, and gives the bytes they took.
    /// It sets `has_solutions` if one has a full grid beside it.
    pub(crate) fn take_lines(
        self,
        bytes: &[u8],
        first_line: u64,
        max: usize,
        run: &mut ClassicRun,
        has_solutions: &mut bool,
    ) -> usize {
        let (mut rest, before) = (bytes, run.givens.len());
        while run.givens.len() < max {
            let Some((cells, after)) =
                self.bare(rest, *has_solutions).or_else(|| self.among_fields(rest, has_solutions))
            else {
                break;
            };
            if run.givens.len() == run.givens.capacity() {
                run.givens.reserve((max - run.givens.len()).min(rest.len() / (rest.len() - after.len())));
            }
            run.givens.push(convert(cells));
            rest = after;
        }
        run.lines.extend(first_line..first_line + (run.givens.len() - before) as u64);
        bytes.len() - rest.len()
    }

    /// The puzzle that is all of the first line, and the lines after it.
    #[inline]
    fn bare(self, bytes: &[u8], has_solutions: bool) -> Option<(&[u8; 81], &[u8])> {
        let (cells, after) = bytes.split_first_chunk()?;
        let ([b'\n', after @ ..] | [b'\r', b'\n', after @ ..]) = after else { return None };
        // Among puzzles with their solutions, a full grid has lost its puzzle.
        let least = if has_solutions { DOTS } else { 0 };
        let contents = contents(cells);
        (matches!(self, Self::Line) && (least..=ZEROS).contains(&contents) && !may_be_map(cells, contents))
            .then_some((cells, after))
    }

    /// The one puzzle among the short fields and full grids of the first line, and the lines after it.
    #[inline(never)]
    fn among_fields<'a>(self, bytes: &'a [u8], has_solutions: &mut bool) -> Option<(&'a [u8; 81], &'a [u8])> {
        // HoDoKu's lines start so, and their fields take candidates away.
        (bytes.first() != Some(&b':')).then_some(())?;
        let end = memchr::memchr2(b'\n', b'\r', &bytes[..bytes.len().min(LONGEST_LINE)])?;
        let (mut rest, after) = bytes.split_at(end);
        let (mut puzzle, mut delimiters, mut has_solution) = (None, 0, false);
        while let Some(&first) = rest.first() {
            // A rating such as `ED=4.2/1.2/1.2` may follow the puzzle.
            let is_after = puzzle.is_some() && matches!(self, Self::Line);
            if CLASSES[usize::from(first)] == Class::Separator || first == b'=' && is_after {
                delimiters +=
                    usize::from(matches!(self, Self::Table { delimiter, .. } if delimiter == first));
                rest = &rest[1..];
            } else if first == b'#' && is_after {
                let is_remark = !rest.get(1).is_some_and(|&next| next == b'#' || next.is_ascii_digit())
                    && rest.is_ascii()
                    && !rest.contains(&b'=');
                rest = is_remark.then_some(&[])?;
            } else if let Some((cells, tail)) = rest.split_first_chunk()
                && tail.first().is_none_or(|&next| CLASSES[usize::from(next)] == Class::Separator)
                && let contents @ ..=ZEROS = contents(cells)
            {
                if may_be_map(cells, contents)
                    || contents != 0 && puzzle.replace((cells, delimiters)).is_some()
                {
                    return None;
                }
                has_solution |= contents == 0;
                rest = tail;
            } else {
                let is_word = |&&byte: &&u8| {
                    CLASSES[usize::from(byte)] == Class::Word
                        || byte == b'/' && is_after && first.is_ascii_digit()
                };
                let length = rest.iter().take_while(is_word).count();
                rest = (1..SHORT_WORD).contains(&length).then(|| &rest[length..])?;
            }
        }
        let (cells, index) = puzzle?;
        let is_in_place = match self {
            Self::Line => {
                *has_solutions |= has_solution;
                true
            }
            // With a quote still open, the row goes on in the next line.
            Self::Table { column, columns, .. } => {
                index == column
                    && delimiters + 1 == columns
                    && memchr::memchr_iter(b'"', &bytes[..end]).count().is_multiple_of(2)
            }
        };
        is_in_place.then(|| (cells, after.strip_prefix(b"\r\n").unwrap_or(&after[1..])))
    }
}

/// Blocks of 16 become one vector instruction each.
#[inline]
fn convert(cells: &[u8; 81]) -> [u8; 81] {
    // A dot comes before the digits in ASCII.
    let (value, mut givens) = (|cell: u8| cell.saturating_sub(b'0'), *cells);
    givens.as_chunks_mut::<16>().0.iter_mut().for_each(|block| *block = block.map(value));
    givens[80] = value(givens[80]);
    givens
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Separator,
    Word,
    /// It may start a comment or a structure, or stand for another character.
    Special,
}

const CLASSES: [Class; 256] = {
    let mut classes = [Class::Special; 256];
    let mut byte = 0_u8;
    while byte < 128 {
        classes[byte as usize] = match byte {
            b'#' | b'=' | b'(' | b'[' | b'`' => Class::Special,
            _ if ends_field(byte as char) => Class::Separator,
            b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' | b'.' | b'-' | b'_' | b'+' => Class::Word,
            _ => Class::Special,
        };
        byte += 1;
    }
    classes
};

const DOTS: u8 = 1;
const ZEROS: u8 = 2;
const OTHERS: u8 = 4;

/// Which of dots, zeros and other characters stand among the digits. Up to `ZEROS` it is a puzzle.
///
/// There is no branch and no early exit, so that the loop becomes vector code.
#[inline(always)]
fn contents(cells: &[u8; 81]) -> u8 {
    let mask = |test: bool| u8::from(test).wrapping_neg();
    let (mut dots, mut zeros, mut others) = ([0; 16], [0; 16], [0; 16]);
    // The last block overlaps the one before, to reach the odd 81st cell.
    for first in [0, 16, 32, 48, 64, 65] {
        for (lane, &byte) in cells[first..first + 16].iter().enumerate() {
            dots[lane] |= mask(byte == b'.');
            zeros[lane] |= mask(byte == b'0');
            others[lane] |= byte.wrapping_sub(b'0').saturating_sub(9) & !mask(byte == b'.');
        }
    }
    let if_any = |lanes: [u8; 16], class: u8| if lanes == [0; 16] { 0 } else { class };
    if_any(dots, DOTS) | if_any(zeros, ZEROS) | if_any(others, OTHERS)
}

/// Whether the cells, which have these `contents`, may be the map of a jigsaw's regions: it has like
/// neighbours, which a solution has not, and nine of each label.
#[inline]
fn may_be_map(cells: &[u8; 81], contents: u8) -> bool {
    let alike = |apart: usize| count_equal(&cells[..64], &cells[apart..][..64]);
    match contents {
        0 => alike(1) + alike(9) > 16,
        ZEROS => {
            count_equal(&cells[..64], &[b'0'; 64]) <= 9
                && cells.iter().filter(|&&cell| cell == b'0').count() == 9
        }
        _ => false,
    }
}

/// Each of 16 lanes counts for itself, so that the loop becomes vector code.
#[inline]
fn count_equal(left: &[u8], right: &[u8]) -> u8 {
    let mut lanes = [0_u8; 16];
    for (left, right) in left.as_chunks::<16>().0.iter().zip(right.as_chunks::<16>().0) {
        lanes = std::array::from_fn(|lane| lanes[lane] + u8::from(left[lane] == right[lane]));
    }
    lanes.iter().sum()
}
