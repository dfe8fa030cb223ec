//! Sudoku as a formula in conjunctive normal form, for a SAT engine.
//!
//! # The encoding
//!
//! There is a Boolean *x(c, v)* for each candidate *v* of each cell *c*, true when the cell holds
//! that value. The rules make groups of these, and exactly one of each group is true:
//!
//! - for each cell, its candidates;
//! - for each house and value, the places for that value in that house.
//!
//! "Exactly one of *a*, *b*, *c*" is a clause for *at least one*, (*a* ∨ *b* ∨ *c*), and a clause
//! for each pair for *at most one*: (¬*a* ∨ ¬*b*), (¬*a* ∨ ¬*c*), (¬*b* ∨ ¬*c*). "Each cell has a
//! value, and no house has one twice" would be enough. The other half is there so that unit
//! propagation finds hidden singles as well as naked ones.
//!
//! Pairs grow with the square of a group, so larger groups get helper variables:
//!
//! - **Segments**, for lines and boxes with more than four places for a value.
//!   Where a row or a column crosses a box, a helper *s(v)* ⇔ *x(c₁, v)* ∨ *x(c₂, v)* ∨ …
//!   says that *v* is in one of the shared cells. A line has *v* in exactly one of its segments. A box
//!   has it in exactly one of its row segments and one of its column segments, which is one cell. Lines
//!   and boxes share these helpers, so unit propagation finds locked candidates too.
//! - **The product encoding**, for any other group of more than sixteen. Lay it out in a table, with a
//!   helper for each table row and each table column. A member implies its row and its column, and at
//!   most one row and at most one column are true. Two true members would differ in one or the other.
//!
//! That comes to a handful of clauses for each candidate, whatever the size of the grid.
//!
//! A given is a cell with one candidate, so its group is a unit clause. To find another solution,
//! add a clause that says that one of the true *x* is false, and solve again.
//!
//! # Variants
//!
//! Each [primitive](sudoku_core::model::Constraint) has clauses of its own:
//!
//! - **Distinct cells**: at most one *x(c, v)* for each value.
//! - **Sets of values**, as for a cage's total: a helper for each set, of which one is true. It makes
//!   each of its values appear in the cells, and no other.
//! - **Any other sum**: the order encoding. A helper says that a running total is at least *t*, and
//!   bounds on one total and on the next term imply a bound on the next total.
//! - **A table**: *x(a, v)* implies one of the partners of *v* in the other cell, both ways round.
//! - **An automaton**: a helper for each state and each transition, which together must form a path.
//!
//! # Engines
//!
//! The features `splr` and `cadical`, both on by default, add the solvers `Splr` and `Cadical`.
//! [`export`] needs neither.
//!
//! ```
//! let mut dimacs = Vec::new();
//! encode_sat::export(&"....".parse()?, &mut dimacs)?;
//! assert!(String::from_utf8(dimacs)?.contains("p cnf 8 24\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "cadical")]
mod cadical;
mod clauses;
mod cnf;
mod dimacs;
mod primitives;
#[cfg(any(feature = "splr", feature = "cadical"))]
mod search;
#[cfg(feature = "splr")]
mod splr;
mod sums;

#[cfg(feature = "cadical")]
pub use self::cadical::Cadical;
pub use self::dimacs::{export, export_model};
#[cfg(feature = "splr")]
pub use self::splr::Splr;
