//! The lines that no record has claimed yet, as they were written.

use std::collections::VecDeque;

use crate::read::input::MAX_LINE_BYTES;

/// More than any record has. Older lines are forgotten.
const MOST_BYTES: usize = 3 * MAX_LINE_BYTES;

#[derive(Debug, Default)]
pub(crate) struct Transcript {
    lines: VecDeque<Line>,
    bytes: usize,
}

#[derive(Debug)]
pub(crate) struct Line {
    pub(crate) number: u64,
    pub(crate) text: String,
}

impl Line {
    fn size(&self) -> usize {
        self.text.len() + size_of::<Self>()
    }
}

impl Transcript {
    pub(crate) fn push(&mut self, number: u64, text: String) {
        let line = Line { number, text };
        self.bytes += line.size();
        self.lines.push_back(line);
        while self.bytes > MOST_BYTES && self.take_first_if(|_| true).is_some() {}
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub(crate) fn take_first_if(&mut self, test: impl FnOnce(&Line) -> bool) -> Option<Line> {
        let line = self.lines.pop_front_if(|line| test(line))?;
        self.bytes -= line.size();
        Some(line)
    }

    pub(crate) fn take_through(&mut self, last: u64) -> Vec<Line> {
        std::iter::from_fn(|| self.take_first_if(|line| line.number <= last)).collect()
    }

    /// The lines from `first` to `last`, which stay here.
    pub(crate) fn text(&self, first: u64, last: u64) -> String {
        let start = self.lines.partition_point(|line| line.number < first);
        join(self.lines.range(start..).take_while(|line| line.number <= last))
    }
}

pub(crate) fn join<'a>(lines: impl IntoIterator<Item = &'a Line>) -> String {
    lines.into_iter().flat_map(|line| [&*line.text, "\n"]).collect()
}
