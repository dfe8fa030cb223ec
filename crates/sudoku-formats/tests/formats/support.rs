//! Seeded puzzles, and short ways to read.

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use sudoku_core::{Grid, Puzzle, Rules};
use sudoku_formats::{ReadError, ReadOptions, Reader, Record};

pub(crate) type Random = Xoshiro256PlusPlus;

pub(crate) fn random(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

/// A pattern that keeps the rules, with its values shuffled.
pub(crate) fn solution(rules: &Rules, random: &mut Random) -> Grid {
    let side = rules.side();
    let (rows, columns) = rules.box_shape().unwrap_or((1, side));
    let mut values: Vec<u8> = (1..=side as u8).collect();
    values.shuffle(random);
    let value = |row: usize, column| values[(row % rows * columns + row / rows + column) % side];
    Grid::new((0..side * side).map(|cell| value(cell / side, cell % side)).collect()).unwrap()
}

/// A puzzle that has each cell of `grid` with the chance `share`.
pub(crate) fn dig(rules: &Rules, grid: &Grid, share: f64, random: &mut Random) -> Puzzle {
    let givens: Vec<_> =
        grid.values().iter().map(|&value| value * u8::from(random.random_bool(share))).collect();
    Puzzle::from_givens(rules.clone(), &givens).unwrap()
}

pub(crate) fn read(text: impl AsRef<[u8]>) -> Vec<Result<Record, ReadError>> {
    Reader::new(text.as_ref(), ReadOptions::new()).collect()
}

/// Each record in a word: its side, with `?` if it has a note; `invalid`; or `failed` for the input.
pub(crate) fn summary(text: &str, options: ReadOptions) -> String {
    let word = |record: Result<Record, ReadError>| match record {
        Ok(record) => format!("{}{}", record.puzzle.side(), if record.note.is_some() { "?" } else { "" }),
        Err(error) => if error.is_record() { "invalid" } else { "failed" }.to_owned(),
    };
    Reader::new(text.as_bytes(), options).map(word).collect::<Vec<_>>().join(" ")
}

/// In `text`, `<P>` is a puzzle, `<Z>` the same with zeros, `<A>` its solution and `<Q>` another puzzle.
pub(crate) fn fill(text: &str) -> String {
    let (zeros, other) = (LINE.replace('.', "0"), LINE.chars().rev().collect::<String>());
    text.replace("<P>", LINE).replace("<Z>", &zeros).replace("<A>", SOLVED).replace("<Q>", &other)
}

/// Each record in a word: the letter that [`fill`] has for it, or else as in [`summary`].
pub(crate) fn letters(text: impl AsRef<[u8]>) -> String {
    let word = |record: Result<Record, ReadError>| match record {
        Ok(Record { puzzle, note, .. }) => {
            let is = |letter: &&str| puzzle == fill(&format!("<{letter}>")).parse().unwrap();
            let name = ["P", "Q", "A"].into_iter().find(is).map_or(puzzle.side().to_string(), String::from);
            name + if note.is_some() { "?" } else { "" }
        }
        Err(error) => if error.is_record() { "invalid" } else { "failed" }.to_owned(),
    };
    read(text).into_iter().map(word).collect::<Vec<_>>().join(" ")
}

#[track_caller]
pub(crate) fn assert_letters(text: &str, expected: &str) {
    assert_eq!(letters(fill(text)), expected, "{text:.300}");
}

/// `line` as nine rows, with `between` between cells.
pub(crate) fn rows(line: &str, between: &str) -> String {
    let cells: Vec<_> = line.split_inclusive(|_| true).collect();
    cells.chunks(9).map(|row| row.join(between) + "\n").collect()
}

pub(crate) const LINE: &str =
    "...26.7.168..7..9.19...45..82.1...4...46.29...5...3.28..93...74.4..5..367.3.18...";
pub(crate) const SOLVED: &str =
    "435269781682571493197834562826195347374682915951743628519326874248957136763418259";

/// How many random cases to try. `SUDOKU_EFFORT=50` tries fifty times as many.
pub(crate) fn cases(usual: usize) -> usize {
    usual * std::env::var("SUDOKU_EFFORT").map_or(1, |effort| effort.parse().unwrap())
}
