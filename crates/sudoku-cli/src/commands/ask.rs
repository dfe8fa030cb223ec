//! The options that `solve`, `check` and `count` share.

use anyhow::ensure;
use clap::Args;
use sudoku_kit::{Format, Method, Strategy};

use crate::args::{InputArgs, RequestArgs, ThreadArgs};
use crate::run::Run;

#[derive(Args, Debug)]
pub(crate) struct AskArgs {
    #[command(flatten)]
    threads: ThreadArgs,
    /// The solver; `sudoku solvers` lists them
    #[arg(short, long, value_name = "NAME", default_value = "auto", help_heading = "Solving")]
    pub(super) solver: String,
    /// For `-s backtrack`. CELL is first or fewest; VALUE is ascending, descending, most-freedom or
    /// least-freedom. Given several times, the strategies step in turn [default: fewest:ascending]
    #[arg(long, value_name = "CELL:VALUE[+VALUE]", help_heading = "Textbook search")]
    strategy: Vec<Strategy>,
    /// For `-s backtrack`: fill every cell that has one candidate before the next choice
    #[arg(long, help_heading = "Textbook search")]
    forced_moves: bool,
    /// For `-s ac3`, `bts` and `backtrack`: show each step on standard error
    #[arg(long, help_heading = "Textbook search")]
    trace: bool,
    /// For `-s bts`: maintain arc consistency at each node, in place of forward checking
    #[arg(long, visible_alias = "maintain-arc-consistency", help_heading = "Textbook search")]
    mac: bool,
    #[command(flatten)]
    request: RequestArgs,
}

impl AskArgs {
    pub(crate) fn run<'a>(&self, input: &'a InputArgs, format: Option<Format>) -> anyhow::Result<Run<'a>> {
        for (is_given, option, owner) in [
            (!self.strategy.is_empty(), "--strategy", "backtrack"),
            (self.forced_moves, "--forced-moves", "backtrack"),
            (self.mac, "--mac", "bts"),
        ] {
            ensure!(!is_given || self.solver == owner, "{option} needs `-s {owner}`");
        }
        let is_textbook = matches!(&*self.solver, "ac3" | "bts" | "backtrack");
        ensure!(!self.trace || is_textbook, "--trace needs `-s ac3`, `-s bts` or `-s backtrack`");
        let method = match &*self.solver {
            "backtrack" => {
                Method::Backtrack { strategies: self.strategy.clone(), forced_moves: self.forced_moves }
            }
            "bts" => Method::Bts { mac: self.mac },
            name => name.into(),
        };
        let kit = self.request.apply(self.threads.kit())?.with_solver(method)?;
        let kit = if self.trace { kit.with_threads(1) } else { kit };
        Ok(Run { is_traced: self.trace, ..Run::new(kit, input, format) })
    }
}
