//! `sudoku export`.

use std::path::PathBuf;

use anyhow::ensure;
use clap::{Args, ValueEnum};
use sudoku_kit::{CancelToken, Encoding, Format, Item, Kit, job};

use crate::args::{InputArgs, ReadArgs};
use crate::output::{Exit, Piece};
use crate::screen::Screen;

/// Print a puzzle's encoding, for an engine of your own
#[derive(Args, Debug)]
#[command(after_help = "Examples:
  sudoku export inputs/hard3.sudoku --to dimacs > hard3.cnf
  sudoku export inputs/easy2.sudoku --to asp --no-presolve | clingo")]
pub(crate) struct Export {
    /// A file with one puzzle, or a puzzle typed in its place. `-` or none is standard input
    #[arg(value_name = "FILE")]
    file: Option<PathBuf>,
    /// The encoding
    #[arg(long, value_name = "FORMAT")]
    to: Target,
    /// Encode the puzzle as given, without propagating first
    #[arg(long)]
    no_presolve: bool,
    #[command(flatten)]
    read: ReadArgs,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Target {
    /// Clauses for a SAT solver
    #[value(alias = "cnf")]
    Dimacs,
    /// A constraint model
    #[value(alias = "mzn")]
    Minizinc,
    /// An answer set program for clingo
    Asp,
    /// A 0/1 program in the CPLEX LP format
    Lp,
}

impl Export {
    pub(crate) fn run(self) -> anyhow::Result<Exit> {
        let input = InputArgs { files: self.file.into_iter().collect(), read: self.read, verbose: false };
        let encoding = match self.to {
            Target::Dimacs => Encoding::Dimacs,
            Target::Minizinc => Encoding::MiniZinc,
            Target::Asp => Encoding::Asp,
            Target::Lp => Encoding::Lp,
        };
        let (enough, mut piece, mut records, mut first) = (CancelToken::new(), Piece::default(), 0, None);
        let kit =
            Kit::new().with_presolve(!self.no_presolve).with_threads(1).with_cancel_token(enough.clone());
        kit.each(&job::Read, input.open()?, |item| {
            match item {
                Item::Result(puzzle) => first = Some(puzzle),
                Item::Fault(fault) => piece.fault(&fault, Format::Line),
                Item::Remark(remark) => return piece.messages += &format!("{remark}\n"),
            }
            records += 1;
            if records > 1 {
                enough.cancel();
            }
        })?;
        ensure!(records <= 1, "a model is of one puzzle, and this input holds more than one record");
        // The word `invalid`, which stands in for a damaged record, is no model.
        piece.text.clear();
        if let Some(puzzle) = first {
            let exported = kit.export_variant(&puzzle.result, encoding)?;
            exported.note.iter().for_each(|note| piece.message(&puzzle.origin, format_args!("note: {note}")));
            piece.text = exported.text.into();
        }
        let mut screen = Screen::new(None, None);
        screen.show(piece);
        screen.finish()
    }
}
