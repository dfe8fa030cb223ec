//! `sudoku driver`.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, bail};
use clap::Args;
use sudoku_kit::job::{Drive, Job};
use sudoku_kit::{Case, Format, Status};

use crate::args::{InputArgs, ThreadArgs, seconds};
use crate::console;
use crate::output::{Exit, Output};
use crate::run::Run;

const OUTPUT: &str = "output.txt";

/// Solve by AC-3 or else BTS, and write the results to output.txt
///
/// Each puzzle gets a line in output.txt, in the current folder: its solution and then AC3 or BTS,
/// or NO SOLUTION FOUND. Input that cannot all be read never replaces an existing output.txt.
#[derive(Args, Debug)]
#[command(after_help = "Examples:
  sudoku driver 000260701680070090190004500820100040004602900050003028009300074040050036703018000
  sudoku driver inputs/several.txt")]
pub(crate) struct Driver {
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    threads: ThreadArgs,
    /// Give up on a puzzle after this long; fractions are allowed
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// Maintain arc consistency at each node, in place of forward checking
    #[arg(long, visible_alias = "maintain-arc-consistency")]
    mac: bool,
}

impl Driver {
    pub(crate) fn run(self) -> anyhow::Result<Exit> {
        let output = Path::new(OUTPUT).canonicalize().ok();
        if output.is_some() && self.input.files.iter().any(|file| file.canonicalize().ok() == output) {
            bail!("the results would replace the input, {OUTPUT}; give it another name");
        }
        let job = Drive::new().with_mac(self.mac);
        let print = |case: &Case, format: Format, out: &mut Output| {
            let driven = job.run(case)?;
            out.conclude(case.origin(), driven.status, &driven.message, None);
            if let Some(grid) = &driven.solution {
                format.write_grid(&mut out.text, case.puzzle().rules(), grid, case.symbols());
                out.text.pop_if(|byte| *byte == b'\n');
                out.line(format_args!(" {}", driven.method));
            } else {
                out.line(if driven.status == Status::Unsolvable { "NO SOLUTION FOUND" } else { "unknown" });
            }
            Ok(())
        };
        let mut run =
            Run::new(self.threads.kit().with_timeout(self.timeout), &self.input, Some(Format::Line));
        let (mut screen, mut lines, mut is_damaged) = (run.screen(), Vec::new(), false);
        run.send(
            &job,
            |_, _| false,
            print,
            |mut piece| {
                lines.append(&mut piece.text);
                is_damaged |= piece.is_damaged;
                screen.show(piece);
            },
        )?;
        let exit = screen.finish()?;

        let read_nothing =
            lines.split(|&byte| byte == b'\n').all(|line| line.is_empty() || line == b"invalid");
        if read_nothing {
            bail!("no puzzle could be read, so {OUTPUT} was not written");
        } else if is_damaged && output.is_some() {
            console::warn(&format!("sudoku: some input could not be read, so {OUTPUT} is left as it was\n"));
            console::print(&lines);
        } else {
            sudoku_kit::save(Path::new(OUTPUT), &lines).with_context(|| format!("cannot write {OUTPUT}"))?;
        }
        Ok(exit)
    }
}
