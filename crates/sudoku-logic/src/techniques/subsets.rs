//! Pairs, triples and quads: as many values as cells, within one house.

use sudoku_core::{Candidates, Placement};

use super::combinations::Combinations;
use crate::board::{Board, Choice};
use crate::layout::Slots;
use crate::sentence::Part::{self, House};
use crate::sentence::sentence;
use crate::work::Work;
use crate::{Step, Technique};

pub(crate) fn naked(board: &Board, work: &mut Work, technique: Technique, size: usize) -> Option<Step> {
    // The rest of a smaller house is a smaller hidden subset, which is easier.
    roomy_houses(board, 2 * size).find_map(|house| {
        Combinations { count: size, union: size }.find(board.contents(house), work, |slots, values, _| {
            let others = board.cells_at(house, Slots::all(board.side()) - slots);
            let step =
                Step::removing(board, technique, others.flat_map(|cell| board.marks_in(cell, values)))?;
            let cells = board.cells_at(house, slots);
            let listed: Vec<usize> = cells.clone().collect();
            let reason = sentence![
                "In ",
                House(house),
                ", ",
                listed,
                " can hold only ",
                values,
                ", so they use those values up."
            ];
            Some(step.because(cells.clone(), reason).given(cells.map(Choice::Cell)))
        })
    })
}

pub(crate) fn hidden(board: &Board, work: &mut Work, technique: Technique, size: usize) -> Option<Step> {
    // The rest of a smaller house is a naked subset, which is easier.
    find_hidden(board, work, size, 2 * size + 1, |house, values, slots| {
        let (cells, others) = (board.cells_at(house, slots), board.missing(house) - values);
        let step =
            Step::removing(board, technique, cells.clone().flat_map(|cell| board.marks_in(cell, others)))?;
        let reason = [describe(board, house, values, slots), sentence![", so nothing else can go there."]];
        Some(
            step.because(cells, reason.concat())
                .given(values.iter().map(|value| Choice::House(house, value))),
        )
    })
}

/// A hidden subset that leaves another value one place in the house. It needs no pencil marks.
pub(crate) fn direct(board: &Board, work: &mut Work, technique: Technique, size: usize) -> Option<Step> {
    find_hidden(board, work, size, size + 1, |house, values, slots| {
        (board.missing(house) - values).iter().find_map(|value| {
            let cell = board.cell_at(house, (board.places(house, value) - slots).only()?);
            let rest = sentence![". That leaves ", cell, " as the only place for ", value, "."];
            let reason = [describe(board, house, values, slots), rest].concat();
            Some(
                Step::placing(board, technique, Placement { cell, value })
                    .because(board.cells_at(house, slots), reason)
                    .given(values.iter().chain([value]).map(|value| Choice::House(house, value))),
            )
        })
    })
}

fn find_hidden(
    board: &Board,
    work: &mut Work,
    size: usize,
    room: usize,
    visit: impl Fn(usize, Candidates, Slots) -> Option<Step>,
) -> Option<Step> {
    roomy_houses(board, room).find_map(|house| {
        let places = board.missing(house).iter().map(|value| (value, board.places(house, value)));
        Combinations { count: size, union: size }
            .find(places, work, |values, slots, _| visit(house, values, slots))
    })
}

fn roomy_houses(board: &Board, room: usize) -> impl Iterator<Item = usize> {
    board.houses().filter(move |&house| board.missing(house).len() >= room)
}

fn describe(board: &Board, house: usize, values: Candidates, slots: Slots) -> Vec<Part> {
    sentence![
        "In ",
        House(house),
        ", ",
        values,
        " fit only in ",
        board.cells_at(house, slots).collect::<Vec<_>>()
    ]
}
