//! W-Wing: two cells with the same two candidates, which cannot both take one of them.

use sudoku_core::Candidates;

use crate::board::{Board, Choice};
use crate::link::{Link, group};
use crate::sentence::Part::House;
use crate::sentence::sentence;
use crate::step::Visit;
use crate::work::Work;
use crate::{Step, Technique};

pub(super) fn find(board: &Board, work: &mut Work, visit: Visit) -> Option<Step> {
    let pairs: Vec<usize> = board.pairs().collect();
    for (index, &a) in pairs.iter().enumerate() {
        let both = board.candidates(a);
        work.spend(pairs.len());
        for &b in pairs[index + 1..].iter().filter(|&&b| board.candidates(b) == both && !board.sees(a, b)) {
            if !work.spend(4 * board.houses().len()) {
                return None;
            }
            if let Some(step) = both.iter().find_map(|x| wing(board, [a, b], x).and_then(&mut *visit)) {
                return Some(step);
            }
        }
    }
    None
}

fn wing(board: &Board, [a, b]: [usize; 2], x: u8) -> Option<Step> {
    let z = (board.candidates(a) - Candidates::single(x)).only()?;
    let step = Step::removing(board, Technique::WWing, board.seen_by_all([a, b].into_iter(), z))?;
    let is_emptied = |house| {
        board
            .spots(house, x)
            .all(|cell| cell != a && cell != b && (board.sees(a, cell) || board.sees(b, cell)))
    };
    let house = (board.houses().filter(|&house| board.missing(house).contains(x) && is_emptied(house)))
        .min_by_key(|&house| board.places(house, x).len())?;
    let reason = sentence![
        "If ",
        a,
        " and ",
        b,
        " were both ",
        x,
        ", it would have no place in ",
        House(house),
        ". So one of them is ",
        z,
        ", and no cell that sees both can be.",
    ];
    let (by_a, by_b): (Vec<usize>, _) = board.spots(house, x).partition(|&cell| board.sees(a, cell));
    let links = Link::alternating([
        group([a], z),
        group([a], x),
        group(by_a, x),
        group(by_b, x),
        group([b], x),
        group([b], z),
    ]);
    let premises = [Choice::Cell(a), Choice::Cell(b), Choice::House(house, x)];
    Some(step.because(board.spots(house, x).chain([a, b]), reason).given(premises).linked(links))
}
