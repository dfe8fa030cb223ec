//! `classics queens compare` and `limits`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, ValueEnum};
use classics::queens::{self, Method, Settings};
use classics::{Error, Rows, TableFormat};

use crate::input::{number, seconds};
use crate::options::{MethodOptions, MoveSet, given, method, move_set, note_permutations};
use crate::output::{Out, Status, check_destination, progress_bar, save, warn};

/// What to compare, and how to print the table.
#[derive(Args, Debug)]
struct Field {
    /// The methods [default: all]
    #[arg(short, long, value_name = "A,B", value_delimiter = ',', value_parser = method(), alias = "method")]
    methods: Vec<Method>,
    /// A mix of row, step, swap and pair. Give it several times to compare mixes [default: row]
    #[arg(long, value_name = "A,B", value_parser = move_set)]
    moves: Vec<MoveSet>,
    /// The seed that each run's own is drawn from
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// The form of the table
    #[arg(short, long, value_enum, default_value_t = FormatName::Table)]
    format: FormatName,
    #[command(flatten)]
    options: MethodOptions,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum FormatName {
    #[value(alias = "text")]
    Table,
    #[value(alias = "md")]
    Markdown,
    Csv,
    Json,
}

impl Field {
    fn settings(&self) -> Vec<Settings> {
        let methods = if self.methods.is_empty() { Method::ALL } else { &self.methods };
        let settings = self.options.settings(methods, &self.moves);
        note_permutations(&settings);
        settings
    }

    fn print(&self, rows: &Rows, out: &mut Out) -> io::Result<()> {
        let format = match self.format {
            FormatName::Table => TableFormat::Aligned,
            FormatName::Markdown => TableFormat::Markdown,
            FormatName::Csv => TableFormat::Csv,
            FormatName::Json => TableFormat::Json,
        };
        out.write_all(rows.to_text(format).as_bytes())
    }
}

/// Compare the methods over many random starts: time, conflicts left, and the share solved
#[derive(Args, Debug)]
#[command(after_help = "Examples:
  classics queens compare --sizes 4,8,16,32 --chart queens.svg
  classics queens compare --methods steepest,stochastic --restarts 100 -f markdown
  classics queens compare --sizes 8 --methods first-choice --moves row --moves swap --moves row,swap
  classics queens compare --methods annealing --schedule geometric,linear --each -f csv")]
pub(crate) struct Compare {
    /// The numbers of queens
    #[arg(long, value_name = "N,N", value_delimiter = ',', default_value = "4,8", value_parser = number::<usize>)]
    sizes: Vec<usize>,
    /// The random starts for each method and size
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// Stop each run after this long; fractions are allowed
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// A row for each run, with the seed that repeats it
    #[arg(long)]
    each: bool,
    /// Also draw time and success in this SVG file: against N, or for one size as bars
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
    #[command(flatten)]
    field: Field,
}

impl Compare {
    pub(crate) fn run(self, out: &mut Out) -> anyhow::Result<Status> {
        let Self { field, runs, .. } = &self;
        self.chart.as_deref().map_or(Ok(()), check_destination)?;
        let timed = |settings| given(settings, self.timeout, Settings::with_timeout);
        let all = Vec::from_iter(field.settings().into_iter().map(timed));
        let sizes = self.solvable_sizes(&all)?;

        let bar = progress_bar((all.len() * sizes.len()) as u64 * u64::from(*runs));
        let comparison = queens::Field::new(all).with_each(self.each).compare(
            &sizes,
            *runs,
            field.seed,
            |name, size| {
                if !bar.is_hidden() {
                    bar.set_message(format!("{name}, N = {size}"));
                }
                bar.inc(1);
            },
        )?;
        drop(bar);

        // The chart is saved even if nobody reads the table.
        let printed = field.print(if self.each { comparison.each() } else { comparison.summary() }, out);
        if let Some(path) = &self.chart {
            save(path, &comparison.chart()?)?;
        }
        printed?;
        Ok(Status::of(sizes.len() == self.sizes.len()))
    }

    /// The sizes that have a solution. Anything else that is wrong is an error now, and not after a long wait.
    fn solvable_sizes(&self, all: &[Settings]) -> Result<Vec<usize>, Error> {
        let mut sizes = Vec::new();
        for &size in &self.sizes {
            match all.iter().try_for_each(|settings| settings.check(size)) {
                Ok(()) => sizes.push(size),
                Err(error @ Error::NoSolution(_)) => warn(error),
                Err(error) => return Err(error),
            }
        }
        Ok(sizes)
    }
}

/// Find the largest board that each method solves within a time budget
///
/// A method that ends with conflicts starts again while the budget lasts. The size doubles until it
/// fails, and is then narrowed to within 5%, so each method takes several budgets in all.
#[derive(Args, Debug)]
#[command(after_help = "Examples:
  classics queens limits --budget 0.1
  classics queens limits --methods steepest --sideways 100")]
pub(crate) struct Limits {
    /// The time for one board; fractions are allowed
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = seconds)]
    budget: Duration,
    #[command(flatten)]
    field: Field,
}

impl Limits {
    pub(crate) fn run(self, out: &mut Out) -> anyhow::Result<Status> {
        let (field, all) = (&self.field, self.field.settings());
        let bar = progress_bar(all.len() as u64);
        let rows = queens::Field::new(all).limits(self.budget, field.seed, |done, name, size| {
            bar.set_position(done as u64);
            bar.set_message(format!("{name}, N = {size}"));
        })?;
        drop(bar);
        field.print(&rows, out)?;
        Ok(Status::Success)
    }
}
