//! Deductions that need no guess, run to a fixed point.
//!
//! A change to a cell queues the work that it may enable. Cheap work always goes first.

mod groups;
mod locked;
mod matching;
mod propagator;
mod singles;
mod worklist;

pub(crate) use groups::Groups;
pub(crate) use propagator::{Conflict, Propagator};

use crate::{Puzzle, Reason, Request};

/// Removes the candidates that the rules exclude, and gives `None` if that proves there is no solution.
///
/// It applies naked singles, hidden singles, locked candidates and matching (Régin's filter for
/// all-different, which finds naked and hidden subsets of every size) until none removes anything.
/// The result has exactly the solutions that `puzzle` has.
///
/// ```
/// use sudoku_core::{Puzzle, propagate};
///
/// let puzzle: Puzzle = "... ..2 .31".parse()?;
/// let grid = propagate(&puzzle).and_then(|reduced| reduced.to_grid()).unwrap();
/// assert_eq!(grid.values(), [1, 2, 3, 3, 1, 2, 2, 3, 1]);
/// assert_eq!(propagate(&"1..2".parse()?), None);
/// # Ok::<(), sudoku_core::Error>(())
/// ```
pub fn propagate(puzzle: &Puzzle) -> Option<Puzzle> {
    propagate_within(puzzle, &Request::new()).expect("nothing interrupts the default request")
}

/// Steps between two looks at the deadline. The dearest step takes under a millisecond.
const STEPS_PER_POLL: usize = 128;

/// The same, but it stops when `request` says so.
pub(crate) fn propagate_within(puzzle: &Puzzle, request: &Request) -> Result<Option<Puzzle>, Reason> {
    let mut propagator = Propagator::new(puzzle);
    loop {
        for _ in 0..STEPS_PER_POLL {
            match propagator.step() {
                Some(Ok(())) => {}
                Some(Err(_)) => return Ok(None),
                None => {
                    return Ok(
                        Puzzle::from_candidates(puzzle.rules().clone(), propagator.cells().to_vec()).ok()
                    );
                }
            }
        }
        request.interrupted().map_or(Ok(()), Err)?;
    }
}

impl Propagator<'_> {
    /// Does the cheapest piece of queued work. At a fixed point there is none.
    #[inline]
    pub(crate) fn step(&mut self) -> Option<Result<(), Conflict>> {
        if let Some(group) = self.for_singles.pop() {
            Some(self.single(group))
        } else if let Some(group) = self.for_locked_candidates.pop() {
            Some(self.locked_candidates(group))
        } else {
            self.for_matching.pop().map(|house| self.filter_by_matching(house))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rules;

    /// An empty 9×9 in which each of `cells` may hold only `values`.
    fn marked(cells: impl IntoIterator<Item = usize>, values: impl IntoIterator<Item = u8>) -> Puzzle {
        let (mut puzzle, values) = (Puzzle::empty(Rules::classic()), values.into_iter().collect());
        cells.into_iter().for_each(|cell| puzzle.restrict(cell, values));
        puzzle
    }

    fn cells_without(value: u8, puzzle: &Puzzle) -> Vec<usize> {
        let reduced = propagate(puzzle).unwrap();
        (0..81).filter(|&cell| !reduced.candidates()[cell].contains(value)).collect()
    }

    #[test]
    fn a_naked_single_leaves_its_peers() {
        assert_eq!(cells_without(1, &marked([40], [1])), Rules::classic().peers(40));
    }

    #[test]
    fn a_hidden_single_is_placed() {
        assert_eq!(propagate(&marked(1..9, 2..=9)).unwrap().candidates()[0].only(), Some(1));
    }

    #[test]
    fn a_value_locked_in_an_overlap_leaves_the_other_house() {
        let expected = [3, 4, 5, 6, 7, 8, 9, 10, 11, 18, 19, 20];
        assert_eq!(cells_without(1, &marked(3..9, 2..=9)), expected);
        assert_eq!(cells_without(1, &marked([9, 10, 11, 18, 19, 20], 2..=9)), expected);
    }

    #[test]
    fn matching_finds_subsets_and_pigeonholes() {
        assert_eq!(cells_without(1, &marked([0, 1, 3, 6], 1..=4)), [2, 4, 5, 7, 8]);
        assert_eq!(propagate(&marked([0, 1, 3, 4, 6], 1..=4)), None);
    }

    #[test]
    fn an_empty_cell_has_no_solution() {
        assert_eq!(propagate(&marked([7], [])), None);
    }

    #[test]
    fn clashing_givens_have_no_solution() {
        assert_eq!(propagate(&marked([0, 8], [5])), None);
    }

    #[test]
    fn propagation_stops_when_told_to() {
        let late = Request::new().with_deadline(std::time::Instant::now());
        assert_eq!(propagate_within(&Puzzle::empty(Rules::latin(100).unwrap()), &late), Err(Reason::Timeout));
    }
}
