//! The part of a trial that its contradiction rests on.

use std::collections::BTreeMap;

use sudoku_core::{Candidates, Placement};

use super::trial::{Inference, Spot, Trial};
use crate::board::Choice;
use crate::conditions::Way;
use crate::work::Work;

pub(super) struct Proof {
    /// Each inference that is needed, in order, with the marks that it is needed to rule out.
    pub(super) uses: Vec<(Inference, Vec<Placement>)>,
    pub(super) broken: Spot,
    /// How many things there are to say after the assumption, the contradiction among them.
    pub(super) size: usize,
}

impl Proof {
    /// The proof that `broken` breaks in `trial`, unless its size is above `most`.
    pub(super) fn new(trial: &Trial, broken: Spot, most: usize, work: &mut Work) -> Option<Self> {
        let mut needs = Needs { trial, marks: BTreeMap::new() };
        match broken {
            Spot::Choice(choice) => needs.add(trial.start.options(choice), usize::MAX),
            Spot::Condition(index) => needs.add_least(index, None, usize::MAX, work, |_, met| met.is_none()),
        }
        let (mut uses, mut size) = (Vec::new(), 1);
        while let Some((number, marks)) = needs.marks.pop_last() {
            let inference = trial.inferences[number];
            size += usize::from(needs.add_for(inference, &marks, number, work));
            if size > most {
                return None;
            }
            uses.push((inference, marks));
        }
        uses.reverse();
        Some(Self { uses, broken, size })
    }
}

struct Needs<'a> {
    trial: &'a Trial<'a>,
    /// The marks that are needed of each inference that is still to be looked at.
    marks: BTreeMap<usize, Vec<Placement>>,
}

impl Needs<'_> {
    /// Needs those of `marks` that went before inference `number`.
    fn add(&mut self, marks: impl Iterator<Item = Placement>, number: usize) {
        for mark in marks {
            if let Some(cause) = self.trial.cause(mark).filter(|&cause| cause < number) {
                self.marks.entry(cause).or_default().push(mark);
            }
        }
    }

    /// Needs what an inference takes to rule out `gone`. Says whether it counts towards the size.
    fn add_for(&mut self, inference: Inference, gone: &[Placement], number: usize, work: &mut Work) -> bool {
        let (trial, board) = (self.trial, self.trial.start);
        let cells = |index: usize| trial.conditions.all[index].cells.iter().copied();
        match inference {
            Inference::Assumed(_) => return false,
            Inference::Last(_, choice) => {
                self.add(board.options(choice), number);
                // A clue that leaves a cell one value is said to give it that value.
                let last = board
                    .options(choice)
                    .filter_map(|mark| trial.cause(mark))
                    .filter(|&cause| cause < number)
                    .max();
                let is_by_clue =
                    last.is_some_and(|cause| matches!(trial.inferences[cause], Inference::Narrows(..)));
                return !(is_by_clue && matches!(choice, Choice::Cell(_)));
            }
            Inference::Pointing(house, value) => {
                let is_blind = |place: &Placement| gone.iter().any(|mark| !board.sees(place.cell, mark.cell));
                self.add(board.options(Choice::House(house, value)).filter(is_blind), number);
            }
            Inference::Narrows(index, way) => self.add_least(index, Some(way), number, work, |left, _| {
                gone.iter().all(|mark| {
                    cells(index).zip(left).any(|(cell, left)| cell == mark.cell && !left.contains(mark.value))
                })
            }),
            Inference::Needs(index, value) => {
                self.add_least(index, Some(Way::Rough), number, work, |left, met| {
                    let mut places = cells(index).zip(left).filter(|(_, left)| left.contains(value));
                    met.is_some_and(|needed| needed.contains(value))
                        && places.all(|(cell, _)| gone.iter().all(|mark| board.sees(cell, mark.cell)))
                })
            }
        }
        true
    }

    /// Needs the marks that a condition's cells lost before inference `number`, but for those without
    /// whose loss it still `suffices`. That is told what the condition leaves, and what it gives.
    fn add_least(
        &mut self,
        index: usize,
        way: Option<Way>,
        number: usize,
        work: &mut Work,
        suffices: impl Fn(&[Candidates], Option<Candidates>) -> bool,
    ) {
        let (trial, condition) = (self.trial, &self.trial.conditions.all[index]);
        let mut values = Vec::from_iter(condition.cells.iter().map(|&cell| trial.start.possible(cell)));
        let mut losses = BTreeMap::<(usize, usize), Candidates>::new();
        for (place, &cell) in condition.cells.iter().enumerate() {
            for mark in trial.start.options(Choice::Cell(cell)) {
                if let Some(cause) = trial.cause(mark).filter(|&cause| cause < number) {
                    *losses.entry((cause, place)).or_default() |= Candidates::single(mark.value);
                    values[place] -= Candidates::single(mark.value);
                }
            }
        }
        let way = way.or(trial.way(index, &values)).unwrap_or(Way::Exact);
        // The latest have the longest proofs.
        for ((_, place), lost) in losses.into_iter().rev() {
            let mut left = values.clone();
            left[place] |= lost;
            let met = condition.narrow(way, &mut left, work);
            if suffices(&left, met) {
                values[place] |= lost;
            } else {
                self.add(trial.start.marks_in(condition.cells[place], lost), number);
            }
        }
    }
}
