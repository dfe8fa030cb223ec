//! Running cargo on this workspace.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::Context;
use serde_json::Value;
use xshell::{Cmd, Shell, cmd};

/// Every check has this profile, because each profile compiles the C++ engines anew.
pub(crate) const PROFILE: [&str; 2] = ["--release", "--locked"];

pub(crate) const EVERYTHING: [&str; 2] = ["--workspace", "--all-features"];

/// A shell at the root of the workspace.
pub(crate) fn shell() -> anyhow::Result<Shell> {
    let shell = Shell::new()?;
    // A relative target folder means the same to every cargo that we start.
    if let Some(target) = env::var_os("CARGO_TARGET_DIR").filter(|target| !target.is_empty()) {
        shell.set_var("CARGO_TARGET_DIR", std::path::absolute(target)?);
    }
    shell.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).parent().context("xtask has no parent")?);
    Ok(shell)
}

/// Builds `sudoku` with every engine, as a user would, and gives its path.
pub(crate) fn build_full(shell: &Shell) -> anyhow::Result<PathBuf> {
    sudoku_built_by(cmd!(shell, "cargo build --release --package sudoku-cli --features full"))
}

/// Runs a cargo command that builds `sudoku`, and gives the path of the program.
pub(crate) fn sudoku_built_by(build: Cmd) -> anyhow::Result<PathBuf> {
    let is_program = |built: &Value| built["target"]["name"] == "sudoku" && built["profile"]["test"] == false;
    let program = artifacts(build)?.into_iter().find(is_program);
    program
        .and_then(|built| built["executable"].as_str().map(PathBuf::from))
        .context("cargo built no `sudoku`")
}

/// Runs a cargo command, and gives its message about each thing that it built or found fresh.
pub(crate) fn artifacts(build: Cmd) -> anyhow::Result<Vec<Value>> {
    let messages = build.arg("--message-format=json-render-diagnostics").read()?;
    let messages = messages.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    Ok(messages.filter(|message| message["reason"] == "compiler-artifact").collect())
}

/// What cargo knows of the workspace's own packages.
pub(crate) fn metadata(shell: &Shell) -> anyhow::Result<Value> {
    Ok(serde_json::from_str(&cmd!(shell, "cargo metadata --no-deps --format-version=1").read()?)?)
}
