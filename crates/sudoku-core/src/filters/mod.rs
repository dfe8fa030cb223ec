//! Propagation for variants: a filter for each kind of constraint, and a network that runs them.
//!
//! The state is a mask for each cell, so a filter has nothing to undo. Nothing is allocated once the
//! network is built.

mod automaton;
mod distinct;
mod domains;
mod filter;
mod mask;
mod matching;
mod network;
mod overlap;
mod sets;
mod sum;
mod table;

pub(crate) use mask::Mask;
pub(crate) use network::Network;
pub(crate) use overlap::OverlapFilter;
pub(crate) use sum::cliques;

use crate::model::Model;
use crate::{Candidates, Reason, Request};

/// Filters that run between two looks at the deadline.
const STEPS_PER_POLL: u64 = 256;

impl Model {
    /// What [`propagate`](crate::propagate) is to a puzzle: a model with the same solutions and fewer
    /// candidates, or `None` if there is no solution. It also gains the sums that follow from the
    /// totals of the houses.
    pub fn propagate(self) -> Option<Self> {
        self.propagate_within(&Request::new()).expect("nothing interrupts the default request")
    }

    /// The same, but it stops when `request` says so.
    pub(crate) fn propagate_within(mut self, request: &Request) -> Result<Option<Self>, Reason> {
        let mut network = Network::<u128>::new(&mut self);
        loop {
            match network.propagate(&mut { STEPS_PER_POLL }) {
                Some(Ok(())) => break,
                Some(Err(_)) => return Ok(None),
                None => request.interrupted().map_or(Ok(()), Err)?,
            }
        }
        let candidates: Vec<Candidates> = network.cells().iter().map(|mask| mask.candidates()).collect();
        Ok(self.narrowed(&candidates))
    }
}
