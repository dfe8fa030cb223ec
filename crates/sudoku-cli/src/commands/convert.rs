//! `sudoku convert`.

use clap::Args;
use sudoku_kit::job;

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
    pub(crate) fn run(self) -> anyhow::Result<Exit> {
        let (pen, canvas) = self.format.for_puzzles()?;
        let run = Run::new(self.threads.kit(), &self.input, self.format.text()).on(canvas);
        run.print(&job::Read, |case, format, out| pen.put(case, case.variant(), format, out))
    }
}
