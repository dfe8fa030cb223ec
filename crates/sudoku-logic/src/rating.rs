//! The scale, and its five bands.

use std::fmt;

/// How hard a step or a puzzle is, on a scale that approximates Sudoku Explainer's. It prints as `7.2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(pub(crate) u8);

/// A band of ratings. It prints in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// Under 1.5: each value can be found by looking at one box.
    Easy,
    /// Under 2.5: no pencil marks are needed.
    Medium,
    /// Under 5: pairs, triples and other small patterns.
    Hard,
    /// Under 7.5: large patterns and chains.
    Expert,
    /// 7.5 and above: forcing chains, or worse.
    Extreme,
}

impl Rating {
    /// The number, a multiple of 0.1. It is 0 for a grid that is already full.
    pub fn value(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    /// The band that holds this rating.
    pub fn difficulty(self) -> Difficulty {
        match self.0 {
            ..15 => Difficulty::Easy,
            15..25 => Difficulty::Medium,
            25..50 => Difficulty::Hard,
            50..75 => Difficulty::Expert,
            75.. => Difficulty::Extreme,
        }
    }

    pub(crate) fn plus(self, tenths: usize) -> Self {
        Self(self.0 + tenths as u8)
    }

    /// Adds 0.1 for each of 4, 6, 8, 12, 16, 24, 32, ... that a chain's `length` exceeds.
    pub(crate) fn lengthened(self, length: usize) -> Self {
        self.plus(length_marks().take_while(|&mark| length > mark).count())
    }

    /// The greatest length that [lengthens](Self::lengthened) this rating to `most` at most.
    pub(crate) fn longest_within(self, most: Self) -> usize {
        most.0.checked_sub(self.0).map_or(0, |tenths| length_marks().nth(tenths.into()).unwrap_or(usize::MAX))
    }
}

fn length_marks() -> impl Iterator<Item = usize> {
    (1..30).flat_map(|doublings| [2 << doublings, 3 << doublings])
}

impl Difficulty {
    /// Every difficulty, from the easiest.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme];

    /// The name, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Extreme => "extreme",
        }
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}.{}", self.0 / 10, self.0 % 10))
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_band_starts_at_its_bound() {
        for (bound, pair) in [15, 25, 50, 75].into_iter().zip(Difficulty::ALL.windows(2)) {
            assert_eq!([Rating(bound - 1).difficulty(), Rating(bound).difficulty()], pair);
        }
    }

    #[test]
    fn longer_chains_rate_higher() {
        let ratings = [4, 5, 6, 8, 9, 12, 16, 24, 25].map(|length| Rating(70).lengthened(length).0);
        assert_eq!(ratings, [70, 71, 71, 72, 73, 73, 74, 75, 76]);
        assert_eq!([69, 70, 73].map(|most| Rating(70).longest_within(Rating(most))), [0, 4, 12]);
    }
}
