//! Backtracking for any problem, one step at a time.
//!
//! A [`Problem`] is made of parts, and each part has choices. A [`Search`] decides one part after
//! another, and takes its last choice back whenever it is stuck.
//!
//! ```
//! use backtrack::{Problem, Search};
//!
//! /// Three bits, with no two ones side by side.
//! struct Bits(Vec<u8>);
//!
//! impl Problem for Bits {
//!     type Part = usize;
//!     type Choice = u8;
//!
//!     fn is_solved(&self) -> bool {
//!         self.0.len() == 3
//!     }
//!     fn next_part(&self) -> Option<usize> {
//!         Some(self.0.len())
//!     }
//!     fn choices(&self, _: usize) -> Vec<u8> {
//!         if self.0.last() == Some(&1) { vec![0] } else { vec![0, 1] }
//!     }
//!     fn make(&mut self, _: usize, bit: u8) {
//!         self.0.push(bit);
//!     }
//!     fn undo(&mut self, _: usize, _: u8) {
//!         self.0.pop();
//!     }
//! }
//!
//! let mut search = Search::new(Bits(Vec::new()));
//! assert_eq!(search.next_solution()?.unwrap().0, [0, 0, 0]);
//! assert_eq!(search.next_solution()?.unwrap().0, [0, 0, 1]);
//! assert_eq!(search.count_solutions()?, 3);
//! assert_eq!(search.moves(), 10);
//! # Ok::<(), backtrack::OutOfMoves>(())
//! ```
//!
//! A strategy has two independent halves: a [`PartOrder`] and a [`ChoiceOrder`]. [`combine`] merges
//! orders of choices, and a [`Race`] lets several strategies take turns. To watch a search, or to
//! stop it on your own terms, call [`Search::step`] in a loop. A [`DynamicSearch`] is for a problem
//! whose methods may fail, such as an object of a scripting language.

mod dynamic;
mod order;
mod problem;
mod race;
mod search;

pub use dynamic::{DynamicProblem, DynamicSearch};
pub use order::{ChoiceOrder, PartOrder, combine};
pub use problem::Problem;
pub use race::Race;
pub use search::{OutOfMoves, Search, Step};
