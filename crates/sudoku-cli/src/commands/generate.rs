//! `sudoku generate`.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use anyhow::Context;
use clap::Args;
use sudoku_kit::{
    Boxes, Caption, Difficulty, Error, Format, Generator, Inputs, Kind, MAX_SIDE, Made, Progress, Puzzle,
    Rules, Symbols, Symmetry,
};

use crate::args::{ThreadArgs, named, seconds};
use crate::console;
use crate::draw::{FormatArgs, Pen};
use crate::output::{Drawing, Exit, Piece};
use crate::screen::Screen;

const FORMAT_HELP: &str = "boxed, line, rows, csv, json, svg, fpuzzles, sudokupad or iss [default: boxed for one \
    puzzle, else line; json for one with variant rules]";

/// Make new puzzles, each with exactly one solution
#[derive(Args, Debug)]
#[command(after_help = "Examples:
  sudoku generate --difficulty hard --symmetry rotational
  sudoku generate -n 1000 --seed 7
  sudoku generate -n 48 -d easy,medium,hard --givens 26-36
  sudoku generate --variant killer -f sudokupad
  sudoku generate -n 6 --size 6 -f svg")]
#[command(mut_arg("format", |format| format.help(FORMAT_HELP)))]
pub(crate) struct Generate {
    /// How many puzzles
    #[arg(short = 'n', long, value_name = "COUNT", default_value_t = 1)]
    count: u64,
    /// The number of rows [default: 9, or as the boxes or the pattern imply]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=MAX_SIDE as i64))]
    size: Option<u8>,
    /// The rows and columns of a box, or `none` for a Latin square [default: the squarest that fit]
    #[arg(long, value_name = "RxC|none")]
    boxes: Option<Boxes>,
    /// The difficulty, as `sudoku rate` gives it. Several take turns [default: any]
    #[arg(short, long, value_name = "D,...", ignore_case = true, value_delimiter = ',')]
    #[arg(value_parser = named(Difficulty::ALL, Difficulty::name))]
    difficulty: Vec<Difficulty>,
    /// The rating, as `sudoku rate` gives it
    #[arg(long, value_name = "MIN-MAX", value_parser = |text: &str| range(text, 0.0..=f64::INFINITY))]
    rating: Option<RangeInclusive<f64>>,
    /// The number of givens [default: what suits the difficulty]
    #[arg(long, value_name = "MIN-MAX", value_parser = |text: &str| range(text, 0..=usize::MAX))]
    givens: Option<RangeInclusive<usize>>,
    /// A puzzle whose givens mark the places for the new ones, or a file that holds one
    #[arg(long, value_name = "GRID")]
    pattern: Option<PathBuf>,
    /// The kind of variant
    #[arg(long, value_name = "KIND", ignore_case = true, value_parser = named(Kind::ALL, Kind::name))]
    variant: Option<Kind>,
    /// The symmetry of the givens
    #[arg(long, value_name = "S", default_value_t, ignore_case = true)]
    #[arg(value_parser = named(Symmetry::ALL, Symmetry::name))]
    symmetry: Symmetry,
    /// Makes the same puzzles again [default: a new one for each run]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Stop if a puzzle takes longer than this; fractions are allowed
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// The symbol of each value in order, such as 0123456789ABCDEF
    #[arg(long, value_name = "STRING", default_value_t)]
    symbols: Symbols,
    #[command(flatten)]
    format: FormatArgs,
    #[command(flatten)]
    threads: ThreadArgs,
    /// Say the seed on standard error
    #[arg(short, long)]
    verbose: bool,
}

/// `MIN-MAX`, or one number for both. An end that is left out is open.
fn range<T: FromStr + PartialOrd + Copy>(
    text: &str,
    open: RangeInclusive<T>,
) -> Result<RangeInclusive<T>, &'static str> {
    let (low, high) = text.split_once(['-', '–']).unwrap_or((text, text));
    let end =
        |text: &str, open: &T| if text.trim().is_empty() { Some(*open) } else { text.trim().parse().ok() };
    match (end(low, open.start()), end(high, open.end())) {
        (Some(low), Some(high)) if low <= high => Ok(low..=high),
        _ => Err("expected a number, or MIN-MAX with the smaller first"),
    }
}

