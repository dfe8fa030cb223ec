//! `sudoku generate`.

use std::time::Duration;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use sudoku_kit::{
    Boxes, Difficulty, Error, Format, Generator, MAX_SIDE, Made, Progress, Rules, Symbols, Symmetry,
};

use crate::args::{ThreadArgs, seconds};
use crate::console;
use crate::draw::FormatArgs;
use crate::output::{Drawing, Exit, Piece};
use crate::screen::Screen;

const FORMAT_HELP: &str = "boxed, line, rows, csv, json or svg [default: boxed for one puzzle, else line]";

/// Make new puzzles, each with exactly one solution
#[derive(Args, Debug)]
#[command(after_help = "Examples:
  sudoku generate --difficulty hard --symmetry rotational
  sudoku generate -n 1000 --seed 7
  sudoku generate -n 6 --size 6 -f svg")]
#[command(mut_arg("format", |format| format.help(FORMAT_HELP)))]
pub(crate) struct Generate {
    /// How many puzzles
    #[arg(short = 'n', long, value_name = "COUNT", default_value_t = 1)]
    count: u64,
    /// The number of rows [default: 9, or as the boxes imply]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=MAX_SIDE as i64))]
    size: Option<u8>,
    /// The rows and columns of a box, or `none` for a Latin square [default: the squarest that fit]
    #[arg(long, value_name = "RxC|none")]
    boxes: Option<Boxes>,
    /// The difficulty, as `sudoku rate` gives it [default: any]
    #[arg(short, long, value_name = "D", ignore_case = true)]
    #[arg(value_parser = named(Difficulty::ALL, Difficulty::name))]
    difficulty: Option<Difficulty>,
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

fn named<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().map(|&one| name(one))).try_map(move |text| {
        all.iter().copied().find(|&one| name(one).eq_ignore_ascii_case(&text)).ok_or("unknown name")
    })
}

impl Generate {
    pub(crate) fn run(self) -> anyhow::Result<Exit> {
        sudoku_kit::kernel_path()?;
        let mut generator = Generator::new(self.rules()?).with_symmetry(self.symmetry);
        if let Some(difficulty) = self.difficulty {
            generator = generator.with_difficulty(difficulty);
        }
        let seed = self.seed.unwrap_or_else(sudoku_kit::fresh_seed);
        if self.verbose {
            console::warn(&format!("seed {seed}\n"));
        }
        let (progress, canvas) = (Progress::new(), self.format.canvas()?);
        let kit =
            self.threads.kit().with_seed(seed).with_timeout(self.timeout).with_progress(progress.clone());
        let (is_drawn, mut screen) = (canvas.is_some(), Screen::new(Some(progress.clone()), canvas));
        let present = |made| self.present(made, is_drawn);
        if let Err(error) = kit.generate_as(&generator, self.count, present, |piece| screen.show(piece)) {
            let exit = if let Error::Solver(_) = error { Exit::EngineFailed } else { Exit::NoAnswer };
            let messages = format!("sudoku: puzzle {}: {error}\n", progress.done() + 1);
            screen.show(Piece { messages, exit, ..Piece::default() });
        }
        screen.finish()
    }

    fn rules(&self) -> anyhow::Result<Rules> {
        let side = self.size.map(usize::from).or(self.boxes.and_then(Boxes::side)).unwrap_or(9);
        let symbols = self.symbols.to_string().chars().count();
        let has_enough = self.symbols == Symbols::default() || symbols >= side;
        anyhow::ensure!(has_enough, "a {side}×{side} grid needs {side} symbols, not {symbols}");
        Ok(self.boxes.map_or_else(|| Rules::for_side(side), |boxes| boxes.rules(side))?)
    }

    fn present(&self, made: Vec<Made>, is_drawn: bool) -> Piece {
        let format = self.format.text().unwrap_or(if self.count == 1 { Format::Boxed } else { Format::Line });
        let mut piece = Piece::default();
        for Made { number, puzzle, .. } in made {
            if is_drawn {
                let difficulty =
                    self.difficulty.map(|difficulty| format!(", {difficulty}")).unwrap_or_default();
                let (caption, symbols) = (format!("Puzzle {}{difficulty}", number + 1), self.symbols.clone());
                piece.drawings.push(Drawing {
                    variant: sudoku_kit::Variant::new(puzzle),
                    solution: None,
                    symbols,
                    caption,
                });
            } else {
                piece.text.extend((format.is_multiline() && number > 0).then_some(b'\n'));
                format.write_puzzle(&mut piece.text, &puzzle, &self.symbols);
            }
        }
        piece
    }
}
