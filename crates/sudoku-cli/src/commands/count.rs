//! `sudoku count`.

use clap::Args;
use sudoku_kit::Count::{AtLeast, Exactly};
use sudoku_kit::job::{self, Job};
use sudoku_kit::{Format, Shortcut};

use super::ask::AskArgs;
use crate::args::{InputArgs, LineFormat};
use crate::output::{Exit, Piece};

/// Count the solutions of each puzzle
#[derive(Args, Debug)]
#[command(after_help = "Examples:
  sudoku count inputs/empty2.sudoku
  sudoku count inputs/several.txt --limit 2")]
pub(crate) struct Count {
    #[command(flatten)]
    input: InputArgs,
    /// Stop at N solutions, and print `N+`
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,
    /// The output
    #[arg(short, long, value_enum, default_value_t)]
    format: LineFormat,
    #[command(flatten)]
    ask: AskArgs,
}

impl Count {
    pub(crate) fn run(self) -> anyhow::Result<Exit> {
        let job = job::Count(self.limit.unwrap_or(u64::MAX));
        self.ask.run(&self.input, Some(self.format.into()))?.print_with_shortcut(
            &job,
            print_quickly,
            |case, format, out| {
                let counted = job.run(case)?;
                out.conclude(case.origin(), counted.status, &counted.message, counted.found);
                counted.advice.iter().for_each(|advice| out.message(case.origin(), advice));
                match counted.count.zip(counted.exact) {
                    _ if format == Format::Json => out.json(case.origin(), &counted),
                    Some((count, is_exact)) => {
                        out.line(format_args!("{count}{}", if is_exact { "" } else { "+" }))
                    }
                    None => out.line(counted.status),
                }
                Ok(())
            },
        )
    }
}

#[inline]
fn print_quickly(answer: &Shortcut, out: &mut Piece) -> bool {
    match answer.count() {
        Exactly(count @ 1..=9) => out.text.extend([b'0' + count as u8, b'\n']),
        AtLeast(count @ 1..=9) => out.text.extend([b'0' + count as u8, b'+', b'\n']),
        _ => return false,
    }
    true
}
