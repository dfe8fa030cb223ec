//! The constraints of a puzzle. The variables are its cells, and their domains its candidates.

use sudoku_core::{Candidates, House, Puzzle};

/// A cell, or past those, a helper.
pub(crate) type Variable = usize;

/// A constraint on some variables.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Constraint {
    /// No two of these cells hold the same value.
    AllDifferent(Vec<usize>),
    /// One of these cells holds this value. With no cells, there is no solution.
    Appears(u8, Vec<usize>),
    /// These variables, each times its weight, have this total.
    Linear(Vec<(Variable, i32)>, i32),
    /// These variables hold one of these rows.
    Table(Vec<Variable>, Vec<Vec<i32>>),
    /// If the variable has this value, one of the others has the value beside it.
    Implies((Variable, i32), Vec<(Variable, i32)>),
}

/// The constraints that stand for one house.
pub(crate) fn constraints(puzzle: &Puzzle, house: &House) -> Vec<Constraint> {
    let domains = puzzle.candidates();
    let mut settled = Candidates::NONE;
    let mut constraints = Vec::new();
    for value in Candidates::all(puzzle.side()) {
        let places: Vec<usize> =
            house.cells().iter().copied().filter(|&cell| domains[cell].contains(value)).collect();
        match places[..] {
            [cell] if domains[cell].len() == 1 => settled |= domains[cell],
            _ => constraints.push(Constraint::Appears(value, places)),
        }
    }
    let is_open = |&cell: &usize| !(domains[cell] - settled).is_empty();
    let open: Vec<usize> = house.cells().iter().copied().filter(is_open).collect();
    if open.len() > 1 {
        constraints.insert(0, Constraint::AllDifferent(open));
    }
    constraints
}

#[cfg(test)]
mod tests {
    use super::Constraint::{AllDifferent, Appears};
    use super::*;

    #[test]
    fn a_given_is_left_out_only_when_no_other_cell_can_take_its_value() {
        let mut puzzle: Puzzle = "3.. ... ...".parse().unwrap();
        let first_row = |puzzle: &Puzzle| constraints(puzzle, &puzzle.rules().houses()[0]);
        assert_eq!(first_row(&puzzle)[0], AllDifferent(vec![0, 1, 2]));
        (1..3).for_each(|cell| puzzle.restrict(cell, Candidates::all(2)));
        let expected = [AllDifferent(vec![1, 2]), Appears(1, vec![1, 2]), Appears(2, vec![1, 2])];
        assert_eq!(first_row(&puzzle), expected);
    }
}
