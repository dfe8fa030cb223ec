//! Sudoku as a constraint satisfaction problem, for the Pumpkin engine or for MiniZinc.
//!
//! # The encoding
//!
//! There is an integer variable *x(c)* for each cell *c*. Its domain is the cell's candidates, so
//! a given has a domain of one value. Each house has two kinds of constraint:
//!
//! - **all-different** over its cells. This alone is the rule of the game.
//! - for each value *v*, **it appears**: *x(c)* = *v* for some cell *c* of the house. That follows
//!   from the first, since a house has as many cells as there are values. It is there because
//!   Pumpkin takes all-different apart into *x(a)* ≠ *x(b)* for each pair, which finds naked singles
//!   but not hidden ones.
//!
//! A filled cell whose value no other cell of a house can take is left out of that house's
//! constraints, and so is its value.
//!
//! Pumpkin learns from its dead ends, and branches on what was in the latest ones. Where that gives
//! no lead, it tries the least value of the cell with the fewest. To find another solution, it
//! adds the constraint that some cell differs from the last, and solves again.
//!
//! # Variants
//!
//! Three of the [primitives](sudoku_core::model::Constraint) are constraints that any engine has:
//! all-different, a linear equation and a table. An automaton is a variable for the state between each
//! two cells, and a table for each step. Where cells hold one of some sets of values, as in a cage, a
//! variable picks the set: a linear equation alone knows only bounds.
//!
//! # Engine
//!
//! The feature `pumpkin`, on by default, adds the solver `Pumpkin`. [`export`] does not need it.
//!
//! ```
//! let mut minizinc = Vec::new();
//! encode_csp::export(&"1...".parse()?, &mut minizinc)?;
//! assert!(String::from_utf8(minizinc)?.contains("constraint alldifferent([r1c1, r1c2]);"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "pumpkin")]
mod branching;
mod clues;
mod minizinc;
mod model;
#[cfg(feature = "pumpkin")]
mod pumpkin;

pub use minizinc::{export, export_model};
#[cfg(feature = "pumpkin")]
pub use pumpkin::Pumpkin;
