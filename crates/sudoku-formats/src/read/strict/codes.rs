//! The one-line codes of other programs: HoDoKu and SudokuWiki.

use sudoku_core::{Candidates, Puzzle, Rules};

use crate::read::build::Draft;
use crate::read::context::Context;
use crate::read::span::{Span, is_digits};
use crate::{Form, ReadError, Record, Symbols};

pub(crate) fn claim(line: Span, context: &Context) -> Option<Result<Record, ReadError>> {
    let line = line.trim();
    hodoku(line, context).or_else(|| sudokuwiki(line, context))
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

fn record(code: Span, rules: Result<Rules, sudoku_core::Error>, givens: &[u8]) -> Result<Record, ReadError> {
    let puzzle = rules.and_then(|rules| Puzzle::from_givens(rules, givens));
    let puzzle = puzzle.map_err(|error| code.error(error.to_string()))?;
    Ok(Record::new(puzzle, code.line, Symbols::default(), Form::Line))
}
