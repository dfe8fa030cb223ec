//! `sudoku explain`.

use clap::{Args, ValueEnum};
use sudoku_kit::{Format, Technique, job};

use crate::args::{EffortArgs, InputArgs};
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
    input: InputArgs,
    /// The output
    #[arg(short, long, value_enum, default_value_t)]
    format: TextFormat,
    #[command(flatten)]
    effort: EffortArgs,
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

impl Explain {
    pub(crate) fn run(self) -> anyhow::Result<Exit> {
        let format = if self.format == TextFormat::Json { Format::Json } else { Format::Boxed };
        Run::new(self.effort.kit(), &self.input, Some(format)).print(&job::Explain, |case, format, out| {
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
