//! The kernel's choice of how to run its rounds, from what the last ones did.

/// How to run a round.
#[derive(Clone, Copy)]
pub(crate) struct Pace {
    /// Passes of propagation. With fewer, more time goes on moving boards and on guesses; with more, on
    /// boards that have stopped changing.
    pub(crate) passes: usize,
    /// Whether to propagate both halves of a guess at once. That saves gathering the board and choosing
    /// the guess a second time, and searches the same tree.
    pub(crate) twins: bool,
}

/// What the rounds did since the pace was last set.
#[derive(Default)]
pub(crate) struct Trend {
    pub(crate) guesses: u32,
    /// Solutions, leaving out each puzzle's first.
    pub(crate) later_solutions: u32,
    /// Searches that had all the solutions that they wanted.
    pub(crate) cutoffs: u32,
}

impl Pace {
    pub(crate) const STEADY: Self = Self { passes: 3, twins: false };

    /// With `ordered`, the tree must stay the same, since it decides which solutions come first.
    pub(crate) fn after(trend: Trend, ordered: bool) -> Self {
        // Where solutions are dense, few guesses are wrong and little is left to propagate.
        let is_dense = !ordered && 16 * trend.later_solutions > trend.guesses;
        // A cutoff wastes every second half that is waiting.
        let twins = trend.guesses > 16 * trend.cutoffs;
        Self { passes: if is_dense { 2 } else { 3 }, twins }
    }
}
