//! Titles that look like puzzles, and records that look like titles or comments.

use std::borrow::Cow;

use super::markup::is_row_label;
use super::word::ends_field;
use crate::ReadError;
use crate::read::names::Role;
use crate::read::span::{Span, is_blank_mark, is_digits, is_square};

/// The damaged record that a line stands for, though it would pass for a title or a comment.
/// `text` is the line up to its comment.
pub(crate) fn hidden_record(whole: Span, text: Span) -> Option<ReadError> {
    result_word(text.trim()).or_else(|| hashes_for_blanks(whole))
}

/// A word that is printed in place of a grid must keep that place, or later results would shift.
pub(crate) fn result_word(word: Span) -> Option<ReadError> {
    let what = match word.text {
        "invalid" => "a record that could not be read",
        "unsolvable" | "NO SOLUTION FOUND" => "a puzzle that has no solution",
        "unknown" => "a puzzle that got no answer",
        _ => return None,
    };
    Some(word.error(format!("{} is an earlier result, in place of {what}", word.quoted())))
}

/// A puzzle with `#` for its empty cells, of which the first would start a comment.
fn hashes_for_blanks(line: Span) -> Option<ReadError> {
    let (before, _) = line.text.split_once('#')?;
    if before.contains('%') || before.contains("//") {
        return None;
    }
    let word =
        line.words(|symbol| symbol != '#' && ends_field(symbol)).find(|word| word.text.contains('#'))?;
    let (length, hashes) = (word.len(), word.count(|symbol| symbol == '#'));
    let values = word.count(|symbol| symbol.is_ascii_digit() || length > 90 && symbol.is_ascii_alphabetic());
    let is_whole = length >= 16 && is_square(length) && (hashes > 1 || length == 81);
    let is_scattered = length >= 30 && word.words(|symbol| symbol == '#').count() > 5;
    (values > 0 && values + hashes == length && (is_whole || is_scattered)).then(|| {
        word.error("this looks like a puzzle with # for empty cells, but # starts a comment; use . or 0")
    })
}

/// `text` with spaces for its leader, as in `Puzzle 1 ............`.
pub(crate) fn without_leader(text: &str) -> Cow<'_, str> {
    match leader(text) {
        Some((start, end)) => format!("{}{}{}", &text[..start], " ".repeat(end - start), &text[end..]).into(),
        None => text.into(),
    }
}

/// Where a run of one mark after a title starts and ends. It is longer than a row of a 9×9 grid,
/// and shorter than the whole.
fn leader(text: &str) -> Option<(usize, usize)> {
    text.trim_start().starts_with(char::is_alphabetic).then_some(())?;
    let (start, mark) = text.char_indices().find(|&(at, mark)| {
        is_blank_mark(mark) && text[at + 1..].trim_start_matches(' ').starts_with(mark)
    })?;
    let (title, rest) = text.split_at(start);
    // A spaced leader can be told from empty cells only if it ends the line.
    let is_last = rest.chars().all(|symbol| symbol == mark || symbol == ' ');
    let after = if is_last { "" } else { rest.trim_start_matches(mark) };
    let run = &rest[..rest.len() - after.len()];
    let joined = title.rsplit(' ').next().unwrap_or_default();
    // Letters in groups, such as `ABCD .... .... ....`, are a row.
    let is_even = run.split_whitespace().all(|group| group.len() == 1) || !run.trim_end().contains(' ');
    let is_leader = is_even
        && (10..79_usize.saturating_sub(joined.len())).contains(&run.matches(mark).count())
        && (is_last || after.starts_with(' ') && after.split(' ').all(|word| word.len() != run.len()))
        && joined.matches(|symbol: char| symbol.is_ascii_digit()).count() <= 3;
    (is_leader && is_title(title)).then_some((start, start + run.len()))
}

/// Whether `text` is words, and neither the label of a row nor values in letters.
fn is_title(text: &str) -> bool {
    let first = text.trim_start().split(|symbol: char| !symbol.is_alphabetic()).next().unwrap_or_default();
    let is_capitalised = first.starts_with(char::is_uppercase) && first.ends_with(char::is_lowercase);
    let is_word = is_capitalised || first.len() >= 3 && text.trim_start().contains(' ');
    is_word
        && text.split(' ').filter(|word| is_digits(word)).count() <= 2
        && !text.contains([',', ';', '\t', '|'])
        && !is_row_label(text.trim_end().trim_end_matches([':', ')']))
}

/// Whether `text` says that a solution follows.
pub(crate) fn is_of_solution(text: &str) -> bool {
    // A spreadsheet saves empty fields around a title.
    let text = text.trim_start().trim_matches([',', ';', '\t', '"', ' ']);
    let first = text.split([' ', ':', '=']).next().unwrap_or_default();
    first.len() >= 6 && first.chars().all(char::is_alphabetic) && Role::of(first) == Role::Solution
}

/// `7`, `12.`, `3)` or `1/50` alone on a line, or sizes such as `9 9` and `2 3`.
pub(crate) fn is_numbering(text: &str) -> bool {
    let text = text.trim_end_matches(' ');
    if text.split_once('/').is_some_and(|(number, total)| is_digits(number) && is_digits(total)) {
        return true;
    }
    let numbers: Vec<_> = text.strip_suffix(['.', ')', ':']).unwrap_or(text).splitn(4, ' ').collect();
    let is_small = |number: &&str| is_digits(number) && number.len() <= 2;
    match numbers[..] {
        [number] => is_small(&number),
        // `12 34` may be a row of a 4×4 grid, and `2 1` of a 2×2 one.
        [first, second] if first.len() == 2 => {
            first == second && matches!(first.parse(), Ok(10..=99_u8)) && !first.ends_with('0')
        }
        [_, _] | [_, _, _] => {
            let digit = |number: &&str| number.parse().ok().filter(|&digit| number.len() == 1 && digit > 0);
            numbers
                .iter()
                .map(digit)
                .collect::<Option<Vec<usize>>>()
                .is_some_and(|digits| digits.iter().any(|&digit| digit > digits.len()))
        }
        _ => false,
    }
}
