//! `sudoku check`.

use std::io::Write;

use clap::Args;
use sudoku_kit::job::{self, Checked, Job};
use sudoku_kit::{Case, CellName, Count, Error, Format, Grid, Rules, Shortcut, Status};

use super::ask::AskArgs;
use crate::args::{InputArgs, LineFormat};
use crate::output::{Exit, Output, Piece};
use crate::run::Run;

/// Say whether each puzzle has exactly one solution
///
/// Each line starts with unique, multiple, unsolvable, invalid or unknown. The evidence follows in
/// brackets: two solutions and the cells where they differ, or the givens that clash.
#[derive(Args, Debug)]
#[command(after_help = "Examples:
  sudoku check inputs/several.txt
  sudoku check --minimal inputs/easy2.sudoku
  sudoku check --why inputs/nosol3.sudoku")]
pub(crate) struct Check {
    #[command(flatten)]
    input: InputArgs,
    /// For a puzzle with no solution, find a minimal set of givens and clues that cannot all hold
    #[arg(long)]
    why: bool,
    /// For a puzzle with one solution, name each given and clue that it could do without
    #[arg(long)]
    minimal: bool,
    /// The output
    #[arg(short, long, value_enum, default_value_t)]
    format: LineFormat,
    #[command(flatten)]
    ask: AskArgs,
}

impl Check {
    pub(crate) fn run(self) -> anyhow::Result<Exit> {
        let run = self.ask.run(&self.input, Some(self.format.into()))?;
        let job = job::Check::new().with_conflict(self.why).with_redundant(self.minimal);
        Run { prepare: &|inputs| inputs.with_answer_remarks(true), ..run }.print_with_shortcut(
            &job,
            |answer, out| !self.minimal && print_quickly(answer, out),
            |case, format, out| Self::print(case, job.run(case)?, format, out),
        )
    }

    fn print(case: &Case, checked: Checked, format: Format, out: &mut Output) -> Result<(), Error> {
        out.conclude(case.origin(), checked.status, &checked.message, None);
        checked.advice.iter().for_each(|advice| out.message(case.origin(), advice));
        match (&checked.solution, &checked.other, &checked.message) {
            _ if format == Format::Json => out.json(case.origin(), &checked),
            (Some(first), Some(second), _) => {
                out.text.extend(
                    format!("multiple ({} and {}", one_line(case, first), one_line(case, second)).bytes(),
                );
                print_differences(checked.differ.iter().copied(), out);
            }
            (.., Some(message)) if checked.status == Status::Unsolvable => {
                out.line(format_args!("unsolvable ({message})"))
            }
            _ => match checked.redundant.as_deref() {
                Some([]) => out.line("unique (minimal)"),
                Some(parts) => out.line(format_args!("unique (needless: {})", parts.join(", "))),
                None => out.line(checked.status),
            },
        }
        Ok(())
    }
}

#[inline]
fn print_quickly(answer: &Shortcut, out: &mut Piece) -> bool {
    match (answer.count(), answer.solutions()) {
        (Count::Exactly(1), _) => out.text.extend(b"unique\n"),
        (_, [first, second]) => {
            out.text.extend(b"multiple (");
            out.digits(first);
            out.text.extend(b" and ");
            out.digits(second);
            let rules = Rules::classic();
            print_differences(
                (0..81).filter(|&cell| first[cell] != second[cell]).map(|cell| rules.cell_name(cell)),
                out,
            );
            out.raise(Status::Multiple);
        }
        _ => return false,
    }
    true
}

fn print_differences(cells: impl Iterator<Item = CellName>, out: &mut Piece) {
    out.text.extend(b" differ in");
    for cell in cells {
        // Writing to memory cannot fail.
        let _ = write!(out.text, " {cell}");
    }
    out.text.extend(b")\n");
}

/// The grid's values in the puzzle's symbols.
fn one_line(case: &Case, grid: &Grid) -> String {
    let symbols: Vec<String> = grid.values().iter().map(|&value| case.symbols().spell(value)).collect();
    symbols.join(if symbols.iter().all(|symbol| symbol.chars().count() == 1) { "" } else { " " })
}
