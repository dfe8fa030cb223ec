//! How far a long job has come.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

/// Counts the puzzles of a long job, for another thread to look at. Clones are the same counter, and
/// each job starts it again.
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<Counters>);

#[derive(Debug, Default)]
struct Counters {
    done: AtomicU64,
    /// The size of the job, in bytes or in puzzles. It is 0 if that is not known.
    size: AtomicU64,
    /// How much of that size has been taken up, and the puzzles that were in it.
    taken: AtomicU64,
    puzzles_taken: AtomicU64,
}

impl Progress {
    /// A counter at 0.
    pub fn new() -> Self {
        Self::default()
    }

    /// The puzzles that are finished.
    pub fn done(&self) -> u64 {
        self.0.done.load(Relaxed)
    }

    /// The number of puzzles in all. For files it is a guess from the bytes so far, and a pipe has none.
    pub fn total(&self) -> Option<u64> {
        let [size, taken, puzzles] =
            [&self.0.size, &self.0.taken, &self.0.puzzles_taken].map(|n| n.load(Relaxed));
        (size > 0 && taken > 0).then(|| (size as f64 / taken as f64 * puzzles as f64).round() as u64)
    }

    pub(crate) fn start(&self, size: Option<u64>) {
        [&self.0.done, &self.0.taken, &self.0.puzzles_taken].iter().for_each(|count| count.store(0, Relaxed));
        self.0.size.store(size.unwrap_or(0), Relaxed);
    }

    pub(crate) fn take(&self, size: u64, puzzles: u64) {
        self.0.taken.fetch_add(size, Relaxed);
        self.0.puzzles_taken.fetch_add(puzzles, Relaxed);
    }

    pub(crate) fn finish(&self, puzzles: u64) {
        self.0.done.fetch_add(puzzles, Relaxed);
    }
}
