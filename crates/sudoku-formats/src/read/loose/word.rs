//! Finds a puzzle written as one word among the ids, ratings and solutions of a line.

use super::markup::without_emphasis;
use crate::read::build::Draft;
use crate::read::context::Context;
use crate::read::records::{Claim, Pairing};
use crate::read::span::TOO_MANY_CELLS;
use crate::read::span::{Span, Token, is_blank_mark, is_digits, is_square, may_be_blank, side_for};
use crate::{Form, ReadError};

/// A word this long is no row: there are not so many letters and digits.
pub(crate) const LONG_WORD: usize = 40;

/// A shorter word is not taken for a puzzle, even a damaged 4×4 one.
pub(crate) const SHORT_WORD: usize = 15;

pub(crate) const fn ends_field(symbol: char) -> bool {
    matches!(
        symbol,
        ' ' | '\t' | ',' | ';' | ':' | '|' | '"' | '\'' | '`' | '=' | '#' | '(' | ')' | '[' | ']' | '&'
    )
}

pub(crate) fn claim(line: Span, context: &Context) -> Option<Claim> {
    let alphabet = context.alphabet();
    let draft = match find(line, alphabet, Form::Line) {
        Some(Ok(draft)) => draft,
        Some(Err(error)) => return Some(Err(error).into()),
        None => {
            return Some(Draft::new(line, spaces_for_blanks(line)?, Form::Line, true).build(context).into());
        }
    };
    let word = draft.start;
    let is_solution = |other: Span| {
        other.column != word.column
            && other.len() == word.len()
            && looks_like_cells(other, alphabet)
            && is_full(other, alphabet)
    };
    let pairing = match (is_full(word, alphabet), line.words(ends_field).any(is_solution)) {
        (true, false) if is_square(word.len()) => Pairing::FullGrid(
            word.error("the line has a solution, but no puzzle beside it as earlier lines have"),
        ),
        (false, true) => Pairing::PuzzleAndSolution,
        _ => Pairing::Neither,
    };
    Some(Claim { record: draft.build(context), pairing })
}

/// The cells of a 9×9 puzzle with a space for each empty one.
pub(crate) fn spaces_for_blanks(line: Span) -> Option<Vec<Span>> {
    let text = line.text;
    (text.len() == 81 && text.contains("  ") && text.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9')))
        .then_some(())?;
    // Nine runs of pencil marks, or the numbers of a large grid's row, may happen to take 81 characters.
    let words: Vec<_> = line.words(|symbol| symbol == ' ').collect();
    let is_row = words.len() == 9 && words.iter().all(|word| word.is_digit_run(9))
        || words.len() >= 16 && words.iter().all(|word| matches!(word.text.parse(), Ok(1..=27_u8)));
    (!is_row).then(|| line.characters().map(Span::trim).collect())
}

/// The puzzle in `line`, or why it cannot be read. It is `None` if no word looks like one.
pub(crate) fn find<'a>(
    line: Span<'a>,
    alphabet: &[char],
    form: Form,
) -> Option<Result<Draft<'a>, ReadError>> {
    let is_link = line.text.contains("://");
    let fields = || {
        line.words(move |symbol| ends_field(symbol) || is_link && matches!(symbol, '/' | '?'))
            .map(without_emphasis)
    };
    let candidates: Vec<_> = fields().filter(|&field| looks_like_cells(field, alphabet)).take(200).collect();
    let blanks = |field: Span| field.count(|symbol| may_be_blank(symbol) && !alphabet.contains(&symbol));
    // A solution has the fewest blanks. So a damaged puzzle is reported, and never stood in for.
    let Some(&best) = candidates.iter().rev().max_by_key(|&&field| blanks(field)) else {
        return fields().find_map(rounded_by_spreadsheet).map(Err);
    };
    let length = best.len();
    let others = || fields().filter(|field| field.column != best.column);
    let is_lone_grid = is_square(length)
        && is_full(best, alphabet)
        && candidates.iter().filter(|field| field.len() == length).count() == 1;
    let lost = is_lone_grid.then(|| lost_puzzle(line, best)).flatten();
    if candidates.iter().all(|field| field.len() < LONG_WORD) {
        let too_large =
            best.count(|symbol| symbol.to_digit(36).is_some_and(|value| value as usize > side_for(length)));
        let is_one_of_many_rows = others().filter(|field| field.len() == length).count() > 1;
        if others().next().is_none() && lost.is_none()
            || is_one_of_many_rows
            || too_large > 1 && alphabet.is_empty()
        {
            return None;
        }
    } else if length == alphabet.len() && others().next().is_none() {
        return None;
    }

    if let Some(error) = lost {
        return Some(Err(error));
    }
    let is_piece = |field: &Span| {
        let is_cells = field.count(|symbol| !symbol.is_ascii_digit() && !is_blank_mark(symbol)) == 0;
        let is_long = length < 81 && field.len() >= 9 && !field.is_decimal() && !is_date(field.text);
        is_cells && (field.len() != length || is_lone_grid) && (is_long || field.count(is_blank_mark) >= 3)
    };
    if let Some(piece) =
        others().find(is_piece).filter(|_| is_square(length) && (length < 81 || blanks(best) == 0))
    {
        return Some(Err(piece.error("this looks like a puzzle that is cut short or broken in two")));
    }
    let mut rest = candidates.iter().filter(|field| field.column != best.column);
    if let Some(other) = rest.clone().find(|&&field| is_another_puzzle(field, best, alphabet)) {
        let second = if other.column > best.column { *other } else { best };
        return Some(Err(second.error("the line holds more than one puzzle; give each a line of its own")));
    }
    let mut draft = Draft::new(best, best.characters().take(TOO_MANY_CELLS).collect(), form, true);
    if rest.any(|&field| field.len() == length && !is_full(field, alphabet)) {
        let column = best.column;
        draft.note = Some(format!(
            "the line holds several states of a puzzle; the emptiest, at column {column}, was read"
        ));
    }
    Some(Ok(draft))
}

