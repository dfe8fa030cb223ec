//! Solving, counting and checking a variant, all from one method of the solver.

use crate::{Count, Error, Outcome, Report, Request, Solver, Variant, Verdict};

/// With no clues, each of these is the solver's own method for a puzzle, which may be faster.
impl Variant {
    /// Has `solver` find one solution.
    pub fn solve(&self, solver: &dyn Solver, request: &Request) -> Result<Report<Outcome>, Error> {
        match self.clues() {
            [] => solver.solve(self.puzzle(), request),
            _ => Outcome::from_listing(|visit| solver.enumerate_variant(self, request, visit)),
        }
    }

    /// Has `solver` count solutions, and stop with [`Count::AtLeast`] on reaching `limit`.
    pub fn count(&self, solver: &dyn Solver, request: &Request, limit: u64) -> Result<Report<Count>, Error> {
        match self.clues() {
            [] => solver.count(self.puzzle(), request, limit),
            _ => Count::from_listing(limit, |visit| solver.enumerate_variant(self, request, visit)),
        }
    }

    /// Has `solver` find out whether there is exactly one solution.
    pub fn check(&self, solver: &dyn Solver, request: &Request) -> Result<Report<Verdict>, Error> {
        match self.clues() {
            [] => solver.check(self.puzzle(), request),
            _ => Verdict::from_listing(|visit| solver.enumerate_variant(self, request, visit)),
        }
    }
}
