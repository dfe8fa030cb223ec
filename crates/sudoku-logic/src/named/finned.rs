//! Finned fish: a fish but for some places, the *fins*, which lie in one box. Either a fin is true or the
//! fish is, so what both rule out can go. It is *sashimi* if a line has under two places without the fins.

use sudoku_core::{Candidates, Placement};

use crate::Step;
use crate::Technique::*;
use crate::board::{Board, Choice};
use crate::layout::Slots;
use crate::sentence::Part::{AnyCell, Houses};
use crate::sentence::sentence;
use crate::step::Visit;
use crate::techniques::combinations::subsets;
use crate::work::Work;

struct Search<'a> {
    board: &'a Board,
    value: u8,
    size: usize,
    /// The first row and the first column, or the other way round.
    first_base: usize,
    first_cover: usize,
    /// Each base line by its number, with its places outside the box of the fins and those inside.
    lines: Vec<(u8, Slots, Slots)>,
}

pub(super) fn find(board: &Board, work: &mut Work, size: usize, visit: Visit) -> Option<Step> {
    let side = board.side();
    for (house, value) in board.choices_in_houses().filter(|&(house, _)| !board.is_line(house)) {
        for (first_base, first_cover) in [(0, side), (side, 0)] {
            if !work.spend(side * board.crossings(house).len()) {
                return None;
            }
            let lines = board.values().zip(first_base..).filter_map(|(number, line)| {
                let places = board.places(line, value);
                let crossing = board.crossings(house).iter().find(|crossing| crossing.other == line);
                let inside = crossing.map_or(Slots::NONE, |crossing| crossing.other_slots & places);
                (places.len() > 1 && (places - inside).len() <= size).then_some((
                    number,
                    places - inside,
                    inside,
                ))
            });
            let search = Search { board, value, size, first_base, first_cover, lines: lines.collect() };
            if let Some(step) = search.extend(0, (Candidates::NONE, Slots::NONE, Slots::NONE), work, visit) {
                return Some(step);
            }
        }
    }
    None
}

impl Search<'_> {
    /// Adds to `bases` from the lines that begin at `next`.
    fn extend(
        &self,
        next: usize,
        (bases, outside, inside): (Candidates, Slots, Slots),
        work: &mut Work,
        visit: Visit,
    ) -> Option<Step> {
        if outside.len() > self.size || !work.spend(self.lines.len()) {
            return None;
        }
        if bases.len() == self.size {
            return subsets(inside - outside, self.size - outside.len(), work, &mut |more, _| {
                let covers = outside | more;
                if (inside - covers).is_empty() { None } else { visit(self.step(bases, covers)?) }
            });
        }
        self.lines.iter().enumerate().skip(next).find_map(|(index, &(number, its_outside, its_inside))| {
            let chosen = (bases | Candidates::single(number), outside | its_outside, inside | its_inside);
            self.extend(index + 1, chosen, work, visit)
        })
    }

    fn step(&self, bases: Candidates, covers: Slots) -> Option<Step> {
        let Self { board, value, size, .. } = *self;
        let lines =
            |first: usize, numbers: Slots| numbers.iter().map(move |number| first + usize::from(number - 1));
        let (base_lines, cover_lines) = (lines(self.first_base, bases), lines(self.first_cover, covers));
        let fewest = base_lines.clone().map(|base| (board.places(base, value) & covers).len()).min()?;
        let technique = match (size, fewest) {
            (_, 0) => return None,
            (2, 1) => SashimiXWing,
            (2, _) => FinnedXWing,
            (3, 1) => SashimiSwordfish,
            (3, _) => FinnedSwordfish,
            (_, 1) => SashimiJellyfish,
            _ => FinnedJellyfish,
        };
        let fins =
            base_lines.clone().flat_map(|base| board.cells_at(base, board.places(base, value) - covers));
        let removed =
            (cover_lines.clone().flat_map(|cover| board.cells_at(cover, board.places(cover, value) - bases)))
                .filter(|&cell| fins.clone().all(|fin| board.sees(cell, fin)));
        let step = Step::removing(board, technique, removed.map(|cell| Placement { cell, value }))?;
        let reason = sentence![
            "Unless ",
            AnyCell(fins.collect()),
            " is ",
            value,
            ", in ",
            Houses(base_lines.clone().collect()),
            " it fits only in ",
            Houses(cover_lines.collect()),
            ", and can go nowhere else in those. Either way rules out what is removed.",
        ];
        let cells = base_lines.clone().flat_map(|base| board.spots(base, value));
        Some(step.because(cells, reason).given(base_lines.clone().map(|base| Choice::House(base, value))))
    }
}
