//! Pointing and claiming: a value whose places in one house all lie in another.

use sudoku_core::Placement;

use crate::board::{Board, Choice};
use crate::sentence::Part::{self, House};
use crate::sentence::sentence;
use crate::{Step, Technique};

/// `value` must go where `base` meets `cover`.
#[derive(Clone, Copy)]
struct Lock {
    base: usize,
    cover: usize,
    value: u8,
}

pub(crate) fn find(board: &Board, technique: Technique) -> Option<Step> {
    first_lock(board, technique == Technique::Claiming, |lock| {
        let Lock { base, value, .. } = lock;
        let step =
            Step::removing(board, technique, lock.excluded(board).map(|cell| Placement { cell, value }))?;
        let reason = [lock.describe(board), sentence!["."]].concat();
        Some(step.because(board.spots(base, value), reason).given([Choice::House(base, value)]))
    })
}

/// A lock that leaves the value one place in a third house like the first. It needs no pencil marks.
pub(crate) fn direct(board: &Board, technique: Technique) -> Option<Step> {
    first_lock(board, technique == Technique::DirectClaiming, |lock| {
        let Lock { base, cover, value } = lock;
        let touched = lock.excluded(board).flat_map(|cell| board.rules().houses_of(cell));
        touched.filter(|&&third| board.kind(third) == board.kind(base)).find_map(|&third| {
            let is_left = |&cell: &usize| board.holds(base, cell) || !board.holds(cover, cell);
            let mut left = board.spots(third, value).filter(is_left);
            let cell = left.next().filter(|_| left.next().is_none())?;
            let rest = sentence![". That leaves ", cell, " as its only place in ", House(third), "."];
            let step = Step::placing(board, technique, Placement { cell, value });
            Some(
                step.because(board.spots(base, value), [lock.describe(board), rest].concat())
                    .given([base, third].map(|house| Choice::House(house, value))),
            )
        })
    })
}

/// Pointing at cells that see every place, some of them by a clue such as a knight's move.
pub(crate) fn by_sight(board: &Board) -> Option<Step> {
    board.choices_in_houses().find_map(|(house, value)| {
        let places = board.spots(house, value);
        places.clone().find(|&cell| !board.extra_peers(cell).is_empty())?;
        let step = Step::removing(board, Technique::Pointing, board.seen_by_all(places.clone(), value))?;
        let reason = sentence![
            "In ",
            House(house),
            ", ",
            value,
            " fits only in ",
            places.clone().collect::<Vec<_>>(),
            ", so no cell that sees them all, by a house or by a clue, can hold it.",
        ];
        Some(step.because(places, reason).given([Choice::House(house, value)]))
    })
}

/// The first step that `visit` makes of a lock.
fn first_lock(board: &Board, from_lines: bool, visit: impl Fn(Lock) -> Option<Step>) -> Option<Step> {
    for base in board.houses().filter(|&base| board.is_line(base) == from_lines) {
        let crossings = board.crossings(base);
        for value in board.missing(base) {
            let places = board.places(base, value);
            for crossing in crossings.iter().filter(|crossing| (places - crossing.slots).is_empty()) {
                if !(board.places(crossing.other, value) - crossing.other_slots).is_empty()
                    && let Some(step) = visit(Lock { base, cover: crossing.other, value })
                {
                    return Some(step);
                }
            }
        }
    }
    None
}

impl Lock {
    fn excluded(self, board: &Board) -> impl Iterator<Item = usize> {
        board.spots(self.cover, self.value).filter(move |&cell| !board.holds(self.base, cell))
    }

    fn describe(self, board: &Board) -> Vec<Part> {
        let Self { base, cover, value } = self;
        let cells: Vec<usize> = board.spots(base, value).collect();
        sentence!["In ", House(base), ", ", value, " fits only in ", cells, ", which lie in ", House(cover)]
    }
}
