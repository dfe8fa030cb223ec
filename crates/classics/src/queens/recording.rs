//! The boards of a run, kept to be played back.

use std::ops::ControlFlow;

use serde::Serialize;

use super::{Action, Board, Moment, Settings};
use crate::Error;
use crate::error::invalid;

/// Over all frames. They take some hundreds of megabytes.
const MOST_QUEENS: usize = 20_000_000;

/// The first boards of a run.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Recording {
    /// One for each board.
    pub frames: Vec<Frame>,
    /// Whether they go to the method's own end, and not to the limit or the timeout.
    pub complete: bool,
}

/// A [`Moment`] that is kept.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Frame {
    /// What led to it.
    pub action: Action,
    /// The work so far.
    pub step: u64,
    /// The attacking pairs.
    pub conflicts: u64,
    /// The row of each column's queen. Under `backtrack` the later columns have none yet.
    pub board: Vec<u32>,
    /// The columns whose queens attack another.
    pub attackers: Vec<usize>,
}

impl Settings {
    /// Runs the method on `size` queens, and keeps up to `limit` boards. One more stops the run.
    ///
    /// It is an error if `size` times `limit` is over 20 million.
    pub fn record(&self, size: usize, limit: usize) -> Result<Recording, Error> {
        if size.saturating_mul(limit) > MOST_QUEENS {
            return invalid!("a recording holds at most {} boards of {size} queens", MOST_QUEENS / size);
        }
        let mut frames = Vec::new();
        let attempt = self.watch(size, |moment| {
            if frames.len() == limit {
                return ControlFlow::Break(());
            }
            frames.push(Frame::new(moment));
            ControlFlow::Continue(())
        })?;
        let complete = !attempt.timed_out && frames.last().is_some_and(|last| last.action == Action::End);
        Ok(Recording { frames, complete })
    }
}

impl Frame {
    fn new(&Moment { action, step, conflicts, rows }: &Moment) -> Self {
        // A board that lacks queens has no conflicts.
        let attacks = if conflicts > 0 { Board { rows: rows.to_vec() }.attackers() } else { Vec::new() };
        let attackers = (0..attacks.len()).filter(|&column| attacks[column]).collect();
        Self { action, step, conflicts, board: rows.to_vec(), attackers }
    }
}
