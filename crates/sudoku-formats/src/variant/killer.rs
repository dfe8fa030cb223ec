//! Killer Sudoku on one line.

use sudoku_core::clue::{Clue, Diagonal};
use sudoku_core::{Puzzle, Rules};

use super::parts::{Parsed, Reading, cage, connected, groups, number, quoted, require, with_regions};

/// The puzzle in `line`, if it is in one of these forms.
pub(crate) fn read(line: &str) -> Option<Reading> {
    if let Some(entries) = line.strip_prefix("SumoCueV1") {
        return Some(sumocue(entries));
    }
    if let Some((flags, cells)) = line.strip_prefix("3x3:").and_then(|rest| rest.split_once(":k:")) {
        return Some(jsudoku(flags, cells));
    }
    if let Some(cells) = line.strip_prefix("bd=").filter(|cells| cells.len() == 244) {
        return Some(sudokuwiki(cells));
    }
    // A plain puzzle may have one such character for its empty cells, and another by a slip.
    let count = |pointer: char| line.matches(pointer).count();
    let counts = if (60..100).contains(&line.len()) { ['<', '>', '^', '`', '\''].map(count) } else { [0; 5] };
    let pointers: usize = counts.iter().sum();
    if pointers < 9 || pointers - counts.iter().max()? < 2 {
        return None;
    }
    let is_word = line.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"<>^`',.".contains(&byte));
    (is_word && line.contains(char::is_alphanumeric)).then(|| pointing(line.as_bytes()))
}

fn diagonals(is_on: bool) -> Vec<Clue> {
    [Diagonal::Rising, Diagonal::Falling].into_iter().filter(|_| is_on).map(Clue::from).collect()
}

fn require_cells(count: usize) -> Reading<()> {
    require(count == 81, format_args!("the killer has {count} cells, not 81"))
}

/// Each number is 256 times its cage's total, and the cage's own number.
fn jsudoku(flags: &str, cells: &str) -> Reading {
    require(matches!(flags, "" | "d"), format_args!("the rule {} cannot be read", quoted(flags)))?;
    let numbers = cells.split_terminator(':').map(number).collect::<Reading<Vec<u32>>>()?;
    require_cells(numbers.len())?;
    let mut clues = diagonals(flags == "d");
    for cells in groups(numbers.iter().map(|&number| (number >= 256).then_some(number))) {
        let total = numbers[cells[0]] / 256;
        clues.push(cage(cells, total));
    }
    Parsed::new(Puzzle::empty(Rules::classic()), clues)
}

/// `=total` opens a cage and `+cell` joins one. `J` and a digit give the region.
fn sumocue(text: &str) -> Reading {
    let (mut clues, text) = (diagonals(text.starts_with('D')), text.strip_prefix('D').unwrap_or(text));
    let kinds: Vec<_> = text.matches(['=', '+']).collect();
    require_cells(kinds.len())?;
    require(text.starts_with(['=', '+']), "the first cell must start with `=`")?;
    let (mut totals, mut heads, mut regions) = (vec![0; 81], Vec::new(), Vec::new());
    for (cell, entry) in text[1..].split(['=', '+']).enumerate() {
        let (value, region) =
            entry.split_once('J').map_or((entry, None), |(value, region)| (value, Some(region)));
        regions.push(region);
        if kinds[cell] == "=" {
            totals[cell] = number(value)?;
            heads.push(cell);
        } else {
            let head = number(value)?;
            require(kinds.get(head) == Some(&"="), format_args!("no cage opens at cell {head}"))?;
            heads.push(head);
        }
    }
    let mut givens = [0; 81];
    for cells in groups(heads.iter().map(Some)) {
        match (&cells[..], totals[heads[cells[0]]]) {
            (&[cell], total) => givens[cell] = u8::try_from(total).unwrap_or(u8::MAX),
            (_, total) => clues.push(cage(cells, total)),
        }
    }
    let regions = groups(regions);
    let rules = if regions.is_empty() { Rules::classic() } else { with_regions(9, &regions)? };
    Parsed::new(Puzzle::from_givens(rules, &givens)?, clues)
}

/// A cell holds its cage's total, or points to another cell of the cage.
fn pointing(cells: &[u8]) -> Reading {
    require_cells(cells.len())?;
    let rules = Rules::classic();
    let head = |start: usize| {
        let mut cell = start;
        for _ in 0..81 {
            let Some(way) = b"`^'< >,v.".iter().position(|&pointer| pointer == cells[cell]) else {
                return Ok(cell);
            };
            let (row, column) = ((cell / 9 + way / 3).wrapping_sub(1), (cell % 9 + way % 3).wrapping_sub(1));
            require(row < 9 && column < 9, format_args!("{} points out of the grid", rules.cell_name(cell)))?;
            cell = row * 9 + column;
        }
        Err(format!("the pointers from {} go round in a circle", rules.cell_name(start)).into())
    };
    let heads = (0..81).map(head).collect::<Reading<Vec<_>>>()?;
    let mut clues = Vec::new();
    for members in groups(heads.iter().map(Some)) {
        let symbol = cells[heads[members[0]]];
        let total = (b'0'..=b'9').chain(b'A'..=b'Z').chain(b'a'..=b'j').position(|total| total == symbol);
        clues.push(cage(
            members,
            total.ok_or_else(|| format!("{:?} is not a total", char::from(symbol)))? as u32,
        ));
    }
    Parsed::new(Puzzle::empty(rules), clues)
}

/// A colour for each cell, a comma, and two digits for each. Neighbours of one colour share a cage.
pub(crate) fn sudokuwiki(text: &str) -> Reading {
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let halves = text
        .split_once(',')
        .filter(|(colours, totals)| (colours.len(), totals.len()) == (81, 162) && is_digits(totals));
    let (colours, totals) =
        halves.ok_or("of SudokuWiki's killers, only 81 colours and 81 totals can be read")?;
    let mut clues = Vec::new();
    for cells in connected(9, |a, b| colours.as_bytes()[a] == colours.as_bytes()[b]) {
        let total = only_total(&cells, |cell| totals[2 * cell..][..2].parse().unwrap_or(0), 9)?;
        clues.push(cage(cells, total));
    }
    Parsed::new(Puzzle::empty(Rules::classic()), clues)
}

/// The total that one of a cage's cells holds, or 0.
pub(crate) fn only_total(cells: &[usize], total_of: impl Fn(usize) -> u32, side: usize) -> Reading<u32> {
    let mut totals = cells.iter().map(|&cell| total_of(cell)).filter(|&total| total > 0);
    match (totals.next(), totals.next()) {
        (total, None) => Ok(total.unwrap_or(0)),
        _ => Err(format!("the cage of {} has two totals", Rules::latin(side)?.cell_name(cells[0])).into()),
    }
}
