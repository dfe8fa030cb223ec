//! Sudoku as a 0/1 integer linear program, for HiGHS or any engine that reads LP files.
//!
//! # The encoding
//!
//! There is a variable *x(c, v)* ∈ {0, 1} for each candidate *v* of each cell *c*. It is 1 when
//! the cell holds that value. Every constraint is a sum that equals 1:
//!
//! - for each cell *c*, the sum of *x(c, v)* over its candidates: the cell holds one value;
//! - for each house and value *v*, the sum of *x(c, v)* over the house's cells: the value is there once.
//!
//! A given is a cell with one candidate, so its sum has one term. There is nothing to optimise:
//! any point that keeps the constraints is a solution.
//!
//! To find another solution, add a *no-good cut* and solve again: of the *n* variables that were 1,
//! at most *n* − 1 may be. Cuts slow the engine down, so once there are a few, the search splits
//! in two on a variable, and each half keeps only its own.
//!
//! The linear relaxation, where a variable may be a fraction, sees through any pigeonhole argument
//! within a house. But with no objective it says little about where a solution lies, which makes
//! this the slowest of the encodings on large, hard grids. There, what finds a solution is
//! HiGHS's local search, *feasibility jump*. Between the first linear program and full branch and cut,
//! the solver gives that search a number of tries on an equivalent program that suits it better: each
//! sum is at least 1, and *x* + *y* ≤ 1 for each two terms of a sum.
//!
//! # Variants
//!
//! Each [primitive](sudoku_core::model::Constraint) is a few more rows:
//!
//! - **Distinct cells**: for each value, the sum of *x(c, v)* is at most 1.
//! - **A sum** is linear already: a cell's value is the sum of *v* · *x(c, v)*.
//! - **Sets of values**, as for a cage's total: a 0/1 variable for each set. Those add up to 1, and a value
//!   is in the cells as often as it is in the chosen set. That tightens the relaxation.
//! - **A table**: *x(a, v)* is at most the sum over the partners of *v* in the other cell.
//! - **An automaton**: a unit of flow from its start to its end, along the values of the cells.
//!
//! # Engine
//!
//! The feature `highs`, on by default, adds the solver `Highs`, and needs cmake and libclang to
//! build. [`export`] does not need it.
//!
//! ```
//! let mut lp = Vec::new();
//! encode_ilp::export(&"1...".parse()?, &mut lp)?;
//! assert!(String::from_utf8(lp)?.contains(" r1c2: r1c2_1 + r1c2_2 = 1\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "highs")]
mod attempt;
#[cfg(feature = "highs")]
mod highs;
mod lp;
#[cfg(feature = "highs")]
mod model;
#[cfg(feature = "highs")]
mod part;
mod program;

#[cfg(feature = "highs")]
pub use self::highs::Highs;
pub use self::lp::{export, export_model};
