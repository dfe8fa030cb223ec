//! The tables of a comparison.

use std::io::{self, Write};

use readout::{Cell, Column, Rows, Table, TableFormat};
use sudoku_solvers::Summary;

use super::chart::chart;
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

    /// As SVG, how many puzzles each solver has answered within each time. One puzzle gives bars.
    pub fn chart(&self) -> Result<String, Error> {
        chart(&self.summaries, self.puzzles)
    }

    /// Writes what is not yet written, and gives the writer back.
    pub fn finish(mut self) -> Result<W, Error> {
        let text = match self.trials {
            Some(table) => table.finish()?,
            None => summary_rows(&self.summaries).to_text(self.format).into_bytes(),
        };
        self.out.write_all(&text)?;
        Ok(self.out)
    }

    fn pass_on(&mut self) -> io::Result<()> {
        match &mut self.trials {
            Some(table) => self.out.write_all(&std::mem::take(table.get_mut())),
            None => Ok(()),
        }
    }
}

impl Contest {
    /// The table of what this contest made of some puzzles, to keep. They are numbered from 1.
    pub fn rows(&self, results: &[Compared], view: View) -> Rows {
        if view == View::Summary || view == View::Suitable && results.len() > 1 {
            return summary_rows(&self.add_up(results));
        }
        let mut rows = Rows::new(
            [Column::new("puzzle")].into_iter().chain(columns(TRIAL)).chain([Column::new("message")]),
        );
        for (Compared(round), number) in results.iter().zip(1_u64..) {
            for trial in &round.trials {
                rows.push(
                    [number.into()]
                        .into_iter()
                        .chain(cells(TRIAL, trial))
                        .chain([message(round, trial).into()]),
                );
            }
        }
        rows
    }

    /// The same as [`Tables::chart`], for results that were kept.
    pub fn chart(&self, results: &[Compared]) -> Result<String, Error> {
        chart(&self.add_up(results), results.len() as u64)
    }

    fn add_up(&self, results: &[Compared]) -> Vec<Summary> {
        let mut summaries = self.summaries();
        for compared in results {
            summaries.iter_mut().zip(compared.trials()).for_each(|(summary, trial)| summary.add(trial));
        }
        summaries
    }
}

fn summary_rows(summaries: &[Summary]) -> Rows {
    let mut rows = Rows::new(columns(SUMMARY));
    summaries.iter().for_each(|summary| rows.push(cells(SUMMARY, summary)));
    rows
}
