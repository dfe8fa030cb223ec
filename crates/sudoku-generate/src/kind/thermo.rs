//! Thermometers along the rising paths of a grid.

use std::cmp::Reverse;

use rand::Rng;
use sudoku_core::clue::{Clue, Thermo};
use sudoku_core::{Error, Grid};

use super::square::neighbours;
use crate::{Symmetry, fill};

/// The relabellings of a grid that are tried. Few have long paths, and fewer have symmetric ones.
const TRIES: usize = 40;

const SHORTEST: usize = 3;

/// Lines are added until they cover this many hundredths of the grid.
const COVER: usize = 42;

type Line = Vec<usize>;

/// The best thermometers of some relabellings of `grid`, and the one that they are for.
pub(super) fn draw(grid: &Grid, symmetry: Symmetry, rng: &mut impl Rng) -> Result<(Vec<Clue>, Grid), Error> {
    let (mut best, mut solution) = (Vec::new(), grid.clone());
    let merit = |lines: &[Line]| lines.iter().map(|line| line.len().pow(2)).sum::<usize>();
    for _ in 0..TRIES {
        let grid = fill::relabelled(grid, rng)?;
        let lines = choose(&grid, symmetry, rng);
        if merit(&lines) > merit(&best) {
            (best, solution) = (lines, grid);
        }
    }
    best.sort_unstable();
    Ok((best.into_iter().map(|cells| Thermo { cells, is_slow: false }.into()).collect(), solution))
}

/// Long, straight lines that share no cell.
fn choose(grid: &Grid, symmetry: Symmetry, rng: &mut impl Rng) -> Vec<Line> {
    let (side, values) = (grid.side(), grid.values());
    let mut paths = rising_paths(grid);
    paths.sort_by_cached_key(|path| Reverse(4 * path.len() - bends(path) + rng.random_range(0..3)));
    let (mut lines, mut covered) = (Vec::new(), 0u128);
    let mask = |line: &Line| line.iter().fold(0u128, |mask, cell| mask | 1 << cell);
    for path in paths {
        if covered.count_ones() as usize * 100 >= COVER * values.len() {
            break;
        }
        let mut twin = Line::from_iter(path.iter().map(|&cell| symmetry.twin(side, cell)));
        if values[twin[0]] > values[twin[1]] {
            twin.reverse();
        }
        let both = mask(&path) | mask(&twin);
        let is_apart = both & covered == 0 && (twin == path || mask(&path) & mask(&twin) == 0);
        if is_apart && twin.is_sorted_by(|&a, &b| values[a] < values[b]) {
            covered |= both;
            lines.extend((twin != path).then_some(twin));
            lines.push(path);
        }
    }
    lines
}

/// Every path through edges on which the values rise. One as long as the side would give itself away.
fn rising_paths(grid: &Grid) -> Vec<Line> {
    let (side, values) = (grid.side(), grid.values());
    let (mut paths, mut next) = (Vec::from_iter((0..values.len()).map(|cell| vec![cell])), 0);
    while let Some(path) = paths.get(next).filter(|path| path.len() + 1 < side).cloned() {
        let end = path[path.len() - 1];
        let higher = neighbours(side, end).filter(|&cell| values[cell] > values[end]);
        paths.extend(higher.map(|cell| [&path[..], &[cell]].concat()));
        next += 1;
    }
    paths.retain(|path| path.len() >= SHORTEST);
    paths
}

fn bends(path: &[usize]) -> usize {
    path.windows(3).filter(|cells| cells[0] + cells[2] != 2 * cells[1]).count()
}
