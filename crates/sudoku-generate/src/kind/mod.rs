//! The kinds of variant, and the clues or regions of each.

mod jigsaw;
mod killer;
mod kropki;
mod square;
mod thermo;

use std::fmt;

use rand::Rng;
use sudoku_core::clue::{Chess, Clue, Diagonal, Windoku};
use sudoku_core::{Grid, Puzzle, Rules, Variant};

use crate::judge::Judge;
use crate::{GenerateError, Symmetry, fill};

/// A kind of variant that can be generated, with a side from 4 to 9. It prints in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// Cages of two to five cells cover the grid, and there are no givens. The cages keep the symmetry.
    Killer,
    /// Connected regions take the place of the boxes.
    Jigsaw,
    /// Both long diagonals are houses.
    Diagonal,
    /// The windows are houses. The side is 4 or 9.
    Windoku,
    /// Cells a knight's move apart differ.
    AntiKnight,
    /// Thermometers that share no cell. They keep the symmetry, as the givens do.
    Thermo,
    /// Every white and black dot is drawn, and there are no givens.
    Kropki,
}

impl Kind {
    /// Every kind.
    pub const ALL: &[Self] = &[
        Self::Killer,
        Self::Jigsaw,
        Self::Diagonal,
        Self::Windoku,
        Self::AntiKnight,
        Self::Thermo,
        Self::Kropki,
    ];

    /// The name, as one word in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Killer => "killer",
            Self::Jigsaw => "jigsaw",
            Self::Diagonal => "diagonal",
            Self::Windoku => "windoku",
            Self::AntiKnight => "antiknight",
            Self::Thermo => "thermo",
            Self::Kropki => "kropki",
        }
    }

    /// A variant without givens and a grid that solves it, unless this try comes to nothing.
    pub(crate) fn lay_out(
        self,
        rules: &Rules,
        symmetry: Symmetry,
        rng: &mut impl Rng,
        judge: &mut Judge,
    ) -> Result<Option<(Variant, Grid)>, GenerateError> {
        let (request, bare) = (judge.request, Variant::new(Puzzle::empty(rules.clone())));
        let under = |clues: &[Clue], rng: &mut _| {
            let frame = bare.clone().with_all(clues.iter().cloned())?;
            fill::variant(&frame, rng, request).map(|solution| Some((frame, solution)))
        };
        let (clues, solution) = match self {
            Self::Jigsaw => return jigsaw::lay_out(rules.side(), rng),
            Self::Diagonal => return under(&[Diagonal::Falling.into(), Diagonal::Rising.into()], rng),
            Self::Windoku => return under(&[Windoku.into()], rng),
            Self::AntiKnight => return under(&[Chess::Knight.into()], rng),
            Self::Killer => {
                return killer::lay_out(&bare, fill::any(rules, rng, request)?, symmetry, rng, judge);
            }
            Self::Thermo => thermo::draw(&fill::any(rules, rng, request)?, symmetry, rng)?,
            Self::Kropki => kropki::draw(fill::any(rules, rng, request)?, rng),
        };
        Ok(if clues.is_empty() { None } else { Some((bare.with_all(clues)?, solution)) })
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
