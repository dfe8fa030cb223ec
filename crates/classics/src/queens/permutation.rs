//! Random permutations, of any length.

use local_search::{Random, Timer};

use super::pace::{diagonal, sweep};

/// A pile of this many rows fits the cache.
const PILE: usize = 1 << 17;

/// The rows `0..size`, with every order as likely as another, unless time runs out.
pub(super) fn permutation(size: usize, random: &mut Random, timer: &mut Timer) -> Option<Vec<u32>> {
    in_piles(size, size.div_ceil(PILE), random, timer)
}

/// Deals the rows at random into `piles`, and shuffles each. That is as fair as one shuffle of them
/// all, which on a huge board would wait for memory at every swap.
fn in_piles(size: usize, piles: usize, random: &mut Random, timer: &mut Timer) -> Option<Vec<u32>> {
    if piles <= 1 {
        let mut rows = diagonal(size);
        random.shuffle(&mut rows);
        return Some(rows);
    }
    // A rehearsal with the same random numbers finds where each pile ends.
    let (mut rehearsal, mut bounds) = (random.clone(), vec![0; piles + 1]);
    sweep(size, timer, |_| bounds[rehearsal.below(piles)] += 1)?;
    (0..piles).for_each(|pile| bounds[pile + 1] += bounds[pile]);
    // Each pile fills from its end, which leaves its bound at its start.
    let mut rows = vec![0; size];
    sweep(size, timer, |row| {
        let bound = &mut bounds[random.below(piles)];
        *bound -= 1;
        rows[*bound] = row as u32;
    })?;
    for pile in bounds.windows(2) {
        if !timer.check() {
            return None;
        }
        random.shuffle(&mut rows[pile[0]..pile[1]]);
    }
    Some(rows)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    #[test]
    fn piles_make_every_order_equally_likely() {
        let (random, timer, mut counts) = (&mut Random::new(0), &mut Timer::unlimited(), BTreeMap::new());
        (0..24_000).for_each(|_| *counts.entry(in_piles(4, 3, random, timer)).or_insert(0) += 1);
        assert!(counts.len() == 24 && counts.values().all(|count| (880..1120).contains(count)), "{counts:?}");
    }
}
