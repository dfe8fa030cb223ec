//! The rule of 45, for any sums.
//!
//! Some houses together have a known total. Take from that equation the sums that lie mostly inside
//! them, and what remains is an equation on the few cells that stick in or out. Any such difference of
//! true equations is true, so the choices made here decide only how useful it is.

use std::collections::BTreeSet;

use crate::primitive::Sum;
use crate::{House, HouseKind, Puzzle};

/// Above this side there are too many runs of rows and of columns to try each.
const LARGEST_SIDE_FOR_RUNS: usize = 16;

/// A longer sum deduces too little for its cost, unless its total is far from the average.
const MOST_TERMS: usize = 8;

/// How far that is, in standard deviations, and how many such sums are kept.
const UNLIKELY: f64 = 2.5;
const MOST_LONG_SUMS: usize = 4;

/// The useful sums that follow from `known` and the houses.
pub(super) fn sums(puzzle: &Puzzle, known: &[&Sum]) -> Vec<Sum> {
    let mut seen: BTreeSet<_> = known.iter().map(|sum| (sum.terms.clone(), sum.total)).collect();
    let (side, mut short, mut long) = (puzzle.side(), Vec::new(), Vec::new());
    let known = Vec::from_iter(
        known.iter().filter_map(|sum| without_givens(puzzle, sum.terms.iter().copied(), sum.total)),
    );
    for area in areas(puzzle).filter(|_| !known.is_empty()) {
        for sum in
            [false, true].into_iter().filter_map(|sticking_out| remainder(puzzle, area, &known, sticking_out))
        {
            let is_short = sum.terms.len() <= MOST_TERMS;
            let is_useful = is_short || (side <= LARGEST_SIDE_FOR_RUNS && deviation(&sum, side) >= UNLIKELY);
            if is_useful && seen.insert((sum.terms.clone(), sum.total)) {
                if is_short { &mut short } else { &mut long }.push(sum);
            }
        }
    }
    long.sort_by(|a, b| deviation(b, side).total_cmp(&deviation(a, side)));
    short.into_iter().chain(long.into_iter().take(MOST_LONG_SUMS)).collect()
}

/// How many standard deviations the total is from what random values would give.
fn deviation(sum: &Sum, side: usize) -> f64 {
    let (side, weights) = (side as f64, sum.terms.iter().map(|&(_, weight)| f64::from(weight)));
    let mean = weights.clone().sum::<f64>() * (side + 1.0) / 2.0;
    let variance = weights.map(|weight| weight * weight).sum::<f64>() * (side * side - 1.0) / 12.0;
    (f64::from(sum.total) - mean).abs() / variance.sqrt()
}

/// Each house, and each run of rows or of columns.
fn areas(puzzle: &Puzzle) -> impl Iterator<Item = &[House]> {
    let longest = if puzzle.side() <= LARGEST_SIDE_FOR_RUNS { puzzle.side() } else { 1 };
    puzzle.rules().houses().chunk_by(|a, b| a.kind() == b.kind()).flat_map(move |houses| {
        let are_lines = matches!(houses[0].kind(), HouseKind::Row | HouseKind::Column);
        (1..=if are_lines { longest } else { 1 }).flat_map(|length| houses.windows(length))
    })
}

/// The total of `area`, less the givens and each sum that shortens it, if any does. A sum that is
/// partly outside counts only if it may be `sticking_out`.
fn remainder(puzzle: &Puzzle, area: &[House], known: &[Sum], sticking_out: bool) -> Option<Sum> {
    let side = puzzle.side();
    let mut weights = vec![0; puzzle.candidates().len()];
    area.iter().flat_map(House::cells).for_each(|&cell| weights[cell] += 1);
    let mut total = (area.len() * side * (side + 1) / 2) as i32;

    let mut is_new = false;
    for sum in known {
        // How much shorter it gets by taking the sum away, and by adding it.
        let (mut gains, mut size) = ([0, 0], 0);
        for &(cell, weight) in &sum.terms {
            let now: i32 = weights[cell];
            gains =
                [gains[0] + now.abs() - (now - weight).abs(), gains[1] + now.abs() - (now + weight).abs()];
            size += weight.abs();
        }
        let least_gain = if sticking_out { 1 } else { size.max(1) };
        if let Some((sign, _)) = [1, -1].into_iter().zip(gains).find(|&(_, gain)| gain >= least_gain) {
            sum.terms.iter().for_each(|&(cell, weight)| weights[cell] -= sign * weight);
            total = total.checked_sub(sign * sum.total)?;
            is_new = true;
        }
    }
    let terms = weights.into_iter().enumerate().filter(|&(_, weight)| weight != 0);
    is_new.then(|| without_givens(puzzle, terms, total)).flatten()
}

/// The sum of those `terms` that are not given, unless its total is out of range.
fn without_givens(
    puzzle: &Puzzle,
    terms: impl IntoIterator<Item = (usize, i32)>,
    mut total: i32,
) -> Option<Sum> {
    let mut open = Vec::with_capacity(4 * MOST_TERMS);
    for (cell, weight) in terms {
        match puzzle.candidates()[cell].only() {
            Some(given) => total = total.checked_sub(weight.checked_mul(given.into())?)?,
            None => open.push((cell, weight)),
        }
    }
    Some(Sum::new(open, total))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rules;

    #[test]
    fn cages_give_what_sticks_in_and_what_sticks_out() {
        let cage = |cells: &[usize], total| Sum::new(cells.iter().map(|&cell| (cell, 1)), total);
        let (inside, across) = (cage(&[0, 1, 2, 3, 4], 20), cage(&[5, 6, 7, 8, 17], 31));
        let implied = sums(&Puzzle::empty(Rules::classic()), &[&inside, &across]);
        let has =
            |cells: &[usize], total| implied.iter().any(|sum| sum.cells() == cells && sum.total == total);
        assert!(has(&[5, 6, 7, 8], 25) && has(&[17], 6), "{implied:?}");
    }
}
