//! `sudoku canon`.

use std::io::{self, IsTerminal};

use clap::Args;
use sudoku_kit::job::{self, Job};
use sudoku_kit::{Format, Item, Sifted, Variant};

use crate::args::{InputArgs, ThreadArgs};
use crate::console;
use crate::draw::FormatArgs;
use crate::output::{Exit, Piece};
use crate::run::Run;

/// Print each puzzle's minlex form, which is the same for all equivalent puzzles
///
/// It is the smallest string, with an empty cell before 1, over every transposition, reordering of bands,
/// stacks and their lines, and relabelling of values. It takes 9×9, 6×6 and 4×4 puzzles and full grids.
#[derive(Args, Debug)]
#[command(after_help = "Examples:
  sudoku canon inputs/several.txt
  sudoku canon --unique inputs/several.txt inputs/easy3.sudoku > distinct.txt")]
#[command(mut_arg("format", |format| format.help("line, boxed, rows, csv, json, svg, fpuzzles, sudokupad or iss [default: line]")))]
pub(crate) struct Canon {
    #[command(flatten)]
    input: InputArgs,
    /// Print only the first puzzle of each class, as it was written, and say how many went
    #[arg(short, long, conflicts_with_all = ["format", "per_page", "pages"])]
    unique: bool,
    #[command(flatten)]
    format: FormatArgs,
    #[command(flatten)]
    threads: ThreadArgs,
}

impl Canon {
    pub(crate) fn run(self) -> anyhow::Result<Exit> {
        let (pen, canvas) = self.format.for_puzzles()?;
        let run =
            Run::new(self.threads.kit(), &self.input, self.format.text().or(Some(Format::Line))).on(canvas);
        if self.unique {
            return distinct(run);
        }
        run.print(&job::Canon, |case, format, out| {
            let form = job::Canon.run(case)?;
            if !pen.is_default() {
                return pen.put(case, &Variant::new(form.to_puzzle()), format, out);
            }
            out.line(form);
            Ok(())
        })
    }
}

fn distinct(mut run: Run) -> anyhow::Result<Exit> {
    let (mut screen, is_terminal) = (run.screen(), io::stdout().is_terminal());
    let is_command = |letter: char| letter.is_control() && !matches!(letter, '\n' | '\t');
    let Sifted { kept, removed, unjudged, .. } = run.kit.distinct(run.input.open()?, |items| {
        let mut piece = Piece::default();
        for item in items {
            match item {
                Item::Result(text) if is_terminal => {
                    piece.text.extend(text.result.replace(is_command, "\u{FFFD}").bytes())
                }
                Item::Result(text) => piece.text.extend(text.result.bytes()),
                Item::Fault(fault) => piece.report(&fault),
                Item::Remark(remark) => piece.messages += &format!("{remark}\n"),
            }
        }
        screen.show(piece);
    })?;
    let exit = screen.finish()?;
    let unjudged = if unjudged == 0 { String::new() } else { format!(", {unjudged} passed on unjudged") };
    console::warn(&format!("{kept} kept, {removed} removed as equivalent{unjudged}\n"));
    Ok(exit)
}
