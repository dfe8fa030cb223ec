//! Empty Rectangle: a value's places in a box lie in two lines, and a third line has two places for it.

use sudoku_core::Placement;

use crate::board::{Board, Choice};
use crate::link::{Link, group};
use crate::sentence::Part::House;
use crate::sentence::sentence;
use crate::step::Visit;
use crate::work::Work;
use crate::{Step, Technique};

pub(super) fn find(board: &Board, work: &mut Work, visit: Visit) -> Option<Step> {
    for (house, value) in board.choices_in_houses().filter(|&(house, _)| !board.is_line(house)) {
        let (places, crossings) = (board.places(house, value), board.crossings(house));
        if !work.spend(crossings.len().pow(2)) {
            break;
        }
        let arms =
            crossings.iter().filter(|arm| board.is_line(arm.other) && !(places - arm.slots).is_empty());
        for (near, far) in arms.clone().flat_map(|near| arms.clone().map(move |far| (near, far))) {
            if board.kind(near.other) != board.kind(far.other)
                && (places - near.slots - far.slots).is_empty()
                && let Some(step) = with_arms(board, house, value, [near.other, far.other], visit)
            {
                return Some(step);
            }
        }
    }
    None
}

fn with_arms(board: &Board, house: usize, value: u8, [near, far]: [usize; 2], visit: Visit) -> Option<Step> {
    let outside = |line| board.spots(line, value).filter(move |&cell| !board.holds(house, cell));
    outside(near).find_map(|foot| {
        let line =
            *board.rules().houses_of(foot).iter().find(|&&line| board.kind(line) == board.kind(far))?;
        let top = board
            .spots(line, value)
            .find(|&cell| cell != foot)
            .filter(|_| board.places(line, value).len() == 2)?;
        let removed =
            outside(far).filter(|&cell| board.sees(cell, top)).map(|cell| Placement { cell, value });
        let step = Step::removing(board, Technique::EmptyRectangle, removed)?;
        let reason = sentence![
            "In ",
            House(house),
            ", ",
            value,
            " fits only in ",
            House(near),
            " and ",
            House(far),
            ". If it is not in ",
            top,
            ", ",
            House(line),
            " has it in ",
            foot,
            ", so ",
            House(house),
            " has it in ",
            House(far),
            ". Either rules out what is removed.",
        ];
        let (near_arm, far_arm) = board.spots(house, value).partition(|&cell| board.holds(near, cell));
        let links =
            Link::alternating([vec![top], vec![foot], near_arm, far_arm].map(|cells| group(cells, value)));
        let premises = [house, line].map(|house| Choice::House(house, value));
        visit(
            step.because(board.spots(house, value).chain([foot, top]), reason).given(premises).linked(links),
        )
    })
}
