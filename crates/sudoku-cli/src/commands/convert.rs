//! `sudoku convert`.

use clap::Args;
use sudoku_kit::{Format, job};

use crate::args::{InputArgs, ThreadArgs};
use crate::draw::FormatArgs;
use crate::output::Exit;
use crate::run::Run;

/// Print the puzzles themselves in another format
#[derive(Args, Debug)]
#[command(after_help = "Examples:
  sudoku convert inputs/easy3.sudoku -f line
  sudoku convert inputs/several.txt -f svg --pages out")]
pub(crate) struct Convert {
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    format: FormatArgs,
    #[command(flatten)]
    threads: ThreadArgs,
}

impl Convert {
    pub(crate) fn run(mut self) -> anyhow::Result<Exit> {
        let (foreign, is_chosen) = (self.format.take_variant(), self.format.text().is_some());
        let run = Run {
            canvas: self.format.canvas()?,
            ..Run::new(self.threads.kit(), &self.input, self.format.text())
        };
        let is_drawn = run.canvas.is_some();
        run.print(&job::Read, |case, format, out| {
            match foreign {
                Some(foreign) => out.line(foreign.write(case.variant())?),
                None if is_drawn => out.draw(case, None, ""),
                None if is_chosen || case.variant().clues().is_empty() => {
                    case.write_puzzle(format, &mut out.text)?
                }
                None => case.write_puzzle(Format::Json, &mut out.text)?,
            }
            Ok(())
        })
    }
}
