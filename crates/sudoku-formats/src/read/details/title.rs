//! Picks a title out of the loose text above a puzzle or beside it.

use crate::read::input::to_text;
use crate::read::loose::markup::split_comment;
use crate::read::loose::word::{SHORT_WORD, ends_field, looks_like_cells};
use crate::read::loose::{are_labels, titles};
use crate::read::span::{Span, Token, is_digits};

/// The title among the `lines` between the record with this `ordinal` and the one before it: the nearest
/// line of text, or the first of the nearest comments. That of a single line stands directly above it.
pub(crate) fn above<'a>(lines: impl Iterator<Item = &'a str>, is_line: bool, ordinal: u64) -> Option<String> {
    let lines = Vec::from_iter(lines.map(str::trim));
    // SadMan's files have a tag on each line, such as `#A` for the author and `#D` for the description.
    let tags = Vec::from_iter(
        lines.iter().filter_map(|line| line.strip_prefix('#')?.strip_prefix(|tag| "ABCDHLNSU".contains(tag))),
    );
    if tags.len() >= 3 && tags.len() == lines.len() {
        return lines.iter().find_map(|line| tidy(line.strip_prefix("#D")?)).map(str::to_owned);
    }
    let mut found = None;
    for line in lines.into_iter().rev() {
        let is_section = line.starts_with('[') && line.ends_with(']') && !line.contains(' ');
        if is_section || line.is_empty() && (is_line || found.is_some()) {
            break;
        }
        match split_comment(line) {
            ("", comment) => found = of_comment(comment).or(found),
            _ if found.is_some() => break,
            _ if let Some(title) = of_text(line, ordinal) => return Some(title),
            _ => {}
        }
    }
    found
}

fn of_text(line: &str, ordinal: u64) -> Option<String> {
    let line = titles::without_leader(line);
    let text = tidy(line.trim_start_matches("/*").trim_end_matches("*/"))?;
    let simple = to_text(text.as_bytes());
    let words = || Span::line(1, &simple).words(ends_field);
    let is_size = |word: Span| word.text.split(['x', '×']).all(is_digits);
    let is_title = match text.trim_end_matches(['.', ')']) {
        // A bare number is more often the size of the grid, or a count of puzzles.
        number if is_digits(number) => number != text || number.len() > 2 || number.parse() == Ok(ordinal),
        // A table of one column has such a header.
        "puzzle" | "puzzles" | "quizzes" => false,
        _ => {
            text.contains(char::is_alphanumeric)
                && !text.starts_with('\\')
                && !words().all(is_size)
                && words().filter(|word| is_digits(word.text)).count() < SHORT_WORD
                && !(words().count() >= 4 && are_labels(words()))
        }
    };
    is_title.then(|| text.to_owned())
}

/// What a comment says, apart from declarations such as `boxes=2x3`.
fn of_comment(comment: &str) -> Option<String> {
    let comment = comment.trim().trim_start_matches(['#', '%', '/']);
    let declares = |word: &&str| ["boxes=", "symbols=", "house="].iter().any(|key| word.starts_with(key));
    let words: Vec<_> = comment.split(' ').filter(|word| !declares(word)).collect();
    let is_prose = !comment.starts_with("```")
        && comment.contains(char::is_alphanumeric)
        && !words.iter().any(|word| looks_like_cells(Span::line(1, word), &[]));
    tidy(&words.join(" ")).filter(|_| is_prose).map(str::to_owned)
}

/// The name on the `line` of a puzzle: before its cells, after them, or in a comment. Only a comment
/// counts unless the line `has_bare_cells`, as a code or a link has fields of its own.
pub(crate) fn beside(line: &str, has_bare_cells: bool) -> Option<String> {
    if line.bytes().all(|byte| matches!(byte, b'.' | b'0'..=b'9')) {
        return None;
    }
    let (text, comment) = split_comment(line);
    let is_code = !has_bare_cells
        || text.starts_with(':')
        || text.contains("://")
        || text.starts_with('[') && text.trim_end().ends_with(']');
    let name = around_cells(text).filter(|_| !is_code).and_then(|(before, after)| {
        // A number after a puzzle is a count or a score.
        name_in(before, |word| word.text.contains(char::is_alphanumeric)).or_else(|| {
            name_in(after, |word| word.text.contains(char::is_alphabetic) || word.text.starts_with('#'))
        })
    });
    name.map(str::to_owned).or_else(|| of_comment(comment))
}

/// The text before the cells of a line, and after them.
fn around_cells(text: &str) -> Option<(&str, &str)> {
    let words = || Span::line(1, text).words(ends_field);
    let is_whole = |word: &Span| looks_like_cells(*word, &[]);
    let is_cell = |word: &Span| word.len() <= 2 && word.token() != Token::Bad;
    let cells: Vec<_> = match words().any(|word| is_whole(&word)) {
        true => words().filter(is_whole).collect(),
        false => Some(Vec::from_iter(words().filter(is_cell))).filter(|cells| cells.len() >= SHORT_WORD)?,
    };
    let (first, last) = (cells.first()?.text, cells.last()?.text);
    Some((&text[..offset(text, first)], &text[offset(text, last) + last.len()..]))
}

/// The first stretch of words in `text` that `starts` a name, up to a delimiter or a rating.
fn name_in(text: &str, starts: impl Fn(&Span) -> bool) -> Option<&str> {
    let is_rating = |word: &Span| word.is_decimal() || word.text.contains('=');
    text.split([',', ';', '\t', '|']).find_map(|field| {
        let words = Span::line(1, field).words(|symbol| symbol == ' ');
        let mut name =
            words.skip_while(|word| is_rating(word) || !starts(word)).take_while(|word| !is_rating(word));
        let first = name.next()?.text;
        let last = name.last().map_or(first, |word| word.text);
        let name = &field[offset(field, first)..offset(field, last) + last.len()];
        tidy(name.strip_prefix('(').and_then(|name| name.strip_suffix(')')).unwrap_or(name))
    })
}

/// `text` without the quotes, delimiters and emphasis around it, if that leaves anything.
fn tidy(text: &str) -> Option<&str> {
    let text = text.trim_matches(|symbol: char| symbol.is_whitespace() || ",;:|\"`*=".contains(symbol));
    Some(text).filter(|text| !text.is_empty())
}

/// Where `part`, which is a slice of `text`, starts.
fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}
