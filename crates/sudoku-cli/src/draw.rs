//! `-f svg`: the grids of a command are gathered on one sheet, which is written at the end.

use std::fs;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::Context;
use clap::Args;
use sudoku_kit::{Format, Sheet, VariantFormat};

use crate::console;
use crate::output::{Drawing, Exit};

/// The sheet is held in memory, and `solve --all` may have no end.
const MOST_GRIDS: usize = 10_000;

#[derive(Args, Debug)]
pub(crate) struct FormatArgs {
    /// boxed, line, rows, csv, json or svg; for convert also fpuzzles, sudokupad or iss [default: boxed, but line for a file of several one-line puzzles]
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
        style.map_err(|_| "the formats are boxed, line, rows, csv, json and svg; for convert also fpuzzles, sudokupad and iss")
    }
}

impl FormatArgs {
    /// The format of text. While drawing, text is made in the cheapest and then dropped.
    pub(crate) fn text(&self) -> Option<Format> {
        self.format.map(|style| if let Style::Text(format) = style { format } else { Format::Line })
    }

    /// The format, if it is another program's for variants. It writes a line a puzzle.
    pub(crate) fn take_variant(&mut self) -> Option<VariantFormat> {
        let Some(Style::Variant(format)) = self.format else { return None };
        self.format = Some(Style::Text(Format::Line));
        Some(format)
    }

    /// The canvas, if the format is `svg`.
    pub(crate) fn canvas(&self) -> anyhow::Result<Option<Canvas>> {
        if let Some(Style::Variant(format)) = self.format {
            anyhow::bail!("only `sudoku convert` writes the format `{format}`");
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

impl Canvas {
    /// Adds a grid. One too many ends the program, as nothing else stops the work behind it.
    pub(crate) fn add(&mut self, drawing: &Drawing) {
        self.grids += 1;
        if self.grids > MOST_GRIDS {
            console::warn(&format!("sudoku: -f svg draws at most {MOST_GRIDS} grids\n"));
            std::process::exit(Exit::BadInput as i32);
        }
        self.sheet.add_variant(
            &drawing.variant,
            drawing.solution.as_ref(),
            &drawing.symbols,
            &drawing.caption,
        );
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
