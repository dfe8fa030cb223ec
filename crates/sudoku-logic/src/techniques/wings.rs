//! XY-Wing and XYZ-Wing: whichever value a pivot takes, one of a few cells holds the same value.

use sudoku_core::Candidates;

use crate::board::{Board, Choice};
use crate::link::{Link, group};
use crate::sentence::Part::AnyCell;
use crate::sentence::sentence;
use crate::work::Work;
use crate::{Step, Technique};

/// The pivot has `width` candidates: x and y, and for an XYZ-Wing also z.
pub(crate) fn find(board: &Board, work: &mut Work, technique: Technique, width: usize) -> Option<Step> {
    let pivots = board.cells().filter(|&cell| board.candidates(cell).len() == width);
    for pivot in pivots {
        let (middle, peers) = (board.candidates(pivot), board.rules().peers(pivot));
        let is_wing = |values: Candidates| (values & middle).len() == width - 1 && values.len() == 2;
        let wings: Vec<usize> = peers
            .iter()
            .chain(board.extra_peers(pivot))
            .copied()
            .filter(|&peer| is_wing(board.candidates(peer)))
            .collect();
        if !work.spend(peers.len() + wings.len().pow(2)) {
            break;
        }
        for (first, second) in wings.iter().flat_map(|&a| wings.iter().map(move |&b| (a, b))) {
            let (a, b) = (board.candidates(first), board.candidates(second));
            let (Some(x), Some(y), Some(z)) = ((a - b).only(), (b - a).only(), (a & b).only()) else {
                continue;
            };
            if !(middle.contains(x) && middle.contains(y)) {
                continue;
            }
            let holders = &[first, second, pivot][..width];
            let Some(step) = Step::removing(board, technique, board.seen_by_all(holders.iter().copied(), z))
            else {
                continue;
            };
            let reason = sentence![
                "If ",
                pivot,
                " is ",
                x,
                " then ",
                first,
                " is ",
                z,
                ", and if it is ",
                y,
                " then ",
                second,
                " is ",
                z,
                ". So ",
                AnyCell(holders.to_vec()),
                " is ",
                z,
                ", and no cell that sees them all can be.",
            ];
            let links = [(first, x), (second, y)].into_iter().flat_map(|(wing, value)| {
                [
                    Link::weak(group([pivot], value), group([wing], value)),
                    Link::strong(group([wing], value), group([wing], z)),
                ]
            });
            let cells = [pivot, first, second];
            return Some(step.because(cells, reason).given(cells.map(Choice::Cell)).linked(links));
        }
    }
    None
}
