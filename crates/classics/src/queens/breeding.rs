//! N-Queens as a species. Every individual is a permutation, so only diagonals are left to get right.

use local_search::{Landscape, Random, Species, Timer};

use super::pace::diagonal;
use super::permutation::permutation;
use super::position::Position;

pub(super) struct Permutations {
    pub(super) size: usize,
    /// A copy of the search's own, as one huge board can outlast the timeout.
    pub(super) timer: Timer,
}

impl Species for Permutations {
    type Genome = Vec<u32>;

    fn cost(&self, rows: &Vec<u32>) -> u64 {
        Position::new(rows.clone(), &[], &mut self.timer.clone()).map_or(u64::MAX, |position| position.cost())
    }

    fn random(&self, random: &mut Random) -> Vec<u32> {
        permutation(self.size, random, &mut self.timer.clone()).unwrap_or_else(|| diagonal(self.size))
    }

    /// The child has its mother's rows left of a random cut. Right of it, it has its father's,
    /// except where one is already used: those columns share the rows that are left over.
    fn cross(&self, mother: &Vec<u32>, father: &Vec<u32>, random: &mut Random) -> Vec<u32> {
        let cut = random.below(self.size);
        let mut is_used = vec![false; self.size];
        mother[..cut].iter().for_each(|&row| is_used[row as usize] = true);
        let mut left_over = father[..cut].iter().filter(|&&row| !is_used[row as usize]);
        let right = father[cut..].iter().filter_map(|row| match is_used[*row as usize] {
            true => left_over.next(),
            false => Some(row),
        });
        mother[..cut].iter().chain(right).copied().collect()
    }

    fn mutate(&self, rows: &mut Vec<u32>, random: &mut Random) {
        rows.swap(random.below(self.size), random.below(self.size));
    }
}
