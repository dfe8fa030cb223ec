//! The rule of 45: houses have a known total, so the cells that stick in or out of their cages have one too.

use std::collections::BTreeSet;

use sudoku_core::Rules;

use super::condition::Source;
use crate::area::sorted;

/// A sum of more cells is of no use until the puzzle is all but solved.
const MOST_TERMS: usize = 12;

/// Up to this side, an area may be any run of lines or up to four boxes. Above it, two of either.
const LARGEST_SIDE_FOR_ALL: usize = 16;

/// A clue whose cells have a total.
pub(super) struct Cage {
    pub(super) clue: usize,
    pub(super) cells: Vec<usize>,
    pub(super) total: i32,
}

/// Cells with weights, their total, and why.
type Equation = (Vec<(usize, i32)>, i32, Source);

/// The sums that follow from `cages`, each once, from the smallest area that gives it.
pub(super) fn equations(rules: &Rules, cages: &[Cage]) -> Vec<Equation> {
    if cages.is_empty() {
        return Vec::new();
    }
    let mut seen: BTreeSet<Vec<(usize, i32)>> =
        cages.iter().map(|cage| cage.cells.iter().map(|&cell| (cell, 1)).collect()).collect();
    // A cage that crosses the border gives innies, or outies, or whichever are fewer.
    let policies: [fn(usize, usize) -> bool; 3] = [|_, _| false, |_, _| true, |within, out| out < within];
    let areas = areas(rules);
    let all = areas.iter().flat_map(|area| policies.map(|policy| equation(rules, area, cages, policy)));
    all.flatten().filter(|(terms, ..)| seen.insert(terms.clone())).collect()
}

/// `sticks_out` says whether to count a cage with so many cells within the area, and so many out of it.
fn equation(
    rules: &Rules,
    houses: &[usize],
    cages: &[Cage],
    sticks_out: fn(usize, usize) -> bool,
) -> Option<Equation> {
    let (mut weights, mut is_counted) = (vec![0; rules.cell_count()], vec![false; rules.cell_count()]);
    houses.iter().flat_map(|&house| rules.houses()[house].cells()).for_each(|&cell| weights[cell] += 1);
    let (mut inside, mut sticking_out, mut clue_total) = (Vec::new(), Vec::new(), 0);
    for (wants_inside, counted) in [(true, &mut inside), (false, &mut sticking_out)] {
        for cage in cages {
            let within = cage.cells.iter().filter(|&&cell| weights[cell] > 0).count();
            let out = cage.cells.len() - within;
            let is_wanted = if wants_inside { out == 0 } else { within > 0 && sticks_out(within, out) };
            if is_wanted && cage.cells.iter().all(|&cell| !is_counted[cell]) {
                for &cell in &cage.cells {
                    (weights[cell], is_counted[cell]) = (weights[cell] - 1, true);
                }
                clue_total += cage.total;
                counted.push(cage.clue);
            }
        }
    }
    let terms = Vec::from_iter(weights.into_iter().enumerate().filter(|&(_, weight)| weight != 0));
    if clue_total == 0 || !(1..=MOST_TERMS).contains(&terms.len()) {
        return None;
    }
    let (sign, side) = (terms[0].1, rules.side());
    let total = (houses.len() * side * (side + 1) / 2) as i32 - clue_total;
    let source = Source::Houses { houses: houses.to_vec(), inside, sticking_out, clue_total };
    Some((terms.into_iter().map(|(cell, weight)| (cell, sign * weight)).collect(), sign * total, source))
}

/// Each house, each run of lines, and boxes that touch: sets of houses with no cell in common, smallest first.
fn areas(rules: &Rules) -> Vec<Vec<usize>> {
    let (side, houses) = (rules.side(), rules.houses());
    let (most_lines, most_boxes) = if side <= LARGEST_SIDE_FOR_ALL { (side, 4) } else { (2, 2) };
    let mut areas = Vec::from_iter((2 * side..houses.len()).map(|house| vec![house]));
    for lines in [0..side, side..2 * side].map(Vec::from_iter) {
        areas.extend((1..=most_lines).flat_map(|length| lines.windows(length)).map(<[_]>::to_vec));
    }
    let boxes = 2 * side..houses.len().min(3 * side);
    let box_of = |cell: usize| rules.houses_of(cell).get(2).copied().filter(|house| boxes.contains(house));
    let tile_the_grid = (0..rules.cell_count()).all(|cell| box_of(cell).is_some());
    let neighbours = (0..rules.cell_count()).flat_map(|cell| [(cell, cell + 1), (cell, cell + side)]);
    let neighbours = neighbours.filter(|&(a, b)| b < rules.cell_count() && (b == a + side || b % side != 0));
    let borders =
        sorted(neighbours.filter_map(|(a, b)| box_of(a).zip(box_of(b))).flat_map(|(a, b)| [(a, b), (b, a)]));
    let mut clusters = Vec::from_iter(boxes.clone().filter(|_| tile_the_grid).map(|house| vec![house]));
    for _ in 1..most_boxes {
        clusters = sorted(clusters.iter().flat_map(|cluster| {
            let onward = borders.iter().filter(|(from, to)| cluster.contains(from) && !cluster.contains(to));
            onward.map(|&(_, to)| sorted(cluster.iter().copied().chain([to])))
        }));
        areas.extend(clusters.iter().cloned());
    }
    areas.sort_by_key(Vec::len);
    areas
}
