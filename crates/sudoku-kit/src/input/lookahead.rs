//! A reader that can be asked whether more is coming, without waiting for ever.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use sudoku_formats::{VariantChunk, VariantReader};

use super::source::Metered;

/// A pipe that stays open this long after its first puzzle is taken to have more.
const PATIENCE: Duration = Duration::from_millis(200);

type Step = (VariantReader<Metered>, Option<VariantChunk>);

#[allow(clippy::large_enum_variant, reason = "there is one for each open file")]
pub(super) enum Lookahead {
    Level(VariantReader<Metered>),
    Ahead(Step),
    Reading(Receiver<Step>),
}

impl Lookahead {
    pub(super) fn next(self, max: usize) -> Option<(VariantReader<Metered>, VariantChunk)> {
        let (reader, chunk) = match self {
            Self::Level(reader) => step(reader, max),
            Self::Ahead(step) => step,
            Self::Reading(pending) => pending.recv().ok()?,
        };
        Some((reader, chunk?))
    }

    /// This reader, or `None` if it has ended.
    pub(super) fn unless_ended(self, max: usize, may_wait: bool) -> Option<Self> {
        let Self::Level(reader) = self else { return Some(self) };
        let ahead = if may_wait {
            let (sender, pending) = mpsc::channel();
            std::thread::spawn(move || drop(sender.send(step(reader, max))));
            match pending.recv_timeout(PATIENCE) {
                Err(RecvTimeoutError::Timeout) => return Some(Self::Reading(pending)),
                received => received.ok()?,
            }
        } else {
            step(reader, max)
        };
        ahead.1.is_some().then_some(Self::Ahead(ahead))
    }
}

fn step(mut reader: VariantReader<Metered>, max: usize) -> Step {
    let chunk = reader.next_chunk(max);
    (reader, chunk)
}
