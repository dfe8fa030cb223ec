//! A search that goes a slice at a time, and the loop that drives one.

use crate::{Grid, Halt, Run, Stats};

/// Where [`Descent::advance`](crate::Descent::advance) stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress {
    /// At a solution that it has not given before.
    Found(Grid),
    /// At the end of the steps that it was allowed.
    Paused,
    /// At the end of the search: there are no more solutions.
    Exhausted,
}

/// A few milliseconds of work at most, and usually some microseconds.
pub(super) const STEPS_PER_POLL: u64 = 256;

/// [`Descent::list`](crate::Descent::list), for any search that can `advance` by some steps and note its work.
pub(super) fn list(
    mut advance: impl FnMut(u64, &mut Stats) -> Progress,
    run: &mut Run,
    patience: u64,
    mut found: impl FnMut(&mut Run, &Grid) -> Result<(), Halt>,
) -> Result<bool, Halt> {
    let mut idle = 0;
    while idle < patience {
        match advance(STEPS_PER_POLL, run.stats_mut()) {
            Progress::Found(grid) => {
                found(run, &grid)?;
                idle = 0;
            }
            Progress::Paused => idle += STEPS_PER_POLL,
            Progress::Exhausted => return Ok(true),
        }
        run.poll()?;
    }
    Ok(false)
}
