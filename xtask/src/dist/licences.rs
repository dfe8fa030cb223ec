//! The licences of everything that is linked into the programs.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use serde::Deserialize;
use xshell::{Shell, cmd};

use super::files::{copy_files, files_under};

const INTRODUCTION: &str = "\
# What is linked in

Each folder here holds the licence files of one crate and of any C or C++ code that it bundles.
All are linked unchanged. The source of each, which the MPL-2.0 entitles you to, is the published
crate of that name and version; `cargo info NAME@VERSION` fetches it.

Some crates ship no text of their own licence. Each of those offers the Apache-2.0, which is the same
text for every work, so we take it under that one and supply the text.

| Crate | Licence | Home |
| --- | --- | --- |
";

/// Our own copy of the licence, which names no one.
const APACHE: &str = "LICENSE-APACHE";

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    version: String,
    license: Option<String>,
    repository: Option<String>,
    manifest_path: PathBuf,
    /// `None` for our own crates.
    source: Option<String>,
}

/// Fills `folder` for the `product` that these arguments of cargo select.
pub(super) fn collect(shell: &Shell, product: &[&str], folder: &Path) -> anyhow::Result<()> {
    let tree = cmd!(shell, "cargo tree {product...} --edges=normal,no-proc-macro --prefix=none").read()?;
    let linked: BTreeSet<Vec<&str>> = tree.lines().map(|line| line.split(' ').take(2).collect()).collect();
    let metadata = cmd!(shell, "cargo metadata --locked --all-features --format-version=1").read()?;

    let mut index = INTRODUCTION.to_owned();
    for package in serde_json::from_str::<Metadata>(&metadata)?.packages {
        let Package { name, version, license, repository, manifest_path, source } = package;
        if source.is_none() || !linked.contains(&vec![name.as_str(), &format!("v{version}")]) {
            continue;
        }
        let root = manifest_path.parent().context("a manifest has a folder")?;
        let own_folder = folder.join(format!("{name}-{version}"));
        let texts = Vec::from_iter(files_under(root).filter(|file| is_licence(file)));
        // A text further down belongs to bundled code.
        if !texts.iter().any(|text| text.parent() == Some(root)) {
            ensure!(
                license.as_deref().is_some_and(offers_apache),
                "{name} ships no licence text, and the Apache-2.0 cannot stand in for it"
            );
            shell.copy_file(APACHE, shell.create_dir(&own_folder)?)?;
        }
        copy_files(shell, root, texts, &own_folder)?;
        let licence = license.as_deref().unwrap_or("see its folder");
        index += &format!("| {name} {version} | {licence} | {} |\n", repository.unwrap_or_default());
    }
    Ok(shell.write_file(folder.join("README.md"), index)?)
}

fn is_licence(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
    ["LICEN", "UNLICENSE", "COPYING", "COPYRIGHT", "NOTICE", "THIRD_PARTY"]
        .iter()
        .any(|start| name.starts_with(start))
}

/// Whether an SPDX expression lets us keep to the Apache-2.0 alone.
fn offers_apache(expression: &str) -> bool {
    !expression.contains(" AND ") && expression.split(" OR ").any(|choice| choice == "Apache-2.0")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_linked_crate_gets_a_text_of_its_own_licence() {
        let shell = &crate::cargo::shell().unwrap();
        let folder = shell.create_temp_dir().unwrap();
        let products = ["--locked", "--package=sudoku-cli", "--package=sudoku-py", "--all-features"];
        collect(shell, &products, folder.path()).unwrap();
        let index = shell.read_file(folder.path().join("README.md")).unwrap();
        let rows = index.lines().filter_map(|line| line.strip_prefix("| ")?.split(" | ").next()).skip(2);
        let crates = Vec::from_iter(rows.map(|name_and_version| name_and_version.replace(' ', "-")));
        assert!(crates.iter().any(|name| name.starts_with("pumpkin-solver")), "{crates:?}");
        for name in crates {
            let files = shell.read_dir(folder.path().join(&name)).unwrap();
            assert!(files.iter().any(|file| file.is_file() && is_licence(file)), "{name}");
        }
    }

    #[test]
    fn only_a_free_choice_of_the_apache_licence_counts() {
        assert!(["Apache-2.0", "MIT OR Apache-2.0"].into_iter().all(offers_apache));
        assert!(!["MIT", "Zlib AND (MIT OR Apache-2.0 OR ISC)"].into_iter().any(offers_apache));
    }
}
