//! What a search is asked to do.

use std::ops::ControlFlow;
use std::time::Duration;

use sudoku_core::Request;

use crate::answer::Answer;
use crate::board::Board;
use crate::marks::Marks;

/// The boards that are to be searched.
#[derive(Default)]
pub(crate) struct Queue {
    pub(crate) boards: Vec<Board>,
    /// The index of each board's puzzle.
    pub(crate) puzzles: Vec<usize>,
    /// The marks of each puzzle, or none if the boards say it all.
    pub(crate) marks: Vec<Marks>,
}

/// Boards to search, and what to find out about each.
pub(crate) struct Job<'a, 'v> {
    pub(crate) queue: &'a Queue,
    pub(crate) goal: Goal<'v>,
    pub(crate) request: &'a Request,
    /// The time allowed to each puzzle.
    pub(crate) timeout: Option<Duration>,
    /// One for each puzzle: blank if it is in the queue, and otherwise complete.
    pub(crate) answers: &'a mut [Answer],
    /// Receives all of `answers`, in order, in one or more runs.
    pub(crate) deliver: &'a mut dyn FnMut(&[Answer]),
}

pub(crate) enum Goal<'a> {
    /// Keep the first one or two solutions that a lone lane would meet, however the work is shared.
    First(usize),
    /// Count up to a limit above 0.
    Count(u64),
    /// Show each solution as soon as any lane finds it.
    Visit(&'a mut dyn FnMut(&[u8; 81]) -> ControlFlow<()>),
}

impl Goal<'_> {
    /// Whether the order of the solutions matters.
    #[inline(always)]
    pub(crate) fn is_ordered(&self) -> bool {
        matches!(self, Self::First(_))
    }
}
