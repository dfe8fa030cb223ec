//! Which guess to make next.

use crate::propagation::Groups;
use crate::{Candidates, Grid};

/// How much more a dead end counts than the one before it.
const GROWTH: f32 = 1.005;

/// Weights are scaled down on reaching this, long before they overflow.
const HEAVIEST: f32 = 1e15;

/// What the search has learnt about where to guess.
pub(super) struct Branching {
    /// For each group, 1 and a `bump` for each dead end met in it.
    weights: Vec<f32>,
    bump: f32,
    /// For each cell, the value to try first, or 0.
    favourites: Vec<u8>,
    seed: u64,
}

impl Branching {
    pub(super) fn new(groups: &Groups, seed: u64) -> Self {
        let (weights, favourites) = (vec![1.0; groups.sizes().len()], vec![0; groups.cells().len()]);
        Self { weights, bump: 1.0, favourites, seed }
    }

    pub(super) fn blame(&mut self, group: usize) {
        self.weights[group] += self.bump;
        self.bump *= GROWTH;
        if self.bump > HEAVIEST {
            self.bump /= HEAVIEST;
            self.weights.iter_mut().for_each(|weight| *weight = (*weight / HEAVIEST).max(1.0 / HEAVIEST));
        }
    }

    /// From now on, tries the values of the solved cells first.
    pub(super) fn favour_solved(&mut self, cells: &[Candidates]) {
        for (favourite, cell) in self.favourites.iter_mut().zip(cells) {
            *favourite = cell.only().unwrap_or(*favourite);
        }
    }

    pub(super) fn favour_grid(&mut self, grid: &Grid) {
        self.favourites.iter_mut().zip(grid.values()).for_each(|(favourite, &value)| *favourite = value);
    }

    /// In the group with the most weight for its size, the member that takes least from the others.
    pub(super) fn tightest(&self, groups: &Groups, round: u64) -> Option<(usize, u8)> {
        let (mut tightest, mut score) = (None, 0.0);
        for (group, (&size, &weight)) in groups.sizes().iter().zip(&self.weights).enumerate() {
            if (size > 1) & (weight > score * f32::from(size)) {
                (tightest, score) = (Some(group), weight / f32::from(size));
            }
        }
        groups.members(tightest?).min_by_key(|&(cell, value)| {
            let sizes = groups.met_by(cell, value).map(|group| u64::from(groups.sizes()[group]));
            let rivals = sizes.fold(1, u64::saturating_mul);
            (self.favourites[cell] != value, rivals, rank(self.seed, round, cell << 8 | usize::from(value)))
        })
    }

    /// The first open cell, and its first value in an order that is the same for every cell.
    ///
    /// A row is a matching, which propagation never gets wrong, and regular rows leave room for the
    /// next. Guessing in the tightest group instead leaves a scattered remainder with no solution.
    pub(super) fn first(&self, groups: &Groups, round: u64, follow_favourites: bool) -> Option<(usize, u8)> {
        let cell = groups.sizes()[..self.favourites.len()].iter().position(|&size| size > 1)?;
        groups.members(cell).min_by_key(|&(_, value)| {
            (follow_favourites && self.favourites[cell] != value, rank(self.seed, round, usize::from(value)))
        })
    }
}

/// A number that looks random, and depends only on the arguments.
pub(super) fn rank(seed: u64, round: u64, item: usize) -> u64 {
    let mix = |state: u64, input: u64| {
        let product = u128::from(state ^ input) * 0x9e37_79b9_7f4a_7c15;
        (product >> 64) as u64 ^ product as u64
    };
    [seed, round, item as u64, 0].into_iter().fold(0x243f_6a88_85a3_08d3, mix)
}
