//! Sudoku as an answer set program, for clingo.
//!
//! # The encoding
//!
//! A puzzle is a list of facts:
//!
//! - `index(1..9)`: the numbers of the rows, of the columns, and the values;
//! - `candidate(R,C,V)`: the cell in row `R` and column `C` may hold `V`. A given has one of these;
//! - `in(H,R,C)`: that cell is in house `H`.
//!
//! One fixed program turns the facts into answer sets, one for each solution. Its first rule
//! generates: it picks a value for each cell. Its second tests: it has no head, so it throws out
//! every pick that makes its body true.
//!
//! ```text
#![doc = include_str!("sudoku.lp")]
//! ```
//!
//! clingo first *grounds* the program, putting every fitting constant in place of each variable,
//! and then searches with clause learning. It lists answer sets itself, each once.
//!
//! # Variants
//!
//! The [primitives](sudoku_core::model::Constraint) are more facts, for a second fixed program:
//!
//! ```text
#![doc = include_str!("variant.lp")]
//! ```
//!
//! # Engine
//!
//! The feature `clingo`, on by default, adds the solver `Clingo`, and needs cmake to build.
//! [`export`] does not need it.
//!
//! ```
//! let mut program = Vec::new();
//! encode_asp::export(&"1...".parse()?, &mut program)?;
//! assert!(String::from_utf8(program)?.contains("candidate(1,2,(1;2))."));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "clingo")]
mod clingo;
mod clues;
mod program;
mod terms;

#[cfg(feature = "clingo")]
pub use self::clingo::Clingo;
pub use self::program::{export, export_model};
