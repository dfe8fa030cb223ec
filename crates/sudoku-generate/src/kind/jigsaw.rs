//! Regions. They start as rows, and trade cells until nothing is left of that.

use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};
use sudoku_core::{Descent, Grid, Progress, Puzzle, Rules, Variant};

use super::square::{borders, members, neighbours};
use crate::{GenerateError, fill};

const TRADES_PER_CELL: usize = 150;

/// A trade stands with one chance in this many for each edge that it adds to the outlines. That keeps the
/// regions compact, but unlike boxes.
const ODDS: u32 = 3;

/// Many layouts have no grid, and a new one is cheaper than the proof.
const FILL_STEPS: u64 = 100_000;

pub(super) fn lay_out(side: usize, rng: &mut impl Rng) -> Result<Option<(Variant, Grid)>, GenerateError> {
    let labels = regions(side, rng);
    let mut regions = Vec::from_iter((0..side).map(|label| Vec::from_iter(members(&labels, label))));
    regions.sort_unstable();
    let latin = Rules::latin(side)?;
    let is_line = |region: &Vec<usize>| latin.houses().iter().any(|line| line.cells() == region);
    if regions.iter().any(is_line) || 3 * regions.iter().filter(|region| is_box(side, region)).count() > side
    {
        return Ok(None);
    }
    let empty = Puzzle::empty(regions.into_iter().try_fold(latin, |rules, region| rules.with_house(region))?);
    let Progress::Found(grid) = Descent::new(&empty, rng.random()).advance(FILL_STEPS) else {
        return Ok(None);
    };
    Ok(Some((Variant::new(empty), fill::relabelled(&grid, rng)?)))
}

/// The region of each cell.
fn regions(side: usize, rng: &mut impl Rng) -> Vec<usize> {
    let turned = rng.random();
    let mut labels =
        Vec::from_iter((0..side * side).map(|cell| if turned { cell % side } else { cell / side }));
    let borders = Vec::from_iter(borders(side).flat_map(|[a, b]| [[a, b], [b, a]]));
    for _ in 0..TRADES_PER_CELL * labels.len() {
        let Some(&[cell, across]) = borders.choose(rng) else { break };
        let (own, other) = (labels[cell], labels[across]);
        if own == other {
            continue;
        }
        let touches = |&cell: &usize| neighbours(side, cell).any(|next| labels[next] == own);
        let Some(traded) = members(&labels, other).filter(touches).choose(rng) else { continue };
        let before = outline(side, &labels, cell) + outline(side, &labels, traded);
        labels.swap(cell, traded);
        let added = (outline(side, &labels, cell) + outline(side, &labels, traded)).saturating_sub(before);
        let stands = rng.random_ratio(1, ODDS.pow(added as u32))
            && [cell, traded].iter().all(|&cell| reach(side, &labels, cell) == side);
        if !stands {
            labels.swap(cell, traded);
        }
    }
    labels
}

/// The edges of `cell` that part it from other regions.
fn outline(side: usize, labels: &[usize], cell: usize) -> usize {
    neighbours(side, cell).filter(|&other| labels[other] != labels[cell]).count()
}

/// The number of cells that can be reached from `start` within its region.
fn reach(side: usize, labels: &[usize], start: usize) -> usize {
    let (mut reached, mut next) = (vec![start], 0);
    while let Some(&cell) = reached.get(next) {
        for other in neighbours(side, cell) {
            if labels[other] == labels[start] && !reached.contains(&other) {
                reached.push(other);
            }
        }
        next += 1;
    }
    reached.len()
}

/// Whether a connected region is a rectangle.
fn is_box(side: usize, region: &[usize]) -> bool {
    let spread = |line: &dyn Fn(usize) -> usize| {
        region.iter().fold(0u32, |lines, &cell| lines | 1 << line(cell)).count_ones() as usize
    };
    spread(&|cell| cell / side) * spread(&|cell| cell % side) == side
}
