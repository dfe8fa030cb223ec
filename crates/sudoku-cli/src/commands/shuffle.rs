//! `sudoku shuffle`.

use clap::Args;
use sudoku_kit::Variant;
use sudoku_kit::job::{self, Job};

use crate::args::{InputArgs, ThreadArgs};
use crate::console;
use crate::draw::FormatArgs;
use crate::output::Exit;
use crate::run::Run;

/// Copies are passed on when they have this many bytes.
const FLUSH_BYTES: usize = 256 << 10;

/// Print equivalent puzzles, in disguise
///
/// Bands, stacks and their lines are reordered, values are relabelled, and the grid may be transposed.
#[derive(Args, Debug)]
#[command(after_help = "Examples:
  sudoku shuffle inputs/hard3.sudoku
  sudoku shuffle inputs/several.txt -n 3 --seed 7")]
pub(crate) struct Shuffle {
    #[command(flatten)]
    input: InputArgs,
    /// How many copies of each puzzle
    #[arg(short = 'n', long, value_name = "COPIES", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    copies: u32,
    /// Makes the same copies again [default: a new one for each run, which -v says]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    format: FormatArgs,
    #[command(flatten)]
    threads: ThreadArgs,
}

impl Shuffle {
    pub(crate) fn run(self) -> anyhow::Result<Exit> {
        let ((pen, canvas), job) = (self.format.for_puzzles()?, job::Shuffle(self.copies as usize));
        let seed = self.seed.unwrap_or_else(sudoku_kit::fresh_seed);
        if self.input.verbose {
            console::warn(&format!("seed {seed}\n"));
        }
        let format = self.format.text().or((self.copies > 1).then_some(sudoku_kit::Format::Line));
        let run = Run::new(self.threads.kit().with_seed(seed), &self.input, format).on(canvas);
        run.print(&job, |case, format, out| {
            for (index, copy) in job.run(case)?.enumerate() {
                out.text.extend((format.is_multiline() && index > 0).then_some(b'\n'));
                pen.put(case, &Variant::new(copy), format, out)?;
                if pen.draws() || out.text.len() >= FLUSH_BYTES {
                    out.flush();
                }
            }
            Ok(())
        })
    }
}
