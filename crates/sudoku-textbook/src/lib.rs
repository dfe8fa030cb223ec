//! Sudoku as the textbooks solve it, with the work counted.
//!
//! | Solver | Method |
//! | --- | --- |
//! | [`Ac3`] | Arc consistency alone |
//! | [`Bts`] | AC-3, then backtracking with minimum remaining values and forward checking |
//! | [`Backtrack`] | Plain backtracking under one [`Strategy`], or under several in turn |
//!
//! None of them presolves, whatever the request says: that would hide the work they are meant to show.
//!
//! ```
//! use sudoku_core::{Puzzle, Request, Solver};
//! use sudoku_textbook::Backtrack;
//!
//! let puzzle: Puzzle =
//!     "000000000000034000000000000960050087200000006710020045020009078040610500008000013".parse()?;
//! for (strategy, nodes) in [("first:ascending", 61_502), ("fewest:ascending", 57)] {
//!     let solver = Backtrack::new().with_strategies([strategy.parse()?]);
//!     assert_eq!(solver.solve(&puzzle, &Request::new())?.stats.nodes, Some(nodes));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Watched`] shows each change to the domains. For a strategy of your own, see
//! [`Strategy::with_cell_rule`], or put a [`Board`] in a [`backtrack::Search`].

mod ac3;
mod arcs;
mod backtracking;
mod board;
mod bts;
mod domains;
mod event;
mod rule;
mod strategy;
mod watch;

pub use ac3::Ac3;
pub use backtrack::Step;
pub use backtracking::Backtrack;
pub use board::Board;
pub use bts::Bts;
pub use event::Event;
pub use strategy::{CellOrder, ParseStrategyError, Strategy, ValueOrder};
pub use watch::{Action, Moment, Removal, Watched};
