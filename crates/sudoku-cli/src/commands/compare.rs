//! `sudoku compare`.

use std::path::PathBuf;

use anyhow::{Context, anyhow};
use clap::{Args, ValueEnum};
use sudoku_kit::{Contest, Field, Format, Item, Kit, Progress, Strategy, TableFormat, Tables, View};

use crate::args::{InputArgs, RequestArgs};
use crate::console::Console;
use crate::output::{Exit, Piece};
use crate::screen::Screen;

/// Run several solvers on each puzzle: times, work, and whether they agree
///
/// The solvers run one at a time, each on one thread, and every grid is checked. The exit code is 4
/// if they disagree or one fails. A time-out is only an entry in the table.
#[derive(Args, Debug)]
#[command(
    after_help = "Examples:
  sudoku compare inputs/hard4.sudoku
  sudoku compare inputs/several.txt -s prop,sat,csp --no-presolve --chart times.svg
  sudoku compare inputs/hard3.sudoku --strategy first:ascending --strategy fewest:most-freedom",
    mut_arg("timeout", |timeout| timeout.help(format!(
        "The time that each solver gets for each puzzle [default: {}]",
        Contest::DEFAULT_TIMEOUT.as_secs()
    )))
)]
pub(crate) struct Compare {
    #[command(flatten)]
    input: InputArgs,
    /// The output
    #[arg(short, long, value_enum, default_value_t)]
    format: FormatName,
    /// A row for each solver on each puzzle [default for one puzzle, and for csv and json]
    #[arg(long, conflicts_with = "summary")]
    each: bool,
    /// A row for each solver, over all the puzzles
    #[arg(long)]
    summary: bool,
    /// Draw the puzzles answered against time, or for one puzzle a bar for each solver
    #[arg(long, value_name = "FILE.svg", value_parser = destination)]
    chart: Option<PathBuf>,
    /// Accepted as elsewhere, but a comparison always uses one thread
    #[arg(short = 'j', long = "jobs", value_name = "N")]
    _jobs: Option<u16>,
    /// The solvers [default: all in this build; with --strategy, none besides]
    #[arg(
        short,
        long,
        alias = "solver",
        value_name = "A,B,...",
        value_delimiter = ',',
        help_heading = "Solving"
    )]
    solvers: Vec<String>,
    /// Enter `backtrack` under this strategy. Give it several times to compare strategies by their
    /// moves, which are the `nodes`
    #[arg(long, value_name = "CELL:VALUE[+VALUE]", help_heading = "Solving")]
    strategy: Vec<Strategy>,
    /// For `backtrack`: fill every cell that has one candidate before the next choice
    #[arg(long, help_heading = "Solving")]
    forced_moves: bool,
    /// Run `bts` and `backtrack` on grids above 9×9 too
    #[arg(long, help_heading = "Solving")]
    any_size: bool,
    #[command(flatten)]
    request: RequestArgs,
}

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
enum FormatName {
    /// Aligned columns
    #[default]
    Table,
    /// A Markdown table
    Markdown,
    /// Comma-separated values
    Csv,
    /// A JSON object for each row, one a line
    Json,
}

impl Compare {
    pub(crate) fn run(self) -> anyhow::Result<Exit> {
        let progress = Progress::new();
        let kit = self.request.apply(Kit::new().with_threads(1).with_progress(progress.clone()))?;
        let field = Field::new().with_solvers(&self.solvers).with_strategies(self.strategy.clone());
        let contest = kit.contest(field.with_forced_moves(self.forced_moves).with_any_size(self.any_size))?;
        let (format, view, inputs) = (self.table_format(), self.view(), self.input.open()?);
        let mut tables = Tables::new(Console, &contest, format, view)?;

        let (mut screen, mut added) =
            (Screen::new((!self.input.is_typed()).then_some(progress), None), Ok(()));
        kit.each(&contest, inputs, |item| {
            let mut piece = Piece::default();
            match item {
                Item::Result(compared) => {
                    if let Err(error) = screen.bar.behind(|| tables.add(&compared.origin, &compared.result)) {
                        added = Err(error);
                    }
                    for alarm in compared.result.alarms() {
                        piece.message(&compared.origin, alarm);
                        piece.raise(Exit::EngineFailed);
                    }
                }
                Item::Fault(fault) => piece.fault(&fault, Format::Json),
                Item::Remark(remark) => piece.messages = remark + "\n",
            }
            // Only a stream of JSON rows has a place for a damaged record.
            piece.text.retain(|_| format == TableFormat::Json && view != View::Summary);
            screen.show(piece);
        })?;
        let exit = screen.finish()?;
        added?;

        let chart = self.chart.as_ref().map(|path| (path, tables.chart()));
        tables.finish()?;
        if let Some((path, chart)) = chart {
            let svg = chart.map_err(|error| anyhow!("{error} in {}", path.display()))?;
            sudoku_kit::save(path, svg.as_bytes())
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(exit)
    }

    fn table_format(&self) -> TableFormat {
        match self.format {
            FormatName::Table => TableFormat::Aligned,
            FormatName::Markdown => TableFormat::Markdown,
            FormatName::Csv => TableFormat::Csv,
            FormatName::Json => TableFormat::Json,
        }
    }

    fn view(&self) -> View {
        match (self.summary, self.each) {
            (true, _) => View::Summary,
            (_, true) => View::Each,
            _ => View::Suitable,
        }
    }
}

/// Refuses a bad path before the comparison runs, and one that may be a file of puzzles.
fn destination(text: &str) -> Result<PathBuf, String> {
    let path = PathBuf::from(text);
    if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg")) {
        return Err("the name must end in .svg".to_owned());
    }
    match path.parent().filter(|folder| *folder != "" && !folder.is_dir()) {
        Some(folder) => Err(format!("there is no folder {}", folder.display())),
        None => Ok(path),
    }
}
