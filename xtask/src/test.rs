//! `cargo xtask test`.

use std::env;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, ensure};
use clap::Args;
use xshell::cmd;

use crate::cargo::{self, EVERYTHING, PROFILE};
use crate::{api, prerequisites, python, verify, web};

/// Run every check: rustfmt, clippy, the released API, rustdoc, all tests with all engines, and verify
///
/// First installs what is missing of cmake, make, libclang, and the programs that solve the exports.
#[derive(Args, Debug)]
pub(crate) struct Test {
    /// A folder of public puzzle sets. Also runs the ignored tests that read it, and verify on its course/
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
}

/// Turns the run-time checks on in our own crates. Dependencies stay as in any release build.
const CHECKED: [&str; 4] = [
    "--config=profile.release.debug-assertions=true",
    "--config=profile.release.overflow-checks=true",
    "--config=profile.release.package.'*'.debug-assertions=false",
    "--config=profile.release.package.'*'.overflow-checks=false",
];

impl Test {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let data = self.data.map(std::path::absolute).transpose()?;
        if let Some(data) = &data {
            ensure!(data.is_dir(), "{} is not a folder", data.display());
        }
        let shell = &cargo::shell()?;
        prerequisites::for_engines(shell)?;
        let export_solvers = match prerequisites::for_export_tests(shell) {
            // A contributor may do without them. A run that vouches for a change may not.
            Err(error) if data.is_some() || env::var_os("CI").is_some() => return Err(error),
            other => other,
        };

        let start = Instant::now();
        step("rustfmt", || Ok(cmd!(shell, "cargo fmt --all --check").run()?))?;
        step("clippy", || {
            Ok(cmd!(shell, "cargo clippy {PROFILE...} {EVERYTHING...} --all-targets -- -D warnings").run()?)
        })?;
        step("no engine, and each engine alone", || {
            let features = sudoku_solvers::catalog().iter().filter_map(|entry| entry.feature());
            for feature in [""].into_iter().chain(features) {
                let only = ["--package=sudoku-cli", "--no-default-features", "--features", feature];
                cmd!(shell, "cargo clippy {PROFILE...} {only...} -- -D warnings").run()?;
            }
            Ok(())
        })?;
        step("the released API", || api::check(shell))?;
        step("rustdoc", || {
            let document = cmd!(shell, "cargo doc {PROFILE...} {EVERYTHING...} --no-deps");
            Ok(document.env("RUSTDOCFLAGS", "-D warnings").run()?)
        })?;

        let test = || cmd!(shell, "cargo test {PROFILE...} {EVERYTHING...} {CHECKED...}");
        let sudoku = step("build", || cargo::sudoku_built_by(test().arg("--no-run")))?;
        step("tests", || Ok(test().args(["--no-fail-fast", "--", "--quiet"]).run()?))?;
        step("verify", || verify::folder(&sudoku, &shell.current_dir().join("inputs")))?;
        step("the page", || web::check(shell, &sudoku))?;
        step("Python", || {
            python::test(shell, cmd!(shell, "cargo build {PROFILE...} {EVERYTHING...} {CHECKED...}"))
        })?;

        let ignored = |targets| test().args([targets, "--no-fail-fast", "--", "--ignored", "--quiet"]);
        match (data, export_solvers) {
            (Some(data), _) => {
                let tests = ignored("--tests").env("SUDOKU_DATA", &data);
                step("tests of the exports and on public data", || Ok(tests.run()?))?;
                step("verify on public data", || verify::folder(&sudoku, &data.join("course")))?;
            }
            (None, Ok(())) => step("tests of the exports", || {
                Ok(ignored("--test=export").run().and_then(|()| ignored("--test=cli").run())?)
            })?,
            (None, Err(why)) => eprintln!("== tests of the exports: SKIPPED, as {why}"),
        }
        eprintln!("== passed in {} s", start.elapsed().as_secs());
        Ok(())
    }
}

fn step<T>(name: &str, work: impl FnOnce() -> anyhow::Result<T>) -> anyhow::Result<T> {
    eprintln!("== {name}");
    let start = Instant::now();
    let result = work().with_context(|| format!("the step \"{name}\" failed"))?;
    eprintln!("== {name}: passed in {} s\n", start.elapsed().as_secs());
    Ok(result)
}
