//! `classics queens solve`, `count` and `conflicts`.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::ensure;
use clap::Args;
use classics::queens::{self, Attempt, Board, History, Method, Settings};
use classics::{Error, TableFormat};

use crate::input::{list, number, seconds, text};
use crate::options::{MethodOptions, MoveSet, given, method, move_set, note_permutations};
use crate::output::{FormatArgs, Out, Status, check_destination, progress_bar, save, warn};

/// The largest boards that fit 80 columns of text, and that an SVG viewer copes with.
const LARGEST_DRAWN: usize = 40;
const LARGEST_SVG: usize = 10_000;

/// The rows of `--history`, which any spreadsheet can hold.
const MOST_POINTS: usize = 100_000;

#[derive(Args, Debug)]
struct ShowArgs {
    /// Also draw the board in this SVG file, with the attacking queens marked
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    format: FormatArgs,
}

impl ShowArgs {
    fn check(&self, size: usize) -> anyhow::Result<()> {
        let Some(path) = &self.svg else { return Ok(()) };
        ensure!(size <= LARGEST_SVG, "--svg draws at most {LARGEST_SVG} queens");
        check_destination(path)
    }

    /// Draws `board` in the file, if one is wanted, and as text, if that suits.
    fn draw(&self, board: &Board, out: &mut Out) -> anyhow::Result<()> {
        if !self.format.is_json() && board.size() <= LARGEST_DRAWN {
            write!(out, "\n{}", board.to_text())?;
        }
        self.svg.as_ref().map_or(Ok(()), |path| save(path, &board.to_svg()))
    }
}

/// Find one board, and print the row of each column's queen
#[derive(Args, Debug)]
#[command(after_help = "Examples:
  classics queens solve 3000000 > rows.txt
  classics queens solve 8 --method steepest --sideways 100 --seed 1 --svg board.svg
  classics queens solve 30 --method annealing --history steps.csv --chart steps.svg
  classics queens solve 4 --method first-choice --moves row,swap --start 3,3,2,1")]
pub(crate) struct Solve {
    /// The number of queens
    #[arg(value_name = "N", value_parser = number::<usize>, allow_negative_numbers = true)]
    size: usize,
    /// The method
    #[arg(short, long, default_value_t, value_parser = method())]
    method: Method,
    /// For the climbers and annealing: any mix of row, step, swap and pair [default: row]
    #[arg(long, value_name = "A,B", value_parser = move_set)]
    moves: Option<MoveSet>,
    /// The board to start from, or `-` to read it from standard input [default: a random one]
    #[arg(long, value_name = "ROWS", num_args = 1..)]
    start: Option<Vec<String>>,
    /// The seed of every random choice. Given one, backtrack shuffles its rows [default: 0]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Give up after this long; fractions are allowed
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// Also write the conflicts at each step to this CSV file
    #[arg(long, value_name = "FILE")]
    history: Option<PathBuf>,
    /// Also draw conflicts against steps in this SVG file
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
    #[command(flatten)]
    show: ShowArgs,
    #[command(flatten)]
    options: MethodOptions,
}

