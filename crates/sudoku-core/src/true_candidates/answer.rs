//! What is known of each candidate.

use crate::{Candidates, Count, Reason};

/// The answer of [`Variant::true_candidates`](crate::Variant::true_candidates).
///
/// Each value of each cell is [confirmed](Self::confirmed), [open](Self::open), or else proved impossible.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TrueCandidates {
    pub(super) confirmed: Vec<Candidates>,
    pub(super) open: Vec<Candidates>,
    /// The candidates whose count is neither exact nor at the limit.
    pub(super) unfinished: Vec<Candidates>,
    /// For each cell and then each value, the solutions found, up to the limit.
    pub(super) counts: Vec<u64>,
    pub(super) limit: u64,
    pub(super) solutions: Count,
    pub(super) stopped: Option<Reason>,
}

impl TrueCandidates {
    /// For each cell, the values that it has in a solution which the checker has passed.
    pub fn confirmed(&self) -> &[Candidates] {
        &self.confirmed
    }

    /// For each cell, the values that are neither confirmed nor ruled out. There are none unless the
    /// search was [stopped](Self::stopped).
    pub fn open(&self) -> &[Candidates] {
        &self.open
    }

    /// The solutions in which `cell` holds `value`: exactly so many, at least the limit, or those found
    /// before the search was stopped.
    ///
    /// # Panics
    /// If there is no such cell, or no such value.
    pub fn count(&self, cell: usize, value: u8) -> Count {
        let side = self.counts.len() / self.confirmed.len();
        let found = self.counts[cell * side..][..side][usize::from(value) - 1];
        match self.stopped {
            _ if found == self.limit => Count::AtLeast(found),
            Some(reason) if self.unfinished[cell].contains(value) => Count::Unknown(found, reason),
            _ => Count::Exactly(found),
        }
    }

    /// The solutions of the whole puzzle, counted to 2.
    pub fn solutions(&self) -> Count {
        self.solutions
    }

    /// Why the search ended before it was done, if it did.
    pub fn stopped(&self) -> Option<Reason> {
        self.stopped
    }
}
