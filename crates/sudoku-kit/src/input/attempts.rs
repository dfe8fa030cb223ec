//! A file of attempts, dealt out to the puzzles that they answer.

use std::io::Read;
use std::sync::Arc;

use sudoku_formats::{Attempt, AttemptReader, Details, Symbols};

use super::origin::Origin;
use super::source::Source;
use super::unit::{Content, Unit};
use crate::Error;

pub(super) struct Attempts {
    name: Arc<str>,
    /// It is gone once it has ended or failed.
    reader: Option<AttemptReader<Box<dyn Read + Send>>>,
    /// What ends the stream, and is still to be told.
    fault: Option<Unit>,
    dealt: u64,
    /// The line of the first attempt that is no grid.
    first_damaged: Option<u64>,
    /// The side and the symbols of the last puzzle, which a damaged one is taken to share.
    frame: (usize, Symbols),
}

impl Attempts {
    pub(super) fn new(Source { name, bytes, .. }: Source) -> Self {
        let mut attempts = Self {
            name,
            reader: None,
            fault: None,
            dealt: 0,
            first_damaged: None,
            frame: (9, Symbols::default()),
        };
        match bytes {
            Ok(bytes) => attempts.reader = Some(AttemptReader::new(bytes)),
            Err(error) => attempts.fail(0, error.into()),
        }
        attempts
    }

    /// The next of `units`, with an attempt beside each record. The stream ends with a fault if either list
    /// is the longer, or cannot be read.
    pub(super) fn next(&mut self, units: &mut impl Iterator<Item = Unit>) -> Option<Unit> {
        if self.reader.is_none() {
            return self.fault.take();
        }
        let Some(mut unit) = units.next() else {
            if let Some(extra) = self.take() {
                let cause = format!(
                    "more attempts than the {}: line {} has another",
                    self.count("puzzle"),
                    extra.line
                );
                let suspect =
                    self.first_damaged.map(|line| format!("; line {line} is no grid, and counts as one"));
                self.fail(0, Error::Usage(cause + &suspect.unwrap_or_default()));
            }
            self.reader = None;
            return self.fault.take();
        };
        match &unit.content {
            Content::Run(..) => self.frame = (9, Symbols::default()),
            Content::One { variant, symbols, .. } => self.frame = (variant.puzzle().side(), symbols.clone()),
            // With a whole input missing, no later attempt would meet its puzzle.
            Content::Fault(_) if unit.content.records() == 0 => self.reader = None,
            Content::Fault(_) => {}
        }
        let wanted = unit.content.records() as usize;
        let beside = Vec::from_iter(std::iter::from_fn(|| self.take()).take(wanted));
        self.dealt += beside.len() as u64;
        self.first_damaged =
            self.first_damaged.or_else(|| Some(beside.iter().find(|one| one.values.is_err())?.line));
        if beside.len() < wanted {
            if self.fault.is_none() {
                let cause = format!("fewer attempts than puzzles: it ends after {}", self.count("attempt"));
                let gap = self.reader.as_ref().and_then(AttemptReader::first_gap);
                let suspect = gap.map(|line| {
                    format!("; line {line} was skipped, so write `none` there if it is a missing answer")
                });
                self.fail(0, Error::Usage(cause + &suspect.unwrap_or_default()));
            }
            let Content::Run(givens, lines) = &mut unit.content else { return self.fault.take() };
            givens.truncate(beside.len());
            lines.truncate(beside.len());
        }
        unit.details.resize_with(beside.len(), Details::default);
        unit.details.iter_mut().zip(beside).for_each(|(details, beside)| details.attempt = Some(beside));
        Some(unit)
    }

    fn take(&mut self) -> Option<Attempt> {
        self.reader.as_mut()?.next_for(self.frame.0, &self.frame.1).unwrap_or_else(|error| {
            self.fail(error.line().unwrap_or(0), error.into());
            None
        })
    }

    fn fail(&mut self, line: u64, error: Error) {
        self.reader = None;
        self.fault = Some(Unit::new(Origin::new(self.name.clone(), line), Content::Fault(error)));
    }

    fn count(&self, noun: &str) -> String {
        format!("{} {noun}{}", self.dealt, if self.dealt == 1 { "" } else { "s" })
    }
}
