//! One step of a solution.

use std::fmt;

use sudoku_core::Placement;

use crate::area::{self, Area, sorted};
use crate::board::{Board, Choice};
use crate::names::Names;
use crate::sentence::Part;
use crate::{Link, Rating, Technique};

/// As many as a Jellyfish has.
const MOST_HOUSES_TO_SEARCH: usize = 4;

/// One use of a technique. It places a value, or else removes candidates.
///
/// It prints as the technique, the effect and the reason:
/// `Pointing: r1c5≠4, r1c6≠4. In box 1, 4 fits only in r1c1 and r1c2, which lie in row 1.`
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    names: Names,
    technique: Technique,
    rating: Rating,
    placed: Option<Placement>,
    removed: Vec<Placement>,
    cells: Vec<usize>,
    candidates: Vec<Placement>,
    links: Vec<Link>,
    clues: Vec<usize>,
    reason: Vec<Part>,
    /// The choices that had to be as narrow as they are for it to hold.
    pub(crate) premises: Vec<Choice>,
}

impl Step {
    /// The technique.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// How hard this step is. A long chain rates higher than a short one.
    pub fn rating(&self) -> Rating {
        self.rating
    }

    /// The value that it places. That value also leaves the cell's peers.
    pub fn placed(&self) -> Option<Placement> {
        self.placed
    }

    /// The candidates that it removes, in reading order.
    pub fn removed(&self) -> &[Placement] {
        &self.removed
    }

    /// The cells that the argument rests on, in reading order.
    pub fn cells(&self) -> &[usize] {
        &self.cells
    }

    /// The candidates that the argument rests on, in reading order. The ends of its links are among them.
    pub fn candidates(&self) -> &[Placement] {
        &self.candidates
    }

    /// The links of a chain, a wing or a colouring, in the order of the argument. Forcing chains give
    /// those of each case in turn, without the patterns and nested chains that they use.
    pub fn links(&self) -> &[Link] {
        &self.links
    }

    /// The clues that it reasons with, as ascending indexes into [`Variant::clues`](sudoku_core::Variant::clues).
    /// A clue that serves only as a house, or to make two cells see each other, is not among them.
    pub fn clues(&self) -> &[usize] {
        &self.clues
    }

    /// The houses that its reason names.
    pub fn houses(&self) -> Vec<Area> {
        self.named_houses().into_iter().map(|house| Area::of_houses(&self.names, &[house])).collect()
    }

    /// Where to look for it. That gives away neither the technique nor a value.
    pub fn where_to_look(&self) -> Area {
        if self.technique == Technique::RuleOf45 {
            return Area::of_houses(&self.names, &self.named_houses());
        }
        let rules = self.names.rules();
        let searched = self.premises.iter().map(|&choice| match choice {
            Choice::House(house, _) => Some(house),
            Choice::Cell(_) => None,
        });
        let holds_all = |house: &usize| self.cells.iter().all(|&cell| rules.houses_of(cell).contains(house));
        let views = [
            sorted(searched.collect::<Option<Vec<_>>>().unwrap_or_default()),
            self.named_houses().into_iter().filter(holds_all).take(1).collect(),
            area::cover(rules, &self.cells),
        ];
        // An argument that is all over the grid is best sought from where it ends.
        let changed = || Vec::from_iter(self.placed.iter().chain(&self.removed).map(|mark| mark.cell));
        let view = views.into_iter().find(|houses| (1..=MOST_HOUSES_TO_SEARCH).contains(&houses.len()));
        Area::of_houses(&self.names, &view.unwrap_or_else(|| area::cover(rules, &changed())))
    }

    fn named_houses(&self) -> Vec<usize> {
        sorted(self.reason.iter().flat_map(Part::houses).copied())
    }

    /// Why the step holds, in plain English. `spell` writes a value: `|value| value.to_string()` will do.
    pub fn reason(&self, spell: impl Fn(u8) -> String) -> String {
        self.reason.iter().map(|part| part.write(&self.names, &spell)).collect()
    }

