//! The combinations that make a cage's total.

use crate::Candidates;

/// No sum on a 16×16 has more.
const MOST_SETS: usize = 600;

/// Every set of `size` values up to `side` that adds up to `total`, unless there are very many.
pub(super) fn with_total(side: usize, size: usize, total: i32) -> Option<Vec<Candidates>> {
    let mut sets = Vec::new();
    extend(Candidates::NONE, side as i32, size as i32, total, &mut sets);
    (sets.len() <= MOST_SETS).then_some(sets)
}

/// Adds `size` more values, none above `highest`. Every total between the least and the most can be
/// made, so the search meets no dead end.
fn extend(set: Candidates, highest: i32, size: i32, total: i32, sets: &mut Vec<Candidates>) {
    let least = size * (size + 1) / 2;
    if size > highest || !(least..=least + size * (highest - size)).contains(&total) || sets.len() > MOST_SETS
    {
        return;
    }
    if size == 0 {
        return sets.push(set);
    }
    for value in size..=highest {
        extend(set | Candidates::single(value as u8), value - 1, size - 1, total - value, sets);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_set_comes_under_its_size_and_total() {
        let mut count = 0;
        for (size, total) in (1..=10).flat_map(|size| (-1..=46).map(move |total| (size, total))) {
            for set in with_total(9, size, total).unwrap() {
                assert_eq!((set.len(), set.iter().map(i32::from).sum()), (size, total));
                count += 1;
            }
        }
        assert_eq!(count, 511);
        assert_eq!(with_total(16, 8, 68).unwrap().len(), 526);
        assert_eq!(with_total(100, 50, 2525), None);
    }
}
