//! Standard output, standard error, files, and exit codes.

use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, ensure};
use clap::{Args, ValueEnum};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub(crate) type Out = BufWriter<StdoutLock<'static>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Success = 0,
    NoSolution = 1,
    BadInput = 2,
    NoAnswer = 3,
}

impl Status {
    pub(crate) fn of(has_solution: bool) -> Self {
        if has_solution { Self::Success } else { Self::NoSolution }
    }
}

#[derive(Args, Debug)]
pub(crate) struct FormatArgs {
    /// The form of the output
    #[arg(short, long, value_enum, default_value_t = Format::Text)]
    format: Format,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Format {
    Text,
    Json,
}

impl FormatArgs {
    pub(crate) fn is_json(&self) -> bool {
        self.format == Format::Json
    }

    /// Writes numbers as a JSON list, or with spaces between them. There may be a hundred million.
    pub(crate) fn list(&self, out: &mut Out, numbers: &[impl itoa::Integer]) -> io::Result<()> {
        let [open, between, close] = if self.is_json() { ["[", ",", "]"] } else { ["", " ", ""] };
        out.write_all(open.as_bytes())?;
        for (index, &number) in numbers.iter().enumerate() {
            if index > 0 {
                out.write_all(between.as_bytes())?;
            }
            out.write_all(itoa::Buffer::new().format(number).as_bytes())?;
        }
        out.write_all(close.as_bytes())
    }
}

/// Writes a line to standard error. There is nowhere to report a failure to.
pub(crate) fn warn(message: impl Display) {
    let _ = writeln!(io::stderr(), "classics: {message}");
}

/// Refuses a path that is plainly wrong, before a long run and not after it.
pub(crate) fn check_destination(path: &Path) -> anyhow::Result<()> {
    let folder = path.parent().filter(|folder| *folder != Path::new(""));
    ensure!(folder.is_none_or(Path::is_dir), "cannot write {}: its folder does not exist", path.display());
    ensure!(!path.is_dir(), "cannot write {}: it is a folder", path.display());
    Ok(())
}

/// Writes a file. If that fails, what was there before is kept.
pub(crate) fn save(path: &Path, text: &str) -> anyhow::Result<()> {
    readout::save(path, text.as_bytes()).with_context(|| format!("cannot write {}", path.display()))
}

/// A bar on standard error, if that is a terminal. It leaves nothing behind.
pub(crate) fn progress_bar(length: u64) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{bar:30} {pos}/{len} {elapsed} {msg}").expect("the template is valid");
    let bar = ProgressBar::new(length).with_style(style).with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(250));
    }
    bar
}
