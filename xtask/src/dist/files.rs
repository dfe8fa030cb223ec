//! Copying trees of files.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;
use xshell::Shell;

pub(super) fn files_under(path: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    WalkDir::new(path).into_iter().flatten().map(walkdir::DirEntry::into_path).filter(|path| path.is_file())
}

/// Copies `files`, which lie under `from`, to the same places under `to`.
pub(super) fn copy_files(
    shell: &Shell,
    from: &Path,
    files: impl IntoIterator<Item = PathBuf>,
    to: &Path,
) -> anyhow::Result<()> {
    for file in files {
        shell.write_file(to.join(file.strip_prefix(from)?), shell.read_binary_file(&file)?)?;
    }
    Ok(())
}
