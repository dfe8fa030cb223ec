//! Depth-first search that propagates at every node.

mod branching;
mod descent;
mod progress;
mod relay;
mod variant_search;
mod weights;

pub use descent::Descent;
pub use progress::Progress;
pub(crate) use variant_search::VariantSearch;

use crate::model::Model;
use crate::{Engine, Halt, HouseKind, Puzzle, Run};

/// The `prop` solver: recursive search that [propagates](crate::propagate) in full at every node.
///
/// It branches on the cell, or the value in a house, that has the fewest options for the dead ends
/// lately met there. Until it has a solution it starts over now and then, keeping what it has learnt,
/// so that an early bad guess cannot trap it. Nearly empty grids it fills in reading order. The seed
/// breaks ties. Propagation is its method, so turning presolve off changes nothing.
///
/// On a variant it has a filter for each kind of constraint, and adds the sums that the houses imply. If
/// that stalls, up to 16×16, two more searches take turns with it: one on 512 boards at once, which uses the
/// threads that the request allows, and one that learns clauses. Added houses make a variant too.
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
    const TAKES_VARIANTS: bool = true;

    fn search(&self, puzzle: &Puzzle, run: &mut Run) -> Result<(), Halt> {
        let has_regions =
            puzzle.rules().houses().last().is_some_and(|house| house.kind() == HouseKind::Region);
        if has_regions && puzzle.side() <= u16::BITS as usize {
            return relay::search::<u16>(puzzle.clone().into(), run);
        }
        Descent::new(puzzle, run.request().seed()).list(run, u64::MAX, |run, grid| run.show(grid)).map(drop)
    }

    fn search_model(&self, model: Model, run: &mut Run) -> Result<(), Halt> {
        if model.constraints().next().is_none() {
            self.search(model.puzzle(), run)
        } else if model.puzzle().side() <= u16::BITS as usize {
            relay::search::<u16>(model, run)
        } else {
            relay::search::<u128>(model, run)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::clue::{Cage, Sum};
    use crate::{Outcome, Request, Rules, Solver, Variant};

    #[test]
    fn empty_grids_need_few_dead_ends() {
        for rules in [Rules::for_side(36), Rules::for_side(30), Rules::latin(37)] {
            let report = Prop::new().solve(&Puzzle::empty(rules.unwrap()), &Request::new()).unwrap();
            assert!(matches!(report.answer, Outcome::Solved(_)));
            assert!(report.stats.conflicts < Some(100), "{:?}", report.stats);
        }
    }

    #[test]
    fn a_pigeonhole_in_a_variant_needs_no_search() {
        let mut puzzle = Puzzle::empty(Rules::classic());
        [72, 73, 75, 76, 78].into_iter().for_each(|cell| puzzle.restrict(cell, (1..=4).collect()));
        let variant = Variant::new(puzzle).with(Cage { cells: vec![0, 1, 2], total: Some(15) }).unwrap();
        let report = variant.solve(&Prop::new(), &Request::new()).unwrap();
        assert_eq!((report.answer, report.stats.nodes), (Outcome::Unsolvable, Some(1)));
    }

    #[test]
    fn an_unlikely_remainder_of_the_grid_is_seen() {
        // Four rows would need 180, and two sums of 12 cells leave the other 12 only 12.
        let sum =
            |first: usize| Sum { terms: (first..36).step_by(3).map(|cell| (cell, 1)).collect(), total: 84 };
        let variant =
            Variant::new(Puzzle::empty(Rules::classic())).with(sum(0)).unwrap().with(sum(1)).unwrap();
        let report = variant.solve(&Prop::new(), &Request::new()).unwrap();
        assert_eq!((report.answer, report.stats.nodes), (Outcome::Unsolvable, Some(1)));
    }

    #[test]
    fn the_seed_decides_the_solution() {
        let empty = Puzzle::empty(Rules::classic());
        let seeded = |seed| Prop::new().solve(&empty, &Request::new().with_seed(seed)).unwrap().answer;
        assert_eq!(seeded(1), seeded(1));
        assert_ne!(seeded(1), seeded(2));
    }
}
