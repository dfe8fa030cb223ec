//! Sue de Coq: some cells where a box meets a line, more of the line and more of the box, with as many
//! values as cells. No value can occur twice among them, so each occurs once.

use sudoku_core::Candidates;

use crate::board::{Board, Choice};
use crate::layout::{Crossing, Slots};
use crate::sentence::Part::House;
use crate::sentence::sentence;
use crate::step::Visit;
use crate::techniques::combinations::subsets;
use crate::work::Work;
use crate::{Step, Technique};

/// The most cells in each of the three parts.
const LARGEST: usize = 4;

/// Cells of one house, beside the core.
struct Wing {
    slots: Slots,
    values: Candidates,
    /// How many of the core's values it uses up: its cells, less the values that the core lacks.
    gain: usize,
}

pub(super) fn find(board: &Board, work: &mut Work, visit: Visit) -> Option<Step> {
    for line in board.houses().filter(|&line| board.is_line(line)) {
        for crossing in board.crossings(line) {
            let open = board.open_slots(line) & crossing.slots;
            let mut search = |core, work: &mut Work| around(board, line, crossing, core, work, visit);
            if let Some(step) = (2..=LARGEST).find_map(|size| subsets(open, size, work, &mut search)) {
                return Some(step);
            }
        }
    }
    None
}

fn values_at(board: &Board, house: usize, slots: Slots) -> Candidates {
    board.cells_at(house, slots).fold(Candidates::NONE, |all, cell| all | board.candidates(cell))
}

fn around(
    board: &Board,
    line: usize,
    crossing: &Crossing,
    core: Slots,
    work: &mut Work,
    visit: Visit,
) -> Option<Step> {
    let (values, houses) = (values_at(board, line, core), [line, crossing.other]);
    let spare = values.len().checked_sub(core.len()).filter(|&spare| spare >= 2)?;
    let core_in_box =
        crossing.slots.iter().zip(crossing.other_slots).filter(|&(slot, _)| core.contains(slot));
    let rests = [
        board.open_slots(line) - core,
        board.open_slots(crossing.other) - core_in_box.map(|(_, slot)| slot).collect(),
    ];
    let [in_line, in_box] = [0, 1].map(|side| wings(board, houses[side], rests[side], values, work));
    for a in &in_line {
        if !work.spend(in_box.len()) {
            break;
        }
        for b in
            in_box.iter().filter(|b| a.gain + b.gain == spare && (a.values & b.values & values).is_empty())
        {
            let parts = [
                board.cells_at(line, core),
                board.cells_at(line, a.slots),
                board.cells_at(houses[1], b.slots),
            ];
            let [middle, of_line, of_box] = parts.map(Iterator::collect::<Vec<usize>>);
            if of_line.iter().any(|cell| of_box.contains(cell)) {
                continue;
            }
            let used = [(values - b.values) | a.values, (values - a.values) | b.values];
            let removed = [(0, a), (1, b)].into_iter().flat_map(|(side, wing)| {
                board
                    .cells_at(houses[side], rests[side] - wing.slots)
                    .flat_map(move |cell| board.marks_in(cell, used[side]))
            });
            let Some(step) = Step::removing(board, Technique::SueDeCoq, removed) else { continue };
            let cells = [&middle[..], &of_line, &of_box].concat();
            let reason = sentence![
                middle,
                " hold only ",
                values,
                ". With ",
                of_line,
                " in ",
                House(line),
                " and ",
                of_box,
                " in ",
                House(houses[1]),
                ", there are just enough values to fill them all. So they use up ",
                used[0],
                " in ",
                House(line),
                ", and ",
                used[1],
                " in ",
                House(houses[1]),
                ".",
            ];
            if let Some(step) =
                visit(step.because(cells.clone(), reason).given(cells.into_iter().map(Choice::Cell)))
            {
                return Some(step);
            }
        }
    }
    None
}

/// The sets of `slots` that use up some of the `core` values and leave two for the other wing, smallest first.
fn wings(board: &Board, house: usize, slots: Slots, core: Candidates, work: &mut Work) -> Vec<Wing> {
    let mut wings = Vec::new();
    let is_lean = |&slot: &u8| (core - board.candidates(board.cell_at(house, slot))).len() >= 2;
    let slots = slots.iter().filter(is_lean).collect();
    for size in 1..=LARGEST {
        subsets(slots, size, work, &mut |slots, _| {
            let values = values_at(board, house, slots);
            let gain = size.saturating_sub((values - core).len());
            wings.extend((gain > 0 && (core - values).len() >= 2).then_some(Wing { slots, values, gain }));
            None::<()>
        });
    }
    wings
}
