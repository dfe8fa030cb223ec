//! The bytes of an input: a file, standard input, or a typed puzzle.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;
use std::sync::Arc;

use sudoku_formats::{ReadOptions, VariantReader};

use crate::Progress;

pub(super) struct Source {
    /// Safe to print.
    pub(super) name: Arc<str>,
    /// Whether a read may wait on another program or a person.
    pub(super) may_wait: bool,
    pub(super) bytes: io::Result<Box<dyn Read + Send>>,
}

impl Source {
    pub(super) fn file(path: &Path) -> Self {
        let bytes = File::open(path).map(|file| Box::new(file) as _);
        Self { name: printable(&path.to_string_lossy()).into(), may_wait: !path.is_file(), bytes }
    }

    /// What a word of a command line stands for.
    pub(super) fn argument(path: &Path, options: &ReadOptions) -> Self {
        if path == "-" {
            return Self { name: "<stdin>".into(), may_wait: true, bytes: Ok(Box::new(io::stdin())) };
        }
        match path.to_str().filter(|text| !path.exists() && is_typed_puzzle(text, options)) {
            Some(text) => Self {
                name: "<argument>".into(),
                may_wait: false,
                bytes: Ok(Box::new(Cursor::new(text.to_owned()))),
            },
            None => Self::file(path),
        }
    }
}

/// A mistyped puzzle should be told what is wrong with it, and a mistyped name that there is no such file.
fn is_typed_puzzle(text: &str, options: &ReadOptions) -> bool {
    let letters = text.chars().filter(|symbol| symbol.is_alphabetic()).count();
    match VariantReader::new(text.as_bytes(), options.clone()).next() {
        Some(Ok(record)) => record.variant.puzzle().side() > 2 || letters == 0,
        _ if text.contains("://") || text.contains('~') && text.starts_with('.') && !text.contains('/') => {
            true
        }
        _ => text.len() >= 16 && letters * 8 < text.len(),
    }
}

pub(super) fn printable(name: &str) -> String {
    let escape = |symbol: char| {
        if symbol.is_control() { symbol.escape_default().collect() } else { symbol.to_string() }
    };
    name.chars().map(escape).collect()
}

/// Counts the bytes read through it.
pub(super) struct Metered {
    pub(super) inner: Box<dyn Read + Send>,
    pub(super) progress: Progress,
}

impl Read for Metered {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.inner.read(buffer).inspect(|&read| self.progress.take(read as u64, 0))
    }
}
