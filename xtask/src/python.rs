//! The Python package: its checks, and its wheel.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::Context;
use xshell::{Cmd, Shell, cmd};

use crate::cargo;

const PACKAGE: &str = "crates/sudoku-py";

/// Runs the linter, the type checker and the tests, on the module that `build` makes.
///
/// `build` has the flags of the Rust tests, so nothing but that module is compiled.
pub(crate) fn test(shell: &Shell, build: Cmd) -> anyhow::Result<()> {
    // The features of the tests' dependencies count too.
    let built = cargo::artifacts(build.args(["--lib", "--tests"]))?;
    let module = built.iter().find(|built| built["target"]["name"] == "sudoku_py");
    let module =
        module.and_then(|built| built["filenames"][0].as_str()).context("cargo built no Python module")?;

    let (folder, python) = environment(shell)?;
    let _here = shell.push_dir(PACKAGE);
    // The package as a wheel would install it.
    let site = folder.join("site");
    shell.remove_path(&site)?;
    let package = shell.create_dir(site.join("sudoku_kit"))?;
    for file in shell.read_dir("python/sudoku_kit")?.iter().filter(|file| file.is_file()) {
        shell.copy_file(file, &package)?;
    }
    shell.copy_file(module, package.join(if cfg!(windows) { "_native.pyd" } else { "_native.abi3.so" }))?;

    let _caches =
        [("MYPY_CACHE_DIR", "mypy"), ("RUFF_CACHE_DIR", "ruff"), ("PYTHONPYCACHEPREFIX", "bytecode")]
            .map(|(variable, name)| shell.push_env(variable, folder.join(name)));
    cmd!(shell, "{python} -m ruff format --check").run()?;
    cmd!(shell, "{python} -m ruff check").run()?;
    cmd!(shell, "{python} -m mypy").run()?;
    let _path = shell.push_env("PYTHONPATH", &site);
    cmd!(shell, "{python} -m mypy.stubtest --mypy-config-file=pyproject.toml sudoku_kit._native").run()?;
    Ok(cmd!(shell, "{python} -m pytest --quiet -p no:cacheprovider").run()?)
}

/// Makes a wheel with every engine in `dist`. It has the `licences` of what is linked in.
pub(crate) fn wheel(
    shell: &Shell,
    dist: &Path,
    licences: fn(&Shell, &[&str], &Path) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let (_, python) = environment(shell)?;
    // maturin packs what it finds in the package, so they stand there for that long.
    let folder = shell.current_dir().join(PACKAGE).join("python/sudoku_kit/licences");
    let built =
        licences(shell, &["--locked", "--package=sudoku-py", "--features=full"], &folder).and_then(|()| {
            let _here = shell.push_dir(PACKAGE);
            Ok(cmd!(shell, "{python} -m maturin build --release --features=full --out {dist}").run()?)
        });
    shell.remove_path(folder)?;
    built
}

/// A folder in cargo's target folder, and the interpreter of a virtual environment there that has the tools.
fn environment(shell: &Shell) -> anyhow::Result<(PathBuf, PathBuf)> {
    let target = cargo::metadata(shell)?["target_directory"].as_str().map(PathBuf::from);
    let folder = target.context("no target folder")?.join("python");
    let (venv, system) = (folder.join("venv"), if cfg!(windows) { "python" } else { "python3" });
    let python = venv.join(if cfg!(windows) { "Scripts" } else { "bin" }).join("python");
    let python = python.with_extension(env::consts::EXE_EXTENSION);
    if !python.exists() {
        cmd!(shell, "{system} -m venv --clear {venv}")
            .run()
            .context("this needs Python 3.10 or later, with venv")?;
    }
    cmd!(
        shell,
        "{python} -m pip install --quiet --disable-pip-version-check -r {PACKAGE}/requirements-dev.txt"
    )
    .run()?;
    Ok((folder, python))
}