    /// The step as it prints, with each value written by `spell`.
    pub fn describe(&self, spell: impl Fn(u8) -> String) -> String {
        let write = |mark: &Placement, sign| {
            format!("{}{sign}{}", self.names.rules().cell_name(mark.cell), spell(mark.value))
        };
        let placed = self.placed.iter().map(|mark| write(mark, '='));
        let effects: Vec<_> = placed.chain(self.removed.iter().map(|mark| write(mark, '≠'))).collect();
        let (initial, rest) = self.technique.name().split_at(1);
        format!("{}{rest}: {}. {}", initial.to_uppercase(), effects.join(", "), self.reason(&spell))
    }

    pub(crate) fn placing(board: &Board, technique: Technique, mark: Placement) -> Self {
        Self { placed: Some(mark), ..Self::blank(board, technique) }
    }

    /// A step, unless there is nothing to remove.
    pub(crate) fn removing(
        board: &Board,
        technique: Technique,
        marks: impl IntoIterator<Item = Placement>,
    ) -> Option<Self> {
        let removed = sorted(marks);
        (!removed.is_empty()).then(|| Self { removed, ..Self::blank(board, technique) })
    }

    fn blank(board: &Board, technique: Technique) -> Self {
        let (placed, removed, cells, candidates, links, clues, reason, premises) = Default::default();
        let (names, rating) = (board.names().clone(), technique.rating());
        Self { names, technique, rating, placed, removed, cells, candidates, links, clues, reason, premises }
    }

    pub(crate) fn because(self, cells: impl IntoIterator<Item = usize>, reason: Vec<Part>) -> Self {
        Self { cells: sorted(cells), reason, ..self }
    }

    pub(crate) fn rated(self, rating: Rating) -> Self {
        Self { rating, ..self }
    }

    pub(crate) fn given(self, premises: impl IntoIterator<Item = Choice>) -> Self {
        Self { premises: premises.into_iter().collect(), ..self }
    }

    pub(crate) fn using(self, clues: Vec<usize>) -> Self {
        Self { clues: sorted(clues), ..self }
    }

    pub(crate) fn linked(self, links: impl IntoIterator<Item = Link>) -> Self {
        Self { links: links.into_iter().collect(), ..self }
    }

    /// Notes its candidates, from the board that it was found on.
    pub(crate) fn note_candidates(&mut self, board: &Board) {
        let options = self.premises.iter().flat_map(|&choice| board.options(choice));
        self.candidates.extend(options.filter(|mark| self.cells.binary_search(&mark.cell).is_ok()));
        self.candidates.extend(self.links.iter().flat_map(|link| link.from.iter().chain(&link.to)));
        self.candidates.sort_unstable();
        self.candidates.dedup();
    }

    /// Whether it holds only because of something that `earlier` removed.
    pub(crate) fn rests_on(&self, earlier: &Self, board: &Board) -> bool {
        earlier.removed.iter().any(|&mark| self.premises.iter().any(|&choice| board.belongs(mark, choice)))
    }

    pub(crate) fn apply(&self, board: &mut Board) {
        self.placed.into_iter().for_each(|mark| board.place(mark));
        self.removed.iter().for_each(|&mark| board.remove(mark));
    }

    /// Whether its effect is already on `board`, if that is of the same puzzle.
    pub(crate) fn is_applied(&self, board: &Board) -> bool {
        !self.placed.iter().chain(&self.removed).any(|&mark| board.has(mark))
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(|value| value.to_string()))
    }
}

/// Is shown the steps that a search finds, until it gives one back.
pub(crate) type Visit<'a> = &'a mut dyn FnMut(Step) -> Option<Step>;

/// The easiest step so far. The first of equals is kept.
#[derive(Default)]
pub(crate) struct Easiest(pub(crate) Option<Step>);

impl Easiest {
    pub(crate) fn wants(&self, rating: Rating) -> bool {
        self.0.as_ref().is_none_or(|step| rating < step.rating)
    }

    pub(crate) fn offer(&mut self, step: Option<Step>) {
        if step.as_ref().is_some_and(|step| self.wants(step.rating)) {
            self.0 = step;
        }
    }
}
