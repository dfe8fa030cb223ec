//! WXYZ-Wing and larger: an almost locked set, and a cell with two of its values.
//!
//! The set is some cells of one house with one value more than they have cells. If the outside cell
//! takes x and so removes x from the set, the set needs all its other values, z among them.

use sudoku_core::Candidates;

use super::combinations::Combinations;
use crate::board::{Board, Choice};
use crate::layout::Slots;
use crate::link::{Link, group};
use crate::sentence::Part::AnyCell;
use crate::sentence::sentence;
use crate::step::Easiest;
use crate::work::Work;
use crate::{Rating, Step, Technique};

/// The wing has `size` cells and as many values.
pub(crate) fn find(board: &Board, work: &mut Work, technique: Technique, size: usize) -> Option<Step> {
    let pairs: Vec<usize> = board.pairs().collect();
    let mut easiest = Easiest::default();
    for house in board.houses().filter(|&house| board.missing(house).len() >= size) {
        if !work.spend(pairs.len() * board.side()) {
            break;
        }
        // Each pair outside the house, with the open cells of the house that it sees.
        let open = board.open_slots(house);
        let sight = |pair| open.iter().filter(|&slot| board.sees(pair, board.cell_at(house, slot))).collect();
        let outside: Vec<(usize, Slots)> = (pairs.iter().copied())
            .filter(|&pair| {
                (board.candidates(pair) - board.missing(house)).is_empty() && !board.holds(house, pair)
            })
            .map(|pair| (pair, sight(pair)))
            .collect();
        if outside.is_empty() {
            continue;
        }
        let sets = Combinations { count: size - 1, union: size };
        sets.find(board.contents(house), work, |slots, values, work| {
            work.spend(outside.len());
            for &(pair, seen) in
                outside.iter().filter(|(pair, _)| (board.candidates(*pair) - values).is_empty())
            {
                let is_linked = |&value: &u8| ((board.places(house, value) & slots) - seen).is_empty();
                let linked: Candidates = board.candidates(pair).iter().filter(is_linked).collect();
                if !linked.is_empty() {
                    let set = board.cells_at(house, slots);
                    let step = wing(board, technique, set.clone(), values, pair, linked);
                    easiest.offer(step.map(|step| step.rated(rate(board, technique, set))));
                }
            }
            None::<()>
        });
    }
    easiest.0
}

/// The scale holds that a wing is hardest to see when its fullest cell has three candidates.
fn rate(board: &Board, technique: Technique, set: impl Iterator<Item = usize>) -> Rating {
    let fullest = set.map(|cell| board.candidates(cell).len()).max().unwrap_or(0);
    let most: usize = match technique {
        Technique::WxyzWing => 1,
        Technique::VwxyzWing => 2,
        _ => 0,
    };
    technique.rating().plus(most.saturating_sub(fullest.abs_diff(3)))
}

/// `linked` has those of the pair's values whose every place in the set the pair sees.
fn wing(
    board: &Board,
    technique: Technique,
    set: impl Iterator<Item = usize> + Clone,
    values: Candidates,
    pair: usize,
    linked: Candidates,
) -> Option<Step> {
    let holders = |value| set.clone().filter(move |&cell| board.candidates(cell).contains(value));
    let both = board.candidates(pair);
    let x = linked.first()?;
    let with_pair = |value| holders(value).chain(both.contains(value).then_some(pair));
    let z = (both - Candidates::single(x)).only()?;
    let certain = if linked == both { values } else { Candidates::single(z) };
    let removed = certain.iter().flat_map(|value| board.seen_by_all(with_pair(value), value));
    let step = Step::removing(board, technique, removed)?;
    let cells: Vec<usize> = set.clone().chain([pair]).collect();
    let reason = if linked == both {
        sentence![
            "Between them ",
            cells.clone(),
            " hold only ",
            values,
            ", and none of those can occur twice. So each occurs once, and leaves the cells that see all its places.",
        ]
    } else {
        sentence![
            "If ",
            pair,
            " is not ",
            z,
            " it is ",
            x,
            ", which leaves just ",
            values - linked,
            " for ",
            set.clone().collect::<Vec<_>>(),
            ". So ",
            AnyCell(with_pair(z).collect()),
            " is ",
            z,
            ", and no cell that sees them all can be.",
        ]
    };
    let links =
        Link::alternating([group([pair], z), group([pair], x), group(holders(x), x), group(holders(z), z)]);
    Some(step.given(cells.iter().map(|&cell| Choice::Cell(cell))).because(cells, reason).linked(links))
}
