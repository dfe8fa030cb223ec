//! The patterns that givens may keep.

use std::fmt;

use rand::Rng;
use rand::seq::SliceRandom;

/// The symmetry of the cells that hold givens. It prints in lower case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// None, which gives the fewest givens.
    #[default]
    None,
    /// The same after half a turn, as in most newspapers.
    Rotational,
    /// The right half mirrors the left.
    Mirror,
    /// Mirrored in the diagonal from the top left.
    Diagonal,
}

/// Two cells that are given or emptied together. They may be the same cell.
pub(crate) type Orbit = [usize; 2];

impl Symmetry {
    /// Every symmetry.
    pub const ALL: &[Self] = &[Self::None, Self::Rotational, Self::Mirror, Self::Diagonal];

    /// The name, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Rotational => "rotational",
            Self::Mirror => "mirror",
            Self::Diagonal => "diagonal",
        }
    }

    /// The cell that is given whenever `cell` is.
    pub(crate) fn twin(self, side: usize, cell: usize) -> usize {
        match self {
            Self::None => cell,
            Self::Rotational => side * side - 1 - cell,
            Self::Mirror => cell - cell % side + (side - 1 - cell % side),
            Self::Diagonal => cell % side * side + cell / side,
        }
    }

    /// Each orbit once.
    pub(crate) fn orbits(self, side: usize) -> impl Iterator<Item = Orbit> {
        (0..side * side).map(move |cell| [cell, self.twin(side, cell)]).filter(|[cell, twin]| cell <= twin)
    }

    /// Each orbit once, in random order.
    pub(crate) fn shuffled_orbits(self, side: usize, rng: &mut impl Rng) -> Vec<Orbit> {
        let mut orbits = Vec::with_capacity(side * side);
        orbits.extend(self.orbits(side));
        orbits.shuffle(rng);
        orbits
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
