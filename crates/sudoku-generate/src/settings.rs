//! Everything that a generator was asked for.

use std::ops::RangeInclusive;

use rand::RngCore;
use sudoku_core::{House, HouseKind, Rules};

use crate::random::stream;
use crate::{Difficulty, Kind, Symmetry};

#[derive(Clone, Debug)]
pub(crate) struct Settings {
    pub(crate) rules: Rules,
    pub(crate) symmetry: Symmetry,
    pub(crate) difficulties: Vec<Difficulty>,
    pub(crate) givens: Option<RangeInclusive<usize>>,
    pub(crate) rating: Option<RangeInclusive<f64>>,
    /// For each cell, whether it holds a given.
    pub(crate) pattern: Option<Vec<bool>>,
    pub(crate) kind: Option<Kind>,
}

impl Settings {
    pub(crate) fn new(rules: Rules) -> Self {
        let (symmetry, difficulties) = (Symmetry::None, Vec::new());
        Self { rules, symmetry, difficulties, givens: None, rating: None, pattern: None, kind: None }
    }

    pub(crate) fn difficulty_of(&self, number: u64) -> Option<Difficulty> {
        number.checked_rem(self.difficulties.len() as u64).map(|turn| self.difficulties[turn as usize])
    }

    pub(crate) fn added_houses(&self) -> impl Iterator<Item = &House> {
        self.rules.houses().iter().filter(|house| house.kind() == HouseKind::Region)
    }

    /// A number that depends on every setting. Without it, one seed would give the same grids at each
    /// difficulty, and sets that should be independent would share them.
    pub(crate) fn fingerprint(&self) -> u64 {
        let Self { rules, symmetry, difficulties, givens, rating, pattern, kind } = self;
        let levels = difficulties.iter().fold(0, |all: usize, &one| all.wrapping_mul(7) ^ (one as usize + 1));
        let mut keys =
            vec![*symmetry as usize, levels, rules.side(), rules.box_shape().unwrap_or_default().0];
        keys.extend(self.added_houses().flat_map(House::cells));
        keys.extend(givens.iter().flat_map(|range| [1, *range.start(), *range.end()]));
        let tenths = |rating: &f64| (rating * 10.0) as usize;
        keys.extend(rating.iter().flat_map(|range| [2, tenths(range.start()), tenths(range.end())]));
        keys.extend(pattern.iter().flatten().map(|&is_given| 3 + usize::from(is_given)));
        keys.extend(kind.map(|kind| 5 + kind as usize));
        stream(keys.into_iter().map(|key| key as u64)).next_u64()
    }

    /// What was asked of a puzzle of this `difficulty`, such as `hard killer puzzle with 2 to 4 givens`.
    pub(crate) fn describe(&self, difficulty: Option<Difficulty>) -> String {
        let words = [
            difficulty.map(|difficulty| difficulty.to_string()),
            self.kind.map(|kind| kind.to_string()),
            Some("puzzle".to_owned()),
            self.pattern.as_ref().map(|_| "of this pattern".to_owned()),
            self.givens.as_ref().map(|range| format!("with {} givens", span(range))),
            self.rating.as_ref().map(|range| format!("rated {}", span(range))),
        ];
        Vec::from_iter(words.into_iter().flatten()).join(" ")
    }
}

/// A range in words. `Debug` keeps the `.0` of a rating.
pub(crate) fn span<T: PartialEq + std::fmt::Debug>(range: &RangeInclusive<T>) -> String {
    let (least, most) = (range.start(), range.end());
    if least == most { format!("{least:?}") } else { format!("{least:?} to {most:?}") }
}
