//! `sudoku_kit._native`: what the Python package needs of Rust.
//!
//! Results leave here as dicts, under the keys of the command's JSON. The names, docstrings and classes that a user
//! sees are in `python/sudoku_kit`, and `_native.pyi` there describes this module.

mod arrays;
mod call;
mod collections;
mod compare;
mod convert;
mod engines;
mod error;
mod exercises;
mod generate;
mod jobs;
mod problem;
mod puzzle;
mod queens;
mod settings;
mod strategy;
mod table;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        arrays::{count_many, rate_many, solve_many},
        call::Stream,
        collections::{book, read, read_givens, sheet, table},
        compare::compare,
        engines::{catalog, serve},
        error::EngineError,
        exercises::{cheapest, greedy, reach, subsets},
        generate::Generator,
        jobs::{
            ac3, candidates, canon, check, count, drive, explain, export, grade, hint, minimize, propagate,
            rate, shuffle, solutions, solve, trace,
        },
        problem::Search,
        puzzle::{Puzzle, Reading},
        queens::{
            Queens, queens_compare, queens_conflicts, queens_count, queens_limits, queens_svg, queens_text,
        },
        settings::Settings,
        strategy::Board,
        table::{table_cells, table_text},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
