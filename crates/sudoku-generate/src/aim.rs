//! What one puzzle must be like, with the defaults filled in.

use std::ops::RangeInclusive;

use crate::settings::Settings;
use crate::{Difficulty, Kind};

/// Ratings, in tenths.
pub(crate) type Tenths = RangeInclusive<u8>;

/// The rating of a puzzle that no technique solves.
pub(crate) const TOP: u8 = 120;

/// The least rating of each difficulty.
const BANDS: [u8; 5] = [0, 15, 25, 50, 75];

pub(crate) fn band(difficulty: Difficulty) -> Tenths {
    let index = difficulty as usize;
    BANDS[index]..=BANDS.get(index + 1).map_or(TOP, |next| next - 1)
}

pub(crate) fn band_of(rating: u8) -> Difficulty {
    Difficulty::ALL[BANDS.partition_point(|&least| least <= rating) - 1]
}

/// The ratings that lie in `range`.
pub(crate) fn tenths(range: &RangeInclusive<f64>) -> Tenths {
    // Ten times 8.3 need not be exactly 83.
    let (least, most) = ((range.start() * 10.0 - 1e-6).ceil(), (range.end() * 10.0 + 1e-6).floor());
    least as u8..=TOP.min(most as u8)
}

pub(crate) struct Aim {
    /// The numbers of givens that will do.
    pub(crate) givens: RangeInclusive<usize>,
    /// Each attempt heads for one of these. With 0, it takes out all that it can.
    pub(crate) targets: RangeInclusive<usize>,
    pub(crate) rating: Option<Tenths>,
}

impl Aim {
    pub(crate) fn new(settings: &Settings, difficulty: Option<Difficulty>) -> Self {
        let rating = [difficulty.map(band), settings.rating.as_ref().map(tenths)]
            .into_iter()
            .flatten()
            .reduce(|a, b| *a.start().max(b.start())..=*a.end().min(b.end()));
        let cells = settings.rules.cell_count();
        if settings.pattern.is_some() {
            return Self { givens: 0..=cells, targets: 0..=0, rating };
        }
        if let Some(asked) = &settings.givens {
            let givens = *asked.start()..=cells.min(*asked.end());
            return Self { targets: givens.clone(), givens, rating };
        }
        let most = match settings.kind {
            Some(Kind::Killer) => 0,
            Some(Kind::Kropki) if rating.is_none() => 0,
            _ => cells,
        };
        let usual = rating.as_ref().map_or(0, |rating| usual_givens(settings, band_of(*rating.end())));
        Self { givens: 0..=most, targets: usual..=usual, rating }
    }

    /// The easiest and the hardest ratings that will do.
    pub(crate) fn bounds(&self) -> (u8, u8) {
        self.rating.clone().map_or((0, TOP), RangeInclusive::into_inner)
    }

    /// The hardest steps that the puzzle may need.
    pub(crate) fn ceiling(&self) -> Difficulty {
        band_of(self.bounds().1)
    }

    /// The givens at which digging stops. A puzzle that might be too easy is dug all the way, and then gets
    /// givens back that leave it as hard: few puzzles with many givens are hard by chance.
    pub(crate) fn floor(&self, target: usize) -> usize {
        if band_of(self.bounds().0) == Difficulty::Easy { target } else { 0 }
    }
}

/// The givens that people expect at a difficulty, or 0 for as few as can be.
fn usual_givens(settings: &Settings, difficulty: Difficulty) -> usize {
    let thousandths = match (difficulty, settings.rules.side()) {
        (Difficulty::Easy, ..=6) => 500,
        (Difficulty::Easy, _) => 444,
        (Difficulty::Medium, ..=6) => 390,
        (Difficulty::Medium, _) => 370,
        _ => 0,
    };
    // Clues stand in for some of them.
    let sixths = match settings.kind {
        None | Some(Kind::Jigsaw) => 6,
        Some(Kind::Diagonal | Kind::Windoku | Kind::AntiKnight) => 5,
        Some(Kind::Thermo) => 4,
        Some(Kind::Killer | Kind::Kropki) => 0,
    };
    (settings.rules.cell_count() * thousandths * sixths + 3000) / 6000
}
