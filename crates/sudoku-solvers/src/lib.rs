//! Every Sudoku solver by name, and the ways to run them.
//!
//! ```
//! use sudoku_core::{Outcome, Puzzle, Request};
//!
//! let puzzle: Puzzle = ".3.2..4..1..3.2.".parse()?;
//! let solver = sudoku_solvers::by_name("prop")?;
//! assert!(matches!(solver.solve(&puzzle, &Request::new())?.answer, Outcome::Solved(_)));
//!
//! for entry in sudoku_solvers::catalog().iter().filter(|entry| entry.is_built()) {
//!     println!("{}: {}", entry.name(), entry.summary());
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Features
//!
//! Each outside engine has a feature with the name of its solver. `full` turns on all five.
//!
//! | Feature | Engine | Default | Needs |
//! | --- | --- | --- | --- |
//! | `sat` | splr | yes | |
//! | `cadical` | CaDiCaL | yes | a C++ compiler |
//! | `csp` | Pumpkin | yes | a C++ compiler, git |
//! | `asp` | clingo | no | a C++ compiler, cmake |
//! | `ilp` | HiGHS | no | a C++ compiler, cmake, libclang |

mod auto;
mod checked;
mod compare;
mod diagnose;
mod export;
mod in_order;
mod isolation;
mod panics;
mod race;
mod registry;

pub use auto::Auto;
pub use compare::{Comparison, Contender, Round, Summary, Trial};
pub use diagnose::{Conflict, minimal_conflict, minimal_variant_conflict, solvable_turned};
#[cfg(feature = "asp")]
pub use encode_asp::Clingo;
#[cfg(feature = "csp")]
pub use encode_csp::Pumpkin;
#[cfg(feature = "ilp")]
pub use encode_ilp::Highs;
#[cfg(feature = "cadical")]
pub use encode_sat::Cadical;
#[cfg(feature = "sat")]
pub use encode_sat::Splr;
pub use export::{Encoding, Presolved};
pub use in_order::in_order;
pub use isolation::{Isolated, serve};
pub use race::Race;
pub use registry::{Entry, LookupError, by_name, catalog};
pub use sudoku_core::Prop;
pub use sudoku_simd::Simd;
pub use sudoku_tabu::Tabu;
pub use sudoku_textbook::{Ac3, Backtrack, Bts};

#[cfg(doctest)]
#[doc = include_str!("../../../docs/variants.md")]
struct VariantsPage;
