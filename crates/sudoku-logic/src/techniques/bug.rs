//! Bivalue universal graves. These steps hold only if the puzzle has one solution.
//!
//! In a grave every cell has two candidates, and every value two places in each house that lacks it.
//! The candidates that a solution leaves over are then a second solution.

use sudoku_core::Placement;

use crate::board::{Board, Choice};
use crate::sentence::Part::AnyCell;
use crate::sentence::sentence;
use crate::{Step, Technique};

pub(crate) fn find(board: &Board) -> Option<Step> {
    let guards: Vec<usize> = board.cells().filter(|&cell| board.candidates(cell).len() > 2).collect();
    let value = board.candidates(*guards.first()?).iter().find(|&value| is_spare(board, &guards, value))?;
    board.marks().all(|mark| board.is_free(mark.cell)).then_some(())?;
    let step = match guards[..] {
        [cell] => Step::placing(board, Technique::BugPlusOne, Placement { cell, value }),
        _ => Step::removing(board, Technique::BugTypeTwo, board.seen_by_all(guards.iter().copied(), value))?,
    };
    let reason = sentence![
        "Unless ",
        AnyCell(guards.clone()),
        " is ",
        value,
        ", every empty cell has two candidates and every value two places in each house. \
         Such a grid cannot have exactly one solution.",
    ];
    Some(step.because(guards, reason).given(board.cells().map(Choice::Cell)))
}

/// Whether taking `spare` from the guards leaves a grave.
fn is_spare(board: &Board, guards: &[usize], spare: u8) -> bool {
    let is_left = |cell: usize, value: u8| value != spare || guards.binary_search(&cell).is_err();
    let has_two =
        |cell: usize| board.candidates(cell).iter().filter(|&value| is_left(cell, value)).count() == 2;
    board.cells().all(|cell| board.candidates(cell).is_empty() || has_two(cell))
        && (board.choices_in_houses())
            .all(|(house, value)| board.spots(house, value).filter(|&cell| is_left(cell, value)).count() == 2)
}
