//! What written cells show by themselves, so that no comment or slash has to say it.
//!
//! These rules are part of the file format. They stay as they are when the reader's guesses change.

use sudoku_core::Candidates;

use crate::Symbols;

const DIGITS_AND_LETTERS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// Whether `cells` on one line have too many givens to be a row of a larger grid.
pub(super) fn line(cells: &[Candidates]) -> bool {
    let side = cells.len().isqrt();
    let givens: Vec<_> = (0..cells.len()).filter_map(|cell| Some((cell, cells[cell].only()?))).collect();
    let clash = |index: usize| {
        let (cell, value) = givens[index];
        givens[..index]
            .iter()
            .any(|&(other, its)| its == value && (other / side == cell / side || other % side == cell % side))
    };
    givens.len() > side && (side > 6 || side > 3 && !(0..givens.len()).any(clash))
}

/// Whether `symbols` are one of the three usual alphabets, and the givens tell it from the other two.
pub(super) fn symbols(cells: &[Candidates], symbols: &Symbols) -> bool {
    let (side, alphabet) = (cells.len().isqrt(), symbols.to_string());
    let first = [alphabet.to_ascii_uppercase(), alphabet.to_ascii_lowercase()]
        .contains(&alphabet)
        .then(|| DIGITS_AND_LETTERS.find(&alphabet.to_ascii_uppercase()))
        .flatten();
    // Small grids in letters could be taken for words.
    let Some(first) = first.filter(|_| side > 9) else { return false };
    // Each given's place in `DIGITS_AND_LETTERS`.
    let used: Vec<usize> =
        cells.iter().filter_map(|cell| Some(first + usize::from(cell.only()?) - 1)).collect();
    let count = |places: std::ops::Range<usize>| used.iter().filter(|place| places.contains(place)).count();
    // `X` may mark an empty cell.
    let has_letters = count(10..36) > count(33..34);
    has_letters
        && match first {
            0 => {
                count(1..10) > 0
                    && (side == 36 || count(0..1) == side || count(0..1) > 0 && used.len() < cells.len())
            }
            1 => count(1..10) > 0 && count(side..side + 1) > 0,
            10 => count(side + 1..36) > 0,
            _ => false,
        }
}
