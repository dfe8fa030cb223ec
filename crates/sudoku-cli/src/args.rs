//! The options that several commands share.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::ensure;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use same_file::Handle;
use sudoku_kit::{Boxes, Form, Format, Inputs, Kit, ReadOptions, Symbols};

/// The hidden command that an engine's child process runs.
pub(crate) const SERVE: &str = "serve-solver";

/// Where the puzzles are, and how to read them.
#[derive(Args, Debug)]
pub(crate) struct InputArgs {
    /// Files of puzzles, or puzzles typed in their place. `-` or none is standard input
    #[arg(value_name = "FILE")]
    pub(crate) files: Vec<PathBuf>,
    #[command(flatten)]
    pub(crate) read: ReadArgs,
    /// Say on standard error what the reader detected
    #[arg(short, long)]
    pub(crate) verbose: bool,
}

#[derive(Args, Clone, Debug)]
pub(crate) struct ReadArgs {
    /// The form of the input, if not as detected
    #[arg(long, value_name = "FORMAT", help_heading = "Reading")]
    from: Option<Form>,
    /// The symbol of each value in order, such as 0123456789ABCDEF
    #[arg(long, value_name = "STRING", help_heading = "Reading")]
    symbols: Option<Symbols>,
    /// The rows and columns of a box, or `none` for a Latin square
    #[arg(long, value_name = "RxC|none", help_heading = "Reading")]
    boxes: Option<Boxes>,
    /// Read an f-puzzles file in spite of drawings that no rule explains
    #[arg(long, help_heading = "Reading")]
    ignore_drawings: bool,
}

impl InputArgs {
    pub(crate) fn open(&self) -> anyhow::Result<Inputs> {
        // Results that are added to a file as it is read would never end.
        let is_file = |handle: &Handle| handle.as_file().metadata().is_ok_and(|file| file.is_file());
        let outputs: Vec<_> =
            [Handle::stdout(), Handle::stderr()].into_iter().flatten().filter(is_file).collect();
        let files = self.files.iter().filter(|file| !outputs.is_empty() && file.is_file());
        let stdin = self.reads_stdin().then(|| ("standard input".to_owned(), Handle::stdin()));
        for (name, input) in files.map(|file| (format!("{file:?}"), Handle::from_path(file))).chain(stdin) {
            ensure!(
                !input.is_ok_and(|input| outputs.contains(&input)),
                "{name} is both the input and the output"
            );
        }
        Ok(Inputs::arguments(&self.files)
            .with_options(self.read.options())
            .with_detection_remarks(self.verbose))
    }

    /// Checks a second input, which is read along with these.
    pub(crate) fn check_beside(&self, word: &Path) -> anyhow::Result<()> {
        let other = Self { files: vec![word.to_owned()], read: self.read.clone(), verbose: false };
        ensure!(
            !(self.reads_stdin() && other.reads_stdin()),
            "standard input cannot hold both the puzzles and the attempts"
        );
        other.open().map(drop)
    }

    /// Whether a person is typing the puzzles.
    pub(crate) fn is_typed(&self) -> bool {
        self.reads_stdin() && io::stdin().is_terminal()
    }

    fn reads_stdin(&self) -> bool {
        self.files.is_empty() || self.files.iter().any(|file| file == "-")
    }
}

impl ReadArgs {
    pub(crate) fn options(&self) -> ReadOptions {
        let mut options = ReadOptions::new().with_drawings_ignored(self.ignore_drawings);
        if let Some(form) = self.from {
            options = options.with_form(form);
        }
        if let Some(symbols) = &self.symbols {
            options = options.with_symbols(symbols.clone());
        }
        if let Some(boxes) = self.boxes {
            options = options.with_boxes(boxes);
        }
        options
    }
}

#[derive(Args, Debug)]
pub(crate) struct ThreadArgs {
    /// Threads in all [default: every core]
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

impl ThreadArgs {
    pub(crate) fn kit(&self) -> Kit {
        Kit::new().with_threads(self.jobs.map(usize::from))
    }
}

/// The threads and the time of a command that has no choice of solver.
#[derive(Args, Debug)]
pub(crate) struct EffortArgs {
    /// Give up on a puzzle after this long; fractions are allowed
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    #[command(flatten)]
    threads: ThreadArgs,
}

impl EffortArgs {
    pub(crate) fn kit(&self) -> Kit {
        self.threads.kit().with_timeout(self.timeout)
    }
}

#[derive(Args, Debug)]
pub(crate) struct RequestArgs {
    /// Give up on a puzzle after this long; fractions are allowed
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help_heading = "Solving")]
    timeout: Option<Duration>,
    /// The seed of every random choice
    #[arg(long, value_name = "N", default_value_t = 0, help_heading = "Solving")]
    seed: u64,
    /// Hand the engine the puzzle without propagating first
    #[arg(long, help_heading = "Solving")]
    no_presolve: bool,
}

impl RequestArgs {
    /// `kit` with these settings, and with child processes.
    pub(crate) fn apply(&self, kit: Kit) -> anyhow::Result<Kit> {
        let kit = kit.with_timeout(self.timeout).with_seed(self.seed).with_presolve(!self.no_presolve);
        with_child_processes(kit)
    }
}

/// `kit` with this program as the child process of each outside engine.
pub(crate) fn with_child_processes(kit: Kit) -> anyhow::Result<Kit> {
    Ok(kit.with_child_processes(|name| {
        let mut command = std::process::Command::new(std::env::current_exe()?);
        command.args([SERVE, name]);
        Ok(command)
    })?)
}

/// The output of a command that says one thing about each puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum LineFormat {
    /// A line of text for each puzzle
    #[default]
    Line,
    /// A JSON object for each puzzle, one a line
    Json,
}

impl From<LineFormat> for Format {
    fn from(format: LineFormat) -> Self {
        match format {
            LineFormat::Line => Self::Line,
            LineFormat::Json => Self::Json,
        }
    }
}

pub(crate) fn seconds(text: &str) -> Result<Duration, String> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds > 0.0 => Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)),
        _ => Err("expected a number of seconds above 0".to_owned()),
    }
}

/// Parses the name of one of `all`.
pub(crate) fn named<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().map(|&one| name(one))).try_map(move |text| {
        all.iter().copied().find(|&one| name(one).eq_ignore_ascii_case(&text)).ok_or("unknown name")
    })
}
