//! Takes comments, labels and markup off a line. What is left keeps its columns.

use std::borrow::Cow;

use crate::read::span::{Span, is_digits, is_square};

/// The line up to its comment, and the comment.
pub(crate) fn split_comment(text: &str) -> (&str, &str) {
    if !text.bytes().any(|byte| matches!(byte, b'#' | b'%' | b'/' | b'`')) {
        return (text, "");
    }
    let start = text.trim_start_matches([' ', '"']);
    if ["#N/A", "#DIV/0!", "#REF!", "#VALUE!", "#NAME?"].iter().any(|error| text.contains(error))
        && text.contains([',', ';', '\t'])
    {
        // A spreadsheet's error is a bad cell.
        return (text, "");
    }
    if start.starts_with(['#', '%']) || start.starts_with("//") || start.starts_with("```") {
        // A puzzle that is commented out has all its cells. This is one whose first cell is damaged.
        let cells = start[1..].bytes().take_while(|byte| matches!(byte, b'.' | b'0'..=b'9')).count();
        return if cells == 80 { (text, "") } else { ("", text) };
    }
    // `Puzzle #12` is a title, and its puzzle may follow.
    let hash =
        text.match_indices('#').find(|&(at, _)| !text[at + 1..].starts_with(|c: char| c.is_ascii_digit()));
    let comment = [hash.map(|(at, _)| at), text.find(" //"), text.find(" % ")].into_iter().flatten().min();
    text.split_at(comment.unwrap_or(text.len()))
}

/// Whether `text` starts with `/*`, and is not the slashes and stars of a puzzle.
pub(crate) fn starts_block_comment(text: &str) -> bool {
    let after = text.trim_start().strip_prefix("/*").map(|rest| rest.trim_start_matches('*'));
    after.is_some_and(|after| !after.starts_with(|symbol: char| symbol.is_ascii_digit()))
}

/// `text` without the line break of HTML that ends it.
pub(crate) fn without_break(text: &str) -> &str {
    let is_break = |tag: &str| tag.trim_end_matches([' ', '/']).eq_ignore_ascii_case("br");
    let parts = text.trim_end().strip_suffix('>').and_then(|text| text.rsplit_once('<'));
    parts.filter(|(_, tag)| is_break(tag)).map_or(text, |(before, _)| before)
}

/// A puzzle without Markdown's emphasis, whose mark must not be that of its empty cells.
pub(crate) fn without_emphasis(word: Span) -> Span {
    let inside = ["***", "**", "*", "__", "_"].into_iter().find_map(|marks| {
        let text = word.text.strip_prefix(marks)?.strip_suffix(marks)?;
        let is_puzzle = text.len() >= 81 && is_square(text.len()) && !text.contains(&marks[..1]);
        is_puzzle.then(|| Span { text, ..word.skip(marks.len()) })
    });
    inside.unwrap_or(word)
}

/// A row without what people put in and around it.
pub(crate) fn row(text: &str) -> Cow<'_, str> {
    let mut text = Cow::Borrowed(text);
    if text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.')) {
        return text;
    }
    if let Some((label, _)) =
        text.split_once([':', ')']).filter(|(label, rest)| is_row_label(label) && rest.len() >= 7)
    {
        text = blank_out(&text, label.len() + 1).into();
    }
    // A grid quoted in an email.
    if text.starts_with("> ") {
        text = blank_out(&text, 1).into();
    }
    // LaTeX's `sudoku` environment ends a row with a dot.
    if text.trim_end().ends_with("|.") && text.matches('|').count() == 10 {
        text = text.trim_end().trim_end_matches('.').to_owned().into();
    }
    // Bold values in a Markdown table.
    if text.contains("**") && text.matches('|').count() >= 5 && text.split('|').all(is_bold_or_short) {
        text = text.replace("**", "  ").into();
    }
    // `5,0` where the comma is the decimal mark.
    let is_whole = |field: &str| {
        field.split_once(',').is_none_or(|(whole, zeros)| {
            !whole.is_empty() && matches!(zeros.trim_end_matches('"'), "0" | "00")
        })
    };
    if text.contains(',') && text.matches([';', '\t']).count() >= 3 && text.split([';', '\t']).all(is_whole) {
        text = text.replace(',', ".").into();
    }
    match extras(&text) {
        Some((start, end)) => blank_out(&text[..end], start).into(),
        None => text,
    }
}

fn blank_out(text: &str, end: usize) -> String {
    " ".repeat(text[..end].chars().count()) + &text[end..]
}

/// `Row 1`, `r1`, `A` or `1`.
pub(crate) fn is_row_label(label: &str) -> bool {
    let label = label.trim().to_ascii_lowercase();
    let number = label.strip_prefix("row").or(label.strip_prefix('r')).unwrap_or(&label).trim();
    is_digits(number) && number.len() <= 2 || number.len() == 1 && number.starts_with(char::is_alphabetic)
}

fn is_bold_or_short(field: &str) -> bool {
    let field = field.trim();
    let inside = field.strip_prefix("**").and_then(|field| field.strip_suffix("**"));
    field.len() <= 2 && !field.contains("**")
        || inside.is_some_and(|inside| is_digits(inside) || inside.len() == 1 && inside != "*")
}

/// Where the cells start and end in a line of many words, if a name or a rating stands beside them.
fn extras(text: &str) -> Option<(usize, usize)> {
    if text.len() < 32 {
        return None;
    }
    let words: Vec<_> =
        Span::line(1, text).words(|symbol| " \t,;:|\"".contains(symbol)).take(11_000).collect();
    let is_extra = |word: &&Span| {
        let is_name = word.len() > 1
            && word.count(char::is_lowercase) + word.count(|symbol| symbol == '#') > 0
            && word.count(|symbol| symbol == '.') < 2;
        is_name
            || word.is_decimal()
            || is_digits(word.text) && (3..=8).contains(&word.len()) && word.text != "100"
    };
    let before = words.iter().take_while(is_extra).count();
    let after = words[before..].iter().rev().take_while(is_extra).count();
    let cells = &words[before..words.len() - after];
    let is_puzzle = is_square(cells.len()) && (cells.len() >= 16 || cells.len() == 9 && cells[0].len() == 9);
    let offset = |word: &Span| word.text.as_ptr().addr() - text.as_ptr().addr();
    let last = cells.last().filter(|_| before + after > 0 && is_puzzle)?;
    Some((offset(&cells[0]), offset(last) + last.text.len()))
}
