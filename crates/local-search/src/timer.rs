//! A time limit that is cheap enough for an inner loop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// Ticks between two looks at the clock.
const TICKS: u32 = 256;

/// Tells a search when to stop.
#[derive(Clone, Debug)]
pub struct Timer {
    deadline: Option<Instant>,
    stops: Vec<Arc<AtomicBool>>,
    ticks: u32,
    has_run_out: bool,
}

impl Timer {
    /// A timer that runs out `limit` from now.
    pub fn new(limit: Duration) -> Self {
        Self { deadline: Instant::now().checked_add(limit), ..Self::unlimited() }
    }

    /// A timer that never runs out.
    pub fn unlimited() -> Self {
        Self { deadline: None, stops: Vec::new(), ticks: 0, has_run_out: false }
    }

    /// Also runs out once `stop` is set, which any thread may do. A timer may have several.
    #[must_use]
    pub fn with_stop(mut self, stop: Arc<AtomicBool>) -> Self {
        self.stops.push(stop);
        self
    }

    /// Whether time is left, by the clock.
    pub fn check(&mut self) -> bool {
        self.has_run_out = self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
            || self.stops.iter().any(|stop| stop.load(Relaxed));
        !self.has_run_out
    }

    /// Whether time is left. It reads the clock only now and then, so call it for each small piece of work.
    #[inline]
    pub fn tick(&mut self) -> bool {
        self.ticks = self.ticks.wrapping_add(1);
        if self.ticks.is_multiple_of(TICKS) { self.check() } else { !self.has_run_out }
    }

    /// Whether the timer has told anyone to stop.
    pub fn has_run_out(&self) -> bool {
        self.has_run_out
    }
}
