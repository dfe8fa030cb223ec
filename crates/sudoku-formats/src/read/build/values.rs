//! Turns the cells of a square into candidates.

use sudoku_core::Candidates;

use super::alphabet::Alphabet;
use crate::read::span::{Span, Token};
use crate::{ReadError, Symbols};

/// The cells of a puzzle, understood.
pub(crate) struct Values {
    pub(crate) candidates: Vec<Candidates>,
    pub(crate) symbols: Symbols,
    pub(crate) note: Option<String>,
}

/// Reads a square number of cells. `compact` says that each had to be one character.
pub(crate) fn read(cells: &[Span], compact: bool, given: Option<&Symbols>) -> Result<Values, ReadError> {
    let side = cells.len().isqrt();
    let tokens: Vec<Token> = cells.iter().map(|cell| cell.token()).collect();
    let is_numeric = tokens.iter().any(|token| matches!(token, Token::Number(10..) | Token::Marks));
    let alphabet = match given {
        Some(symbols) if !is_numeric => Alphabet { symbols: symbols.clone(), ..Alphabet::default() },
        Some(_) => Alphabet::default(),
        None => Alphabet::detect(&tokens, side, compact),
    };
    if let Some(few) = alphabet.symbols.alphabet().map(<[char]>::len).filter(|&count| count < side) {
        let cause = format!("a {side}×{side} grid needs {side} symbols, not {few}; --symbols gives them");
        return Err(cells[0].error(cause));
    }
    let alphabet = Alphabet { symbols: alphabet.symbols.for_side(side), ..alphabet };
    let reading = Reading { side, alphabet: &alphabet, has_runs: has_digit_runs(cells, side) };

    let mut blanks: Vec<(char, Span)> = Vec::new();
    let mut candidates = Vec::with_capacity(cells.len());
    for (&cell, &token) in cells.iter().zip(&tokens) {
        candidates.push(match reading.cell(cell, token)? {
            Cell::Holds(values) => values,
            Cell::Empty(mark) => {
                if blanks.iter().all(|&(seen, _)| seen != mark) {
                    blanks.push((mark, cell));
                }
                Candidates::all(side)
            }
        });
    }
    let note = check_blanks(&blanks)?;
    let symbols = given.map_or(alphabet.symbols, |symbols| symbols.for_side(side));
    Ok(Values { candidates, symbols, note: alphabet.note.or(note) })
}

/// A grid of pencil marks has no empty cells, though a few may have no candidate. A single
/// long number is more likely a slip.
fn has_digit_runs(cells: &[Span], side: usize) -> bool {
    side <= 9
        && cells.iter().all(|cell| {
            matches!(cell.text, "!" | "_")
                || !cell.text.is_empty() && cell.count(|c| !matches!(c, '1'..='9')) == 0
        })
        && cells.iter().filter(|cell| cell.text.len() > 1).count() > 1
        && 9 * cells.iter().filter(|cell| cell.text == "_").count() <= cells.len()
}

/// A puzzle has one mark for empty. A second may be a value that was mistyped or lost.
fn check_blanks(blanks: &[(char, Span)]) -> Result<Option<String>, ReadError> {
    if blanks.len() < 2 || blanks.iter().all(|(mark, _)| matches!(mark, '.' | '0')) {
        return Ok(None);
    }
    if let Some((_, cell)) = blanks.iter().find(|(mark, _)| matches!(mark, 'x' | '?')) {
        return Err(
            cell.error(format!("{} is not a value, and empty cells have another mark", cell.quoted()))
        );
    }
    let (first, second) = (blanks[0].1, blanks[1].1);
    let (line, column) = (second.line, second.column);
    Ok(Some(format!(
        "both {} and {} (line {line}, column {column}) were read as empty cells",
        first.quoted(),
        second.quoted()
    )))
}

enum Cell {
    Holds(Candidates),
    Empty(char),
}

struct Reading<'a> {
    side: usize,
    alphabet: &'a Alphabet,
    has_runs: bool,
}

impl Reading<'_> {
    fn cell(&self, cell: Span, token: Token) -> Result<Cell, ReadError> {
        let side = self.side;
        let value = |number: usize| match number {
            1.. if number <= side => Ok(Candidates::single(number as u8)),
            _ => Err(cell.error(format!("{} is not a value of a {side}×{side} grid", cell.quoted()))),
        };
        let symbols = self.alphabet.symbols.alphabet();
        if let Some(index) = symbols.and_then(|symbols| position(symbols, token)) {
            return value(index + 1).map(Cell::Holds);
        }
        let add = |set, number| Ok::<_, ReadError>(set | value(number)?);
        Ok(Cell::Holds(match token {
            Token::Blank('_') if self.has_runs => Candidates::NONE,
            Token::Blank(mark) => return Ok(Cell::Empty(mark)),
            Token::Letter('x' | 'X') => return Ok(Cell::Empty('x')),
            Token::Number(number) if self.alphabet.from_zero => value(number as usize + 1)?,
            Token::Number(0) => return Ok(Cell::Empty('0')),
            Token::Marks if cell.text == "!" => Candidates::NONE,
            Token::Marks => cell
                .text
                .split('+')
                .map(|number| number.parse().unwrap_or(0))
                .try_fold(Candidates::NONE, add)?,
            _ if self.has_runs && cell.is_digit_run(side) => {
                cell.text.bytes().map(|digit| digit - b'0').collect()
            }
            Token::Number(number) if symbols.is_none() => value(number as usize)?,
            _ if symbols.is_none() => value(0)?,
            _ => {
                let cause = format!("{} is not one of the symbols {}", cell.quoted(), self.alphabet.symbols);
                return Err(cell.error(cause));
            }
        }))
    }
}

/// Letter case counts only where it tells two symbols apart.
fn position(symbols: &[char], token: Token) -> Option<usize> {
    let wanted = match token {
        Token::Letter(letter) => letter,
        Token::Number(digit) => char::from_digit(digit, 10)?,
        _ => return None,
    };
    let exact = symbols.iter().position(|&symbol| symbol == wanted);
    exact.or_else(|| symbols.iter().position(|symbol| symbol.eq_ignore_ascii_case(&wanted)))
}

/// Reads 729 characters as nine places for each cell. It is `None` if they are a 27×27 grid.
pub(crate) fn read_places(places: &[Span]) -> Option<Result<Values, ReadError>> {
    if places.iter().filter(|place| matches!(place.token(), Token::Letter(_))).count() > 9 {
        return None;
    }
    let cell = |places: &[Span]| {
        places.iter().zip(1..).try_fold(Candidates::NONE, |set, (place, value)| match place.token() {
            Token::Blank(_) | Token::Number(0) => Ok(set),
            Token::Number(digit) if digit == u32::from(value) => Ok(set | Candidates::single(value)),
            _ => {
                Err(place.error(format!("{} stands in the place of the pencil mark {value}", place.quoted())))
            }
        })
    };
    let candidates = places.chunks(9).map(cell).collect::<Result<_, _>>();
    Some(candidates.map(|candidates| Values { candidates, symbols: Symbols::default(), note: None }))
}
