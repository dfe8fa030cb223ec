//! The one-line codes of other programs: HoDoKu, SudokuWiki and Solo.

use sudoku_core::{Candidates, MAX_SIDE, Puzzle, Rules};

use crate::read::build::Draft;
use crate::read::context::Context;
use crate::read::names::refusal;
use crate::read::span::{Span, is_digits};
use crate::{Boxes, Form, ReadError, Record, Symbols};

pub(crate) fn claim(line: Span, context: &Context) -> Option<Result<Record, ReadError>> {
    let line = line.trim();
    hodoku(line, context).or_else(|| sudokuwiki(line, context)).or_else(|| solo(line, context))
}

/// `:technique:digits:cells:deleted candidates:…`, where `+` marks a value that the player placed.
fn hodoku(line: Span, context: &Context) -> Option<Result<Record, ReadError>> {
    line.text.starts_with(':').then_some(())?;
    let [_, technique, _, cells, deleted] =
        line.split(|symbol| symbol == ':').take(5).collect::<Vec<_>>()[..]
    else {
        return None;
    };
    (technique.text.get(..4).is_some_and(is_digits) && technique.len() < 10 && cells.len() > 40)
        .then_some(())?;
    let values = cells.characters().filter(|cell| cell.text != "+").take(1000).collect();
    Some(Draft::new(cells, values, Form::Line, true).build(context).and_then(|mut record| {
        for mark in deleted.words(|symbol| symbol == ' ') {
            let (&[value @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'], 9) =
                (mark.text.as_bytes(), record.puzzle.side())
            else {
                return Err(mark.error(format!("{} is not a value, a row and a column", mark.quoted())));
            };
            let cell = usize::from(row - b'1') * 9 + usize::from(column - b'1');
            record.puzzle.restrict(cell, Candidates::all(9) - Candidates::single(value - b'0'));
        }
        Ok(record)
    }))
}

/// `S9B` and two digits in base 36 for each cell, alone or in a link. From 1 they are a given, from 10
/// a value that the player placed, and from 19 the player's notes.
fn sudokuwiki(line: Span, context: &Context) -> Option<Result<Record, ReadError>> {
    line.text.contains("S9B").then_some(())?;
    let is_code = |word: &Span| word.text.starts_with("S9B") && word.len() > 100;
    let code = line.words(|symbol| !symbol.is_ascii_alphanumeric()).find(is_code)?;
    let number =
        |pair: &[u8]| u16::from_str_radix(str::from_utf8(pair).ok()?, 36).ok().filter(|&n| n < 18 + 512);
    let numbers: Option<Vec<u16>> = code.text.as_bytes()[3..].chunks(2).map(number).collect();
    let Some(numbers) = numbers.filter(|_| code.len() == 3 + 2 * 81) else {
        return Some(Err(code.error("this SudokuWiki code does not hold 81 cells")));
    };
    let given = |&number: &u16| if let 1..=18 = number { (number - 1) as u8 % 9 + 1 } else { 0 };
    let givens: Vec<u8> = numbers.iter().map(given).collect();
    let note =
        numbers.iter().any(|&number| number > 18).then(|| "the player's notes were not read".to_owned());
    Some(record(code, context.rules(9, None), &givens).map(|record| Record { note, ..record }))
}

/// `3x3:d2b3_5a…`: the height and width of a box, and then values, with a letter for each run of empty cells.
fn solo(line: Span, context: &Context) -> Option<Result<Record, ReadError>> {
    let (parameters, cells) = line.text.split_once(':')?;
    let is_code =
        |text: &str| text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b','));
    let (rows, rest) = split_number(parameters)?;
    let (columns, flags) = match rest.strip_prefix('x').and_then(split_number) {
        Some(found) => found,
        None => (1, Some(rest).filter(|rest| rest.starts_with('j'))?),
    };
    let side = Some(rows.saturating_mul(columns)).filter(|side| (2..=MAX_SIDE).contains(side))?;
    // `9x9:` may also be the title of a puzzle with a character a cell.
    let is_plain = [side, rows].iter().any(|side| cells.len() == side * side) && !cells.contains('_');
    let has_runs = cells.contains(|symbol: char| symbol.is_ascii_lowercase() && symbol != 'x');
    let has_values = cells.contains(|symbol: char| symbol.is_ascii_digit());
    (is_code(flags) && is_code(cells) && has_runs && has_values && !is_plain).then_some(())?;
    // After `d` comes a letter for the difficulty, which may be `x` too.
    let rules = flags.split('d').next().unwrap_or_default();
    if let Some((_, rule)) =
        [('k', "killer"), ('j', "jigsaw"), ('x', "diagonal")].iter().find(|(flag, _)| rules.contains(*flag))
    {
        return Some(Err(line.error(refusal(rule))));
    }

    let (mut givens, mut rest) = (Vec::new(), cells);
    while let Some(&first) = rest.as_bytes().first().filter(|_| givens.len() <= side * side) {
        rest = if let Some((value, after)) = split_number(rest) {
            givens.push(u8::try_from(value).unwrap_or(u8::MAX));
            after
        } else {
            givens.resize(givens.len() + usize::from(first.saturating_sub(b'a' - 1)), 0);
            &rest[1..]
        };
    }
    Some(record(line, context.rules(side, Some(Boxes::Shape { rows, columns })), &givens))
}

fn split_number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok()?, rest))
}

fn record(code: Span, rules: Result<Rules, sudoku_core::Error>, givens: &[u8]) -> Result<Record, ReadError> {
    let puzzle = rules.and_then(|rules| Puzzle::from_givens(rules, givens));
    let puzzle = puzzle.map_err(|error| code.error(error.to_string()))?;
    Ok(Record { puzzle, line: code.line, symbols: Symbols::default(), form: Form::Line, note: None })
}
