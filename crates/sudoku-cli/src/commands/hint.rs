//! `sudoku hint`.

use std::path::PathBuf;

use clap::Args;
use sudoku_kit::job::{self, Detail, Hinted};
use sudoku_kit::{Case, Inputs, Status};

use crate::args::{EffortArgs, InputArgs, named};
use crate::output::{Exit, Piece};
use crate::picture::PictureArgs;
use crate::run::Run;

/// Show your mistakes or the next step, with the cells marked on the grid
///
/// It starts from the pencil marks, if the input has them. The cells that are wrong, or that the step
/// changes, are in square brackets, and the others that it uses are in round ones.
#[derive(Args, Debug)]
#[command(after_help = "Examples:
  sudoku hint inputs/easy3.sudoku --detail where
  sudoku hint .3.2..4..1..3.2. --attempt 4312..4..1..3.24
  sudoku hint inputs/hard3.sudoku --to-digit -f svg > hint.svg")]
pub(crate) struct Hint {
    #[command(flatten)]
    input: InputArgs,
    /// The grid as far as you have got, with any pencil marks; or a file that holds it
    #[arg(long, value_name = "GRID")]
    attempt: Option<PathBuf>,
    /// Give every step that the next placement needs
    #[arg(long)]
    to_digit: bool,
    /// How much to give away: where to look, the technique as well, or the whole step
    #[arg(long, default_value = "step", ignore_case = true, value_parser = named(Detail::ALL, Detail::name))]
    detail: Detail,
    #[command(flatten)]
    output: PictureArgs,
    #[command(flatten)]
    effort: EffortArgs,
}

impl Hint {
    pub(crate) fn run(self) -> anyhow::Result<Exit> {
        self.attempt.iter().try_for_each(|attempt| self.input.check_beside(attempt))?;
        let prepare = |inputs: Inputs| self.attempt.iter().fold(inputs, Inputs::with_attempts);
        let run = Run { prepare: &prepare, ..Run::new(self.effort.kit(), &self.input, self.output.text()) };
        let job = job::Hint::new().with_steps_to_digit(self.to_digit).with_detail(self.detail);
        self.output.print(run, &job, conclude, |_, hinted| hinted.picture().with_caption(&hinted.words()))
    }
}

fn conclude(case: &Case, hinted: &Hinted, out: &mut Piece) {
    out.raise(hinted.status);
    if let (Status::Invalid, Some(cause)) = (hinted.status, &hinted.message) {
        out.message(case.origin(), cause);
    }
}
