//! Finds out when two Sudoku are the same puzzle in disguise.
//!
//! Transposing a grid, reordering its bands, its stacks and their lines, and relabelling its values all give
//! an equivalent puzzle. Equivalent puzzles have the same [`Minlex`] form, [`Classes`] remembers which forms
//! have been seen, and [`Shuffles`] makes the disguises.
//!
//! ```
//! use sudoku_canon::{Classes, Minlex, Shuffles};
//!
//! let puzzle = ".3.2..4..1..3.2.".parse()?;
//! let mut classes = Classes::new();
//! assert!(classes.insert(&Minlex::of(&puzzle)?));
//! for copy in Shuffles::new(&puzzle, 7)?.take(10) {
//!     assert!(!classes.insert(&Minlex::of(&copy)?));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod classes;
mod error;
mod full;
mod minlex;
mod search;
mod shuffle;
mod view;

pub use classes::Classes;
pub use error::Unsupported;
pub use minlex::Minlex;
pub use shuffle::Shuffles;
