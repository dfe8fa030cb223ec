//! `sudoku rate`.

use clap::{Args, ValueEnum};
use sudoku_kit::Format;
use sudoku_kit::job::{self, Job};

use crate::args::{EffortArgs, InputArgs};
use crate::output::Exit;
use crate::run::Run;

/// Rate each puzzle by the hardest step that it needs
///
/// The scale approximates Sudoku Explainer's. A puzzle is easy under 1.5, medium under 2.5, hard
/// under 5, expert under 7.5, and otherwise extreme. Only a puzzle with one solution has a rating.
#[derive(Args, Debug)]
#[command(after_help = "Examples:
  sudoku rate inputs/hard3.sudoku
  sudoku rate inputs/several.txt -f json")]
pub(crate) struct Rate {
    #[command(flatten)]
    input: InputArgs,
    /// The output
    #[arg(short, long, value_enum, default_value_t)]
    format: Style,
    #[command(flatten)]
    effort: EffortArgs,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
enum Style {
    /// Text for people
    #[default]
    #[value(alias = "line", alias = "boxed")]
    Text,
    /// A JSON object for each puzzle, one a line
    Json,
    /// The puzzle, and the ratings of its hardest step, of the hardest up to the first placement, and of the first
    Serate,
}

impl Rate {
    pub(crate) fn run(self) -> anyhow::Result<Exit> {
        let format = if self.format == Style::Json { Format::Json } else { Format::Line };
        Run::new(self.effort.kit(), &self.input, Some(format)).print(&job::Rate, |case, format, out| {
            let rated = job::Rate.run(case)?;
            out.conclude(case.origin(), rated.status, &rated.message, None);
            if self.format == Style::Serate {
                let ratings = rated.serate().unwrap_or_else(|| rated.status.to_string());
                out.line(format_args!("{} {ratings}", case.one_line()?));
            } else {
                out.result(case.origin(), &rated, format);
            }
            Ok(())
        })
    }
}
