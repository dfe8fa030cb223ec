//! Weighted sums, in which values may repeat except between cells that see each other.

use sudoku_core::Candidates;

use super::condition::Way;
use crate::work::Work;

/// With more undecided cells than this, only the least and the most are looked at.
const MOST_TRIED: usize = 6;

/// The most values that are tried in one look at a sum. What is not settled by then stays.
const MOST_TRIES: usize = 30_000;

/// Only so many of a sum's cells are known to differ. They are the bits of a word.
const MOST_RELATED: usize = 64;

#[derive(Clone)]
pub(crate) struct Sum {
    pub(super) weights: Vec<i32>,
    pub(super) total: i32,
    /// For each place, those that must differ from it.
    rivals: Vec<u64>,
    /// The places, in sets that have one weight and all differ.
    parts: Vec<Vec<usize>>,
}

impl Sum {
    pub(super) fn new(terms: &[(usize, i32)], total: i32, differ: impl Fn(usize, usize) -> bool) -> Self {
        let related = &terms[..terms.len().min(MOST_RELATED)];
        let rivals_of = |&(cell, _): &(usize, i32)| {
            related.iter().rev().fold(0, |bits, &(other, _)| bits << 1 | u64::from(differ(cell, other)))
        };
        let mut parts: Vec<Vec<usize>> = Vec::new();
        for (place, &(cell, weight)) in terms.iter().enumerate() {
            let suits = |&other: &usize| terms[other].1 == weight && differ(cell, terms[other].0);
            match parts.iter_mut().take(MOST_RELATED).find(|part| part.iter().all(suits)) {
                Some(part) => part.push(place),
                None => parts.push(vec![place]),
            }
        }
        let weights = terms.iter().map(|&(_, weight)| weight).collect();
        Self { weights, total, rivals: terms.iter().map(rivals_of).collect(), parts }
    }

    pub(super) fn narrow(&self, way: Way, values: &mut [Candidates], work: &mut Work) -> Option<()> {
        self.bound(values, work)?;
        if way == Way::Exact && values.iter().filter(|values| values.only().is_none()).count() <= MOST_TRIED {
            self.try_all(values, work)?;
        }
        Some(())
    }

    /// Keeps each cell within what the least and the most of the others leave it.
    fn bound(&self, values: &mut [Candidates], work: &mut Work) -> Option<()> {
        let ends = values.iter().map(|values| Some([values.first()?, values.iter().last()?].map(i32::from)));
        let ends = ends.collect::<Option<Vec<_>>>()?;
        let mut sorted = Vec::new();
        let mut range = |part: &[usize], without: Option<usize>| {
            work.spend(4 * part.len());
            let [least, most] = [(0, 1), (1, -1)].map(|(end, sign)| {
                sorted.clear();
                sorted.extend(part.iter().filter(|&&at| Some(at) != without).map(|&at| sign * ends[at][end]));
                sign * self.weights[part[0]] * least_total(&mut sorted)
            });
            if self.weights[part[0]] > 0 { [least, most] } else { [most, least] }
        };
        let ranges = Vec::from_iter(self.parts.iter().map(|part| range(part, None)));
        let whole = [0, 1].map(|end| ranges.iter().map(|range| range[end]).sum::<i32>());
        for (part, own) in self.parts.iter().zip(&ranges) {
            for &place in part {
                let rest = range(part, Some(place));
                let [most, least] = [0, 1].map(|end| self.total - (whole[end] - own[end] + rest[end]));
                let fits = |&value: &u8| (least..=most).contains(&(self.weights[place] * i32::from(value)));
                values[place] = values[place].iter().filter(fits).collect();
            }
        }
        Some(())
    }

    /// Keeps the candidates that some way to make the total uses.
    fn try_all(&self, values: &mut [Candidates], work: &mut Work) -> Option<()> {
        let mut order = Vec::from_iter(0..values.len());
        order.sort_by_key(|&place| values[place].len());
        let mut rest = vec![[0, 0]; values.len() + 1];
        for (index, &place) in order.iter().enumerate().rev() {
            let ends = [values[place].first()?, values[place].iter().last()?];
            let [a, b] = ends.map(|value| self.weights[place] * i32::from(value));
            rest[index] = [rest[index + 1][0] + a.min(b), rest[index + 1][1] + a.max(b)];
        }
        let mut used = vec![Candidates::NONE; values.len()];
        let mut search = Search { sum: self, order, rest, chosen: vec![0; values.len()], tries: 0 };
        for place in (0..values.len()).filter(|_| values.len() <= MOST_RELATED).collect::<Vec<_>>() {
            let mut kept = values[place];
            for value in kept - used[place] {
                values[place] = Candidates::single(value);
                if search.fill(values, 0, self.total) {
                    used.iter_mut().zip(&search.chosen).for_each(|(used, &v)| *used |= Candidates::single(v));
                } else if search.tries < MOST_TRIES {
                    kept -= values[place];
                }
            }
            values[place] = kept;
        }
        work.spend(2 * search.tries);
        Some(())
    }
}

/// The least total of different numbers, each of which is at least one of `lows`.
fn least_total(lows: &mut [i32]) -> i32 {
    lows.sort_unstable();
    let raised = lows.iter().scan(i32::MIN, |last, &low| {
        *last = low.max(*last + 1);
        Some(*last)
    });
    raised.sum()
}

struct Search<'a> {
    sum: &'a Sum,
    /// The places, from the one with the fewest candidates.
    order: Vec<usize>,
    /// The least and the most of the cells from each index of `order` on.
    rest: Vec<[i32; 2]>,
    chosen: Vec<u8>,
    tries: usize,
}

impl Search<'_> {
    fn fill(&mut self, values: &[Candidates], index: usize, left: i32) -> bool {
        let Some(&place) = self.order.get(index) else { return true };
        let rivals = self.order[..index].iter().filter(|&&other| self.sum.rivals[place] >> other & 1 == 1);
        let options = values[place] - rivals.map(|&other| self.chosen[other]).collect();
        let [least, most] = self.rest[index + 1];
        options.iter().any(|value| {
            let left = left - self.sum.weights[place] * i32::from(value);
            self.tries += 1;
            self.chosen[place] = value;
            (least..=most).contains(&left) && self.tries < MOST_TRIES && self.fill(values, index + 1, left)
        })
    }
}
