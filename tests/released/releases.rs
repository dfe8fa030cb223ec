//! The folder of each release, and the release that is being recorded.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

pub(crate) const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// The folder of every release. Each is named for its version.
pub(crate) fn folders() -> Vec<PathBuf> {
    let entries = fs::read_dir(Path::new(ROOT).join("tests/released")).unwrap().map(Result::unwrap);
    let is_version = |name: &str| name.starts_with(|first: char| first.is_ascii_digit());
    let releases = entries.filter(|entry| is_version(&entry.file_name().to_string_lossy()));
    let folders = Vec::from_iter(releases.map(|entry| entry.path()));
    assert!(!folders.is_empty());
    folders
}

/// If `SUDOKU_RECORD` names a folder of released programs: the one called `name`, and where its records go.
pub(crate) fn to_record(name: &str) -> Option<(PathBuf, PathBuf)> {
    let program = Path::new(&env::var_os("SUDOKU_RECORD")?).join(name);
    let said = String::from_utf8(Command::new(&program).arg("--version").output().unwrap().stdout).unwrap();
    Some((program, Path::new(ROOT).join("tests/released").join(said.split_whitespace().last().unwrap())))
}
