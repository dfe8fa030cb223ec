//! Values that a clue must hold.

use sudoku_core::{Candidates, Placement};

use super::statement::{statement, technique};
use super::view::View;
use super::wording;
use crate::area::sorted;
use crate::board::{Board, Choice};
use crate::conditions::{Condition, Shape, Way};
use crate::sentence::Part::{AnyCell, House};
use crate::sentence::sentence;
use crate::work::Work;
use crate::{Step, Technique};

/// The same as [`by_condition`], without the rule of 45.
pub(crate) fn by_clue(view: &mut View, work: &mut Work, is_worded: bool) -> Option<Step> {
    view.condition.is_clue().then(|| by_condition(view, work, is_worded))?
}

/// The cells cannot do without some value, so it leaves the cells that see all its places among them.
pub(super) fn by_condition(view: &mut View, work: &mut Work, is_worded: bool) -> Option<Step> {
    let (board, condition) = (view.board, view.condition);
    let places = |view: &View, values: &[Candidates], value| {
        sorted(view.open_cells(values).filter(|(_, values)| values.contains(value)).map(|(cell, _)| cell))
    };
    let mut is_needed = |values: &[Candidates], value| {
        let mut without = Vec::from_iter(values.iter().map(|&values| values - Candidates::single(value)));
        without.contains(&Candidates::NONE) || condition.narrow(Way::Exact, &mut without, work).is_none()
    };
    let filled = condition.cells.iter().filter(|&&cell| board.is_filled(cell));
    let placed = filled.fold(Candidates::NONE, |all, &cell| all | board.possible(cell));
    let name = if condition.is_clue() { Technique::RequiredValue } else { Technique::RuleOf45 };
    let (value, cells, step) = board.values().filter(|&value| !placed.contains(value)).find_map(|value| {
        let cells = places(view, &view.values, value);
        let step = Step::removing(board, name, board.seen_by_all(cells.iter().copied(), value))?;
        is_needed(&view.values, value).then_some((value, cells, step))
    })?;
    if !is_worded {
        return Some(step);
    }
    let holders = Vec::from_iter(view.values.iter().map(|values| values.contains(value)));
    view.loosen(|values| {
        values.iter().map(|values| values.contains(value)).eq(holders.iter().copied())
            && is_needed(values, value)
    });
    let reason = [
        statement(view),
        wording::combinations(view),
        sentence![
            " That takes ",
            value,
            " in ",
            AnyCell(cells),
            ", so no cell that sees them all can hold it."
        ],
    ];
    Some(view.explain(step, condition.cells.clone(), reason.concat()))
}

/// A house has some value only within a cage, which rules out the cage's combinations without it.
pub(crate) fn by_house(board: &Board, work: &mut Work) -> Option<Step> {
    let conditions = board.conditions()?;
    for condition in conditions.all.iter().filter(|condition| condition.is_clue()) {
        let Shape::Group(group) = &condition.shape else { continue };
        let Some(combinations) = &group.combinations else { continue };
        let open = condition.cells.iter().filter(|&&cell| !board.is_filled(cell));
        for house in sorted(open.flat_map(|&cell| board.rules().houses_of(cell)).copied()) {
            work.spend(board.side()).then_some(())?;
            let is_within =
                |&value: &u8| board.spots(house, value).all(|cell| condition.cells.contains(&cell));
            for value in board.missing(house).iter().filter(is_within) {
                let mut group = group.clone();
                group.combinations =
                    Some(combinations.iter().copied().filter(|set| set.contains(value)).collect());
                let narrower = Condition { shape: Shape::Group(group), ..condition.clone() };
                if let Some(step) =
                    without_combinations(&View::new(board, conditions, &narrower), house, value, work)
                {
                    return Some(step);
                }
            }
        }
    }
    None
}

fn without_combinations(view: &View, house: usize, value: u8, work: &mut Work) -> Option<Step> {
    let mut left = view.values.clone();
    view.condition.narrow(Way::Rough, &mut left, work)?;
    let gone = view.open_cells(&left).flat_map(|(cell, left)| {
        (view.board.candidates(cell) - left).iter().map(move |value| Placement { cell, value })
    });
    let step = Step::removing(view.board, technique(view), gone)?;
    let within = sentence![" It holds the ", value, " of ", House(house), ", which has no other place."];
    let reason = [statement(view), within, wording::combinations(view)].concat();
    let mut step = view.explain(step, view.condition.cells.clone(), reason);
    step.premises.push(Choice::House(house, value));
    Some(step)
}
