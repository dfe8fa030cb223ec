//! `-f svg`: the grids of a command are gathered on one sheet, which is written at the end.

use std::fs;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::Context;
use clap::Args;
use sudoku_kit::{Case, Error, Format, Sheet, Symbols, Variant, VariantFormat};

use crate::console;
use crate::output::{Drawing, Exit, Piece};

/// The sheet is held in memory, and `solve --all` may have no end.
const MOST_GRIDS: usize = 10_000;

#[derive(Args, Debug)]
pub(crate) struct FormatArgs {
    /// boxed, line, rows, csv, json or svg; for a puzzle also fpuzzles, sudokupad or iss [default: boxed, but line for a file of several one-line puzzles]
    #[arg(short, long)]
    format: Option<Style>,
    /// For svg: the grids on each A4 page [default: up to 6, fewer for large grids]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=100))]
    per_page: Option<u8>,
    /// For svg: write each A4 page to a file in this folder, not all to standard output
    #[arg(long, value_name = "DIR")]
    pages: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Style {
    Text(Format),
    Svg,
    Variant(VariantFormat),
}

/// Writes puzzles in the format that was asked for, if one was.
#[derive(Clone, Copy)]
pub(crate) struct Pen(Option<Style>);

pub(crate) struct Canvas {
    sheet: Sheet,
    grids: usize,
    pages: Option<PathBuf>,
}

impl FromStr for Style {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        if name.eq_ignore_ascii_case("svg") {
            return Ok(Self::Svg);
        }
        let style = name.parse().map(Self::Text).or_else(|_| name.parse().map(Self::Variant));
        style.map_err(|_| "the formats are boxed, line, rows, csv, json and svg; for a puzzle also fpuzzles, sudokupad and iss")
    }
}

impl FormatArgs {
    /// The format of text. While drawing, text is made in the cheapest and then dropped.
    pub(crate) fn text(&self) -> Option<Format> {
        self.format.map(|style| if let Style::Text(format) = style { format } else { Format::Line })
    }

    /// The same for a command that prints puzzles, which may be in another program's format.
    pub(crate) fn for_puzzles(&self) -> anyhow::Result<(Pen, Option<Canvas>)> {
        let is_foreign = matches!(self.format, Some(Style::Variant(_)));
        let plain = Self { format: self.format.filter(|_| !is_foreign), pages: self.pages.clone(), ..*self };
        Ok((Pen(self.format), plain.canvas()?))
    }

    /// The canvas, if the format is `svg`.
    pub(crate) fn canvas(&self) -> anyhow::Result<Option<Canvas>> {
        if let Some(Style::Variant(format)) = self.format {
            anyhow::bail!("the format `{format}` holds puzzles, not solutions; `sudoku convert` writes it");
        }
        if self.format != Some(Style::Svg) {
            anyhow::ensure!(
                self.per_page.is_none() && self.pages.is_none(),
                "--per-page and --pages need -f svg"
            );
            return Ok(None);
        }
        let sheet = self.per_page.map_or_else(Sheet::new, |count| Sheet::new().with_per_page(count.into()));
        Ok(Some(Canvas { sheet, grids: 0, pages: self.pages.clone() }))
    }
}

impl Pen {
    pub(crate) fn is_default(self) -> bool {
        self.0.is_none()
    }

    pub(crate) fn draws(self) -> bool {
        self.0 == Some(Style::Svg)
    }

    pub(crate) fn holds_clues(self) -> bool {
        !matches!(self.0, Some(Style::Text(format)) if format != Format::Json)
    }

    /// Appends `variant` in `format`; but unless that was asked for, one with clues is JSON.
    pub(crate) fn write(
        self,
        variant: &Variant,
        format: Format,
        symbols: &Symbols,
        out: &mut Vec<u8>,
    ) -> Result<(), Error> {
        match self.0 {
            Some(Style::Variant(foreign)) => out.extend((foreign.write(variant)? + "\n").bytes()),
            None if !variant.clues().is_empty() => sudoku_kit::write(variant, Format::Json, symbols, out)?,
            _ => sudoku_kit::write(variant, format, symbols, out)?,
        }
        Ok(())
    }

    /// Draws or writes `variant`, which stands for the puzzle of `case`.
    pub(crate) fn put(
        self,
        case: &Case,
        variant: &Variant,
        format: Format,
        out: &mut Piece,
    ) -> Result<(), Error> {
        if self.draws() {
            out.draw(case, variant, None, "");
            return Ok(());
        }
        self.write(variant, format, case.symbols(), &mut out.text)
    }
}

impl Canvas {
    /// Adds a grid. One too many ends the program, as nothing else stops the work behind it.
    pub(crate) fn add(&mut self, drawing: Drawing) {
        self.grids += 1;
        if self.grids > MOST_GRIDS {
            console::warn(&format!("sudoku: -f svg draws at most {MOST_GRIDS} grids\n"));
            std::process::exit(Exit::BadInput as i32);
        }
        let Drawing { variant, solution, symbols, caption } = drawing;
        self.sheet.add_captioned(&variant, solution.as_ref(), &symbols, caption);
    }

    pub(crate) fn finish(self) -> anyhow::Result<()> {
        match &self.pages {
            _ if self.sheet.is_empty() => {}
            None => console::print(self.sheet.to_svg().as_bytes()),
            Some(folder) => {
                let digits = self.sheet.pages().len().to_string().len();
                for (page, number) in self.sheet.pages().zip(1..) {
                    let path = folder.join(format!("page-{number:0digits$}.svg"));
                    let written =
                        fs::create_dir_all(folder).and_then(|()| sudoku_kit::save(&path, page.as_bytes()));
                    written.with_context(|| format!("cannot write {}", path.display()))?;
                }
                warn_of_other_pages(folder, self.sheet.pages().len());
            }
        }
        Ok(())
    }
}

/// Pages from a longer run are not ours to delete, but `page-*.svg` would print them.
fn warn_of_other_pages(folder: &Path, written: usize) {
    let names = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.file_name());
    let pages = names
        .filter(|name| name.to_str().is_some_and(|name| name.starts_with("page-") && name.ends_with(".svg")));
    if pages.count() > written {
        console::warn(&format!("sudoku: note: {} also holds pages from an earlier run\n", folder.display()));
    }
}
