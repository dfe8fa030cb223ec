//! `sudoku grade`.

use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};

use clap::Args;
use sudoku_kit::job::{self, Job};
use sudoku_kit::{Fault, Format, Inputs, Status};

use super::ask::AskArgs;
use crate::args::{InputArgs, LineFormat, ReadArgs};
use crate::console;
use crate::output::{Exit, Piece};
use crate::run::Run;

/// Mark attempts against their puzzles
///
/// Each line starts with correct, incomplete, wrong, invalid or unknown, and a wrong attempt's cells
/// follow in brackets. Where a puzzle has several solutions, any of them is correct. The totals go to
/// standard error.
#[derive(Args, Debug)]
#[command(after_help = "Examples:
  sudoku grade puzzles.txt answers.txt
  sudoku grade results.csv --attempt answer
  sudoku grade .3.2..4..1..3.2. 4312124321343421")]
pub(crate) struct Grade {
    /// The puzzles: a file, a puzzle typed in its place, or `-` for standard input
    #[arg(value_name = "PUZZLES", required_unless_present = "attempt")]
    puzzles: Option<PathBuf>,
    /// One attempt at each puzzle, in the same order
    #[arg(value_name = "ATTEMPTS", required_unless_present = "attempt", conflicts_with = "attempt")]
    attempts: Option<PathBuf>,
    /// The column that holds the attempts, if the puzzles are in a table
    #[arg(long, value_name = "COLUMN")]
    attempt: Option<String>,
    /// The output
    #[arg(short, long, value_enum, default_value_t)]
    format: LineFormat,
    #[command(flatten)]
    read: ReadArgs,
    /// Say on standard error what the reader detected
    #[arg(short, long)]
    verbose: bool,
    #[command(flatten)]
    ask: AskArgs,
}

const MARKS: [Status; 5] =
    [Status::Correct, Status::Incomplete, Status::Wrong, Status::Invalid, Status::Unknown];

#[derive(Default)]
struct Totals([AtomicU64; MARKS.len()]);

impl Grade {
    pub(crate) fn run(self) -> anyhow::Result<Exit> {
        let input =
            InputArgs { files: self.puzzles.into_iter().collect(), read: self.read, verbose: self.verbose };
        self.attempts.iter().try_for_each(|attempts| input.check_beside(attempts))?;
        let prepare = |inputs: Inputs| match &self.attempt {
            Some(column) => inputs.reading(|options| options.with_attempt_column(column)),
            None => self.attempts.iter().fold(inputs, Inputs::with_attempts),
        };
        let (job, totals) = (job::Grade::new(), Totals::default());
        let fault = |out: &mut Piece, fault: &Fault, format: Format| {
            fault.status().into_iter().for_each(|status| totals.add(status));
            out.fault(fault, format);
        };
        let run = Run { prepare: &prepare, fault: &fault, ..self.ask.run(&input, Some(self.format.into()))? };
        let exit = run.print(&job, |case, format, out| {
            let graded = job.run(case)?;
            totals.add(graded.status);
            out.raise(graded.status);
            graded.message.iter().for_each(|message| out.message(case.origin(), message));
            out.result(case.origin(), &graded, format);
            Ok(())
        })?;
        totals.print();
        Ok(exit)
    }
}

impl Totals {
    fn add(&self, status: Status) {
        let mark = MARKS.iter().position(|&mark| mark == status).unwrap_or(MARKS.len() - 1);
        self.0[mark].fetch_add(1, Ordering::Relaxed);
    }

    fn print(self) {
        let counts = self.0.map(AtomicU64::into_inner);
        let shown = MARKS.iter().zip(counts).filter(|&(&mark, count)| count > 0 || mark != Status::Unknown);
        let parts = Vec::from_iter(shown.map(|(mark, count)| format!("{count} {mark}"))).join(", ");
        match counts.iter().sum::<u64>() {
            0 => {}
            1 => console::warn(&format!("1 attempt: {parts}\n")),
            all => console::warn(&format!("{all} attempts: {parts}\n")),
        }
    }
}
