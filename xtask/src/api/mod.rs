//! `cargo xtask api`.
//!
//! A release's API is recorded as programs that use every public item, one for each crate. The check
//! compiles them against today's libraries. So the compiler judges, on any toolchain and with no
//! history, and an item may move or come from another crate as long as its old name still works.

mod callers;
mod docs;
mod features;
mod syntax;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use clap::Args;
use serde_json::Value;
use xshell::{Shell, cmd};

use self::docs::Docs;
use crate::cargo::{self, EVERYTHING, PROFILE};
use crate::prerequisites;

const FOLDER: &str = "tests/released/api";

/// Check that the libraries keep the public items and Cargo features of the last release
#[derive(Args, Debug)]
pub(crate) struct Api {
    /// First record them anew, from this checkout of a release
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
}

impl Api {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let release = self.record.map(std::path::absolute).transpose()?;
        let shell = &cargo::shell()?;
        prerequisites::for_engines(shell)?;
        if let Some(release) = release {
            record(shell, &release)?;
        }
        check(shell)
    }
}

pub(crate) fn check(shell: &Shell) -> anyhow::Result<()> {
    let folder = shell.current_dir().join(FOLDER);
    let lost = features::lost(&shell.read_file(folder.join("features.txt"))?, &published(shell)?);
    ensure!(lost.is_empty(), "Cargo features of the last release are lost: {}", lost.join("; "));

    // The flags of every other step, or the C++ engines would compile again.
    let built = cargo::artifacts(cmd!(shell, "cargo check {PROFILE...} {EVERYTHING...} --lib"))?;
    let ours =
        built.iter().filter(|built| built["package_id"].as_str().is_some_and(|id| id.starts_with("path+")));
    let ours = ours.filter(|built| built["target"]["kind"][0] == "lib");
    let libraries = Vec::from_iter(ours.filter_map(|built| {
        Some((built["target"]["name"].as_str()?, Path::new(built["filenames"][0].as_str()?)))
    }));

    let mut programs = shell.read_dir(&folder)?;
    programs.retain(|file| file.extension().is_some_and(|it| it == "rs") && !file.ends_with("support.rs"));
    ensure!(!programs.is_empty(), "{FOLDER} has no programs");
    let mut errors = String::new();
    for program in &programs {
        errors.extend(compile(shell, program, &libraries)?);
    }
    ensure!(errors.is_empty(), "programs written against the last release no longer compile:\n\n{errors}");
    eprintln!("{} crates keep their released API", programs.len());
    Ok(())
}

/// The compiler's errors, if `program` does not compile against the `libraries` of these names and files.
fn compile(shell: &Shell, program: &Path, libraries: &[(&str, &Path)]) -> anyhow::Result<Option<String>> {
    let scratch = shell.create_temp_dir()?;
    let flags =
        ["--edition=2024", "--crate-type=lib", "--crate-name=caller", "--emit=metadata", "--allow=warnings"];
    let mut rustc = cmd!(shell, "rustc {flags...} {program} --out-dir").arg(scratch.path());
    for (name, file) in libraries {
        let folder = file.parent().context("a library has a folder")?;
        rustc = rustc.arg(format!("--extern={name}={}", file.display())).arg("-L").arg(folder);
    }
    let output = rustc.quiet().ignore_status().output()?;
    Ok((!output.status.success()).then(|| String::from_utf8_lossy(&output.stderr).into_owned()))
}

fn record(shell: &Shell, release: &Path) -> anyhow::Result<()> {
    let folder = shell.current_dir().join(FOLDER);
    let _there = shell.push_dir(release);
    let packages = published(shell)?;

    // rustdoc's JSON is unstable. If cargo itself were told to allow that, it would rebuild everything.
    let scratch = shell.create_temp_dir()?;
    let rustdoc = scratch.path().join("rustdoc");
    shell.write_file(&rustdoc, "#!/bin/sh\nRUSTC_BOOTSTRAP=1 exec rustdoc \"$@\"\n")?;
    cmd!(shell, "chmod +x {rustdoc}").quiet().run()?;
    let document = cmd!(shell, "cargo doc {PROFILE...} {EVERYTHING...} --no-deps --lib");
    document
        .env("RUSTDOC", &rustdoc)
        .env("RUSTDOCFLAGS", "-Z unstable-options --output-format json")
        .run()?;

    let target =
        cargo::metadata(shell)?["target_directory"].as_str().map(PathBuf::from).context("no target")?;
    let targets = packages.iter().flat_map(|package| docs::list(&package["targets"]));
    let names = targets.filter(|target| target["kind"][0] == "lib").map(|target| docs::text(&target["name"]));
    let read = |name| Ok(serde_json::from_str(&shell.read_file(target.join(format!("doc/{name}.json")))?)?);
    let docs = Docs::new(names.map(read).collect::<anyhow::Result<_>>()?);
    for library in docs.libraries() {
        shell.write_file(folder.join(format!("{}.rs", library.name())), callers::of(library))?;
    }
    Ok(shell.write_file(folder.join("features.txt"), features::record(&packages))?)
}

fn published(shell: &Shell) -> anyhow::Result<Vec<Value>> {
    let metadata = cargo::metadata(shell)?;
    Ok(docs::list(&metadata["packages"])
        .iter()
        .filter(|package| package["publish"].is_null())
        .cloned()
        .collect())
}
