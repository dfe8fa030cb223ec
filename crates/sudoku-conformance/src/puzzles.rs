//! Seeded random puzzles under many kinds of rules, with their solutions by brute force.

use std::sync::LazyLock;

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Random;
use sudoku_core::{Candidates, Outcome, Prop, Puzzle, Request, Rules, Solver};

use crate::oracle::{self, Solutions};

/// A puzzle and all its solutions.
pub(crate) struct Case {
    pub(crate) puzzle: Puzzle,
    pub(crate) solutions: Solutions,
}

/// Some engines start afresh for each solution, so a random case has few.
pub(crate) const MOST_SOLUTIONS: usize = 8;

pub(crate) static WITH_GIVENS: LazyLock<Vec<Case>> = LazyLock::new(|| cases(1, |_, all| all));

pub(crate) static WITH_PENCIL_MARKS: LazyLock<Vec<Case>> =
    LazyLock::new(|| cases(2, |random, all| all.iter().filter(|_| random.random_bool(0.6)).collect()));

impl Case {
    pub(crate) fn new(puzzle: Puzzle) -> Self {
        Self { solutions: oracle::solutions(&puzzle, usize::MAX).unwrap(), puzzle }
    }
}

pub(crate) fn with_diagonals(rules: Rules) -> Rules {
    let side = rules.side();
    let rules = rules.with_house((0..side).map(|i| i * (side + 1))).unwrap();
    rules.with_house((1..=side).map(|i| i * (side - 1))).unwrap()
}

/// A solved grid, the same at every call.
pub(crate) fn filled(rules: &Rules) -> Vec<u8> {
    match Prop::new().solve(&Puzzle::empty(rules.clone()), &Request::new()).unwrap().answer {
        Outcome::Solved(grid) => grid.values().to_vec(),
        other => panic!("{rules:?} gave {other:?}"),
    }
}

pub(crate) fn shapes() -> Vec<Rules> {
    let boxes = |rows, columns| Rules::boxes(rows, columns).unwrap();
    let latin = |side| Rules::latin(side).unwrap();
    let jigsaw = [[0, 1, 2, 4], [3, 5, 6, 7], [8, 9, 10, 12], [11, 13, 14, 15]];
    let jigsaw = jigsaw.into_iter().fold(latin(4), |rules, region| rules.with_house(region).unwrap());
    let mut shapes = Vec::from([1, 2, 3, 5].map(latin));
    shapes.extend([boxes(2, 2), boxes(2, 3), boxes(3, 2), boxes(2, 4), jigsaw]);
    shapes.extend([latin(5), boxes(2, 2), Rules::classic()].map(with_diagonals));
    // Several times, because some solvers take nothing else.
    shapes.extend(vec![Rules::classic(); 4]);
    shapes
}

/// For each shape, takes givens from a solved grid for as long as the solutions are few, and keeps
/// the last puzzle with one solution, the last with several, and one with none. `blank` chooses
/// the wrong candidates of a cell that loses its given.
fn cases(seed: u64, blank: fn(&mut Random, Candidates) -> Candidates) -> Vec<Case> {
    let random = &mut Random::seed_from_u64(seed);
    let mut cases = Vec::new();
    for rules in shapes() {
        let mut labels: Vec<u8> = (1..=rules.side() as u8).collect();
        labels.shuffle(random);
        let relabel = |value: u8| Candidates::single(labels[usize::from(value) - 1]);
        let mut cells: Vec<_> = filled(&rules).into_iter().map(relabel).collect();
        let mut order: Vec<_> = (0..cells.len()).collect();
        order.shuffle(random);
        let (mut unique, mut multiple) = (None, None);
        for cell in order {
            cells[cell] |= blank(random, Candidates::all(rules.side()));
            let puzzle = Puzzle::from_candidates(rules.clone(), cells.clone()).unwrap();
            let Some(solutions) = oracle::solutions(&puzzle, MOST_SOLUTIONS) else { break };
            let kept = if solutions.len() == 1 { &mut unique } else { &mut multiple };
            *kept = Some(Case { puzzle, solutions });
        }
        cases.extend(unique.as_ref().and_then(|unique| spoiled(unique, random)));
        cases.extend(unique.into_iter().chain(multiple));
    }
    cases
}

/// A puzzle with one solution, and one more given that is wrong but clashes with no other.
fn spoiled(unique: &Case, random: &mut Random) -> Option<Case> {
    let solution = unique.solutions.first()?;
    let mut wrong = Vec::new();
    for (cell, candidates) in unique.puzzle.candidates().iter().enumerate() {
        wrong.extend(candidates.iter().filter(|&value| value != solution[cell]).map(|value| (cell, value)));
    }
    wrong.shuffle(random);
    wrong.into_iter().find_map(|(cell, value)| {
        let mut puzzle = unique.puzzle.clone();
        puzzle.restrict(cell, Candidates::single(value));
        let solutions = if puzzle.clash().is_none() { oracle::solutions(&puzzle, 0) } else { None }?;
        Some(Case { puzzle, solutions })
    })
}
