//! `sudoku solve`.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::ensure;
use clap::Args;
use sudoku_kit::job::{self, Job, Solved};
use sudoku_kit::{Case, Error, Format, Shortcut, Status, Variant};

use super::ask::AskArgs;
use crate::args::InputArgs;
use crate::draw::FormatArgs;
use crate::output::{Exit, Output, Piece};
use crate::run::Run;

/// A list of solutions is passed on when it has this many bytes, or has waited this long.
const FLUSH_BYTES: usize = 64 << 10;
const FLUSH_WAIT: Duration = Duration::from_millis(20);

/// Print a solution of each puzzle
#[derive(Args, Debug)]
#[command(after_help = "Examples:
  sudoku solve inputs/hard3.sudoku
  sudoku solve inputs/several.txt -s sat -f json
  sudoku solve inputs/hard3.sudoku -s ac3 --domains
  sudoku solve --all .....1..1.43.31.")]
pub(crate) struct Solve {
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    format: FormatArgs,
    /// Print every solution
    #[arg(long, conflicts_with = "max")]
    all: bool,
    /// Print up to this many solutions of each puzzle
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    max: Option<u64>,
    /// For `-s ac3`: print the values that it leaves in each cell, as pencil marks
    #[arg(long, conflicts_with_all = ["all", "max"], help_heading = "Textbook search")]
    domains: bool,
    #[command(flatten)]
    ask: AskArgs,
}

impl Solve {
    pub(crate) fn run(self) -> anyhow::Result<Exit> {
        let run = self.ask.run(&self.input, self.format.text())?.on(self.format.canvas()?);
        let (is_drawn, is_traced) = (run.canvas.is_some(), run.is_traced);
        if self.domains {
            ensure!(self.ask.solver == "ac3", "--domains needs `-s ac3`");
            return run.print(&job::Domains, |case, format, out| {
                if is_traced {
                    // The job below watches a solver of its own, which writes no trace.
                    job::Solve.run(case)?;
                }
                domains(case, format, is_drawn, out)
            });
        }
        match if self.all { Some(u64::MAX) } else { self.max.filter(|&max| max > 1) } {
            Some(max) => run.print(&job::List, |case, format, out| list(case, max, format, is_drawn, out)),
            None => first_solutions(run),
        }
    }
}

pub(super) fn first_solutions(run: Run) -> anyhow::Result<Exit> {
    let is_drawn = run.canvas.is_some();
    let quickly = move |answer: &Shortcut, out: &mut Piece| {
        let ([solution], false) = (answer.solutions(), is_drawn) else { return false };
        out.digits(solution);
        out.text.push(b'\n');
        true
    };
    run.print_with_shortcut(&job::Solve, quickly, |case, format, out| {
        let solved = job::Solve.run(case)?;
        if is_drawn {
            draw(case, &solved, "", out);
        }
        print(case, &solved, format, out);
        Ok(())
    })
}

pub(super) fn print(case: &Case, solved: &Solved, format: Format, out: &mut Piece) {
    out.conclude(case.origin(), solved.status, &solved.message, solved.found);
    solved.advice.iter().for_each(|advice| out.message(case.origin(), advice));
    match (&solved.solution, format) {
        (_, Format::Json) => out.json(case.origin(), solved),
        (Some(grid), _) => format.write_grid(&mut out.text, case.puzzle().rules(), grid, case.symbols()),
        (None, Format::Boxed) if solved.status == Status::Unsolvable => out.line("NO SOLUTION FOUND"),
        (None, _) => out.line(solved.status),
    }
}

fn domains(case: &Case, format: Format, is_drawn: bool, out: &mut Piece) -> Result<(), Error> {
    let narrowed = job::Domains.run(case)?;
    let Solved { status, message, .. } = &narrowed.solved;
    out.conclude(case.origin(), *status, message, None);
    if *status == Status::Unsolvable {
        out.message(case.origin(), message.as_deref().unwrap_or("no solution: a cell has no value left"));
    }
    if is_drawn {
        out.draw(case, &Variant::new(narrowed.domains.clone()), None, "after AC-3");
    }
    match format {
        Format::Json => out.json(case.origin(), &narrowed),
        _ => format.write_puzzle(&mut out.text, &narrowed.domains, case.symbols()),
    }
    Ok(())
}

/// A puzzle without a solution is drawn as it is, and its caption says why.
fn draw(case: &Case, solved: &Solved, remark: &str, out: &mut Piece) {
    let why =
        if solved.status == Status::Unsolvable { Some("no solution") } else { solved.message.as_deref() };
    out.draw(case, case.variant(), solved.solution.clone(), why.unwrap_or(remark));
}

/// Prints solutions as they are found, since there may be no end to them.
fn list(case: &Case, max: u64, format: Format, is_drawn: bool, out: &mut Output) -> Result<(), Error> {
    if format == Format::Line && !case.origin().is_first() {
        // Without this, nothing would show where one puzzle's solutions end.
        out.line("");
    }
    let (mut found, mut flushed) = (0, None::<Instant>);
    job::List::one_by_one(case, |solved| {
        if found > 0 && format.is_multiline() && solved.solution.is_some() {
            out.line("");
        }
        found += 1;
        if is_drawn {
            draw(case, solved, &format!("solution {found}"), out);
        }
        print(case, solved, format, out);
        if solved.solution.is_none() {
            return ControlFlow::Break(());
        }
        if is_drawn
            || out.text.len() >= FLUSH_BYTES
            || flushed.is_none_or(|time| time.elapsed() >= FLUSH_WAIT)
        {
            out.flush();
            flushed = Some(Instant::now());
        }
        if found < max { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })
}
