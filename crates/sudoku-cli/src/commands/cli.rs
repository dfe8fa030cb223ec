//! The whole command line.

use std::path::Path;

use clap::error::{ContextKind, ContextValue};
use clap::{CommandFactory, Parser, Subcommand};

use super::{
    candidates, canon, check, compare, convert, count, course, driver, explain, export, generate, grade,
    hint, housekeeping, minimize, rate, shuffle, solve, table,
};
use crate::args::SERVE;
use crate::output::Exit;

const AFTER_HELP: &str = "\
Examples:
  sudoku -i inputs/hard3.sudoku -s sat -v
  sudoku solve puzzles.txt
  sudoku check .3.2..4..1..3.2.

Exit codes (the highest that applies):
  0  every puzzle was solved; for `check`, is unique; for `grade`, every attempt is correct
  1  a puzzle has no solution; for `check`, or several; for `grade`, an attempt is not correct
  2  wrong usage, or input that could not be read
  3  no answer: out of time, or the method gave up
  4  an engine failed";

/// Solve, check, make and explain Sudoku of any size
#[derive(Debug, Parser)]
#[command(
    name = "sudoku",
    version,
    after_help = AFTER_HELP,
    max_term_width = 100,
    arg_required_else_help = true,
    args_conflicts_with_subcommands = true,
    subcommand_negates_reqs = true
)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    course: course::Course,
}

#[derive(Debug, Subcommand)]
enum Command {
    Solve(solve::Solve),
    Check(check::Check),
    Count(count::Count),
    Candidates(candidates::Candidates),
    Hint(hint::Hint),
    Explain(explain::Explain),
    Rate(rate::Rate),
    Grade(grade::Grade),
    Generate(generate::Generate),
    Minimize(minimize::Minimize),
    Convert(convert::Convert),
    Table(table::Table),
    Canon(canon::Canon),
    Shuffle(shuffle::Shuffle),
    #[cfg(feature = "pdf")]
    Book(super::book::Book),
    #[cfg(feature = "ui")]
    Ui(super::ui::Ui),
    Compare(compare::Compare),
    Export(export::Export),
    Driver(driver::Driver),
    Solvers(housekeeping::Solvers),
    Completions(housekeeping::Completions),
    Man(housekeeping::Man),
    #[command(name = SERVE, hide = true)]
    Serve(housekeeping::Serve),
}

impl Cli {
    /// Parses the program's arguments, or explains what is wrong with them and exits.
    pub(crate) fn from_arguments() -> Self {
        Self::try_parse().unwrap_or_else(|mut error| {
            if let Some(ContextValue::String(word)) = error.get(ContextKind::InvalidSubcommand)
                && Path::new(word).is_file()
            {
                let tip = format!("to solve that file, run 'sudoku solve {}'", word.escape_debug());
                error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
            }
            error.exit()
        })
    }

    pub(crate) fn run(self) -> anyhow::Result<Exit> {
        let Some(command) = self.command else { return self.course.run() };
        match command {
            Command::Solve(command) => command.run(),
            Command::Check(command) => command.run(),
            Command::Count(command) => command.run(),
            Command::Convert(command) => command.run(),
            Command::Compare(command) => command.run(),
            Command::Export(command) => command.run(),
            Command::Driver(command) => command.run(),
            Command::Generate(command) => command.run(),
            Command::Explain(command) => command.run(),
            Command::Hint(command) => command.run(),
            Command::Rate(command) => command.run(),
            Command::Candidates(command) => command.run(),
            Command::Grade(command) => command.run(),
            Command::Minimize(command) => command.run(),
            Command::Table(command) => command.run(),
            Command::Canon(command) => command.run(),
            Command::Shuffle(command) => command.run(),
            #[cfg(feature = "pdf")]
            Command::Book(command) => command.run(),
            #[cfg(feature = "ui")]
            Command::Ui(command) => command.run(),
            Command::Solvers(command) => command.run(),
            Command::Completions(command) => command.run(Self::command()),
            Command::Man(command) => command.run(Self::command()),
            Command::Serve(command) => command.run(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_options_are_consistent_and_each_command_has_an_example() {
        Cli::command().debug_assert();
        for command in Cli::command().get_subcommands().filter(|command| !command.is_hide_set()) {
            let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
            assert!(help.contains(&format!("sudoku {}", command.get_name())), "{}", command.get_name());
        }
    }
}
