//! A weighted sum.

use std::ops::Range;

use super::domains::{Domains, Failure};
use super::filter::Filter;
use super::mask::Mask;
use crate::Rules;
use crate::model::{Peers, Sum};

/// With up to three open cells it is exact. With more it works on bounds, which it tightens by
/// knowing which cells differ.
pub(super) struct SumFilter {
    cells: Vec<usize>,
    weights: Vec<i32>,
    /// Runs of cells that have one weight and all differ.
    groups: Vec<Range<usize>>,
    total: i32,
}

/// A cell and its weight.
type Term = (usize, i32);

impl SumFilter {
    pub(super) fn new(sum: &Sum, rules: &Rules, peers: &Peers) -> Self {
        let mut filter =
            Self { cells: Vec::new(), weights: Vec::new(), groups: Vec::new(), total: sum.total };
        for group in cliques(sum, rules, peers) {
            filter.groups.push(filter.cells.len()..filter.cells.len() + group.len());
            filter.cells.extend(group.iter().map(|&(cell, _)| cell));
            filter.weights.extend(group.iter().map(|&(_, weight)| weight));
        }
        filter
    }

    /// How far each cell can rise if the others are as low as they can be, and then how far it can fall.
    fn by_bounds<M: Mask>(&self, domains: &mut Domains<M>) -> Result<(), Failure> {
        let (mut least, mut most) = (0, 0);
        for group in &self.groups {
            let (weight, cells) = (self.weights[group.start], &self.cells[group.clone()]);
            let (low, high) = (lowest(cells, domains)?.1 * weight, highest(cells, domains)?.1 * weight);
            least += low.min(high);
            most += low.max(high);
        }
        let (above_least, below_most) = (self.total - least, most - self.total);
        if above_least < 0 || below_most < 0 {
            return Err(Failure);
        }
        for group in &self.groups {
            let (weight, cells) = (self.weights[group.start], &self.cells[group.clone()]);
            let (rise, fall) = if weight > 0 { (above_least, below_most) } else { (below_most, above_least) };
            let (rise, fall) =
                if weight.abs() == 1 { (rise, fall) } else { (rise / weight.abs(), fall / weight.abs()) };
            if rise.min(fall) >= M::BITS as i32 {
                continue;
            }
            let ((low, low_total), (high, high_total)) = (lowest(cells, domains)?, highest(cells, domains)?);
            let floors: i32 = cells.iter().map(|&cell| domains[cell].least() as i32).sum();
            let ceilings: i32 = cells.iter().map(|&cell| domains[cell].greatest() as i32).sum();
            for &cell in cells {
                let (floor, ceiling) = (domains[cell].least() as i32, domains[cell].greatest() as i32);
                // Without this cell, the others give up at most the last value of its run in the packing.
                let top = (!low & !M::up_to(floor)).least() as i32 - 1;
                let bottom = (!high & M::up_to(ceiling - 1)).greatest() as i32 + 1;
                let upper = rise + top.min(floor + low_total - floors);
                let lower = bottom.max(ceiling + high_total - ceilings) - fall;
                domains.keep(cell, M::up_to(upper) & !M::up_to(lower - 1));
            }
        }
        Ok(())
    }
}

/// Finding the largest group is a clique problem. This many greedy tries come close enough.
const STARTS_TRIED: usize = 12;

/// The terms of `sum` in groups that have one weight and all differ, as large as it can find.
pub(crate) fn cliques(sum: &Sum, rules: &Rules, peers: &Peers) -> Vec<Vec<Term>> {
    let greedy = greedy_cliques(sum, peers);
    if greedy.len() <= 2 {
        return greedy;
    }
    // On a long line, to go by rows, by columns or by boxes alone is often better.
    let by_house = |kind: usize| {
        let key = |&(cell, weight): &Term| (rules.houses_of(cell).iter().take(kind + 1).next_back(), weight);
        let mut terms = sum.terms.clone();
        terms.sort_by_key(key);
        Vec::from_iter(terms.chunk_by(|a, b| key(a) == key(b)).map(<[Term]>::to_vec))
    };
    let pairs = |groups: &Vec<Vec<Term>>| groups.iter().map(|group| group.len().pow(2)).sum::<usize>();
    (0..3).map(by_house).chain([greedy]).max_by_key(pairs).unwrap_or_default()
}

fn greedy_cliques(sum: &Sum, peers: &Peers) -> Vec<Vec<Term>> {
    let (mut left, mut groups) = (sum.terms.clone(), Vec::new());
    while !left.is_empty() {
        let group_from = |first: usize| {
            let mut group = vec![left[first]];
            for &(cell, weight) in left.iter().filter(|term| term.1 == left[first].1) {
                if group.iter().all(|&(member, _)| peers.differ(member, cell)) {
                    group.push((cell, weight));
                }
            }
            group
        };
        let starts = (0..left.len().min(STARTS_TRIED)).map(group_from);
        let group = starts.max_by_key(Vec::len).unwrap_or_default();
        left.retain(|term| !group.contains(term));
        groups.push(group);
    }
    groups
}

