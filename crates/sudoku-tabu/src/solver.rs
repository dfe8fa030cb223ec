//! The search behind the `Solver` trait.

use std::collections::HashSet;

use sudoku_core::{Engine, Halt, Puzzle, Reason, Run};

use crate::Walk;

/// The `tabu` solver: [local search](crate) on one thread.
///
/// It is incomplete. Only presolve can prove a puzzle unsolvable or a solution unique. Otherwise it
/// [gives up](Reason::GaveUp) after a number of moves that grows with the puzzle: a moment's worth
/// for 9×9, and hours' worth for a hard 36×36. Asked for several solutions, it starts afresh for
/// each, and gives up once it keeps meeting those that it has already shown.
///
/// It looks at the deadline every thousand moves.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Tabu;

impl Tabu {
    /// The solver.
    pub const fn new() -> Self {
        Self
    }
}

const MOVES_PER_POLL: u64 = 1000;

/// Known solutions in a row, after which a new one is not worth waiting for.
const MOST_REPEATS: u32 = 20;

impl Engine for Tabu {
    const NAME: &str = "tabu";

    fn search(&self, puzzle: &Puzzle, run: &mut Run) -> Result<(), Halt> {
        let mut walk = Walk::new(puzzle, run.request().seed());
        let placements = walk.cover().placements().len();
        run.encoded(placements, walk.cover().groups().len());
        let patience = (placements as u64).saturating_pow(3).max(100_000);

        let (mut shown, mut repeats, mut give_up_at) = (HashSet::new(), 0, patience);
        while repeats < MOST_REPEATS && walk.moves() < give_up_at {
            run.poll()?;
            let grid = walk.advance(MOVES_PER_POLL);
            run.stats_mut().moves = Some(walk.moves());
            match grid {
                Some(grid) if shown.insert(grid.clone()) => {
                    run.found(grid.values().to_vec())?;
                    (repeats, give_up_at) = (0, walk.moves().saturating_add(patience));
                }
                Some(_) => repeats += 1,
                None => {}
            }
        }
        Err(Reason::GaveUp.into())
    }
}

#[cfg(test)]
mod tests {
    use sudoku_core::{Outcome, Request, Rules, Solver, Verdict};

    use super::*;

    fn solve(puzzle: &Puzzle, request: &Request) -> Outcome {
        Tabu::new().solve(puzzle, request).unwrap().answer
    }

    #[test]
    fn every_list_of_houses_is_filled() {
        let diagonal = Rules::for_side(16).unwrap().with_house((0..16).map(|i| i * 17));
        for rules in [Rules::for_side(36), Rules::boxes(3, 4), Rules::latin(31), diagonal] {
            assert!(matches!(solve(&Puzzle::empty(rules.unwrap()), &Request::new()), Outcome::Solved(_)));
        }
    }

    #[test]
    fn the_seed_decides_the_solution() {
        let seeded = |seed| solve(&Puzzle::empty(Rules::classic()), &Request::new().with_seed(seed));
        assert_eq!(seeded(1), seeded(1));
        assert_ne!(seeded(1), seeded(2));
    }

    #[test]
    fn only_presolve_proves_anything() {
        let (impossible, unique) = ("1..2".parse().unwrap(), "1...".parse().unwrap());
        let raw = Request::new().with_presolve(false);
        assert_eq!(solve(&impossible, &Request::new()), Outcome::Unsolvable);
        assert_eq!(solve(&impossible, &raw), Outcome::Unknown(Reason::GaveUp));
        assert_eq!(Tabu::new().check(&unique, &raw).unwrap().answer, Verdict::Unknown(Reason::GaveUp));
    }

    #[test]
    fn two_solutions_show_that_there_are_several() {
        let verdict = Tabu::new().check(&Puzzle::empty(Rules::classic()), &Request::new()).unwrap().answer;
        assert!(matches!(verdict, Verdict::Multiple(first, second) if first != second));
    }
}
