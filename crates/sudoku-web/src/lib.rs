//! A page to play, set and watch Sudoku on, and its server.
//!
//! ```no_run
//! use sudoku_kit::{Inputs, Kit};
//! use sudoku_web::Server;
//!
//! let server = Server::bind(Kit::new(), &[0])?.with_puzzles(Inputs::files(["killer.txt"]))?;
//! println!("{}", server.url());
//! server.run()?;
//! # Ok::<(), sudoku_kit::Error>(())
//! ```
//!
//! The page keeps the work and knows no rule. The server keeps nothing: each request brings its puzzle, and
//! is answered by jobs of the kit. What the two say to each other may change in any version.
//!
//! # Features
//!
//! `pdf` adds the export as PDF. The engines are those of `sudoku-kit`.

mod api;
mod design;
mod edit;
mod files;
mod guard;
mod regions;
mod server;
mod shelf;
mod site;
mod task;

pub use server::Server;
