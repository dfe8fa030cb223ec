//! `sudoku candidates`.

use clap::Args;
use sudoku_kit::job::{self, Surveyed};
use sudoku_kit::{Case, Picture, Status};

use super::ask::AskArgs;
use crate::args::InputArgs;
use crate::output::{Exit, Piece};
use crate::picture::PictureArgs;

/// Show the values that each cell takes in at least one solution
///
/// If time runs out, each cell shows the values that are confirmed, then `?` and those still open.
#[derive(Args, Debug)]
#[command(after_help = "Examples:
  sudoku candidates .....1..1.43.31.
  sudoku candidates .....1..1.43.31. --counts 100 -f json")]
pub(crate) struct Candidates {
    #[command(flatten)]
    input: InputArgs,
    /// Also count the solutions of each candidate, up to N
    #[arg(long, visible_alias = "limit", value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    counts: Option<u64>,
    #[command(flatten)]
    output: PictureArgs,
    #[command(flatten)]
    ask: AskArgs,
}

impl Candidates {
    pub(crate) fn run(self) -> anyhow::Result<Exit> {
        let conclude = |case: &Case, surveyed: &Surveyed, out: &mut Piece| {
            out.conclude(case.origin(), surveyed.status, &surveyed.message, None)
        };
        let run = self.ask.run(&self.input, self.output.text())?;
        self.output.print(run, &job::Candidates::new().with_counts(self.counts), conclude, draw)
    }
}

fn draw(case: &Case, surveyed: &Surveyed) -> Picture {
    surveyed.draw_on(Picture::new(case.variant(), case.symbols())).with_caption(match surveyed.status {
        Status::Unsolvable => "The puzzle has no solution.",
        Status::Unknown => "The search did not finish, so some candidates are still open.",
        _ => "",
    })
}
