//! A value with one place, or a cell with one value.

use sudoku_core::Placement;

use crate::board::{Board, Choice};
use crate::sentence::Part::House;
use crate::sentence::sentence;
use crate::{Rating, Step, Technique};

// Boxes are listed last, and people look at them first.
fn boxes_first(board: &Board) -> impl Iterator<Item = usize> {
    let lines = 2 * board.side();
    (lines..board.houses().end).chain(0..lines)
}

pub(crate) fn full_house(board: &Board) -> Option<Step> {
    boxes_first(board).find_map(|house| {
        let value = board.missing(house).only()?;
        let cell = board.spots(house, value).next()?;
        let reason = sentence!["The last empty cell of ", House(house), " takes its last value."];
        Some(
            Step::placing(board, Technique::FullHouse, Placement { cell, value })
                .because([cell], reason)
                .given([Choice::Cell(cell)]),
        )
    })
}

pub(crate) fn hidden(board: &Board) -> Option<Step> {
    boxes_first(board).find_map(|house| {
        let (value, slot) = board
            .missing(house)
            .iter()
            .find_map(|value| Some((value, board.places(house, value).only()?)))?;
        let cell = board.cell_at(house, slot);
        let reason = sentence!["In ", House(house), ", ", value, " fits only in ", cell, "."];
        let step = Step::placing(board, Technique::HiddenSingle, Placement { cell, value });
        Some(
            step.rated(hidden_rating(board, house))
                .because([cell], reason)
                .given([Choice::House(house, value)]),
        )
    })
}

pub(crate) fn naked(board: &Board) -> Option<Step> {
    board.cells().find_map(|cell| {
        let value = board.candidates(cell).only()?;
        let reason = sentence!["Every other value is ruled out of ", cell, "."];
        Some(
            Step::placing(board, Technique::NakedSingle, Placement { cell, value })
                .because([cell], reason)
                .given([Choice::Cell(cell)]),
        )
    })
}

fn hidden_rating(board: &Board, house: usize) -> Rating {
    Technique::HiddenSingle.rating().plus(if board.is_line(house) { 3 } else { 0 })
}

/// Places hidden and naked singles that rate no higher than `allowance`, until there are none.
pub(crate) fn place_all(board: &mut Board, allowance: Rating) {
    let mut is_fruitful = true;
    while std::mem::take(&mut is_fruitful) {
        for house in board.houses() {
            let values =
                if hidden_rating(board, house) <= allowance { board.missing(house) } else { continue };
            for value in values {
                if let Some(slot) = board.places(house, value).only() {
                    board.place(Placement { cell: board.cell_at(house, slot), value });
                    is_fruitful = true;
                }
            }
        }
        for cell in board.cells().filter(|_| Technique::NakedSingle.rating() <= allowance) {
            if let Some(value) = board.candidates(cell).only() {
                board.place(Placement { cell, value });
                is_fruitful = true;
            }
        }
    }
}
