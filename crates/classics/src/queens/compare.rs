//! Comparing the methods: over many random starts, and against the clock.

use std::time::{Duration, Instant};

use local_search::Random;

use super::{Attempt, Settings};
use crate::Error;
use crate::error::invalid;

/// How one method did on one size.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Measurement {
    /// The number of queens.
    pub size: usize,
    /// The number of runs.
    pub runs: u32,
    /// The mean time of a run, solved or not.
    pub mean_time: Duration,
    /// The mean of the attacking pairs that the runs ended with.
    pub mean_conflicts: f64,
    /// The share of runs that ended in a solution, from 0 to 100.
    pub solved_percent: f64,
}

/// Runs `settings` on `size` queens `runs` times, and calls `progress` after each.
///
/// Every run has its own seed, drawn from `seed`. So methods that begin with a random board get the same boards.
pub fn measure(
    settings: &Settings,
    size: usize,
    runs: u32,
    seed: u64,
    mut progress: impl FnMut(),
) -> Result<Measurement, Error> {
    measure_each(settings, size, runs, seed, |_, _, _| progress())
}

/// The same, and shows `visit` each run: its number from 1, its seed, and how it ended.
pub(super) fn measure_each(
    settings: &Settings,
    size: usize,
    runs: u32,
    seed: u64,
    mut visit: impl FnMut(u32, u64, &Attempt),
) -> Result<Measurement, Error> {
    if runs == 0 {
        return invalid!("there must be at least one run");
    }
    let (mut seeds, mut time, mut conflicts, mut solved) = (Random::new(seed), Duration::ZERO, 0.0, 0);
    for run in 1..=runs {
        let seed = seeds.next_seed();
        let attempt = settings.clone().with_seed(seed).solve(size)?;
        time += attempt.time;
        conflicts += attempt.conflicts as f64;
        solved += u32::from(attempt.conflicts == 0);
        visit(run, seed, &attempt);
    }
    Ok(Measurement {
        size,
        runs,
        mean_time: time / runs,
        mean_conflicts: conflicts / f64::from(runs),
        solved_percent: 100.0 * f64::from(solved) / f64::from(runs),
    })
}

/// The largest size that `settings` solved within `budget`, and how long that took.
///
/// A run that ends with conflicts is followed by another, while the budget lasts. The size doubles
/// from 4 until one fails, and then the gap is halved until it is within 5%. `progress` hears each
/// size before it is tried. Luck plays a part, so a larger size may be solved another time.
pub fn largest_solved(
    settings: &Settings,
    budget: Duration,
    seed: u64,
    mut progress: impl FnMut(usize),
) -> Result<Option<(usize, Duration)>, Error> {
    let (mut size, mut largest, mut too_large) = (4, None, None);
    loop {
        progress(size);
        match time_to_solve(settings, size, budget, seed)? {
            Some(time) => largest = Some((size, time)),
            None => too_large = Some(size),
        }
        size = match (largest, too_large) {
            (Some((low, _)), None) => 2 * low,
            (Some((low, _)), Some(high)) if high - low > (low / 20).max(1) => low.midpoint(high),
            _ => return Ok(largest),
        };
    }
}

fn time_to_solve(
    settings: &Settings,
    size: usize,
    budget: Duration,
    seed: u64,
) -> Result<Option<Duration>, Error> {
    let (began, mut seeds) = (Instant::now(), Random::new(seed));
    while let Some(left) = budget.checked_sub(began.elapsed()) {
        match settings.clone().with_seed(seeds.next_seed()).with_timeout(left).solve(size) {
            Ok(attempt) if attempt.conflicts == 0 => {
                return Ok(Some(began.elapsed()).filter(|&time| time <= budget));
            }
            Ok(_) => {}
            Err(Error::TooLarge(_)) => break,
            Err(error) => return Err(error),
        }
    }
    Ok(None)
}