/// Whether `word` is a puzzle or a solution, perhaps a damaged one.
pub(crate) fn looks_like_cells(word: Span, alphabet: &[char]) -> bool {
    let length = word.len();
    if length < SHORT_WORD
        || word.text.contains('+') && word.token() != Token::Bad
        || length < LONG_WORD && word.is_decimal()
    {
        return false;
    }
    let plain =
        word.count(|symbol| symbol.is_ascii_digit() || may_be_blank(symbol) || alphabet.contains(&symbol));
    let dashes = word.count(|symbol| matches!(symbol, '-' | '_' | '*'));
    if 2 * dashes > length && word.count(char::is_alphanumeric) == 0 {
        // A rule, even if it is as long as a puzzle.
        return false;
    }
    if 4 * plain >= 3 * length {
        return !is_date(word.text);
    }
    // Letters are values only in long words, and prose, paths and hashes must not pass.
    let cells = word.count(|symbol| symbol.is_alphanumeric() || is_blank_mark(symbol));
    let one_case = word.count(char::is_lowercase).min(word.count(char::is_uppercase)) <= 1;
    let is_open = 4 * word.count(is_blank_mark) >= length;
    length >= LONG_WORD && cells + 2 >= length && (is_open || one_case && length >= 80)
}

/// Whether `text` starts with a date such as `2024-01-15` or `15.01.2024`.
pub(crate) fn is_date(text: &str) -> bool {
    if !matches!(text.as_bytes(), [b'0'..=b'9', _, _, _, _, _, _, _, ..]) {
        return false;
    }
    let date = text.split([' ', 'T', ',', ';', '\t']).next().unwrap_or_default();
    let is_year = |part: &str| part.len() == 4 && (part.starts_with("19") || part.starts_with("20"));
    let is_day = |part: &str| part.len() <= 2 && matches!(part.parse(), Ok(1..=31_u8));
    ['-', '.', '/'].into_iter().any(|separator| match date.splitn(4, separator).collect::<Vec<_>>()[..] {
        [a, b, c] if [a, b, c].into_iter().all(is_digits) => {
            is_day(b) && (is_year(a) && is_day(c) || is_day(a) && is_year(c))
        }
        _ => false,
    })
}

/// A spreadsheet takes 81 digits for a number, and saves `4.30021E+78`.
fn rounded_by_spreadsheet(field: Span) -> Option<ReadError> {
    let (digits, exponent) = field.text.split_once(['e', 'E'])?;
    // Without a sign or a point it may be an id in hexadecimal.
    let is_number = exponent.starts_with('+') || digits.contains('.');
    let is_rounded =
        is_number && digits.split('.').all(is_digits) && matches!(exponent.parse(), Ok(20..=80_u8));
    let cause =
        || format!("{} is a puzzle that a spreadsheet rounded; format its column as text", field.quoted());
    is_rounded.then(|| field.error(cause()))
}

/// Whether `word` has no empty cell. In a large grid, a `0` or `X` that comes once a row is a value.
fn is_full(word: Span, alphabet: &[char]) -> bool {
    let side = side_for(word.len());
    let is_value = |mark: char| {
        let count = word.count(|symbol| symbol == mark);
        count == 0 || alphabet.contains(&mark) || side > 9 && count == side
    };
    word.count(is_blank_mark) == 0 && ['0', 'x', 'X', '?'].into_iter().all(is_value)
}

/// Whether `word` is a puzzle, perhaps a damaged one, and is not `puzzle` with more filled in.
fn is_another_puzzle(word: Span, puzzle: Span, alphabet: &[char]) -> bool {
    let length = word.len();
    if length == puzzle.len() {
        let agrees = |(given, value): (char, char)| may_be_blank(given) || given.eq_ignore_ascii_case(&value);
        return !is_full(word, alphabet) && !puzzle.text.chars().zip(word.text.chars()).all(agrees);
    }
    let are_its_pencil_marks = (puzzle.len(), length) == (729, 81);
    // A short run of digits with many zeros is an id.
    let blanks = word.count(|symbol| is_blank_mark(symbol) || length > 64 && may_be_blank(symbol));
    let has_givens = word.count(|symbol| !may_be_blank(symbol)) > 0;
    !are_its_pencil_marks && has_givens && 3 * blanks >= length
}

/// What shows that `line`, whose only cells are the full `grid`, has lost the puzzle that it solves.
fn lost_puzzle(line: Span, grid: Span) -> Option<ReadError> {
    let is_missing = |field: &Span| {
        let text = field.trim().text;
        let is_word = ["NA", "N/A", "NaN", "null", "None"].iter().any(|word| word.eq_ignore_ascii_case(text));
        text.is_empty() || is_word || text.starts_with('#') && text.ends_with(['!', '?', 'A'])
    };
    line.words(ends_field).find_map(rounded_by_spreadsheet).or_else(|| {
        let fields = line.split(|symbol| matches!(symbol, ',' | ';'));
        let before = fields.take_while(|field| field.column + field.len() <= grid.column).last();
        before.filter(is_missing).map(|field| field.error("the field before the solution holds no puzzle"))
    })
}
