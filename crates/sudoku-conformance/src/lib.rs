//! The checks that every Sudoku solver must pass, for a backend of your own.
//!
//! A [`Suite`] compares a [`Solver`](sudoku_core::Solver) with brute force on seeded puzzles of many
//! shapes, and sees that it stops when told to. Each check runs with presolve on and off, and fails by
//! panicking, as a test does.
//!
//! ```
//! use sudoku_conformance::Suite;
//! use sudoku_core::Prop;
//!
//! Suite::new(Box::new(Prop::new())).takes_variants(true).run();
//! ```

mod answers;
mod clues;
mod limits;
mod oracle;
mod puzzles;
mod subject;
mod suite;
#[cfg(test)]
mod true_candidates;
mod variants;

pub use suite::{Check, Suite};
