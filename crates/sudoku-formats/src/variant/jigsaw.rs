//! A jigsaw on one line: perhaps its givens, and then a label for the region of each cell.

use super::parts::{Reading, groups, with_regions};

/// The givens and the map in `line`, if it has that shape. Unless `is_told`, the map must be one that
/// no filled grid could be.
pub(crate) fn split(line: &str, is_told: bool) -> Option<(Option<&str>, &str)> {
    let is_square = |length: usize| length >= 16 && length.isqrt().pow(2) == length;
    let (givens, map) = match line.split_once([' ', ',', ';', '\t']) {
        Some((givens, map)) => (Some(givens), map.trim_start()),
        None if is_square(line.len()) => (None, line),
        None => line.split_at_checked(line.len() / 2).map(|(givens, map)| (Some(givens), map))?,
    };
    let fits = is_square(map.len()) && givens.is_none_or(|givens| givens.len() == map.len());
    (fits && map.bytes().all(|byte| byte.is_ascii_alphanumeric()) && (is_told || is_evident(map.as_bytes())))
        .then_some((givens, map))
}

/// Whether many neighbours are alike, as none are in a filled grid, and each label fills a region.
fn is_evident(map: &[u8]) -> bool {
    let side = map.len().isqrt();
    let alike = |apart: usize| map.iter().zip(&map[apart..]).filter(|(a, b)| a == b).count();
    2 * (alike(1) + alike(side)) >= map.len()
        && groups(map.iter().map(Some)).iter().all(|region| region.len() == side)
}

pub(crate) fn rules(map: &str) -> Reading<sudoku_core::Rules> {
    with_regions(map.len().isqrt(), &groups(map.bytes().map(Some)))
}
