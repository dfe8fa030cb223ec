//! `sudoku table`.

use clap::Args;
use sudoku_kit::job::{self, Column, Job};
use sudoku_kit::{Fault, Format};

use super::ask::AskArgs;
use crate::args::{InputArgs, named};
use crate::output::{Exit, Piece};
use crate::run::Run;

/// Print a CSV row of facts about each puzzle
///
/// Only what the columns need is worked out. A damaged record keeps its row. The id is the one that the
/// input had, or its title, or else its number.
#[derive(Args, Debug)]
#[command(after_help = "Examples:
  sudoku table inputs/several.txt
  sudoku table inputs/several.txt --columns puzzle,solution,rating > rated.csv")]
pub(crate) struct Table {
    #[command(flatten)]
    input: InputArgs,
    /// The columns, in order
    #[arg(short, long, value_name = "A,B,...", default_value = "id,puzzle,solution,status,givens")]
    #[arg(ignore_case = true, value_delimiter = ',', value_parser = named(Column::ALL, Column::name))]
    columns: Vec<Column>,
    #[command(flatten)]
    ask: AskArgs,
}

impl Table {
    pub(crate) fn run(self) -> anyhow::Result<Exit> {
        let names = Vec::from_iter(self.columns.iter().map(|column| column.name()));
        if let Some((_, name)) = names.iter().enumerate().find(|&(index, name)| names[..index].contains(name))
        {
            anyhow::bail!("the column `{name}` is asked for twice");
        }
        let table = job::Table::new(self.columns);
        let fault = |out: &mut Piece, fault: &Fault, _| {
            out.report(fault);
            table.row_of(fault).iter().for_each(|row| out.line(row.to_csv()));
        };
        let run = Run {
            fault: &fault,
            heading: names.join(",") + "\n",
            ..self.ask.run(&self.input, Some(Format::Line))?
        };
        run.print(&table, |case, _, out| {
            let row = table.run(case)?;
            out.line(row.to_csv());
            row.status.into_iter().for_each(|status| out.conclude(case.origin(), status, &row.message, None));
            row.error.into_iter().for_each(|error| out.report(&Fault::new(case.origin().clone(), error)));
            Ok(())
        })
    }
}
