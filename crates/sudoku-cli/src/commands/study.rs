//! `sudoku explain`, `hint` and `rate`.

use std::time::Duration;

use clap::{Args, ValueEnum};
use sudoku_kit::job::{self, Job};
use sudoku_kit::{Format, Technique};

use crate::args::{InputArgs, ThreadArgs, seconds};
use crate::output::Exit;
use crate::run::Run;

/// Solve as a person would, and show every step
///
/// Each step is the easiest available. If the techniques run out, a cell is revealed, and the step
/// says so. A puzzle with several solutions gets only steps that hold in all of them.
#[derive(Args, Debug)]
#[command(after_help = "Examples:
  sudoku explain inputs/hard3.sudoku
  sudoku explain .3.2..4..1..3.2. -f json")]
pub(crate) struct Explain {
    #[command(flatten)]
    study: StudyArgs,
}

/// Show the next step, with its cells marked on the grid
///
/// It starts from the pencil marks, if the input has them. The cells that the step changes are in
/// square brackets, and the others that it uses are in round ones.
#[derive(Args, Debug)]
#[command(after_help = "Examples:
  sudoku hint inputs/easy3.sudoku
  sudoku hint .3.2..4..1..3.2. -f json")]
pub(crate) struct Hint {
    #[command(flatten)]
    study: StudyArgs,
}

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
    study: StudyArgs,
}

#[derive(Args, Debug)]
struct StudyArgs {
    #[command(flatten)]
    input: InputArgs,
    /// The output
    #[arg(short, long, value_enum, default_value_t)]
    format: TextFormat,
    /// Give up on a puzzle after this long; fractions are allowed
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    #[command(flatten)]
    threads: ThreadArgs,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
enum TextFormat {
    /// Text for people
    #[default]
    #[value(alias = "line", alias = "boxed")]
    Text,
    /// A JSON object for each puzzle, one a line
    Json,
}

impl StudyArgs {
    /// Text is laid out as `layout` is: a line a puzzle, or a block.
    fn run(&self, layout: Format) -> Run<'_> {
        let format = if self.format == TextFormat::Json { Format::Json } else { layout };
        Run::new(self.threads.kit().with_timeout(self.timeout), &self.input, Some(format))
    }
}

impl Explain {
    pub(crate) fn run(self) -> anyhow::Result<Exit> {
        self.study.run(Format::Boxed).print(&job::Explain, |case, format, out| {
            let mut number = 0;
            let explained = job::Explain::step_by_step(case, |step| {
                if format != Format::Json {
                    number += 1;
                    let text = step.describe(|value| case.symbols().spell(value));
                    out.line(format_args!("{number:>3}. [{}] {text}", step.rating()));
                    // A large grid can take a while over its next step.
                    if step.rating() >= Technique::Nishio.rating() {
                        out.flush();
                    }
                }
            })?;
            out.raise(explained.status);
            if format == Format::Json {
                out.json(case.origin(), &explained);
                return Ok(());
            }
            if let Some(grid) = &explained.solution {
                format.write_grid(&mut out.text, case.puzzle().rules(), grid, case.symbols());
            }
            out.line(explained.summary());
            Ok(())
        })
    }
}

impl Hint {
    pub(crate) fn run(self) -> anyhow::Result<Exit> {
        self.study.run(Format::Boxed).print(&job::Hint, |case, format, out| {
            let hinted = job::Hint.run(case)?;
            out.raise(hinted.status);
            if format == Format::Json {
                out.json(case.origin(), &hinted)
            } else {
                out.line(hinted)
            }
            Ok(())
        })
    }
}

impl Rate {
    pub(crate) fn run(self) -> anyhow::Result<Exit> {
        self.study.run(Format::Line).print(&job::Rate, |case, format, out| {
            let rated = job::Rate.run(case)?;
            out.conclude(case.origin(), rated.status, &rated.message, None);
            if format == Format::Json {
                out.json(case.origin(), &rated)
            } else {
                out.line(rated)
            }
            Ok(())
        })
    }
}
