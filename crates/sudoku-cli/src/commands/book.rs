//! `sudoku book`.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use clap::Args;
use sudoku_kit::{Bound, Paper};

use crate::args::{EffortArgs, InputArgs, named};
use crate::console;
use crate::output::{Exit, Piece};
use crate::run::Run;

/// Make a PDF booklet, in sections by difficulty, with the answers at the back
///
/// Each puzzle keeps its title, and a variant comes with its rules in words. If a puzzle does not have exactly
/// one solution, it is named and no book is written.
#[derive(Args, Debug)]
#[command(after_help = "Examples:
  sudoku book inputs/easy3.sudoku inputs/hard3.sudoku -o two.pdf
  sudoku generate -n 48 -d easy,medium,hard | sudoku book -o book.pdf --title 'Winter Sudoku'")]
pub(crate) struct Book {
    #[command(flatten)]
    input: InputArgs,
    /// The file to write, or `-` for standard output
    #[arg(short, long, value_name = "FILE.pdf")]
    output: PathBuf,
    /// The title of the book
    #[arg(long, value_name = "T", default_value = "Sudoku")]
    title: String,
    /// The size of its pages
    #[arg(long, default_value = "a4", ignore_case = true, value_parser = named(Paper::ALL, Paper::name))]
    paper: Paper,
    /// The puzzles on each page; large grids and variants may get more room [default: 4]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=100))]
    per_page: Option<u8>,
    #[command(flatten)]
    effort: EffortArgs,
}

impl Book {
    pub(crate) fn run(self) -> anyhow::Result<Exit> {
        let is_output = |file: &PathBuf| same_file::is_same_file(file, &self.output).unwrap_or(false);
        ensure!(
            !self.input.files.iter().any(is_output),
            "{:?} is both the input and the output",
            self.output
        );
        ensure!(self.output != Path::new("-") || !io::stdout().is_terminal(), "a terminal cannot show a PDF");
        let mut book = sudoku_kit::Book::new().with_title(&self.title).with_paper(self.paper);
        if let Some(count) = self.per_page {
            book = book.with_per_page(count.into());
        }
        let mut run = Run::new(self.effort.kit(), &self.input, None);
        let (mut screen, mut piece) = (run.screen(), Piece::default());
        let Bound { pdf, faults, refused, remarks, .. } = run.kit.book(self.input.open()?, book)?;
        remarks.iter().for_each(|remark| piece.messages += &format!("{remark}\n"));
        faults.iter().for_each(|fault| piece.report(fault));
        for (status, message) in refused {
            piece.raise(status);
            piece.messages += &format!("{message}\n");
        }
        screen.show(piece);
        let exit = screen.finish()?;

        let Some(pdf) = pdf else {
            console::warn("sudoku: no book was written\n");
            return Ok(exit);
        };
        pdf.warnings.iter().for_each(|warning| console::warn(&format!("sudoku: warning: {warning}\n")));
        match self.output.to_str() {
            Some("-") => console::print(&pdf.bytes),
            _ => sudoku_kit::save(&self.output, &pdf.bytes)
                .with_context(|| format!("cannot write {:?}", self.output))?,
        }
        Ok(exit)
    }
}
