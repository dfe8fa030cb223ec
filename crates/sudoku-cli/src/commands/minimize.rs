//! `sudoku minimize`.

use clap::Args;
use sudoku_kit::Format;
use sudoku_kit::job::{self, Job};

use super::ask::AskArgs;
use crate::args::InputArgs;
use crate::draw::FormatArgs;
use crate::output::Exit;

/// Take out givens and clues until each one that is left is needed
///
/// The seed decides which go. Only a puzzle with one solution can be minimized.
#[derive(Args, Debug)]
#[command(after_help = "Examples:
  sudoku minimize inputs/easy3.sudoku
  sudoku minimize inputs/easy3.sudoku --seed 7 -f line")]
pub(crate) struct Minimize {
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    format: FormatArgs,
    #[command(flatten)]
    ask: AskArgs,
}

impl Minimize {
    pub(crate) fn run(self) -> anyhow::Result<Exit> {
        let (pen, canvas) = self.format.for_puzzles()?;
        self.ask.run(&self.input, self.format.text())?.on(canvas).print(
            &job::Minimize,
            |case, format, out| {
                let minimized = job::Minimize.run(case)?;
                out.raise(minimized.status);
                minimized.message.iter().for_each(|message| out.message(case.origin(), message));
                match &minimized.variant {
                    Some(variant) => pen.put(case, variant, format, out)?,
                    None if format == Format::Json => out.json(case.origin(), &minimized),
                    None => out.line(minimized.status),
                }
                Ok(())
            },
        )
    }
}
