//! Showing each board of a run as it comes.

use std::cell::{Cell, RefCell};
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use local_search::{Landscape, Random};
use serde::Serialize;

use super::position::{Move, Position};
use super::{Attempt, Settings};
use crate::Error;

/// What led to a board. It serialises as a word in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Action {
    /// It is the first.
    Start,
    /// One queen moved, or two.
    Move,
    /// The method was stuck, and took a new random board.
    Restart,
    /// `backtrack` placed a queen.
    Place,
    /// `backtrack` took one back.
    Undo,
    /// It is the best of a new generation.
    Generation,
    /// The run is over, and this is its result. After restarts that is the best board, not the latest.
    End,
}

/// A board on the way.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Moment<'a> {
    /// What led to it.
    pub action: Action,
    /// The work so far, as [`Attempt::steps`] counts it.
    pub step: u64,
    /// The attacking pairs on it.
    pub conflicts: u64,
    /// The row of each column's queen. Under `backtrack` the later columns have none yet.
    pub rows: &'a [u32],
}

/// Whoever is to be shown each moment.
pub(super) type Tell<'a> = &'a dyn Fn(Moment);

impl Settings {
    /// Does what [`solve`](Self::solve) does, and shows `watcher` each board. If it breaks, it is shown
    /// no more, and the run ends as if its time were up.
    pub fn watch(
        &self,
        size: usize,
        watcher: impl FnMut(&Moment) -> ControlFlow<()>,
    ) -> Result<Attempt, Error> {
        let (watcher, has_enough) = (RefCell::new(watcher), Arc::new(AtomicBool::new(false)));
        let tell = |moment: Moment| {
            if !has_enough.load(Relaxed) && watcher.borrow_mut()(&moment).is_break() {
                has_enough.store(true, Relaxed);
            }
        };
        let attempt = self.run(size, Some((&tell, has_enough.clone())))?;
        let (step, conflicts, rows) = (attempt.steps, attempt.conflicts, attempt.board.rows());
        tell(Moment { action: Action::End, step, conflicts, rows });
        Ok(attempt)
    }
}

impl Position<'_> {
    pub(super) fn moment(&self, action: Action, step: u64) -> Moment<'_> {
        Moment { action, step, conflicts: self.cost(), rows: &self.rows }
    }
}

/// A position that tells of each change.
#[derive(Clone)]
pub(super) struct Watched<'a> {
    pub(super) position: Position<'a>,
    /// Shared with the clones that restarts make.
    pub(super) moves: &'a Cell<u64>,
    pub(super) tell: Tell<'a>,
}

impl Landscape for Watched<'_> {
    type Move = Move;

    fn cost(&self) -> u64 {
        self.position.cost()
    }

    fn cost_after(&self, change: Move) -> u64 {
        self.position.cost_after(change)
    }

    fn make(&mut self, change: Move) {
        self.position.make(change);
        self.moves.update(|moves| moves + 1);
        (self.tell)(self.position.moment(Action::Move, self.moves.get()));
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        self.position.moves()
    }

    fn random_move(&self, random: &mut Random) -> Option<Move> {
        self.position.random_move(random)
    }

    fn randomize(&mut self, random: &mut Random) {
        self.position.randomize(random);
        (self.tell)(self.position.moment(Action::Restart, self.moves.get()));
    }
}
