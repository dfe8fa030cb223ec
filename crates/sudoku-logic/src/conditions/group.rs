//! Cells that all differ, and the combinations that they may hold.

use sudoku_core::{Candidates, MAX_SIDE};

use super::condition::Way;
use crate::work::Work;

/// A sum with more combinations is no use as a list.
const MOST_COMBINATIONS: usize = 600;

#[derive(Clone)]
pub(crate) struct Group {
    /// The sets of values that the cells may hold between them, unless any will do.
    pub(crate) combinations: Option<Vec<Candidates>>,
    pub(crate) total: Option<i32>,
}

impl Group {
    /// So many cells with a total, unless they have very many combinations.
    pub(super) fn with_total(side: usize, count: usize, total: i32) -> Option<Self> {
        let (side, mut complete) = (side as i32, Vec::new());
        // Each is a set so far, the least value that it may go on with, and what is left of count and total.
        let mut partial = vec![(Candidates::NONE, 1, count as i32, total)];
        while let Some((set, next, count, total)) = partial.pop() {
            let spread = count * (count - 1) / 2;
            if next + count - 1 > side || total < count * next + spread || total > count * side - spread {
                continue;
            } else if count > 0 {
                partial.push((set, next + 1, count, total));
                partial.push((set | Candidates::single(next as u8), next + 1, count - 1, total - next));
            } else if complete.len() < MOST_COMBINATIONS {
                complete.push(set);
            } else {
                return None;
            }
        }
        Some(Self { combinations: Some(complete), total: Some(total) })
    }

    /// The combinations that can be arranged in cells with these candidates.
    pub(crate) fn fitting(&self, values: &[Candidates]) -> impl Iterator<Item = Candidates> {
        let present = values.iter().fold(Candidates::NONE, |all, &values| all | values);
        let all = self.combinations.iter().flatten().copied();
        all.filter(move |&set| (set - present).is_empty() && Seating::new(values, set).is_some())
    }

    pub(super) fn narrow(&self, way: Way, values: &mut [Candidates], work: &mut Work) -> Option<Candidates> {
        let all = Candidates::all(MAX_SIDE);
        let (mut used, mut needed) = (vec![Candidates::NONE; values.len()], all);
        work.spend(self.combinations.as_ref().map_or(1, Vec::len) * values.len());
        let sets = self.fitting(values).chain(self.combinations.is_none().then_some(all));
        let fixed = values.iter().filter_map(|values| values.only()).collect();
        for set in sets {
            needed &= set;
            if way == Way::Rough {
                used.iter_mut().zip(&*values).for_each(|(used, values)| {
                    *used |= if values.only().is_some() { set } else { set - fixed };
                });
            } else if (values.iter().zip(&used)).any(|(&values, &used)| !((values & set) - used).is_empty()) {
                Seating::new(values, set)?.note_all(&mut used, work);
            }
        }
        values.iter_mut().zip(used).for_each(|(values, used)| *values &= used);
        Some(if self.combinations.is_some() { needed } else { Candidates::NONE })
    }
}

/// A different value of a set for each cell.
#[derive(Clone)]
struct Seating<'a> {
    values: &'a [Candidates],
    set: Candidates,
    taken: Candidates,
    /// The cell that has each value that is taken.
    holders: [u8; MAX_SIDE + 1],
}

impl<'a> Seating<'a> {
    fn new(values: &'a [Candidates], set: Candidates) -> Option<Self> {
        let mut seating = Self { values, set, taken: Candidates::NONE, holders: [0; MAX_SIDE + 1] };
        (0..values.len()).all(|cell| seating.seat(cell, &mut set.clone())).then_some(seating)
    }

    /// Finds a value for `cell` among the `untried`, and moves other cells on to make room.
    fn seat(&mut self, cell: usize, untried: &mut Candidates) -> bool {
        let options = self.values[cell] & *untried;
        *untried -= options;
        let free = (options - self.taken).first();
        let found =
            free.or_else(|| options.iter().find(|&value| self.seat(self.holder(value), &mut *untried)));
        found.inspect(|&value| self.give(value, cell)).is_some()
    }

    fn holder(&self, value: u8) -> usize {
        self.holders[usize::from(value)].into()
    }

    fn give(&mut self, value: u8, cell: usize) {
        self.taken |= Candidates::single(value);
        self.holders[usize::from(value)] = cell as u8;
    }

    /// Adds to `used` each value that each cell has in some seating.
    fn note_all(&self, used: &mut [Candidates], work: &mut Work) {
        self.note(used);
        for own in self.taken {
            let cell = self.holder(own);
            for value in (self.values[cell] & self.set) - used[cell] {
                work.spend(2 * used.len());
                let mut other = Self { taken: self.taken - Candidates::single(own), ..self.clone() };
                let mut untried = self.set - Candidates::single(value);
                if !self.taken.contains(value) || other.seat(self.holder(value), &mut untried) {
                    other.give(value, cell);
                    other.note(used);
                }
            }
        }
    }

    fn note(&self, used: &mut [Candidates]) {
        self.taken.iter().for_each(|value| used[self.holder(value)] |= Candidates::single(value));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn combinations_are_listed_from_the_lowest() {
        let sets = |count, total| Group::with_total(9, count, total).unwrap().combinations.unwrap();
        assert_eq!(sets(3, 8), [[1, 2, 5], [1, 3, 4]].map(Candidates::from_iter));
        assert_eq!(
            [(4, 20), (9, 45), (2, 18), (10, 55)].map(|(n, total)| sets(n, total).len()),
            [12, 1, 0, 0]
        );
        assert!(Group::with_total(100, 50, 2525).is_none());
    }
}
