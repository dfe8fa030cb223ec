//! The grid as a person keeps it: placed values, and pencil marks in the other cells.

use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use sudoku_core::{Candidates, Grid, HouseKind, Placement, Puzzle, Rules};

use crate::conditions::Conditions;
use crate::layout::{Crossing, Layout, Slots};
use crate::names::Names;

/// A set of marks of which exactly one is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Choice {
    /// The candidates of a cell.
    Cell(usize),
    /// The places of a value in a house.
    House(usize, u8),
}

#[derive(Clone)]
pub(crate) struct Board {
    layout: Arc<Layout>,
    side: usize,
    /// 0 where nothing is placed.
    placed: Vec<u8>,
    /// Empty where a value is placed.
    candidates: Vec<Candidates>,
    /// The same marks, by house and value.
    places: Vec<Slots>,
    /// The values that each house still lacks.
    missing: Vec<Candidates>,
    is_broken: bool,
}

impl Board {
    /// Places the givens, and takes their values from the candidates of their peers.
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        Self::with_layout(puzzle, &Layout::of(puzzle.rules()))
    }

    /// The same for a variant. What its clues rule out is left to the steps, unless they are houses.
    pub(crate) fn of_variant(conditions: Conditions) -> Self {
        let puzzle = conditions.variant.puzzle().clone();
        Self::with_layout(&puzzle, &Layout::of_variant(conditions))
    }

    fn with_layout(puzzle: &Puzzle, layout: &Arc<Layout>) -> Self {
        let (rules, side) = (&layout.rules, puzzle.side());
        let mut board = Self {
            layout: layout.clone(),
            side,
            placed: puzzle.givens().collect(),
            candidates: vec![Candidates::NONE; rules.cell_count()],
            places: vec![Slots::NONE; rules.houses().len() * side],
            missing: vec![Candidates::all(side); rules.houses().len()],
            is_broken: false,
        };
        for (cell, &given) in
            puzzle.candidates().iter().enumerate().filter(|(_, given)| given.only().is_some())
        {
            rules.houses_of(cell).iter().for_each(|&house| board.missing[house] -= given);
        }
        for (cell, &marks) in puzzle.candidates().iter().enumerate() {
            let allowed =
                rules.houses_of(cell).iter().fold(marks, |left, &house| left & board.missing[house]);
            allowed.iter().for_each(|value| board.add(Placement { cell, value }));
        }
        board.is_broken =
            board.cells().any(|cell| board.placed[cell] == 0 && board.candidates[cell].is_empty())
                || board.choices_in_houses().any(|(house, value)| board.places(house, value).is_empty());
        board
    }

    /// The position, without the houses that a variant's clues add.
    pub(crate) fn to_puzzle(&self) -> Puzzle {
        let rules = self.layout.conditions.as_ref().map_or(self.rules(), |all| all.variant.puzzle().rules());
        let mut puzzle = Puzzle::empty(rules.clone());
        self.cells().for_each(|cell| puzzle.restrict(cell, self.possible(cell)));
        puzzle
    }

    /// Whether `grid` keeps the clues, if there are any.
    pub(crate) fn keeps_clues(&self, grid: impl FnOnce() -> Option<Grid>) -> bool {
        let keeps = |all: &Conditions| grid().is_some_and(|grid| all.variant.verify(&grid).is_ok());
        self.layout.conditions.as_ref().is_none_or(keeps)
    }

    /// The conditions of a variant, unless it has only houses.
    #[inline]
    pub(crate) fn conditions(&self) -> Option<&Conditions> {
        self.layout.conditions.as_ref().filter(|conditions| !conditions.all.is_empty())
    }

    /// Whether only houses bear on `cell`, so that swapping values there can break no clue.
    pub(crate) fn is_free(&self, cell: usize) -> bool {
        self.conditions().is_none_or(|conditions| conditions.watchers[cell].is_empty())
    }

    pub(crate) fn is_filled(&self, cell: usize) -> bool {
        self.placed[cell] != 0
    }

    /// The cell's candidates, or its value.
    #[inline]
    pub(crate) fn possible(&self, cell: usize) -> Candidates {
        if self.is_filled(cell) { Candidates::single(self.placed[cell]) } else { self.candidates[cell] }
    }

    /// What would be [`possible`](Self::possible) if only the filled cells of its houses counted.
    pub(crate) fn unmarked(&self, cell: usize) -> Candidates {
        let lacks = self.seats(cell).iter().map(|&(house, _)| self.missing[house]);
        lacks.reduce(|a, b| a & b).filter(|_| !self.is_filled(cell)).unwrap_or(self.possible(cell))
    }

    pub(crate) fn place(&mut self, mark: Placement) {
        let Placement { cell, value } = mark;
        self.placed[cell] = value;
        self.layout
            .seats(cell)
            .iter()
            .for_each(|&(house, _)| self.missing[house] -= Candidates::single(value));
        self.candidates[cell].iter().for_each(|value| self.remove(Placement { cell, value }));
        for seat in 0..self.seats(cell).len() {
            let house = self.seats(cell)[seat].0;
            for slot in self.places(house, value) {
                self.remove(Placement { cell: self.cell_at(house, slot), value });
            }
        }
    }

    #[inline]
    pub(crate) fn remove(&mut self, Placement { cell, value }: Placement) {
        let gone = Candidates::single(value);
        self.candidates[cell] -= gone;
        self.is_broken |= self.candidates[cell].is_empty() & (self.placed[cell] == 0);
        for &(house, slot) in self.layout.seats(cell) {
            let places = &mut self.places[house * self.side + usize::from(value - 1)];
            *places -= slot;
            self.is_broken |= places.is_empty() & !(self.missing[house] & gone).is_empty();
        }
    }

    #[inline]
    fn add(&mut self, Placement { cell, value }: Placement) {
        self.candidates[cell] |= Candidates::single(value);
        for &(house, slot) in self.layout.seats(cell) {
            self.places[house * self.side + usize::from(value - 1)] |= slot;
        }
    }

    pub(crate) fn is_full(&self) -> bool {
        !self.placed.contains(&0)
    }

    /// Whether some cell has no candidate, or some value no place.
    pub(crate) fn is_broken(&self) -> bool {
        self.is_broken
    }

    #[inline]
    pub(crate) fn rules(&self) -> &Rules {
        &self.layout.rules
    }

    pub(crate) fn names(&self) -> &Names {
        &self.layout.names
    }

    #[inline]
    pub(crate) fn side(&self) -> usize {
        self.side
    }

    pub(crate) fn cells(&self) -> Range<usize> {
        0..self.placed.len()
    }

    pub(crate) fn houses(&self) -> Range<usize> {
        0..self.missing.len()
    }

    pub(crate) fn values(&self) -> RangeInclusive<u8> {
        1..=self.side as u8
    }

    pub(crate) fn marks(&self) -> impl Iterator<Item = Placement> {
        self.cells().flat_map(|cell| self.marks_in(cell, self.candidates[cell]))
    }

    /// The cells with two candidates.
    pub(crate) fn pairs(&self) -> impl Iterator<Item = usize> {
        self.cells().filter(|&cell| self.candidates[cell].len() == 2)
    }

    /// The cells of `house` that have candidates.
    pub(crate) fn open_slots(&self, house: usize) -> Slots {
        self.missing[house].iter().fold(Slots::NONE, |open, value| open | self.places(house, value))
    }

    /// Each house with each value that it lacks.
    pub(crate) fn choices_in_houses(&self) -> impl Iterator<Item = (usize, u8)> {
        self.houses().flat_map(|house| self.missing[house].iter().map(move |value| (house, value)))
    }

    pub(crate) fn options(&self, choice: Choice) -> impl Iterator<Item = Placement> {
        let members = match choice {
            Choice::Cell(cell) => self.candidates[cell],
            Choice::House(house, value) => self.places(house, value),
        };
        members.iter().map(move |member| match choice {
            Choice::Cell(cell) => Placement { cell, value: member },
            Choice::House(house, value) => Placement { cell: self.cell_at(house, member), value },
        })
    }

    /// Whether `mark` is, or once was, an option of `choice`.
    pub(crate) fn belongs(&self, mark: Placement, choice: Choice) -> bool {
        match choice {
            Choice::Cell(cell) => mark.cell == cell,
            Choice::House(house, value) => mark.value == value && self.holds(house, mark.cell),
        }
    }

    pub(crate) fn kind(&self, house: usize) -> HouseKind {
        self.rules().houses()[house].kind()
    }

    /// Rows and columns are lines. Every other house counts as a box.
    #[inline]
    pub(crate) fn is_line(&self, house: usize) -> bool {
        house < 2 * self.side
    }

    #[inline]
    pub(crate) fn candidates(&self, cell: usize) -> Candidates {
        self.candidates[cell]
    }

    #[inline]
    pub(crate) fn has(&self, mark: Placement) -> bool {
        self.candidates[mark.cell].contains(mark.value)
    }

    #[inline]
    pub(crate) fn missing(&self, house: usize) -> Candidates {
        self.missing[house]
    }

    #[inline]
    pub(crate) fn places(&self, house: usize, value: u8) -> Slots {
        self.places[house * self.side + usize::from(value - 1)]
    }

    #[inline]
    pub(crate) fn seats(&self, cell: usize) -> &[(usize, Slots)] {
        self.layout.seats(cell)
    }

    #[inline]
    pub(crate) fn crossings(&self, house: usize) -> &[Crossing] {
        self.layout.crossings(house)
    }

    #[inline]
    pub(crate) fn cell_at(&self, house: usize, slot: u8) -> usize {
        self.rules().houses()[house].cells()[usize::from(slot - 1)]
    }

    #[inline]
    pub(crate) fn cells_at(&self, house: usize, slots: Slots) -> impl Iterator<Item = usize> + Clone {
        slots.iter().map(move |slot| self.cell_at(house, slot))
    }

    /// The cells of `house` that may hold `value`.
    #[inline]
    pub(crate) fn spots(&self, house: usize, value: u8) -> impl Iterator<Item = usize> + Clone {
        self.cells_at(house, self.places(house, value))
    }

    /// The candidates of each cell of `house`, by slot.
    pub(crate) fn contents(&self, house: usize) -> impl Iterator<Item = (u8, Candidates)> {
        self.values().map(move |slot| (slot, self.candidates[self.cell_at(house, slot)]))
    }

    /// Those of `values` that `cell` may hold.
    #[inline]
    pub(crate) fn marks_in(
        &self,
        cell: usize,
        values: Candidates,
    ) -> impl Iterator<Item = Placement> + use<> {
        (self.candidates[cell] & values).iter().map(move |value| Placement { cell, value })
    }

    #[inline]
    pub(crate) fn holds(&self, house: usize, cell: usize) -> bool {
        self.rules().houses_of(cell).contains(&house)
    }

    /// The houses that hold all of `cells`.
    pub(crate) fn shared_houses(
        &self,
        mut cells: impl Iterator<Item = usize> + Clone,
    ) -> impl Iterator<Item = usize> {
        let houses = cells.next().map_or(&[][..], |first| self.rules().houses_of(first));
        houses.iter().copied().filter(move |&house| cells.clone().all(|cell| self.holds(house, cell)))
    }

    #[inline]
    pub(crate) fn extra_peers(&self, cell: usize) -> &[usize] {
        self.layout.extra_peers(cell)
    }

    /// Whether two cells must differ, by a house or by a clue.
    #[inline]
    pub(crate) fn sees(&self, a: usize, b: usize) -> bool {
        self.layout.peers().has(a, b)
    }

    /// The marks that must go if one of `cells` holds `value`. Some may come twice.
    pub(crate) fn seen_by_all(
        &self,
        cells: impl Iterator<Item = usize> + Clone,
        value: u8,
    ) -> impl Iterator<Item = Placement> {
        let first = cells.clone().next();
        let houses = first.map_or(&[][..], |first| self.rules().houses_of(first));
        let extra = first.map_or(&[][..], |first| self.extra_peers(first)).iter().copied();
        (houses.iter().flat_map(move |&house| self.spots(house, value)))
            .chain(extra.filter(move |&cell| self.candidates[cell].contains(value)))
            .filter(move |&other| cells.clone().all(|cell| self.sees(cell, other)))
            .map(move |cell| Placement { cell, value })
    }
}
