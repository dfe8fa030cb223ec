//! Follows an assumption through singles, pointing and the clues, breadth first, until something breaks.

use std::collections::VecDeque;

use sudoku_core::{Candidates, Placement};

use crate::board::{Board, Choice};
use crate::conditions::{Conditions, Shape, Way};
use crate::work::Work;

/// A chain uses a sum's every filling, or the rule of 45 at all, only with so few undecided cells.
const MOST_UNDECIDED: usize = 4;

/// A value with more places in a house is not looked at for pointing.
const MOST_POINTING: usize = 3;

/// One thing that followed. Each rules out some marks.
#[derive(Clone, Copy)]
pub(super) enum Inference {
    Assumed(Placement),
    /// It is the last option of this choice.
    Last(Placement, Choice),
    /// All the places of a value in this house see the same cells.
    Pointing(usize, u8),
    /// A condition narrows its cells.
    Narrows(usize, Way),
    /// A condition needs a value, which leaves the cells that see its places.
    Needs(usize, u8),
}

/// A choice or a condition, as something to look at or as what broke.
#[derive(Clone, Copy)]
pub(super) enum Spot {
    Choice(Choice),
    Condition(usize),
}

pub(super) struct Trial<'a> {
    pub(super) start: &'a Board,
    pub(super) conditions: &'a Conditions,
    /// Nothing is placed on it. A cell that is decided keeps its one candidate.
    board: Board,
    pub(super) inferences: Vec<Inference>,
    /// For each mark that has gone, the inference that took it.
    causes: Vec<usize>,
    is_decided: Vec<bool>,
    /// What to look at, each with the depth of the inference that changed it.
    queue: VecDeque<(Spot, usize)>,
    is_queued: Vec<bool>,
    depth: usize,
    broken: Option<Spot>,
    values: Vec<Candidates>,
}

impl<'a> Trial<'a> {
    pub(super) fn new(start: &'a Board, conditions: &'a Conditions) -> Self {
        let (inferences, queue, depth, broken, values) = Default::default();
        let (causes, is_decided) =
            (vec![0; start.cells().len() * start.side()], vec![false; start.cells().len()]);
        let (board, is_queued) = (start.clone(), vec![false; conditions.all.len()]);
        Self {
            start,
            conditions,
            board,
            inferences,
            causes,
            is_decided,
            queue,
            is_queued,
            depth,
            broken,
            values,
        }
    }

    /// What breaks if `mark` is true, within `most_depth` inferences of it.
    pub(super) fn refute(&mut self, mark: Placement, most_depth: usize, work: &mut Work) -> Option<Spot> {
        self.board = self.start.clone();
        self.inferences.clear();
        self.queue.clear();
        self.is_decided.fill(false);
        self.is_queued.fill(false);
        (self.depth, self.broken) = (0, None);
        work.spend(self.causes.len() / 4);
        self.decide(mark, Inference::Assumed(mark));
        while self.broken.is_none() && work.spend(30) {
            let (spot, depth) = self.queue.pop_front().filter(|&(_, depth)| depth < most_depth)?;
            self.depth = depth + 1;
            match spot {
                Spot::Choice(choice) => self.look_at_choice(choice),
                Spot::Condition(index) => self.look_at_condition(index, work),
            }
        }
        self.broken
    }

    /// The inference that took `mark`, which the start has, if any did.
    pub(super) fn cause(&self, mark: Placement) -> Option<usize> {
        (!self.board.has(mark)).then(|| self.causes[self.number(mark)])
    }

    /// How closely the condition was looked at when it had these `values`, if at all.
    pub(super) fn way(&self, index: usize, values: &[Candidates]) -> Option<Way> {
        let condition = &self.conditions.all[index];
        let is_small = values.iter().filter(|values| values.only().is_none()).count() <= MOST_UNDECIDED;
        match condition.shape {
            _ if is_small => Some(Way::Exact),
            _ if !condition.is_clue() => None,
            Shape::Sum(_) | Shape::Group(_) => Some(Way::Rough),
            _ => Some(Way::Exact),
        }
    }

