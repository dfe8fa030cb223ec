//! Watching a solver change the domains.

use std::fmt;

use backtrack::Step;
use sudoku_core::Candidates;

use crate::domains::Domains;

/// What a solver has just done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// It set up the domains. Plain backtracking has taken each given from its peers by then.
    Began,
    /// AC-3 revised an arc, and that removed a value.
    Revised(Removal),
    /// Forward checking removed a value.
    Pruned(Removal),
    /// The first AC-3 ended, with a value left in every cell.
    Consistent,
    /// The search took a step, or the solver came to its end.
    Stepped(Step<usize, u8>),
}

/// `cell` lost `value`, as that is all that `by` has left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Removal {
    /// The cell that lost a value.
    pub cell: usize,
    /// The value.
    pub value: u8,
    /// The peer that needs it.
    pub by: usize,
}

/// An action, and how things stand after it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Moment<'a> {
    /// What was done.
    pub action: Action,
    /// The values that each cell may still take.
    pub domains: &'a [Candidates],
    /// The index of the strategy that acted. Each has domains of its own.
    pub strategy: usize,
    /// The placements that stand.
    pub depth: usize,
    /// The placements tried so far by all strategies, plus one.
    pub nodes: u64,
    /// The arcs revised so far, whether or not that removed anything.
    pub revisions: u64,
}

type Watcher<'a> = &'a (dyn Fn(&Moment) + Sync);

/// [`Ac3`](crate::Ac3), [`Bts`](crate::Bts) or [`Backtrack`](crate::Backtrack), with someone who is
/// shown each [`Moment`]. It does the same work as the solver alone.
///
/// ```
/// use sudoku_core::{Request, Solver};
/// use sudoku_textbook::{Ac3, Moment, Watched};
///
/// let show = |moment: &Moment| println!("{:?} after {} revisions", moment.action, moment.revisions);
/// Watched::new(Ac3::new(), &show).solve(&".3.2..4..1..3.2.".parse()?, &Request::new())?;
/// # Ok::<(), sudoku_core::Error>(())
/// ```
pub struct Watched<'a, S> {
    pub(crate) solver: S,
    watcher: Watcher<'a>,
}

impl<'a, S> Watched<'a, S> {
    /// `solver`, watched by `watcher`.
    pub fn new(solver: S, watcher: Watcher<'a>) -> Self {
        Self { solver, watcher }
    }

    pub(crate) fn tally(&self) -> Tally<'a> {
        Tally { watcher: Some(self.watcher), ..Tally::default() }
    }
}

impl<S: fmt::Debug> fmt::Debug for Watched<'_, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Watched").field(&self.solver).finish_non_exhaustive()
    }
}

/// The work so far, and whoever is to hear of it.
#[derive(Default)]
pub(crate) struct Tally<'a> {
    watcher: Option<Watcher<'a>>,
    pub(crate) strategy: usize,
    pub(crate) depth: usize,
    pub(crate) placements: u64,
    pub(crate) revisions: u64,
}

impl Tally<'_> {
    #[inline]
    pub(crate) fn tell(&self, action: Action, domains: &Domains) {
        if let Some(watcher) = self.watcher {
            let Self { strategy, depth, placements, revisions, .. } = *self;
            watcher(&Moment {
                action,
                domains: domains.cells(),
                strategy,
                depth,
                nodes: placements + 1,
                revisions,
            });
        }
    }
}
