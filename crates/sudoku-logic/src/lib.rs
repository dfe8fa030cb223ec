//! Solves Sudoku of any size as a person would, and rates it.
//!
//! [`Steps`] yields the easiest [`Step`] available, again and again. The hardest of them is the
//! puzzle's [`Rating`], on a scale that approximates Sudoku Explainer's. [`Steps::of_variant`]
//! also reasons with cages, thermometers and other clues.
//!
//! ```
//! use sudoku_core::{Prop, Puzzle, Request, Solver};
//! use sudoku_logic::{Difficulty, Steps};
//!
//! let puzzle: Puzzle = ".3.2..4..1..3.2.".parse()?;
//! let request = Request::new();
//! let verdict = Prop::new().check(&puzzle, &request)?.answer;
//!
//! let hint = Steps::new(&puzzle, &request).with_verdict(&verdict).next().unwrap();
//! assert_eq!(hint.to_string(), "Hidden single: r1c1=4. In box 1, 4 fits only in r1c1.");
//!
//! let rating = Steps::new(&puzzle, &request).with_verdict(&verdict).rate()?.rating;
//! assert_eq!((rating.value(), rating.difficulty()), (1.2, Difficulty::Easy));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod area;
mod bits;
mod board;
mod chains;
mod clues;
mod conditions;
mod end;
mod ladder;
mod layout;
mod link;
mod named;
mod names;
#[cfg(test)]
mod premise_tests;
mod rater;
mod rating;
mod sentence;
mod step;
mod steps;
mod technique;
mod techniques;
mod work;

pub use area::Area;
pub use end::End;
pub use link::Link;
pub use rater::Rated;
pub use rating::{Difficulty, Rating};
pub use step::Step;
pub use steps::Steps;
pub use technique::Technique;
