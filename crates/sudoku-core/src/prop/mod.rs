//! Depth-first search that propagates at every node.

mod branching;
mod descent;

pub use descent::{Descent, Progress};

use crate::{Engine, Halt, Puzzle, Run};

/// The `prop` solver: recursive search that [propagates](crate::propagate) in full at every node.
///
/// It branches on the cell, or the value in a house, that has the fewest options for the dead ends
/// lately met there. Until it has a solution it starts over now and then, keeping what it has learnt,
/// so that an early bad guess cannot trap it. Nearly empty grids it fills in reading order. The seed
/// breaks ties. Propagation is its method, so turning presolve off changes nothing.
///
/// It notices the deadline within milliseconds.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Prop;

impl Prop {
    /// The solver.
    pub const fn new() -> Self {
        Self
    }
}

impl Engine for Prop {
    const NAME: &str = "prop";
    const PRESOLVES: bool = false;

    fn search(&self, puzzle: &Puzzle, run: &mut Run) -> Result<(), Halt> {
        Descent::new(puzzle, run.request().seed()).list(run, u64::MAX, |run, grid| run.show(grid)).map(drop)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Outcome, Request, Rules, Solver};

    #[test]
    fn empty_grids_need_few_dead_ends() {
        for rules in [Rules::for_side(36), Rules::for_side(30), Rules::latin(37)] {
            let report = Prop::new().solve(&Puzzle::empty(rules.unwrap()), &Request::new()).unwrap();
            assert!(matches!(report.answer, Outcome::Solved(_)));
            assert!(report.stats.conflicts < Some(100), "{:?}", report.stats);
        }
    }

    #[test]
    fn the_seed_decides_the_solution() {
        let empty = Puzzle::empty(Rules::classic());
        let seeded = |seed| Prop::new().solve(&empty, &Request::new().with_seed(seed)).unwrap().answer;
        assert_eq!(seeded(1), seeded(1));
        assert_ne!(seeded(1), seeded(2));
    }
}
