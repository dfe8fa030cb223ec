//! The named rules that a [`Variant`](crate::Variant) adds to a puzzle.
//!
//! Each is plain data, which [`Variant::with`](crate::Variant::with) checks against the grid. A clue
//! means the same whatever other clues there are, so taking one away never loses a solution.
//!
//! # Regions
//!
//! The regions of a grid are its boxes. Without boxes they are the houses that were
//! [added](crate::Rules::with_house) to it, which is how a jigsaw is made.

mod definition;
mod geometry;
mod tally;
#[cfg(test)]
mod tests;

mod arrow;
mod between;
mod cage;
mod chess;
mod clones;
mod contain;
mod diagonal;
mod disjoint;
mod double_arrow;
mod entropic;
mod equal_sum;
mod extra_region;
mod fortress;
mod greater_than;
mod indexer;
mod little_killer;
mod lockout;
mod mark;
mod modular;
mod nabner;
mod negative;
mod pairwise;
mod palindrome;
mod parity;
mod quadruple;
mod region_sum;
mod renban;
mod same_values;
mod sandwich;
mod skyscraper;
mod sum;
mod thermo;
mod whisper;
mod windoku;
mod x_sum;
mod zipper;

pub use arrow::Arrow;
pub use between::Between;
pub use cage::Cage;
pub use chess::Chess;
pub use clones::Clones;
pub use contain::Contain;
pub(crate) use definition::{Definition, Filled};
pub use diagonal::Diagonal;
pub use disjoint::Disjoint;
pub use double_arrow::DoubleArrow;
pub use entropic::Entropic;
pub use equal_sum::EqualSum;
pub use extra_region::ExtraRegion;
pub use fortress::Fortress;
pub use geometry::Edge;
pub use greater_than::GreaterThan;
pub use indexer::{Indexer, Within};
pub use little_killer::LittleKiller;
pub use lockout::Lockout;
pub use mark::{Mark, Relation};
pub use modular::Modular;
pub use nabner::Nabner;
pub use negative::Negative;
pub use pairwise::Pairwise;
pub use palindrome::Palindrome;
pub use parity::Parity;
pub use quadruple::Quadruple;
pub use region_sum::RegionSum;
pub use renban::Renban;
pub use same_values::SameValues;
pub use sandwich::Sandwich;
pub use skyscraper::Skyscraper;
pub use sum::Sum;
pub use thermo::Thermo;
pub use whisper::Whisper;
pub use windoku::Windoku;
pub use x_sum::XSum;
pub use zipper::Zipper;

use crate::Rules;

macro_rules! clues {
    ($($rule:ident),* $(,)?) => {
        /// One named rule of a [`Variant`](crate::Variant).
        ///
        /// The feature `serde` makes it serializable, in a form that may change between versions.
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[non_exhaustive]
        pub enum Clue {
            $(#[doc = concat!("See [`", stringify!($rule), "`].")] $rule($rule),)*
        }

        impl Clue {
            pub(crate) fn definition(&self) -> &dyn Definition {
                match self {
                    $(Self::$rule(rule) => rule,)*
                }
            }
        }

        $(impl From<$rule> for Clue {
            fn from(rule: $rule) -> Self {
                Self::$rule(rule)
            }
        })*

        #[cfg(test)]
        const KINDS: usize = [$(stringify!($rule)),*].len();
    };
}

clues! {
    Arrow, Between, Cage, Chess, Clones, Contain, Diagonal, Disjoint, DoubleArrow, Entropic, EqualSum,
    ExtraRegion, Fortress, GreaterThan, Indexer, LittleKiller, Lockout, Mark, Modular, Nabner, Negative,
    Pairwise, Palindrome, Parity, Quadruple, RegionSum, Renban, SameValues, Sandwich, Skyscraper, Sum,
    Thermo, Whisper, Windoku, XSum, Zipper,
}

impl Clue {
    /// What people call it, such as `cage` or `anti-knight rule`.
    pub fn name(&self) -> &'static str {
        self.definition().name()
    }

    /// The cells that it is drawn on or looks along, in its own order. A rule of the whole grid has none.
    pub fn cells(&self, rules: &Rules) -> Vec<usize> {
        self.definition().cells(rules)
    }

    /// Its name and its place, such as `the odd cell at r1c1` or `the cage from r1c3 to r2c4`.
    pub fn describe(&self, rules: &Rules) -> String {
        let name = self.name();
        match self.cells(rules)[..] {
            [] => format!("the {name}"),
            [first, .., last] if first != last => {
                format!("the {name} from {} to {}", rules.cell_name(first), rules.cell_name(last))
            }
            [first, ..] => format!("the {name} at {}", rules.cell_name(first)),
        }
    }
}
