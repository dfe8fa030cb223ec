//! The negative rules, which other formats turn on with a switch and work out from the marks.

use std::collections::HashSet;

use sudoku_core::clue::{Clue, Negative, Relation};

pub(crate) const CONSECUTIVE: Relation = Relation::Difference(1);
pub(crate) const KROPKI: [Relation; 2] = [CONSECUTIVE, Relation::Ratio(2)];
pub(crate) const XV: [Relation; 2] = [Relation::Sum(5), Relation::Sum(10)];

/// The rules that forbid `relations` wherever `clues` have no mark.
pub(crate) fn unless_marked(relations: &[Relation], clues: &[Clue]) -> Vec<Clue> {
    let marks =
        || clues.iter().filter_map(|clue| if let Clue::Mark(mark) = clue { Some(mark) } else { None });
    relations.iter().map(|&relation| Negative::unless_marked(relation, marks()).into()).collect()
}

/// The ratios that the black dots of `clues` use, or 2 if there are none.
pub(crate) fn ratios(clues: &[Clue]) -> Vec<Relation> {
    let mut seen = HashSet::new();
    let relations =
        clues.iter().filter_map(|clue| if let Clue::Mark(mark) = clue { Some(mark.relation) } else { None });
    let ratios: Vec<_> = relations
        .filter(|&relation| matches!(relation, Relation::Ratio(_)) && seen.insert(relation))
        .collect();
    if ratios.is_empty() { vec![Relation::Ratio(2)] } else { ratios }
}

/// Whether `rest` has all the rules of the switch for `relations`. If so, they are taken out of it.
pub(crate) fn take_switch(relations: &[Relation], all: &[Clue], rest: &mut Vec<&Clue>) -> bool {
    let wanted = unless_marked(relations, all);
    let has_all = wanted.iter().all(|clue| rest.contains(&clue));
    rest.retain(|clue| !has_all || !wanted.contains(clue));
    has_all
}
