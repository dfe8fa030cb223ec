//! Hidden rectangles, which hold only if the puzzle has one solution.
//!
//! One corner has just x and y. The lines through the opposite corner have no place for x outside the
//! rectangle. If that corner were y, the four would be x and y in turn, and free to swap.

use sudoku_core::{Candidates, Placement};

use crate::board::{Board, Choice};
use crate::sentence::Part::Houses;
use crate::sentence::sentence;
use crate::step::Visit;
use crate::work::Work;
use crate::{Step, Technique};

/// The swap need only be open on `start`. A second solution is one whatever has been deduced since.
pub(super) fn find(start: &Board, board: &Board, work: &mut Work, visit: Visit) -> Option<Step> {
    let side = board.side();
    for near in board.pairs() {
        for x in board.candidates(near) {
            let (across, down) = (board.spots(near / side, x), board.spots(side + near % side, x));
            for sides in across.flat_map(|a| down.clone().map(move |b| [a, b])) {
                if !work.spend(4) {
                    return None;
                }
                if !sides.contains(&near)
                    && let Some(step) = rectangle(start, board, near, sides, x).and_then(&mut *visit)
                {
                    return Some(step);
                }
            }
        }
    }
    None
}

fn rectangle(start: &Board, board: &Board, near: usize, sides: [usize; 2], x: u8) -> Option<Step> {
    let (side, pair) = (board.side(), board.candidates(near));
    let (row, column) = (sides[1] / side, sides[0] % side);
    let (far, lines) = (row * side + column, [row, side + column]);
    let mut corners = [near, sides[0], sides[1], far];
    let count = |house, cells: [usize; 2]| cells.iter().filter(|&&cell| board.holds(house, cell)).count();
    let is_balanced = |&house: &usize| count(house, [near, far]) == 1 && count(house, sides) == 1;
    let holds = lines.iter().all(|&line| board.spots(line, x).all(|cell| corners.contains(&cell)))
        && corners.iter().all(|&cell| start.candidates(cell) & pair == pair && board.is_free(cell))
        && corners.iter().flat_map(|&cell| board.rules().houses_of(cell)).all(is_balanced);
    let y = (pair - Candidates::single(x)).only().filter(|_| holds)?;
    let step = Step::removing(
        board,
        Technique::HiddenRectangle,
        Some(Placement { cell: far, value: y }).filter(|&mark| board.has(mark)),
    )?;
    corners.sort_unstable();
    let reason = sentence![
        "If ",
        far,
        " were ",
        y,
        ", ",
        Houses(lines.to_vec()),
        " would have ",
        x,
        " in ",
        vec![sides[1], sides[0]],
        ", and ",
        near,
        " would be ",
        y,
        ". Swapping ",
        pair,
        " in those four cells would give a second solution.",
    ];
    let premises = lines.map(|line| Choice::House(line, x));
    Some(step.because(corners, reason).given(premises.into_iter().chain([Choice::Cell(near)])))
}
