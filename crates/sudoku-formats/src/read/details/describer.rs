//! Gives each record the lines that are its own, and the title among them.

use super::title;
use super::transcript::{Transcript, join};
use crate::read::input::to_text;
use crate::{Attempt, Form, ReadError, ReadOptions, Record, details};

type Read = Result<Record, ReadError>;

/// Where a record lies. The numbers are those of its first and last lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Extent {
    /// On the line that it names.
    Line,
    Lines(u64, u64),
    /// A border may follow.
    Grid(u64, u64),
    /// In a table, whose columns give the title.
    Row(u64, u64),
    /// Inside a document, whose reader gives the title and the text.
    Part,
}

#[derive(Debug, Default)]
pub(crate) struct Describer {
    pub(crate) transcript: Transcript,
    held: Option<Held>,
    /// Whether a record has had the column of attempts.
    has_attempts: bool,
}

/// A record that waits for the next. A grid's bottom border is still to come, and a title above one
/// line may turn out to head a list.
#[derive(Debug)]
struct Held {
    record: Read,
    last: u64,
    is_grid: bool,
}

impl Describer {
    /// Whether the next line has nothing before it that bears on it.
    pub(crate) fn is_idle(&self) -> bool {
        self.held.is_none() && self.transcript.is_empty()
    }

    /// Takes the record with this `ordinal`, and gives those that are now complete.
    pub(crate) fn push(
        &mut self,
        mut record: Read,
        extent: Extent,
        ordinal: u64,
        options: &ReadOptions,
    ) -> impl Iterator<Item = Read> + use<> {
        let (first, last) = extent.lines(&record);
        if let Some(held) = self.held.as_mut().filter(|held| !held.is_grid && held.last + 1 == first) {
            details::of(&mut held.record).title = None;
        }
        let earlier = self.release(first);
        let lines = self.transcript.take_through(last);
        let (above, own) = lines.split_at(lines.partition_point(|line| line.number < first));
        let own_line = own.first().filter(|line| line.number == first && extent != Extent::Part);
        let has_bare_cells = record.as_ref().map_or(true, |record| record.form == Form::Line);

        let details = details::of(&mut record);
        if options.keeps_sources && own_line.is_some() {
            details.source = Some(join(&lines));
        }
        let mut waits = options.keeps_sources && matches!(extent, Extent::Grid(..));
        if options.keeps_titles
            && details.title.is_none()
            && !matches!(extent, Extent::Row(..) | Extent::Part)
        {
            let is_line = extent == Extent::Line;
            details.title =
                own_line.filter(|_| is_line).and_then(|line| title::beside(&line.text, has_bare_cells));
            if details.title.is_none() {
                details.title = title::above(above.iter().map(|line| &*line.text), is_line, ordinal);
                waits |= is_line && details.title.is_some();
            }
        }
        if waits {
            self.held = Some(Held { record, last, is_grid: extent != Extent::Line });
            return earlier.into_iter().chain(None);
        }
        earlier.into_iter().chain(Some(record))
    }

    /// Takes the lines of a solution that belongs to the record before it.
    pub(crate) fn skip(&mut self, solution: &Read, extent: Extent) {
        let last = extent.lines(solution).1;
        let lines = self.transcript.take_through(last);
        if let Some(held) = &mut self.held {
            held.last = last;
            details::of(&mut held.record).source.iter_mut().for_each(|source| *source += &join(&lines));
        }
    }

    /// The record that waits, now that the next is known to start on line `next`.
    pub(crate) fn release(&mut self, next: u64) -> Option<Read> {
        let Held { mut record, last, is_grid } = self.held.take()?;
        let border = self.transcript.take_first_if(|line| {
            is_grid && line.number == last + 1 && line.number < next && is_border(&line.text)
        });
        details::of(&mut record).source.iter_mut().for_each(|source| *source += &join(&border));
        Some(record)
    }

    /// Sees that a sound `record` has an attempt, or says why not. If the first lacks the column, the
    /// name is likely wrong, and the input fails.
    pub(crate) fn require_attempt(&mut self, record: &mut Record, column: &str) -> Result<(), ReadError> {
        let line = record.line;
        let attempt = record.details.get_or_insert_default().attempt.get_or_insert_with(|| {
            let cause = format!("there is no column or field {column:?} beside the puzzle");
            Attempt::new(line, Err(ReadError::input(Some(line), cause)))
        });
        match &mut attempt.values {
            Err(missing) if !missing.is_record() && !self.has_attempts => return Err(missing.clone()),
            Err(missing) if !missing.is_record() => {
                *missing = ReadError::record(line, 1, missing.to_string())
            }
            _ => self.has_attempts = true,
        }
        Ok(())
    }
}

impl Extent {
    fn lines(self, record: &Read) -> (u64, u64) {
        let line = record.as_ref().map_or_else(|error| error.line().unwrap_or(0), |record| record.line);
        match self {
            Self::Line | Self::Part => (line, line),
            Self::Lines(first, last) | Self::Grid(first, last) | Self::Row(first, last) => (first, last),
        }
    }
}

fn is_border(line: &str) -> bool {
    let line = to_text(line.as_bytes());
    line.starts_with("\\end") || line.contains(['-', '=', '_', '~']) && !line.contains(char::is_alphanumeric)
}
