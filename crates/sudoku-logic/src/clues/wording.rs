//! Why a condition rules out what it does.

use sudoku_core::Candidates;
use sudoku_core::clue::Clue;

use super::statement::{clue, statement};
use super::view::View;
use crate::Step;
use crate::area::sorted;
use crate::conditions::{Shape, Way};
use crate::sentence::Part::{self, AnyCell, AnyValue, Text};
use crate::sentence::{joined, sentence};

/// More combinations, or more changed cells, are not listed.
const MOST_LISTED: usize = 6;

/// The reason for `step`, by which the view's cells keep only what is `left`.
pub(super) fn reason(view: &View, way: Way, left: &[Candidates], step: &Step) -> Vec<Part> {
    let condition = view.condition;
    let so = |lead: Vec<Part>| [lead, outcome(view, left, step), sentence!["."]].concat();
    let rest = match (&condition.shape, step.placed()) {
        _ if left.contains(&Candidates::NONE) => sentence![" Its cells cannot be filled that way."],
        (_, Some(_)) if condition.cells.len() == 1 => Vec::new(),
        (_, Some(mark)) => sentence![" The filled cells leave ", mark.value, " for ", mark.cell, "."],
        (Shape::Only(_), _) => Vec::new(),
        (Shape::Star(_), _) if view.values[0].len() > MOST_LISTED => {
            so(sentence![" Whatever ", condition.cells[0], " is, "])
        }
        (Shape::Star(_), _) => {
            so(sentence![" Since ", condition.cells[0], " is ", AnyValue(view.values[0]), ", "])
        }
        (Shape::Rising(_), _) => so(sentence![" To leave room for the cells before and after, "]),
        (Shape::Sum(_), _) if way == Way::Rough => {
            so(sentence![" Given the least and the most that the other cells can hold, "])
        }
        (Shape::Group(group), _) if way == Way::Rough && group.combinations.is_none() => {
            sentence![
                " It already has ",
                Candidates::from_iter(step.removed().iter().map(|mark| mark.value)),
                "."
            ]
        }
        (Shape::Group(_), _) => match combinations(view) {
            listed if way == Way::Rough && !listed.is_empty() => listed,
            listed => [listed, so(sentence![" However the cells are filled, "])].concat(),
        },
        _ => [crusts(view, left, step), so(sentence![" However the cells are filled, "])].concat(),
    };
    [statement(view), rest].concat()
}

/// A sentence that lists the combinations that fit, if it is a group with a few.
pub(super) fn combinations(view: &View) -> Vec<Part> {
    let Shape::Group(group) = &view.condition.shape else { return Vec::new() };
    let sets = Vec::from_iter(group.fitting(&view.values));
    let open = Vec::from_iter(view.open_cells(&view.values).map(|(cell, _)| cell));
    let filled = view.condition.cells.iter().filter(|&&cell| view.board.is_filled(cell));
    let placed = filled.fold(Candidates::NONE, |all, &cell| all | view.board.possible(cell));
    let (lead, apart, sign) = match group.total {
        _ if sets.is_empty() || sets.len() > MOST_LISTED => return Vec::new(),
        Some(total) if !placed.is_empty() => {
            let left = total - placed.iter().map(i32::from).sum::<i32>();
            (sentence![Text(format!(" That leaves {left} for ")), open, ", where only "], placed, "+")
        }
        total => (sentence![" Only "], Candidates::NONE, if total.is_some() { "+" } else { "-" }),
    };
    let written = sets.iter().map(|&set| {
        Vec::from_iter((set - apart).iter().map(|value| sentence![value])).join(&Part::from(sign))
    });
    [lead, joined(written.collect(), " or "), sentence![" can fit."]].concat()
}

/// Where a sandwich can still have its least and its greatest value, if the step narrows that.
fn crusts(view: &View, left: &[Candidates], step: &Step) -> Vec<Part> {
    let crusts = [1, view.board.side() as u8].into_iter().filter(|&value| {
        matches!(clue(view), Some(Clue::Sandwich(_))) && step.removed().iter().any(|mark| mark.value == value)
    });
    let each = crusts.filter_map(|value| {
        let places = view.open_cells(left).filter(|(_, values)| values.contains(value));
        let places = sorted(places.map(|(cell, _)| cell));
        (!places.is_empty()).then(|| sentence![value, " in ", AnyCell(places)])
    });
    match Vec::from_iter(each) {
        each if each.is_empty() => Vec::new(),
        each => {
            [sentence![" Such a filling fits only with "], joined(each, ", and "), sentence!["."]].concat()
        }
    }
}

/// What becomes of the cells that the step changes: `r1c1 is at least 6, and r1c2 and r1c3 are not 4`.
fn outcome(view: &View, left: &[Candidates], step: &Step) -> Vec<Part> {
    let mut alike: Vec<(Vec<usize>, Vec<Part>)> = Vec::new();
    for ((cell, before), (_, left)) in view.open_cells(&view.values).zip(view.open_cells(left)) {
        let gone: Candidates =
            step.removed().iter().filter(|mark| mark.cell == cell).map(|mark| mark.value).collect();
        if gone.is_empty() || before == left {
            continue;
        }
        let phrase = phrase(view, left, gone - left);
        match alike.iter_mut().find(|(_, known)| *known == phrase) {
            Some((cells, _)) => cells.push(cell),
            None => alike.push((vec![cell], phrase)),
        }
    }
    if alike.len() > MOST_LISTED {
        return sentence!["none of the removed candidates can be used"];
    }
    let clause = |(cells, phrase): (Vec<usize>, Vec<Part>)| {
        let verb = if cells.len() == 1 { " is " } else { " are " };
        [sentence![sorted(cells), verb], phrase].concat()
    };
    joined(alike.into_iter().map(clause).collect(), ", and ")
}

fn phrase(view: &View, left: Candidates, gone: Candidates) -> Vec<Part> {
    let (least, most) = (left.first().unwrap_or(0), left.iter().last().unwrap_or(0));
    let is_ordered = matches!(view.condition.shape, Shape::Rising(_) | Shape::Sum(_)) && least < most;
    if is_ordered && gone.iter().all(|value| value < least) {
        sentence!["at least ", least]
    } else if is_ordered && gone.iter().all(|value| value > most) {
        sentence!["at most ", most]
    } else if is_ordered && gone.iter().all(|value| value < least || value > most) {
        sentence!["from ", least, " to ", most]
    } else if left.len() <= gone.len() {
        sentence![AnyValue(left)]
    } else {
        sentence!["not ", AnyValue(gone)]
    }
}
