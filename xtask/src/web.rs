//! The checks of the page behind `sudoku ui`.

use std::path::Path;

use xshell::{Shell, cmd};

use crate::prerequisites;

/// Lints the page and checks its types, and then uses it in Chromium, as the program `sudoku` serves it.
pub(crate) fn check(shell: &Shell, sudoku: &Path) -> anyhow::Result<()> {
    prerequisites::for_page_tests(shell)?;
    let _there = shell.push_dir("crates/sudoku-web");
    cmd!(shell, "npm ci --ignore-scripts --no-audit --no-fund --loglevel=error").run()?;
    for script in ["lint", "types", "test"] {
        cmd!(shell, "npm run --silent {script}").env("SUDOKU", sudoku).run()?;
    }
    Ok(())
}
