//! What each release wrote and printed, held against today's `sudoku`. See `docs/testing.md`.
#![cfg(unix)]

mod files;
mod puzzles;
mod releases;
mod replay;

#[test]
fn commands_print_what_each_release_promised() {
    let engines = sudoku_solvers::catalog().iter().filter(|entry| entry.is_built());
    replay::run(env!("CARGO_BIN_EXE_sudoku"), &Vec::from_iter(engines.map(|entry| entry.name())));
}
