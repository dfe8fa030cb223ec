//! `sudoku -i FILE`: `solve` under the flags that course material uses.

use std::path::PathBuf;

use clap::Args;
use sudoku_kit::job::{self, Job};
use sudoku_kit::{Case, Error, Format};

use super::ask::AskArgs;
use super::solve;
use crate::args::{InputArgs, ReadArgs};
use crate::output::{Exit, Output};

#[derive(Args, Debug)]
pub(crate) struct Course {
    /// Solve the puzzle in this file, as `sudoku solve` does
    #[arg(short, long, value_name = "FILE", required = true)]
    input: Option<PathBuf>,
    /// Show the puzzle and the time as well
    #[arg(short, long)]
    verbose: bool,
    /// boxed, line, rows, csv or json
    #[arg(short, long, conflicts_with = "verbose")]
    format: Option<Format>,
    #[command(flatten)]
    ask: AskArgs,
    #[command(flatten)]
    read: ReadArgs,
}

impl Course {
    pub(crate) fn run(self) -> anyhow::Result<Exit> {
        let input = InputArgs { files: self.input.into_iter().collect(), read: self.read, verbose: false };
        match self.verbose {
            // Each puzzle is timed alone, so none is solved ahead.
            true => self.ask.run(&input, Some(Format::Boxed))?.print(&job::List, narrate),
            false => solve::first_solutions(self.ask.run(&input, self.format)?),
        }
    }
}

fn narrate(case: &Case, format: Format, out: &mut Output) -> Result<(), Error> {
    let (method, deed) = phrases(case.solver());
    out.line(format_args!("Reading sudoku from {}..\nInput sudoku:", case.origin().source()));
    format.write_puzzle(&mut out.text, case.puzzle(), case.symbols());
    out.line(format_args!("Solving sudoku using {method}.."));
    out.flush();
    let solved = job::Solve.run(case)?;
    let seconds = solved.cost.stats.as_ref().map_or(0.0, |stats| stats.time.as_secs_f64());
    out.line(format_args!("Did {deed} in {seconds:.2} seconds"));
    solve::print(case, &solved, format, out);
    Ok(())
}

/// How to finish "Solving sudoku using" and "Did" for a solver.
fn phrases(solver: &str) -> (String, String) {
    match solver {
        "prop" => ("recursion and propagation".to_owned(), "recursive solving with propagation".to_owned()),
        "sat" | "csp" | "asp" | "ilp" => {
            let paradigm = solver.to_uppercase();
            (format!("the {paradigm} encoding"), format!("{paradigm} encoding & solving"))
        }
        "cadical" => phrases("sat"),
        _ => (format!("the {solver} solver"), format!("solving with {solver}")),
    }
}
