//! Sudoku of any size: the model, propagation, a checker, and the [`Solver`] trait.
//!
//! A [`Puzzle`] is a set of [`Candidates`] for each cell, under [`Rules`] that list the houses.
//! A [`Solver`] turns it into an [`Outcome`] within the limits of a [`Request`].
//!
//! ```
//! use sudoku_core::{Count, Outcome, Prop, Puzzle, Request, Rules, Solver};
//!
//! let puzzle: Puzzle = ".3.2..4..1..3.2.".parse()?;
//! let Outcome::Solved(grid) = Prop::new().solve(&puzzle, &Request::new())?.answer else {
//!     panic!("this puzzle has a solution");
//! };
//! assert_eq!(grid.rows().next().unwrap(), [4, 3, 1, 2]);
//!
//! let empty = Puzzle::empty(Rules::for_side(4)?);
//! assert_eq!(Prop::new().count(&empty, &Request::new(), 1000)?.answer, Count::Exactly(288));
//! # Ok::<(), sudoku_core::Error>(())
//! ```
//!
//! Everywhere, a cell is its index in reading order, from 0, and a value is a number from 1.
//!
//! A [`Variant`] adds [clues](clue) to a puzzle, such as cages and arrows.
//!
//! To write a solver, implement [`Engine`] or [`Solver::solve`]. [`Run`] does the chores around an
//! engine, and [`ExactCover`] lowers a puzzle to Booleans.

mod answer;
mod candidates;
mod cell_name;
mod checker;
mod circuit;
pub mod clue;
mod engine;
mod error;
mod exact_cover;
mod filters;
mod grid;
mod halt;
mod learning;
mod listing;
mod matching;
pub mod model;
mod placement;
mod primitive;
mod prop;
mod propagation;
mod puzzle;
mod request;
mod rules;
mod run;
mod solver;
mod true_candidates;
mod variant;
mod variant_questions;
mod violation;
mod wide;

pub use answer::{Count, Outcome, Reason, Report, Stats, Verdict};
pub use candidates::{Candidates, MAX_SIDE, Values};
pub use cell_name::CellName;
pub use engine::Engine;
pub use error::Error;
pub use exact_cover::{ExactCover, Group, Need};
pub use grid::Grid;
pub use halt::Halt;
pub use listing::Visitor;
pub use placement::Placement;
pub use prop::{Descent, Progress, Prop};
pub use propagation::propagate;
pub use puzzle::Puzzle;
pub use request::{CancelToken, Request};
pub use rules::{House, HouseKind, Rules};
pub use run::Run;
pub use solver::Solver;
pub use true_candidates::TrueCandidates;
pub use variant::Variant;
pub use violation::{Clash, Violation};
