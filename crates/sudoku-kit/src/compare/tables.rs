//! The tables and the chart of a comparison.

use std::io::{self, Write};

use readout::{Axis, Cell, Column, LineChart, Table, TableFormat};
use sudoku_solvers::Summary;

use super::columns::{SUMMARY, TRIAL, cells, columns, message};
use super::contest::{Compared, Contest};
use crate::{Error, Origin};

/// Which table to write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum View {
    /// A row for each solver on each puzzle.
    Each,
    /// A row for each solver, over all the puzzles.
    Summary,
    /// For people, the first for one puzzle and the second for more. For programs the first, as they
    /// must know the columns without counting the puzzles.
    Suitable,
}

/// Adds up a comparison, and writes it as a table. Rows for programs go out as they come.
#[derive(Debug)]
#[must_use = "call `finish`"]
pub struct Tables<W> {
    out: W,
    format: TableFormat,
    view: View,
    puzzles: u64,
    trials: Option<Table<Vec<u8>>>,
    summaries: Vec<Summary>,
}

impl<W: Write> Tables<W> {
    /// Starts the table of `contest` on `out`.
    pub fn new(out: W, contest: &Contest, format: TableFormat, view: View) -> Result<Self, Error> {
        let view = if view == View::Suitable && !format.is_for_people() { View::Each } else { view };
        let place = ["puzzle", "source", "line"].map(Column::new);
        let columns = place.into_iter().chain(columns(TRIAL)).chain([Column::new("message")]);
        let trials = (view != View::Summary).then(|| Table::new(Vec::new(), format, columns)).transpose()?;
        let mut tables = Self { out, format, view, puzzles: 0, trials, summaries: contest.summaries() };
        tables.pass_on()?;
        Ok(tables)
    }

    /// Adds the puzzle at `origin`.
    pub fn add(&mut self, origin: &Origin, Compared(round): &Compared) -> Result<(), Error> {
        self.puzzles += 1;
        self.summaries.iter_mut().zip(&round.trials).for_each(|(summary, trial)| summary.add(trial));
        self.trials.take_if(|_| self.view == View::Suitable && self.puzzles > 1);
        let Some(table) = &mut self.trials else { return Ok(()) };
        let is_placed = self.view == View::Each;
        let place: [Cell; 3] = [
            (!self.format.is_for_people()).then_some(self.puzzles).into(),
            is_placed.then_some(origin.source()).into(),
            is_placed.then_some(origin.line()).into(),
        ];
        for trial in &round.trials {
            table.push(
                place.iter().cloned().chain(cells(TRIAL, trial)).chain([message(round, trial).into()]),
            )?;
        }
        Ok(self.pass_on()?)
    }

    /// As SVG, how many puzzles each solver has answered within each time.
    pub fn chart(&self) -> Result<String, Error> {
        if self.puzzles == 0 {
            return Err(Error::Usage("there is no puzzle to draw".to_owned()));
        }
        let mut chart = LineChart::new(
            "Puzzles answered within each time",
            Axis::log_seconds("time for one puzzle"),
            Axis::linear(&format!("puzzles answered, of {}", self.puzzles)),
        );
        for summary in &self.summaries {
            let points = summary.answer_times().into_iter().zip(1u32..);
            chart = chart
                .with_line(&summary.solver, points.map(|(time, rank)| (time.as_secs_f64(), rank.into())));
        }
        Ok(chart.to_svg()?)
    }

    /// Writes what is not yet written, and gives the writer back.
    pub fn finish(mut self) -> Result<W, Error> {
        let table = match self.trials {
            Some(table) => table,
            None => {
                let mut table = Table::new(Vec::new(), self.format, columns(SUMMARY))?;
                self.summaries.iter().try_for_each(|summary| table.push(cells(SUMMARY, summary)))?;
                table
            }
        };
        self.out.write_all(&table.finish()?)?;
        Ok(self.out)
    }

    fn pass_on(&mut self) -> io::Result<()> {
        match &mut self.trials {
            Some(table) => self.out.write_all(&std::mem::take(table.get_mut())),
            None => Ok(()),
        }
    }
}
