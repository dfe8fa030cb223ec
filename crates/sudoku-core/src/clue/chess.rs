//! Anti-knight and anti-king.

use super::definition::{Definition, Filled};
use super::geometry::pairs_apart;
use crate::primitive::Lowering;

/// Cells that are one move of this piece apart differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Chess {
    /// Two cells one way and one the other.
    Knight,
    /// One cell in any direction.
    King,
}

impl Chess {
    /// One of each two opposite moves, as rows down and columns right.
    fn moves(self) -> &'static [(isize, isize)] {
        match self {
            Self::Knight => &[(1, -2), (1, 2), (2, -1), (2, 1)],
            Self::King => &[(0, 1), (1, -1), (1, 0), (1, 1)],
        }
    }
}

impl Definition for Chess {
    fn name(&self) -> &'static str {
        match self {
            Self::Knight => "anti-knight rule",
            Self::King => "anti-king rule",
        }
    }

    fn holds(&self, grid: &Filled) -> bool {
        pairs_apart(grid.rules.side(), self.moves()).all(|[a, b]| grid.at(a) != grid.at(b))
    }

    fn lower(&self, model: &mut Lowering) {
        // The houses see to many of these pairs already.
        for pair in pairs_apart(model.rules().side(), self.moves()) {
            if !model.share_a_house(pair) {
                model.distinct(&pair);
            }
        }
    }
}
