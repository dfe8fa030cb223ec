//! Every job of the `sudoku` command, as a call.
//!
//! ```
//! use sudoku_kit::{Difficulty, Generator, Kit, Rules, Status};
//!
//! let kit = Kit::new();
//! let puzzle = sudoku_kit::read("...26.7.168..7..9.19...45..82.1...4...46.29...5...3.28..93...74.4..5..367.3.18...")?;
//! println!("{}", kit.solve(&puzzle)?.solution.unwrap());
//! assert_eq!(kit.check(&puzzle)?.status, Status::Unique);
//! assert_eq!(kit.rate(&puzzle)?.difficulty, Some(Difficulty::Easy));
//!
//! let hard = kit.generate(&Generator::new(Rules::classic()).with_difficulty(Difficulty::Hard))?;
//! println!("{}\n{}", hard.variant.puzzle(), kit.hint(hard.variant.puzzle())?);
//! # Ok::<(), sudoku_kit::Error>(())
//! ```
//!
//! A [`Kit`] holds the settings: the solver, the time for each puzzle, the seed and the threads.
//! Having no solution and running out of time are a [`Status`], not an [`Error`]. Each result
//! serialises as the JSON that the command prints.
//!
//! | To | Call |
//! | --- | --- |
//! | Solve, check or count | [`Kit::solve`], [`Kit::solutions`], [`Kit::check`], [`Kit::diagnose`], [`Kit::count`] |
//! | Follow a person's steps | [`Kit::explain`], [`Kit::hint`], [`Kit::rate`] |
//! | Mark an attempt | [`Kit::grade`] |
//! | Make and set puzzles | [`Kit::generate`], [`Kit::generate_many`], [`job::Candidates`], [`job::Minimize`] |
//! | Keep a collection | [`job::Canon`], [`job::Shuffle`], [`job::Table`], [`Kit::distinct`], `Kit::book` |
//! | Study the methods | [`Kit::drive`], [`Kit::export`], [`Kit::contest`] |
//! | Do a [`job`] for each puzzle of files or lists, in order | [`Kit::each`], [`Kit::stream`] |
//! | Read, write and draw | [`read`], [`Inputs`], [`Format`], [`Sheet`] |
//! | Do the same with cages, arrows and other [`clue`]s | [`read_variant`], [`Kit::run_variant`], [`VariantFormat`] |
//! | Watch or stop a long job | [`Kit::with_progress`], [`Kit::with_cancel_token`] |
//!
//! # Features
//!
//! `sat`, `cadical` and `csp`, which are on by default, and `asp` and `ilp` each add an outside engine.
//! With none, every job still works, and nothing but Rust is compiled. `pdf`, which is on by default, adds
//! `Kit::book`. `full` is all six.

#[cfg(feature = "pdf")]
mod book;
mod calls;
mod case;
mod compare;
mod distinct;
mod error;
mod export;
mod generate;
mod input;
pub mod job;
mod json;
mod kit;
mod method;
mod mistakes;
mod picture;
mod progress;
mod solutions;
mod status;
mod stream;
mod text;
mod trace;

#[cfg(feature = "pdf")]
pub use book::Bound;
pub use case::Case;
pub use compare::{Compared, Contest, Field, Tables, View};
pub use distinct::Sifted;
pub use error::Error;
pub use export::Exported;
pub use generate::{Made, fresh_seed};
pub use input::{Fault, Inputs, Located, Origin, read, read_variant};
pub use kit::{Kit, kernel_path, serve};
pub use method::Method;
pub use progress::Progress;
pub use readout::{Cell, Rows, TableFormat, save};
pub use solutions::Solutions;
pub use status::{Cost, Status};
pub use stream::{Event, Item, Outbox, Shortcut};
pub use sudoku_canon::{Minlex, Shuffles};
pub use sudoku_core::{
    CancelToken, Candidates, CellName, Count, Grid, MAX_SIDE, Puzzle, Reason, Rules, Solver, TrueCandidates,
    Variant, clue,
};
#[cfg(feature = "pdf")]
pub use sudoku_formats::{Book, Paper, Pdf};
pub use sudoku_formats::{
    Boxes, Caption, Form, Format, Highlight, ParseOptionError, Picture, ReadError, ReadOptions, Role, Sheet,
    Symbols, VariantFormat, VariantReader, VariantRecord, WriteError,
};
pub use sudoku_generate::{GenerateError, Generator, Kind, Symmetry};
pub use sudoku_logic::{Difficulty, Rating, Step, Technique};
pub use sudoku_solvers::{Encoding, Entry, LookupError, Trial, catalog};
pub use sudoku_textbook::{Board, Strategy};
pub use text::write;

/// The model and the [`Solver`] trait, for rules or a solver of your own.
pub use sudoku_core as model;

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct ProjectReadme;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/library.md")]
struct LibraryPage;
