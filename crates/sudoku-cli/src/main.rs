//! The `sudoku` command: arguments in, text out.

mod args;
mod bar;
mod commands;
mod console;
mod draw;
mod output;
mod picture;
mod run;
mod screen;

use std::process::ExitCode;

use crate::output::Exit;

/// The system allocator hands each batch's buffers back to the kernel, and faulting them in again
/// costs as much as solving easy puzzles does.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let exit = commands::Cli::from_arguments().run().unwrap_or_else(|error| {
        console::warn(&format!("sudoku: {error:#}\n"));
        Exit::BadInput
    });
    ExitCode::from(exit as u8)
}
