//! All the dots of a grid.

use rand::Rng;
use rand::seq::IteratorRandom;
use sudoku_core::Grid;
use sudoku_core::clue::{Clue, Mark, Negative, Relation};

use super::square::borders;

const DOTS: [Relation; 2] = [Relation::Difference(1), Relation::Ratio(2)];

/// The dots, and the rules that there are no more. 1 and 2 get either colour, or theirs would be a clue.
pub(super) fn draw(solution: Grid, rng: &mut impl Rng) -> (Vec<Clue>, Grid) {
    let dot = |cells: [usize; 2]| {
        let [a, b] = cells.map(|cell| solution.values()[cell]);
        DOTS.into_iter().filter(|dot| dot.holds(a, b)).choose(rng).map(|relation| Mark { cells, relation })
    };
    let marks = Vec::from_iter(borders(solution.side()).filter_map(dot));
    let rules = DOTS.map(|relation| Negative::unless_marked(relation, &marks).into());
    (marks.into_iter().map(Clue::from).chain(rules).collect(), solution)
}
