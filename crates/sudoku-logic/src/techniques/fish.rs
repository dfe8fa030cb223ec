//! X-Wing, Swordfish and Jellyfish: a value whose places in some lines lie in as many crossing lines.

use sudoku_core::Placement;

use super::combinations::Combinations;
use crate::board::{Board, Choice};
use crate::layout::Slots;
use crate::sentence::Part::Houses;
use crate::sentence::sentence;
use crate::work::Work;
use crate::{Step, Technique};

pub(crate) fn find(board: &Board, work: &mut Work, technique: Technique, size: usize) -> Option<Step> {
    // Slot n of a row is in column n, and slot n of a column is in row n.
    let (rows, columns) = (0, board.side());
    let lines =
        |first: usize, numbers: Slots| numbers.iter().map(move |number| first + usize::from(number - 1));
    // With fewer open rows, the other lines hold a smaller fish that does the same.
    let is_roomy =
        |&value: &u8| (0..board.side()).filter(|&row| board.missing(row).contains(value)).count() >= 2 * size;
    let mut searches =
        board.values().filter(is_roomy).flat_map(|value| [(value, rows, columns), (value, columns, rows)]);
    searches.find_map(|(value, first_base, first_cover)| {
        let places =
            board.values().zip(first_base..).map(|(number, line)| (number, board.places(line, value)));
        Combinations { count: size, union: size }.find(places, work, |bases, covers, _| {
            let outside = |cover| board.cells_at(cover, board.places(cover, value) - bases);
            let removed = lines(first_cover, covers).flat_map(outside).map(|cell| Placement { cell, value });
            let step = Step::removing(board, technique, removed)?;
            let bases = lines(first_base, bases);
            let reason = sentence![
                "In ",
                Houses(bases.clone().collect()),
                ", ",
                value,
                " fits only in ",
                Houses(lines(first_cover, covers).collect()),
                ", so it can go nowhere else in those.",
            ];
            let cells = bases.clone().flat_map(|base| board.spots(base, value));
            Some(step.because(cells, reason).given(bases.map(|base| Choice::House(base, value))))
        })
    })
}
