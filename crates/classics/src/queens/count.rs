//! Counting every solution, with bitmasks, symmetry and threads.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::thread;

use crate::Error;
use crate::error::invalid;

/// Far beyond what one machine can finish, and small enough for the masks and the total to fit.
const LARGEST: usize = 27;

/// So many columns are filled in every way within milliseconds.
const UNWATCHED_COLUMNS: u32 = 11;

/// The number of solutions for `size` queens, counted on up to `threads` threads, and one a core at most.
///
/// The work is cut into parts, and `progress` hears how many are done, and of how many.
/// Each further queen takes about seven times as long.
pub fn count(size: usize, threads: usize, progress: impl Fn(usize, usize) + Sync) -> Result<u64, Error> {
    count_until(size, threads, &AtomicBool::new(false), progress)
}

/// The same as [`count`], but once any thread sets `stop` it soon ends with [`Error::Stopped`].
pub fn count_until(
    size: usize,
    threads: usize,
    stop: &AtomicBool,
    progress: impl Fn(usize, usize) + Sync,
) -> Result<u64, Error> {
    match size {
        1 => return Ok(1),
        2..=LARGEST => {}
        _ => return invalid!("solutions can be counted for 1 to {LARGEST} queens, not {size}"),
    }
    // Turning a board upside down pairs off the solutions, so half the openings are enough.
    let openings = (0..size).flat_map(|first| (0..size).map(move |second| (first, second)));
    let openings = Vec::from_iter(openings.filter(|&(first, second)| {
        first.abs_diff(second) > 1 && (first, second) < (size - 1 - first, size - 1 - second)
    }));
    let empty = Frontier { free_rows: (1 << size) - 1, rising: 0, falling: 0 };
    let (next, done, total) = (AtomicUsize::new(0), AtomicUsize::new(0), AtomicU64::new(0));
    let work = || {
        while let Some(&(first, second)) = openings.get(next.fetch_add(1, Relaxed)) {
            let Some(count) = empty.place(1 << first).place(1 << second).completions_until(stop) else {
                return;
            };
            total.fetch_add(2 * count, Relaxed);
            progress(done.fetch_add(1, Relaxed) + 1, openings.len());
        }
    };
    // More would add no speed, and could use up all the addresses that a cap on memory allows.
    let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    thread::scope(|scope| {
        for _ in 1..threads.min(cores).min(openings.len()) {
            // If the system refuses a thread, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    if done.into_inner() == openings.len() { Ok(total.into_inner()) } else { Err(Error::Stopped) }
}

/// What the queens so far mean for the next column, with a bit for each of its rows.
#[derive(Clone, Copy)]
struct Frontier {
    free_rows: u32,
    rising: u32,
    falling: u32,
}

impl Frontier {
    /// One column on, each diagonal has shifted by one row.
    fn place(self, row: u32) -> Self {
        Self {
            free_rows: self.free_rows ^ row,
            rising: (self.rising | row) >> 1,
            falling: (self.falling | row) << 1,
        }
    }

    fn safe_rows(self) -> u32 {
        self.free_rows & !(self.rising | self.falling)
    }

    fn completions_until(self, stop: &AtomicBool) -> Option<u64> {
        if self.free_rows.count_ones() <= UNWATCHED_COLUMNS {
            return (!stop.load(Relaxed)).then(|| self.completions());
        }
        let rows = (0..LARGEST).map(|row| 1 << row).filter(|row| self.safe_rows() & row != 0);
        rows.map(|row| self.place(row).completions_until(stop)).sum()
    }

    fn completions(self) -> u64 {
        let (mut untried, mut count) = (self.safe_rows(), 0);
        while untried != 0 {
            let lowest = untried & untried.wrapping_neg();
            untried ^= lowest;
            let next = self.place(lowest);
            count += if next.safe_rows() == 0 { u64::from(next.free_rows == 0) } else { next.completions() };
        }
        count
    }
}