    fn number(&self, mark: Placement) -> usize {
        mark.cell * self.start.side() + usize::from(mark.value - 1)
    }

    fn look_at_choice(&mut self, choice: Choice) {
        let mut options = self.board.options(choice);
        let (first, is_last) = (options.next(), options.next().is_none());
        drop(options);
        match (first, choice) {
            (Some(mark), _) if self.is_decided[mark.cell] => {}
            (Some(mark), _) if is_last => self.decide(mark, Inference::Last(mark, choice)),
            (_, Choice::House(house, value)) => {
                let seen = self.board.seen_by_all(self.board.spots(house, value), value);
                self.infer(Inference::Pointing(house, value), seen.collect());
            }
            _ => {}
        }
    }

    fn look_at_condition(&mut self, index: usize, work: &mut Work) {
        let (condition, mut values) = (&self.conditions.all[index], std::mem::take(&mut self.values));
        values.clear();
        values.extend(condition.cells.iter().map(|&cell| self.board.possible(cell)));
        match self.way(index, &values).map(|way| (way, condition.narrow(way, &mut values, work))) {
            None => {}
            Some((_, None)) => self.broken = Some(Spot::Condition(index)),
            Some((way, Some(needed))) => {
                let cells = || condition.cells.iter().copied().zip(&values);
                let gone = cells()
                    .flat_map(|(cell, &left)| self.board.marks_in(cell, self.board.candidates(cell) - left));
                self.infer(Inference::Narrows(index, way), gone.collect());
                // A value with one place is the last of its cell.
                for value in needed - values.iter().filter_map(|values| values.only()).collect() {
                    let places = cells().filter(|(_, left)| left.contains(value)).map(|(cell, _)| cell);
                    let seen = self.board.seen_by_all(places, value).collect();
                    self.infer(Inference::Needs(index, value), seen);
                }
            }
        }
        (self.is_queued[index], self.values) = (false, values);
    }

    fn decide(&mut self, mark: Placement, inference: Inference) {
        self.is_decided[mark.cell] = true;
        let others =
            self.board.marks_in(mark.cell, self.board.candidates(mark.cell) - Candidates::single(mark.value));
        let gone = others.chain(self.board.seen_by_all([mark.cell].into_iter(), mark.value)).collect();
        self.infer(inference, gone);
    }

    fn infer(&mut self, inference: Inference, gone: Vec<Placement>) {
        if self.broken.is_some() || gone.is_empty() && !self.inferences.is_empty() {
            return;
        }
        self.inferences.push(inference);
        for mark in gone {
            if self.board.has(mark) && self.broken.is_none() {
                self.remove(mark);
            }
        }
    }

    fn remove(&mut self, mark: Placement) {
        let number = self.number(mark);
        self.causes[number] = self.inferences.len() - 1;
        self.board.remove(mark);
        self.note(Choice::Cell(mark.cell), self.board.candidates(mark.cell).len(), 1);
        for &(house, _) in self.start.seats(mark.cell) {
            self.note(
                Choice::House(house, mark.value),
                self.board.places(house, mark.value).len(),
                MOST_POINTING,
            );
        }
        for &index in &self.conditions.watchers[mark.cell] {
            if !std::mem::replace(&mut self.is_queued[index], true) {
                self.queue.push_back((Spot::Condition(index), self.depth));
            }
        }
    }

    /// A choice has so many `options` left. It is worth a look with up to `most`.
    fn note(&mut self, choice: Choice, options: usize, most: usize) {
        if options == 0 {
            self.broken = self.broken.or(Some(Spot::Choice(choice)));
        } else if options <= most {
            self.queue.push_back((Spot::Choice(choice), self.depth));
        }
    }
}
