//! What one clue, or one use of the rule of 45, rules out of its own cells.

use sudoku_core::{Candidates, Placement};

use super::view::{View, first_step};
use super::{required, statement, wording};
use crate::board::Board;
use crate::conditions::{Shape, Source, Way};
use crate::work::Work;
use crate::{Rating, Step};

/// One search of the conditions. The step has a reason only if the last argument asks for one.
pub(crate) type Look = fn(&mut View, &mut Work, bool) -> Option<Step>;

pub(crate) fn find(
    board: &Board,
    work: &mut Work,
    rating: Rating,
    is_worded: bool,
    look: Look,
) -> Option<Step> {
    first_step(board, work, rating, |view, work| look(view, work, is_worded))
}

/// What the filled cells of a clue show at a glance: its last cell, or the neighbours of a value.
pub(crate) const FILLED: Look = |view, work, is_worded| {
    let is_plain = match &view.condition.shape {
        Shape::Star(_) => view.board.is_filled(view.condition.cells[0]),
        Shape::Group(group) if group.combinations.is_none() => true,
        _ => view.open == 1,
    };
    (is_plain && view.condition.is_clue()).then(|| step(view, Way::Rough, work, is_worded))?
};

/// A lone innie or outie of one house.
pub(crate) const LONE_IN_A_HOUSE: Look = |view, work, is_worded| {
    let is_one_house = matches!(&view.condition.source, Source::Houses { houses, .. } if houses.len() == 1);
    (is_one_house && view.open == 1).then(|| step(view, Way::Rough, work, is_worded))?
};

/// A cage with one combination, a thermometer, or what one cell leaves its neighbours.
pub(crate) const SIMPLE: Look = |view, work, is_worded| {
    let is_simple = match &view.condition.shape {
        Shape::Group(group) => group.fitting(&view.values).nth(1).is_none(),
        Shape::Star(_) | Shape::Rising(_) => true,
        _ => false,
    };
    (is_simple && view.condition.is_clue()).then(|| step(view, Way::Rough, work, is_worded))?
};

/// A lone innie or outie of any houses.
pub(crate) const LONE: Look =
    |view, work, is_worded| (view.open == 1).then(|| step(view, Way::Rough, work, is_worded))?;

/// The values of a cage's combinations, or the least and the most of a sum.
pub(crate) const ROUGH: Look = |view, work, is_worded| {
    let is_rough = matches!(view.condition.shape, Shape::Group(_) | Shape::Sum(_));
    (is_rough && view.condition.is_clue()).then(|| step(view, Way::Rough, work, is_worded))?
};

/// Each way to fill a clue.
pub(crate) const EXACT: Look =
    |view, work, is_worded| view.condition.is_clue().then(|| step(view, Way::Exact, work, is_worded))?;

/// All that follows from up to `MOST` innies and outies.
pub(crate) fn innies<const MOST: usize>(view: &mut View, work: &mut Work, is_worded: bool) -> Option<Step> {
    if view.condition.is_clue() || view.open > MOST {
        return None;
    }
    let own = [Way::Rough, Way::Exact].into_iter().find_map(|way| step(view, way, work, is_worded));
    own.or_else(|| required::by_condition(view, work, is_worded))
}

pub(super) fn step(view: &mut View, way: Way, work: &mut Work, is_worded: bool) -> Option<Step> {
    let (board, condition) = (view.board, view.condition);
    let mut narrow = |values: &[Candidates]| {
        let mut left = values.to_vec();
        if condition.narrow(way, &mut left, work).is_none() {
            left.fill(Candidates::NONE);
        }
        left
    };
    let (left, technique) = (narrow(&view.values), statement::technique(view));
    let (first, only) = view.open_cells(&left).next().map(|(cell, values)| (cell, values.only()))?;
    let step = match only.filter(|_| view.open == 1 && condition.total().is_some()) {
        Some(value) => Step::placing(board, technique, Placement { cell: first, value }),
        None => {
            let gone = |(cell, left)| board.marks_in(cell, board.candidates(cell) - left);
            Step::removing(board, technique, view.open_cells(&left).flat_map(gone))?
        }
    };
    if !is_worded {
        return Some(step);
    }
    let gone = Vec::from_iter(view.values.iter().zip(&left).map(|(&before, &left)| before - left));
    view.loosen(|values| narrow(values).iter().zip(&gone).all(|(&left, &gone)| (left & gone).is_empty()));
    let reason = wording::reason(view, way, &narrow(&view.values), &step);
    let cells = match condition.shape {
        Shape::Star(_) => step.removed().iter().map(|mark| mark.cell).chain([condition.cells[0]]).collect(),
        _ => condition.cells.clone(),
    };
    Some(view.explain(step, cells, reason))
}
