//! Kropki dots, X and V.

use super::definition::{Definition, Filled, require};
use crate::Rules;
use crate::primitive::Lowering;

/// A dot, an X or a V on the border of two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Mark {
    /// The two cells.
    pub cells: [usize; 2],
    /// What the mark says of them.
    pub relation: Relation,
}

/// What two values have to do with each other, whichever comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Relation {
    /// They differ by this much: a white dot, usually 1.
    Difference(u8),
    /// One is this many times the other: a black dot, usually 2.
    Ratio(u8),
    /// They have this total: 10 for an X, and 5 for a V.
    Sum(u8),
}

impl Relation {
    /// Whether two values are so related.
    pub fn holds(self, a: u8, b: u8) -> bool {
        let (a, b) = (i64::from(a), i64::from(b));
        match self {
            Self::Difference(difference) => (a - b).abs() == difference.into(),
            Self::Ratio(ratio) => a == b * i64::from(ratio) || b == a * i64::from(ratio),
            Self::Sum(total) => a + b == total.into(),
        }
    }
}

impl Definition for Mark {
    fn name(&self) -> &'static str {
        match self.relation {
            Relation::Difference(_) => "white dot",
            Relation::Ratio(_) => "black dot",
            Relation::Sum(10) => "X",
            Relation::Sum(5) => "V",
            Relation::Sum(_) => "sum mark",
        }
    }

    fn cells(&self, _: &Rules) -> Vec<usize> {
        self.cells.to_vec()
    }

    fn validate(&self, _: &Rules) -> Result<(), String> {
        require(self.cells[0] != self.cells[1], "needs two different cells")
    }

    fn holds(&self, grid: &Filled) -> bool {
        self.relation.holds(grid.values[self.cells[0]], grid.values[self.cells[1]])
    }

    fn lower(&self, model: &mut Lowering) {
        match self.relation {
            Relation::Sum(total) => model.total(&self.cells, total.into()),
            relation => model.table([self.cells], |a, b| relation.holds(a, b)),
        }
    }
}
