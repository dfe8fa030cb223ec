//! What every filter does.

use super::domains::{Domains, Failure};
use crate::model::Peers;

/// Takes away candidates that one constraint rules out.
pub(super) trait Filter<M> {
    /// The cells whose changes wake it.
    fn cells(&self) -> &[usize];

    /// About how long a run takes, in runs of the simplest filter.
    fn steps(&self) -> u64 {
        1
    }

    /// It may miss things while cells are open, but must fail, or empty a cell, if they are all solved
    /// and break the constraint. Its own changes wake it again.
    ///
    /// No cell is empty when it starts, and no solved cell's value is left in a peer.
    fn run(&mut self, domains: &mut Domains<M>, peers: &Peers) -> Result<(), Failure>;
}
