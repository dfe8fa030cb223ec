//! The game IDs of Solo: `3x3k:GIVENS,CAGES,TOTALS` and the like.

use sudoku_core::clue::{Clue, Diagonal};
use sudoku_core::{MAX_SIDE, Puzzle, Rules};

use super::killer::only_total;
use super::parts::{Parsed, Reading, cage, connected, require, with_regions};

/// The puzzle in `line`, if it is a game ID.
pub(crate) fn read(line: &str) -> Option<Reading> {
    let (parameters, game) = line.split_once([':', '#'])?;
    let is_code =
        |text: &str| text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b','));
    let (rows, rest) = split_number(parameters)?;
    let (columns, flags) = match rest.strip_prefix('x').and_then(split_number) {
        Some(found) => found,
        None => (1, Some(rest).filter(|rest| rest.starts_with('j'))?),
    };
    let side =
        Some(rows.saturating_mul(columns)).filter(|side| (2..=MAX_SIDE).contains(side) && is_code(flags))?;
    if line[parameters.len()..].starts_with('#') {
        let is_seed = (9..=15).contains(&game.len()) && game.bytes().all(|byte| byte.is_ascii_digit());
        return is_seed.then(|| Err("this is a random seed of Solo, and not a game; use its game ID".into()));
    }
    // `9x9:` may also be the title of a puzzle with a character a cell.
    let is_plain = [side, rows].iter().any(|side| game.len() == side * side) && !game.contains(['_', ',']);
    let has_runs = game.contains(|symbol: char| symbol.is_ascii_lowercase() && symbol != 'x');
    let has_values = game.contains(|symbol: char| symbol.is_ascii_digit() || symbol == ',');
    // After `d` comes a letter for the difficulty, which may be `x` too.
    let flags = flags.split('d').next().unwrap_or_default();
    (is_code(game) && has_runs && has_values && !is_plain).then(|| parse(rows, columns, flags, game))
}

fn parse(rows: usize, columns: usize, flags: &str, game: &str) -> Reading {
    let (side, mut parts) = (rows * columns, game.split(','));
    let mut next = || parts.next().ok_or("the game ID is cut short");
    let givens: Vec<u8> =
        numbers(next()?, side)?.into_iter().map(|value| value.try_into().unwrap_or(u8::MAX)).collect();
    let rules = if flags.contains('j') {
        with_regions(side, &blocks(next()?, side)?)?
    } else {
        Rules::boxes(rows, columns)?
    };
    let mut clues: Vec<Clue> = Vec::new();
    if flags.contains('x') {
        clues.extend([Diagonal::Rising, Diagonal::Falling].map(Clue::from));
    }
    if flags.contains('k') {
        let (cages, totals) = (blocks(next()?, side)?, numbers(next()?, side)?);
        for cells in cages {
            let total = only_total(&cells, |cell| totals[cell], side)?;
            clues.push(cage(cells, total));
        }
    }
    require(next().is_err(), "the game ID has more parts than its letters call for")?;
    Parsed::new(Puzzle::from_givens(rules, &givens)?, clues)
}

/// A number for each cell. A letter is a run of empty ones.
fn numbers(mut text: &str, side: usize) -> Reading<Vec<u32>> {
    let mut numbers = Vec::new();
    while let Some(&first) = text.as_bytes().first().filter(|_| numbers.len() <= side * side) {
        text = if let Some((value, after)) = split_number(text) {
            numbers.push(u32::try_from(value).unwrap_or(u32::MAX));
            after
        } else {
            numbers.resize(numbers.len() + usize::from(first.saturating_sub(b'a' - 1)), 0);
            &text[1..]
        };
    }
    require(numbers.len() == side * side, format_args!("the game ID does not hold {} cells", side * side))?;
    Ok(numbers)
}

/// The groups that walls leave. A letter is a run of open edges, with a wall after it unless it is `z`.
fn blocks(text: &str, side: usize) -> Reading<Vec<Vec<usize>>> {
    let (mut is_open, each_way) = (Vec::new(), side * (side - 1));
    for symbol in text.bytes().take(2 * each_way + 2) {
        is_open.resize(is_open.len() + usize::from(symbol.saturating_sub(b'a' - 1).min(25)), true);
        is_open.extend((symbol != b'z').then_some(false));
    }
    let is_whole =
        is_open.len() == 2 * each_way + 1 && !text.contains(|symbol: char| symbol.is_ascii_digit());
    require(is_whole, "the walls of the game ID do not fit its grid")?;
    Ok(connected(side, |a, b| match b - a {
        1 => is_open[a / side * (side - 1) + a % side],
        _ => is_open[each_way + a % side * (side - 1) + a / side],
    }))
}

fn split_number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok()?, rest))
}