/// The lowest values that cells which differ can have, going by the least candidate of each: each takes
/// the first free value from there up. Gives them and their total.
#[inline]
fn lowest<M: Mask>(cells: &[usize], domains: &Domains<M>) -> Result<(M, i32), Failure> {
    let (mut taken, mut total) = (M::NONE, 0);
    for &cell in cells {
        let free = !taken & !M::up_to(domains[cell].least() as i32 - 1);
        if free.is_empty() {
            return Err(Failure);
        }
        taken |= free.first();
        total += free.least() as i32;
    }
    Ok((taken, total))
}

/// The same from above.
#[inline]
fn highest<M: Mask>(cells: &[usize], domains: &Domains<M>) -> Result<(M, i32), Failure> {
    let (mut taken, mut total) = (M::NONE, 0);
    for &cell in cells {
        let value = (!taken & M::up_to(domains[cell].greatest() as i32)).greatest();
        if value == 0 {
            return Err(Failure);
        }
        taken |= M::single(value);
        total += value as i32;
    }
    Ok((taken, total))
}

/// The value that makes `total` with this weight, as a set of one or of none.
#[inline]
fn quotient<M: Mask>(total: i32, weight: i32) -> M {
    M::ONE.shifted(total / weight - 1).when(total % weight == 0)
}

/// The values in `masks` with which two cells of these weights make `total`.
#[inline]
fn pair<M: Mask>([a, b]: [M; 2], weights: [i32; 2], total: i32, differ: bool) -> [M; 2] {
    match weights {
        [1, 1] | [-1, -1] => {
            let total = total * weights[0];
            let complement = |mask: M| mask.mirrored().shifted(total - M::BITS as i32 - 1);
            let a = a & complement(b) & !quotient::<M>(total, 2).when(differ);
            [a, complement(a)]
        }
        [1, -1] | [-1, 1] => {
            let gap = total * weights[0];
            let a = (a & b.shifted(gap)).when(gap != 0 || !differ);
            [a, a.shifted(-gap)]
        }
        _ => a.singles().fold([M::NONE; 2], |[firsts, seconds], value| {
            let rest = total - weights[0] * value.least() as i32;
            let partner = b & quotient(rest, weights[1]) & !value.when(differ);
            [firsts | value.when(!partner.is_empty()), seconds | partner]
        }),
    }
}

/// Tries each value of the first cell, and treats the other two as a pair.
#[inline]
fn triple<M: Mask>(terms: [Term; 3], total: i32, domains: &Domains<M>, peers: &Peers) -> [M; 3] {
    let [(a, weight), (b, b_weight), (c, c_weight)] = terms;
    let (ab, ac, bc) = (peers.differ(a, b), peers.differ(a, c), peers.differ(b, c));
    domains[a].singles().fold([M::NONE; 3], |kept, value| {
        let masks = [domains[b] & !value.when(ab), domains[c] & !value.when(ac)];
        let [b, c] = pair(masks, [b_weight, c_weight], total - weight * value.least() as i32, bc);
        [kept[0] | value.when(!b.is_empty()), kept[1] | b, kept[2] | c]
    })
}

impl<M: Mask> Filter<M> for SumFilter {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    fn steps(&self) -> u64 {
        self.cells.len() as u64 / 2
    }

    fn run(&mut self, domains: &mut Domains<M>, peers: &Peers) -> Result<(), Failure> {
        let (mut open, mut count, mut rest): ([Term; 4], _, _) = ([(0, 0); 4], 0, self.total);
        for (&cell, &weight) in self.cells.iter().zip(&self.weights) {
            let mask = domains[cell];
            open[count.min(3)] = (cell, weight);
            count += usize::from(mask.is_open());
            rest -= if mask.is_open() { 0 } else { weight * mask.least() as i32 };
        }
        let [first @ (a, a_weight), second @ (b, b_weight), third, _] = open;
        let kept: &[M] = match count {
            0 => return if rest == 0 { Ok(()) } else { Err(Failure) },
            1 => &[domains[a] & quotient(rest, a_weight)],
            2 => &pair([domains[a], domains[b]], [a_weight, b_weight], rest, peers.differ(a, b)),
            3 => &triple([first, second, third], rest, domains, peers),
            _ => return self.by_bounds(domains),
        };
        if kept[0].is_empty() {
            return Err(Failure);
        }
        open.iter().zip(kept).for_each(|(&(cell, _), &mask)| domains.keep(cell, mask));
        Ok(())
    }
}
