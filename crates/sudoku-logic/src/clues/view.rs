//! A condition as it stands on a board.

use sudoku_core::Candidates;

use crate::board::{Board, Choice};
use crate::conditions::{Condition, Conditions};
use crate::sentence::Part;
use crate::work::Work;
use crate::{Rating, Step};

pub(crate) struct View<'a> {
    pub(super) board: &'a Board,
    pub(super) conditions: &'a Conditions,
    pub(super) condition: &'a Condition,
    /// The candidates or the value of each of its cells.
    pub(super) values: Vec<Candidates>,
    /// How many of them are empty.
    pub(super) open: usize,
}

/// The first step that `find` makes of a condition, with this rating. The rating also tells the searches
/// apart: one that has failed on a condition is not run again until one of its cells changes.
pub(super) fn first_step(
    board: &Board,
    work: &mut Work,
    rating: Rating,
    find: impl Fn(&mut View, &mut Work) -> Option<Step>,
) -> Option<Step> {
    let conditions = board.conditions()?;
    for (index, condition) in conditions.all.iter().enumerate() {
        let marks = condition.cells.iter().map(|&cell| board.candidates(cell).len()).sum();
        if !work.spend(condition.cells.len()) {
            break;
        }
        if marks > 0 && *work.failed_at(rating, index) != marks {
            match find(&mut View::new(board, conditions, condition), work) {
                Some(step) => return Some(step.rated(rating)),
                None => *work.failed_at(rating, index) = marks,
            }
        }
    }
    None
}

impl<'a> View<'a> {
    pub(super) fn new(board: &'a Board, conditions: &'a Conditions, condition: &'a Condition) -> Self {
        let values = condition.cells.iter().map(|&cell| board.possible(cell)).collect();
        let open = condition.cells.iter().filter(|&&cell| !board.is_filled(cell)).count();
        Self { board, conditions, condition, values, open }
    }

    /// The empty cells, each with what `values` has for it.
    pub(super) fn open_cells(&self, values: &[Candidates]) -> impl Iterator<Item = (usize, Candidates)> {
        let all = self.condition.cells.iter().copied().zip(values.iter().copied());
        all.filter(|&(cell, _)| !self.board.is_filled(cell))
    }

    /// Forgets what earlier steps took from each cell, where the argument `holds` without that. It is then
    /// told in its simplest form, and a hint needs fewer steps before it.
    pub(super) fn loosen(&mut self, mut holds: impl FnMut(&[Candidates]) -> bool) {
        for (place, &cell) in self.condition.cells.iter().enumerate() {
            let (now, unmarked) = (self.values[place], self.board.unmarked(cell));
            self.values[place] = unmarked;
            if now != unmarked && !holds(&self.values) {
                self.values[place] = now;
            }
        }
    }

    /// `step` with its reason, resting on the cells that could not be loosened.
    pub(super) fn explain(&self, step: Step, cells: Vec<usize>, reason: Vec<Part>) -> Step {
        let narrow =
            self.open_cells(&self.values).filter(|&(cell, values)| values != self.board.unmarked(cell));
        step.because(cells, reason)
            .given(narrow.map(|(cell, _)| Choice::Cell(cell)))
            .using(self.condition.clues())
    }
}
