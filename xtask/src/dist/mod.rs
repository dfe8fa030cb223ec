//! `cargo xtask dist`.

mod files;
mod licences;

use std::path::Path;

use anyhow::Context;
use clap::Args;
use xshell::{Shell, cmd};

use self::files::{copy_files, files_under};
use crate::{cargo, prerequisites, python};

/// What goes into the archive, as cargo's arguments.
const PRODUCT: [&str; 4] =
    ["--locked", "--package=sudoku-cli", "--package=classics", "--features=sudoku-cli/full"];

/// Each shell, and the file in which it looks for the completions of the program `{}`.
const COMPLETIONS: [(&str, &str); 4] =
    [("bash", "{}.bash"), ("zsh", "_{}"), ("fish", "{}.fish"), ("powershell", "_{}.ps1")];

/// Make an archive of both programs with every engine, their manuals, completions and licences; and the Python wheel
#[derive(Args, Debug)]
pub(crate) struct Dist {}

impl Dist {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let shell = &cargo::shell()?;
        prerequisites::for_engines(shell)?;
        let sudoku = cargo::sudoku_built_by(cmd!(shell, "cargo build --release {PRODUCT...}"))?;
        let classics = sudoku.with_file_name(format!("classics{}", std::env::consts::EXE_SUFFIX));

        let host = cmd!(shell, "rustc --print host-tuple").read()?;
        let name = format!("sudoku-{}-{host}", env!("CARGO_PKG_VERSION"));
        let dist = sudoku.ancestors().nth(2).context("no target folder")?.join("dist");
        let folder = dist.join(&name);
        shell.remove_path(&folder)?;

        for program in [sudoku.as_path(), &classics] {
            add_program(shell, program, &folder)?;
        }
        for source in ["README.md", "CHANGELOG.md", "LICENSE-MIT", "LICENSE-APACHE", "docs", "inputs"] {
            copy_files(shell, &shell.current_dir(), files_under(&shell.current_dir().join(source)), &folder)?;
        }
        licences::collect(shell, &PRODUCT, &folder.join("licences"))?;

        python::wheel(shell, &dist, licences::collect)?;

        let archive = dist.join(format!("{name}.tar.gz"));
        cmd!(shell, "tar -czf {archive} -C {dist} {name}").run()?;
        println!("{}", archive.display());
        Ok(())
    }
}

fn add_program(shell: &Shell, program: &Path, folder: &Path) -> anyhow::Result<()> {
    let name = program.file_stem().context("a program has a name")?.to_string_lossy();
    shell.copy_file(program, shell.create_dir(folder.join("bin"))?)?;
    let pages = shell.create_dir(folder.join("man/man1"))?;
    cmd!(shell, "{program} man {pages}").run()?;
    for (kind, file) in COMPLETIONS {
        let script = cmd!(shell, "{program} completions {kind}").read()? + "\n";
        shell.write_file(folder.join("completions").join(file.replace("{}", &name)), script)?;
    }
    Ok(())
}
