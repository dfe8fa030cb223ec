//! What the checker finds.

use std::fmt;

use crate::CellName;

/// Two cells of one house with the same value. It prints as `r2c2 and r2c5 are both 2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clash {
    /// The two cells, in reading order.
    pub cells: [usize; 2],
    /// The value that both hold.
    pub value: u8,
    pub(crate) names: [CellName; 2],
}

/// Why a grid does not solve a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Violation {
    /// The grid's side, held here, is not the puzzle's.
    #[error("a {0}×{0} grid is the wrong size")]
    Side(usize),
    /// A cell holds a value that is not among its candidates.
    #[error("{0} cannot be {1}")]
    NotCandidate(CellName, u8),
    /// A house holds a value twice.
    #[error("{0}")]
    Clash(Clash),
    /// A clue is broken: its index in [`Variant::clues`](crate::Variant::clues), and its description.
    #[error("{1} does not hold")]
    Clue(usize, String),
}

impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} and {} are both {}", self.names[0], self.names[1], self.value)
    }
}
