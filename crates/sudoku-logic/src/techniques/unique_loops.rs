//! Unique rectangles and loops, types 1 to 4. They hold only if the puzzle has one solution.
//!
//! Take cells that may all hold the same two values, such that every house has two of them or none.
//! If they held only those values, swapping the two would give a second solution. So one of the
//! *guards*, the cells with further candidates, takes one of those.

use sudoku_core::{Candidates, Placement};

use super::combinations::Combinations;
use crate::board::{Board, Choice};
use crate::sentence::Part::{self, AnyCell, AnyValue, House};
use crate::sentence::sentence;
use crate::step::Easiest;
use crate::work::Work;
use crate::{Step, Technique};

const LONGEST: usize = 12;

struct Loop<'a> {
    board: &'a Board,
    pair: Candidates,
    /// Each cell, and which of the two values it would take.
    cells: Vec<(usize, bool)>,
}

pub(crate) fn find(board: &Board, work: &mut Work) -> Option<Step> {
    let mut easiest = Easiest::default();
    for start in board.pairs() {
        Loop { board, pair: board.candidates(start), cells: vec![(start, false)] }.grow(work, &mut easiest);
    }
    easiest.0
}

impl Loop<'_> {
    /// Gives a partner to the first cell that is alone in one of its houses.
    fn grow(&mut self, work: &mut Work, easiest: &mut Easiest) {
        let board = self.board;
        let is_hopeless = self.guards().count() > 2 && self.spares().len() > 1;
        let is_bound = self.cells.last().is_some_and(|&(cell, _)| !board.is_free(cell));
        if is_hopeless || is_bound || !work.spend(4 * board.side()) {
            return;
        }
        let lonely = self.cells.iter().find_map(|&(cell, colour)| {
            let house = board.rules().houses_of(cell).iter().find(|&&house| !self.has(house, !colour))?;
            Some((*house, !colour))
        });
        let Some((house, colour)) = lonely else { return self.conclude(work, easiest) };
        if self.cells.len() == LONGEST {
            return;
        }
        let slots = self
            .pair
            .iter()
            .fold(Candidates::all(board.side()), |slots, value| slots & board.places(house, value));
        for cell in board.cells_at(house, slots) {
            let is_new = self.cells.iter().all(|&(used, _)| used != cell);
            if is_new && board.rules().houses_of(cell).iter().all(|&house| !self.has(house, colour)) {
                self.cells.push((cell, colour));
                self.grow(work, easiest);
                self.cells.pop();
            }
        }
    }

    fn has(&self, house: usize, colour: bool) -> bool {
        self.cells.iter().any(|&(cell, its)| its == colour && self.board.holds(house, cell))
    }

    fn guards(&self) -> impl Iterator<Item = usize> + Clone {
        self.cells.iter().map(|&(cell, _)| cell).filter(|&cell| self.board.candidates(cell) != self.pair)
    }

    fn spares(&self) -> Candidates {
        self.guards().fold(Candidates::NONE, |all, cell| all | self.board.candidates(cell)) - self.pair
    }

    fn conclude(&self, work: &mut Work, easiest: &mut Easiest) {
        let (board, guards) = (self.board, self.guards().collect::<Vec<_>>());
        match (&guards[..], self.spares().only()) {
            (&[guard], _) => easiest.offer(self.step(board.marks_in(guard, self.pair), &[], sentence!["."])),
            (_, Some(spare)) => {
                let rest = sentence![", and no cell that sees them all can be."];
                easiest.offer(self.step(board.seen_by_all(self.guards(), spare), &[], rest));
            }
            _ => {}
        }
        for house in board.shared_houses(self.guards()).filter(|_| guards.len() == 2) {
            easiest.offer(self.with_locked_value(house));
            easiest.offer((1..=3).find_map(|helpers| self.with_subset(house, helpers, work)));
        }
    }

    /// Type 4: one of the pair must be in a guard, so the other cannot be.
    fn with_locked_value(&self, house: usize) -> Option<Step> {
        let locked = self.pair.iter().find(|&value| self.board.places(house, value).len() == 2)?;
        let other = self.pair - Candidates::single(locked);
        let rest =
            sentence![". The other must be ", locked, ", which has no other place in ", House(house), "."];
        let mut step =
            self.step(self.guards().flat_map(|guard| self.board.marks_in(guard, other)), &[], rest)?;
        step.premises.push(Choice::House(house, locked));
        Some(step)
    }

    /// Type 3: the guards' spare values act as one cell of a naked subset.
    fn with_subset(&self, house: usize, helpers: usize, work: &mut Work) -> Option<Step> {
        let board = self.board;
        let others = || {
            board
                .contents(house)
                .filter(|&(slot, _)| self.guards().all(|guard| guard != board.cell_at(house, slot)))
        };
        let widened = others()
            .filter(|(_, values)| !values.is_empty())
            .map(|(slot, values)| (slot, values | self.spares()));
        Combinations { count: helpers, union: helpers + 1 }.find(widened, work, |slots, values, _| {
            let outside = others().filter(|&(slot, _)| !slots.contains(slot));
            let removed = outside.flat_map(|(slot, _)| board.marks_in(board.cell_at(house, slot), values));
            let cells: Vec<usize> = board.cells_at(house, slots).collect();
            let rest =
                sentence![". With ", cells.clone(), ", that uses up ", values, " in ", House(house), "."];
            self.step(removed, &cells, rest)
        })
    }

    fn step(
        &self,
        removed: impl Iterator<Item = Placement>,
        helpers: &[usize],
        rest: Vec<Part>,
    ) -> Option<Step> {
        let (technique, extra) = match self.cells.len() {
            4 => (Technique::UniqueRectangle, 0),
            6 => (Technique::UniqueLoop, 0),
            8 => (Technique::UniqueLoop, 1),
            _ => (Technique::UniqueLoop, 4),
        };
        let step = Step::removing(self.board, technique, removed)?;
        let mut cells: Vec<usize> = self.cells.iter().map(|&(cell, _)| cell).collect();
        cells.sort_unstable();
        let reason = sentence![
            "If ",
            cells.clone(),
            " held only ",
            self.pair,
            ", swapping the two would give a second solution. So ",
            AnyCell(self.guards().collect()),
            " is ",
            AnyValue(self.spares()),
        ];
        let step = step.rated(technique.rating().plus(extra + helpers.len()));
        let cells = cells.iter().chain(helpers).copied();
        Some(step.because(cells.clone(), [reason, rest].concat()).given(cells.map(Choice::Cell)))
    }
}
