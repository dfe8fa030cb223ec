//! The fast solver for classic 9×9 Sudoku: one board in each lane of a vector.
//!
//! A solver that works on one board spends most of its time waiting on mispredicted branches. This
//! one propagates 8, 16 or 32 boards at once with no branches at all. The boards are different
//! puzzles while there are enough, and otherwise different parts of one puzzle's search tree.
//!
//! A batch is first sifted by propagation alone, which settles most puzzles. The rest are searched in
//! rounds: gather a board into each lane, guess where a value lies in a band, propagate box by box, and
//! scatter the boards back to their stacks. A board is not its 81 cells, but the candidates of the 54
//! places where a row or a column crosses a box.
//!
//! [`Simd`] is a [`Solver`](sudoku_core::Solver) like any other. For full speed, give it many
//! puzzles at once as plain arrays:
//!
//! ```
//! use sudoku_core::Count;
//! use sudoku_simd::Simd;
//!
//! let mut clashing = [0; 81];
//! (clashing[0], clashing[1]) = (5, 5);
//!
//! let mut counts = Vec::new();
//! Simd::new().batch(&[[0; 81], clashing]).count(2, |answers| {
//!     counts.extend(answers.iter().map(|answer| answer.count()));
//! })?;
//! assert_eq!(counts, [Count::AtLeast(2), Count::Exactly(0)]);
//! # Ok::<(), sudoku_core::Error>(())
//! ```
//!
//! No puzzle stalls it. Boards that yield no solution for long go to the stronger search of
//! [`Prop`](sudoku_core::Prop), and those that it refutes are dropped.
//!
//! The instruction set is chosen when the program runs; see [`CodePath`].

mod answer;
mod batch;
mod board;
mod branch;
mod guard;
mod job;
mod lanes;
mod marks;
mod pace;
mod pack;
mod path;
mod propagate;
mod search;
mod sift;
mod solver;
#[cfg(test)]
mod tests;
mod values;
mod vector;

pub use answer::Answer;
pub use batch::Batch;
pub use path::CodePath;
pub use solver::Simd;