impl Solve {
    pub(crate) fn run(self, out: &mut Out) -> anyhow::Result<Status> {
        let (method, format) = (self.method, &self.show.format);
        self.show.check(self.size)?;
        let paths = Vec::from_iter([&self.show.svg, &self.history, &self.chart].into_iter().flatten());
        for (index, path) in paths.iter().enumerate() {
            check_destination(path)?;
            ensure!(!paths[..index].contains(path), "{} is named for two outputs", path.display());
        }
        let (attempt, history) = match self.attempt(&self.settings()?) {
            Err(error @ Error::NoSolution(_)) => {
                match format.is_json() {
                    true => writeln!(out, r#"{{"board":null,"conflicts":null,"message":"{error}"}}"#)?,
                    false => writeln!(out, "{error}")?,
                }
                return Ok(Status::NoSolution);
            }
            attempt => attempt?,
        };
        let (conflicts, steps, seconds) = (attempt.conflicts, attempt.steps, attempt.time.as_secs_f64());
        if let (Some(history), Some(path)) = (&history, &self.history) {
            save(path, &history.rows().to_text(TableFormat::Csv))?;
        }
        if let (Some(history), Some(path)) = (&history, &self.chart) {
            save(path, &history.chart()?)?;
        }
        if format.is_json() {
            write!(out, r#"{{"method":"{method}","conflicts":{conflicts},"steps":{steps},"#)?;
            write!(out, r#""seconds":{seconds:.9},"board":"#)?;
        }
        format.list(out, attempt.board.rows())?;
        writeln!(out, "{}", if format.is_json() { "}" } else { "" })?;
        self.show.draw(&attempt.board, out)?;
        if conflicts == 0 {
            return Ok(Status::Success);
        }
        out.flush()?;
        let ended = if attempt.timed_out { "ran out of time" } else { "ended" };
        warn(format_args!("not solved: {method} {ended} with {}", describe(conflicts)));
        Ok(Status::NoAnswer)
    }

    fn attempt(&self, settings: &Settings) -> Result<(Attempt, Option<History>), Error> {
        if self.history.is_none() && self.chart.is_none() {
            return Ok((settings.solve(self.size)?, None));
        }
        settings.history(self.size, MOST_POINTS).map(|(attempt, history)| (attempt, Some(history)))
    }

    fn settings(&self) -> anyhow::Result<Settings> {
        ensure!(
            self.options.coolings() == 1,
            "one run cools in one way; `classics queens compare` takes several"
        );
        let mut settings = self.options.settings(&[self.method], self.moves.as_slice());
        match &self.start {
            Some(words) => {
                let (rows, size) = (rows(words)?, self.size);
                let count = rows.len();
                let given = if count == 1 { "1 row was".into() } else { format!("{count} rows were") };
                ensure!(
                    count == size,
                    "{given} given for {size} queens, so the start has {count} queens, not {size}"
                );
                settings[0] = settings[0].clone().with_start(Board::new(rows)?);
            }
            None => note_permutations(&settings),
        }
        let settings = given(settings.remove(0), self.seed, Settings::with_seed);
        Ok(given(settings, self.timeout, Settings::with_timeout))
    }
}

/// The row of each column's queen. The drawing that `solve` prints under a small board may follow.
fn rows(words: &[String]) -> anyhow::Result<Vec<u32>> {
    let text = text(words)?;
    let is_drawn = |rest: &str| {
        rest.contains(['Q', 'X']) && rest.split_whitespace().all(|square| matches!(square, "." | "Q" | "X"))
    };
    let Some((first, drawing)) = text.split_once('\n').filter(|(_, rest)| is_drawn(rest)) else {
        return list(&text);
    };
    let rows = list(first)?;
    let is_same = rows.len() <= LARGEST_DRAWN
        && Board::new(rows.clone())?.to_text().split_whitespace().eq(drawing.split_whitespace());
    ensure!(is_same, "the drawing does not show the rows above it");
    Ok(rows)
}

fn describe(conflicts: u64) -> String {
    format!("{conflicts} {}", if conflicts == 1 { "conflict" } else { "conflicts" })
}

/// Count all the solutions
#[derive(Args, Debug)]
#[command(after_help = "Example:\n  classics queens count 12")]
pub(crate) struct Count {
    /// The number of queens
    #[arg(value_name = "N", value_parser = number::<usize>, allow_negative_numbers = true)]
    size: usize,
    /// Threads in all [default: every core]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    #[command(flatten)]
    format: FormatArgs,
}

impl Count {
    pub(crate) fn run(self, out: &mut Out) -> anyhow::Result<Status> {
        let threads = self.jobs.map_or(usize::MAX, NonZeroUsize::get);
        let bar = progress_bar(1);
        let count = queens::count(self.size, threads, |_, parts| {
            bar.set_length(parts as u64);
            bar.inc(1);
        })?;
        drop(bar);
        match self.format.is_json() {
            true => writeln!(out, r#"{{"count":{count}}}"#)?,
            false => writeln!(out, "{count}")?,
        }
        Ok(Status::of(count > 0))
    }
}

/// Count the attacking pairs on a board, and draw it with the attackers as X
#[derive(Args, Debug)]
#[command(after_help = "Examples:
  classics queens conflicts 3 3 2 1
  classics queens solve 100000 | classics queens conflicts")]
pub(crate) struct Conflicts {
    /// The row of each column's queen, from 0. `-` or none reads them from standard input
    #[arg(value_name = "ROW", allow_negative_numbers = true)]
    rows: Vec<String>,
    #[command(flatten)]
    show: ShowArgs,
}

impl Conflicts {
    pub(crate) fn run(self, out: &mut Out) -> anyhow::Result<Status> {
        let (board, format) = (Board::new(rows(&self.rows)?)?, &self.show.format);
        self.show.check(board.size())?;
        if format.is_json() {
            write!(out, r#"{{"conflicts":{},"board":"#, board.conflicts())?;
            format.list(out, board.rows())?;
            writeln!(out, "}}")?;
        } else {
            writeln!(out, "{}", describe(board.conflicts()))?;
        }
        self.show.draw(&board, out)?;
        Ok(Status::Success)
    }
}
