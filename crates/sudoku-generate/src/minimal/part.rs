//! What can be taken out of a puzzle, and what is left then.

use std::collections::BTreeSet;

use sudoku_core::clue::{Clue, Mark, Negative};
use sudoku_core::{Candidates, Error, HouseKind, Puzzle, Rules, Variant};

/// Something that can be taken out of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Part {
    /// The given of this cell, or all of its pencil marks.
    Given(usize),
    /// This index into [`Variant::clues`].
    ///
    /// A dot, an X or a V goes as a setter would erase it: a [negative rule](Negative) that spared its
    /// cells then covers them. So it is needed if the solution would break that rule.
    Clue(usize),
    /// This index into [`Rules::houses`], of a house that was added to a grid with boxes. Without boxes
    /// the added houses are the regions of a jigsaw, and they stay.
    House(usize),
}

impl Part {
    /// Its name, such as `r4c7`, `the cage from r1c1 to r1c2` or `region 1`.
    ///
    /// # Panics
    /// If `variant` has no such clue or house.
    pub fn describe(self, variant: &Variant) -> String {
        let rules = variant.puzzle().rules();
        match self {
            Self::Given(cell) => rules.cell_name(cell).to_string(),
            Self::Clue(index) => variant.clues()[index].describe(rules),
            Self::House(index) => rules.houses()[index].to_string(),
        }
    }

    /// Every part of `variant`, in ascending order.
    pub(super) fn all(variant: &Variant) -> Vec<Self> {
        let (puzzle, rules) = (variant.puzzle(), variant.puzzle().rules());
        let open = Candidates::all(puzzle.side());
        let givens = (0..rules.cell_count()).filter(|&cell| puzzle.candidates()[cell] != open);
        let houses = added_houses(rules).filter(|_| rules.box_shape().is_some());
        let clues = (0..variant.clues().len()).map(Self::Clue);
        givens.map(Self::Given).chain(clues).chain(houses.map(Self::House)).collect()
    }

    /// Whether it is a rule of the whole grid, such as a diagonal, and not something drawn on a few cells.
    pub(super) fn is_rule(self, variant: &Variant) -> bool {
        match self {
            Self::Given(_) => false,
            Self::Clue(index) => {
                let clue = &variant.clues()[index];
                matches!(clue, Clue::Diagonal(_)) || clue.cells(variant.puzzle().rules()).is_empty()
            }
            Self::House(_) => true,
        }
    }
}

fn added_houses(rules: &Rules) -> impl Iterator<Item = usize> {
    (0..rules.houses().len()).filter(|&index| rules.houses()[index].kind() == HouseKind::Region)
}

/// The givens and houses of `variant`, less those that are `gone`.
pub(super) fn puzzle_without(variant: &Variant, gone: &BTreeSet<Part>) -> Result<Puzzle, Error> {
    let (whole, mut cells) = (variant.puzzle().rules(), variant.puzzle().candidates().to_vec());
    for &part in gone {
        if let Part::Given(cell) = part {
            cells[cell] = Candidates::all(whole.side());
        }
    }
    let rules = match (gone.last(), whole.box_shape()) {
        (Some(Part::House(_)), Some((rows, columns))) => added_houses(whole)
            .filter(|&index| !gone.contains(&Part::House(index)))
            .map(|index| whole.houses()[index].cells().iter().copied())
            .try_fold(Rules::boxes(rows, columns)?, |rules, cells| rules.with_house(cells))?,
        _ => whole.clone(),
    };
    Puzzle::from_candidates(rules, cells)
}

/// The clues of `variant`, less those that are `gone`.
pub(super) fn clues_without(variant: &Variant, gone: &BTreeSet<Part>) -> Vec<Clue> {
    let clues = |are_gone: bool| {
        let indexes = 0..variant.clues().len();
        indexes
            .filter(move |&index| gone.contains(&Part::Clue(index)) == are_gone)
            .map(|index| &variant.clues()[index])
    };
    let mut left = Vec::from_iter(clues(false).cloned());
    for clue in &mut left {
        if let Clue::Negative(Negative { relation, except }) = clue {
            let freed = |are_gone| {
                let marks = clues(are_gone).filter_map(as_mark);
                BTreeSet::from_iter(Negative::unless_marked(*relation, marks).except)
            };
            let unmarked = &freed(true) - &freed(false);
            except.retain(|&[a, b]| !unmarked.contains(&[a, b]) && !unmarked.contains(&[b, a]));
        }
    }
    left
}

fn as_mark(clue: &Clue) -> Option<&Mark> {
    if let Clue::Mark(mark) = clue { Some(mark) } else { None }
}
