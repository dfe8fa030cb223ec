//! Writing a picture or a table without harm to the old one.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

/// Writes a file beside `path` and renames it, so that a failure keeps what was there before.
pub fn save(path: &Path, text: &[u8]) -> io::Result<()> {
    let (path, permissions) = match fs::metadata(path) {
        // A pipe or a device, such as /dev/stdout, has nothing to lose and must not be replaced.
        Ok(old) if !old.is_file() => return fs::write(path, text),
        Ok(old) => {
            // A rename would take no notice of a file that we may not write, and would cut a link.
            File::options().write(true).open(path)?;
            (fs::canonicalize(path)?, Some(old.permissions()))
        }
        Err(_) => (std::path::absolute(path)?, None),
    };
    let mut new =
        tempfile::Builder::new().make_in(path.parent().unwrap_or(&path), |at| File::create_new(at))?;
    if let Some(permissions) = permissions {
        new.as_file().set_permissions(permissions)?;
    }
    new.as_file_mut().write_all(text)?;
    new.as_file().sync_all()?;
    new.persist(path)?;
    Ok(())
}
