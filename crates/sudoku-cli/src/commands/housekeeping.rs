//! The commands that are about the program itself.

use std::path::PathBuf;

use anyhow::Context;
use clap::{Args, Command};
use clap_complete::Shell;
use sudoku_kit::catalog;

use crate::console;
use crate::output::Exit;

/// List the solvers, what each can do, and which are in this build
#[derive(Args, Debug)]
#[command(after_help = "Example:\n  sudoku solvers")]
pub(crate) struct Solvers {}

impl Solvers {
    pub(crate) fn run(self) -> anyhow::Result<Exit> {
        let row = |name, built, can, method| format!("{name:<10} {built:<6} {can:<20} {method}\n");
        let mut text = row("solver", "built", "can", "method");
        for entry in catalog() {
            let can = if entry.is_complete() { "solve, check, count" } else { "solve, or give up" };
            text += &row(entry.name(), if entry.is_built() { "yes" } else { "no" }, can, entry.summary());
        }
        text += &format!("\nThe 9×9 kernel runs on its {} path.\n", sudoku_kit::kernel_path()?);
        let missing: Vec<_> =
            catalog().iter().filter(|entry| !entry.is_built()).filter_map(|entry| entry.feature()).collect();
        if !missing.is_empty() {
            text += &format!("To add the rest: cargo build --release --features {}\n", missing.join(","));
        }
        console::print(text.as_bytes());
        Ok(Exit::Success)
    }
}

/// Print the completion script for a shell
#[derive(Args, Debug)]
#[command(
    after_help = "Example:\n  sudoku completions bash > ~/.local/share/bash-completion/completions/sudoku"
)]
pub(crate) struct Completions {
    /// The shell
    shell: Shell,
}

impl Completions {
    pub(crate) fn run(self, mut program: Command) -> anyhow::Result<Exit> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut program, "sudoku", &mut script);
        console::print(&script);
        Ok(Exit::Success)
    }
}

/// Write a man page for each command into a folder
#[derive(Args, Debug)]
#[command(after_help = "Example:\n  sudoku man ~/.local/share/man/man1")]
pub(crate) struct Man {
    /// A folder that exists
    folder: PathBuf,
}

impl Man {
    pub(crate) fn run(self, program: Command) -> anyhow::Result<Exit> {
        clap_mangen::generate_to(program, &self.folder)
            .with_context(|| format!("cannot write to {}", self.folder.display()))?;
        Ok(Exit::Success)
    }
}

/// Answer another `sudoku` over standard input and output
#[derive(Args, Debug)]
pub(crate) struct Serve {
    solver: String,
}

impl Serve {
    pub(crate) fn run(self) -> anyhow::Result<Exit> {
        Err(sudoku_kit::serve(&self.solver).into())
    }
}