impl Generate {
    pub(crate) fn run(self) -> anyhow::Result<Exit> {
        sudoku_kit::kernel_path()?;
        let (generator, (pen, canvas)) = (self.generator()?, self.format.for_puzzles()?);
        if let Some(kind) = self.variant.filter(|&kind| kind != Kind::Jigsaw && !pen.holds_clues()) {
            anyhow::bail!("the rules of {kind} puzzles need -f json, fpuzzles, sudokupad, iss or svg");
        }
        let seed = self.seed.unwrap_or_else(sudoku_kit::fresh_seed);
        if self.verbose {
            console::warn(&format!("seed {seed}\n"));
        }
        let progress = Progress::new();
        let kit =
            self.threads.kit().with_seed(seed).with_timeout(self.timeout).with_progress(progress.clone());
        let mut screen = Screen::new(Some(progress.clone()), canvas);
        let present = |made| self.present(made, &generator, pen);
        if let Err(error) = kit.generate_as(&generator, self.count, present, |piece| screen.show(piece)) {
            let exit = if let Error::Solver(_) = error { Exit::EngineFailed } else { Exit::NoAnswer };
            let messages = format!("sudoku: puzzle {}: {error}\n", progress.done() + 1);
            screen.show(Piece { messages, exit, ..Piece::default() });
        }
        screen.finish()
    }

    fn generator(&self) -> anyhow::Result<Generator> {
        let pattern = self.pattern.as_deref().map(read_pattern).transpose()?;
        let mut generator = Generator::new(self.rules(pattern.as_ref())?)
            .with_symmetry(self.symmetry)
            .with_difficulties(self.difficulty.iter().copied());
        if let Some(pattern) = &pattern {
            generator = generator.with_pattern(pattern);
        }
        if let Some(givens) = self.givens.clone() {
            generator = generator.with_givens(givens);
        }
        if let Some(rating) = self.rating.clone() {
            generator = generator.with_rating(rating);
        }
        if let Some(kind) = self.variant {
            generator = generator.with_kind(kind);
        }
        generator.validate()?;
        Ok(generator)
    }

    fn rules(&self, pattern: Option<&Puzzle>) -> anyhow::Result<Rules> {
        let side = self.size.map(usize::from).or(self.boxes.and_then(Boxes::side));
        let side = side.or(pattern.map(Puzzle::side)).unwrap_or(9);
        let symbols = self.symbols.to_string().chars().count();
        let has_enough = self.symbols == Symbols::default() || symbols >= side;
        anyhow::ensure!(has_enough, "a {side}×{side} grid needs {side} symbols, not {symbols}");
        Ok(match (self.boxes, pattern) {
            (Some(boxes), _) => boxes.rules(side)?,
            (None, Some(pattern)) if pattern.side() == side => pattern.rules().clone(),
            _ => Rules::for_side(side)?,
        })
    }

    fn present(&self, made: Vec<Made>, generator: &Generator, pen: Pen) -> Piece {
        let format = self.format.text().unwrap_or(if self.count == 1 { Format::Boxed } else { Format::Line });
        let mut piece = Piece::default();
        for Made { number, variant, .. } in made {
            if pen.draws() {
                let difficulty = generator.difficulty_of(number).map(Difficulty::name).unwrap_or_default();
                let caption = Caption::new().with_number(number + 1).with_label(difficulty);
                piece.drawings.push(Drawing {
                    variant,
                    solution: None,
                    symbols: self.symbols.clone(),
                    caption,
                });
                continue;
            }
            piece.text.extend((format.is_multiline() && number > 0).then_some(b'\n'));
            if let Err(error) = pen.write(&variant, format, &self.symbols, &mut piece.text) {
                piece.messages += &format!("sudoku: puzzle {}: {error}\n", number + 1);
                piece.raise(Exit::BadInput);
            }
        }
        piece
    }
}

fn read_pattern(word: &Path) -> anyhow::Result<Puzzle> {
    let pattern = Inputs::arguments([word]).only().context("--pattern")?;
    anyhow::ensure!(
        pattern.clues().is_empty(),
        "--pattern takes givens alone, and this puzzle has variant rules"
    );
    Ok(pattern.puzzle().clone())
}
