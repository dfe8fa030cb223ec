//! Makes Sudoku of any size with exactly one solution.
//!
//! A [`Generator`] fills a grid at random, and removes givens for as long as it can prove that the
//! solution stays unique. Its puzzles are numbered, and each depends only on the generator's
//! settings, the seed and its number. So threads can share out the numbers in any way.
//! Generators that differ in any setting draw their grids independently, even from one seed.
//!
//! ```
//! use sudoku_core::{Prop, Request, Rules, Solver, Verdict};
//! use sudoku_generate::{Difficulty, Generator, Symmetry};
//!
//! let generator = Generator::new(Rules::classic())
//!     .with_symmetry(Symmetry::Rotational)
//!     .with_difficulty(Difficulty::Hard);
//! let request = Request::new().with_seed(7);
//! let made = generator.generate(0, &request)?;
//! assert_eq!(Prop::new().check(&made.puzzle, &request)?.answer, Verdict::Unique(made.solution));
//! # Ok::<(), sudoku_generate::GenerateError>(())
//! ```
//!
//! It also makes a [`Kind`] of variant, such as a killer. For a puzzle from elsewhere, [`needless`] lists the
//! givens and clues that it could do without, and [`minimize`] takes them out.

mod aim;
mod classic;
mod dig;
mod draft;
mod error;
mod feasible;
mod fill;
mod generated;
mod generator;
mod judge;
mod kind;
mod minimal;
mod proof;
mod random;
mod search;
mod settings;
mod symmetry;

pub use error::GenerateError;
pub use generated::{Generated, GeneratedVariant};
pub use generator::Generator;
pub use kind::Kind;
pub use minimal::{Finding, Part, minimize, minimize_many, needless, needless_many};
pub use sudoku_logic::Difficulty;
pub use symmetry::Symmetry;
