//! Each search alone, and all in relay, against the checker on every solution of a plain puzzle.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use rand::prelude::*;
use rand_xoshiro::Xoshiro256PlusPlus as Random;

use super::*;
use crate::clue::{self, Chess, Clue, Edge};
use crate::{Candidates, Count, Descent, Puzzle, Request, Rules, Variant};

type Solutions = BTreeSet<Vec<u8>>;

/// Up to `limit` solutions, by the search that knows no clues.
fn plain_solutions(puzzle: &Puzzle, seed: u64, limit: usize) -> Vec<Grid> {
    let mut descent = Descent::new(puzzle, seed);
    let next = || if let Progress::Found(grid) = descent.advance(u64::MAX) { Some(grid) } else { None };
    std::iter::from_fn(next).take(limit).collect()
}

/// A puzzle with up to a few thousand solutions, and those.
fn loose_puzzle(rules: &Rules, random: &mut Random) -> (Puzzle, Vec<Grid>) {
    let grid = plain_solutions(&Puzzle::empty(rules.clone()), random.random(), 1).remove(0);
    let (mut givens, mut cells) = (grid.values().to_vec(), Vec::from_iter(0..rules.cell_count()));
    cells.shuffle(random);
    let puzzle = |givens: &[u8]| Puzzle::from_givens(rules.clone(), givens).unwrap();
    for cell in cells {
        givens[cell] = 0;
        if plain_solutions(&puzzle(&givens), 0, 300).len() == 300 {
            break;
        }
    }
    (puzzle(&givens), plain_solutions(&puzzle(&givens), 0, usize::MAX))
}

/// A clue for each way to wire a constraint. Where it has a total, `grid` gives that.
fn random_clue(grid: &Grid, side: usize, random: &mut Random) -> Clue {
    let (row, length) = (random.random_range(0..side), random.random_range(2..=side.min(8)));
    let reach = if random.random() { side } else { 2 * side };
    let place = |step| (row * side + step) % (side * side);
    let cells = Vec::from_iter((0..reach).choose_multiple(random, length).into_iter().map(place));
    let value = |cell: usize| i32::from(grid.values()[cell]);
    let total = cells.iter().map(|&cell| value(cell) as u32).sum();
    match random.random_range(0..12) {
        0..=2 => clue::Cage { cells, total: Some(total) }.into(),
        3 => clue::Cage { cells, total: None }.into(),
        4 | 5 => {
            let weights = [[1, 1, 1], [1, -1, 3]].choose(random).unwrap();
            let cells = (0..side * side).choose_multiple(random, 2 * length);
            let terms = Vec::from_iter(cells.into_iter().zip(weights.iter().copied().cycle()));
            let total = terms.iter().map(|&(cell, weight)| weight * value(cell)).sum();
            clue::Sum { terms, total }.into()
        }
        6 => clue::Renban { cells }.into(),
        7 => clue::Thermo { cells, is_slow: random.random() }.into(),
        8 => clue::Whisper { cells, difference: 2 }.into(),
        9 => clue::Between { cells: [&cells[..], &cells[..1]].concat().split_off(random.random_range(0..2)) }
            .into(),
        10 => clue::Sandwich { edge: Edge::Left(row), total: total / 2 }.into(),
        _ => Chess::King.into(),
    }
}

/// Seeded variants, and their solutions by the checker. Most have some.
fn cases() -> impl Iterator<Item = (Variant, Solutions)> {
    let mut random = Random::seed_from_u64(16);
    let windowed = Rules::for_side(4).unwrap().with_house([5, 6, 9, 10]);
    let shapes = [windowed, Rules::latin(5), Rules::for_side(6), Rules::for_side(9), Rules::for_side(12)];
    shapes.into_iter().flat_map(move |rules| {
        let (puzzle, grids) = loose_puzzle(&rules.unwrap(), &mut random);
        Vec::from_iter((0..40).map(|case| {
            let (mut variant, grid) = (Variant::new(puzzle.clone()), grids.choose(&mut random).unwrap());
            while variant.clues().len() <= case % 4 {
                let longer = variant.clone().with(random_clue(grid, puzzle.side(), &mut random));
                variant =
                    longer.ok().filter(|it| case % 5 == 4 || it.verify(grid).is_ok()).unwrap_or(variant);
            }
            let solutions = grids.iter().filter(|grid| variant.verify(grid).is_ok());
            (variant.clone(), solutions.map(|grid| grid.values().to_vec()).collect())
        }))
    })
}

/// What a search lists. It must not repeat itself.
fn listed(mut advance: impl FnMut() -> Progress) -> Solutions {
    let mut solutions = Solutions::new();
    loop {
        match advance() {
            Progress::Found(grid) => assert!(solutions.insert(grid.values().to_vec())),
            Progress::Paused => {}
            Progress::Exhausted => return solutions,
        }
    }
}

#[test]
fn each_search_lists_what_the_checker_passes() {
    let mut counts = BTreeSet::new();
    for (case, (variant, expected)) in cases().enumerate() {
        counts.insert(expected.len());
        let mut model = Model::new(&variant).unwrap();
        let mut search = VariantSearch::<u16>::new(&mut model, 0);
        // Without the first search's propagation, the gates have all the work to do.
        let circuit = Circuit::new(&model, model.puzzle().candidates(), &Request::new());
        assert_eq!(listed(|| search.advance(1000)), expected, "{variant:?}");
        if model.puzzle().candidates().contains(&Candidates::NONE) {
            continue;
        }
        let (circuit, level) =
            (circuit.unwrap(), if case % 2 == 0 { Level::new() } else { Level::baseline() });
        let (mut learning, mut crew) =
            (Learning::new(&circuit), Crew::new(&circuit, search.weights(), level));
        assert_eq!(listed(|| learning.advance(10_000)), expected, "{variant:?}");
        crew.hire(1 + case % 3);
        let advance = || match crew.progress() {
            Progress::Paused => {
                crew.take_turn(1, || 0);
                Progress::Paused
            }
            news => news,
        };
        assert_eq!(listed(advance), expected, "{variant:?}");
    }
    assert!(counts.contains(&0) && counts.len() > 50, "{counts:?}");
}

/// The count of a relay whose first search gives way at once.
fn relayed(variant: &Variant, threads: usize) -> (Count, Solutions) {
    let (request, mut solutions) =
        (Request::new().with_presolve(false).with_threads(threads), Solutions::new());
    let mut visit = |grid: &Grid| {
        solutions.insert(grid.values().to_vec());
        ControlFlow::Continue(())
    };
    let report =
        Run::enumerate_variant(variant, &request, &mut visit, |model, run| relay::<u16>(model, run, 1));
    (report.unwrap().answer, solutions)
}

#[test]
fn the_relay_shows_each_solution_once() {
    for (variant, expected) in cases().step_by(3) {
        assert_eq!(relayed(&variant, 1), (Count::Exactly(expected.len() as u64), expected), "{variant:?}");
    }
}

#[test]
fn more_solutions_than_it_remembers_are_counted_on_any_threads() {
    // By symmetry, half of the 161,280 Latin squares of order 5 rise from one cell to the next.
    let thermo = clue::Thermo { cells: vec![0, 1], is_slow: false };
    let variant = Variant::new(Puzzle::empty(Rules::latin(5).unwrap())).with(thermo).unwrap();
    for threads in [1, 2] {
        let (count, solutions) = relayed(&variant, threads);
        assert_eq!((count, solutions.len()), (Count::Exactly(80_640), 80_640));
    }
}

#[test]
fn clause_learning_outlasts_its_own_forgetting() {
    // With its first row given, a 6×6 has 28,200,960 / 6! solutions, and three values for the cell below.
    let givens = [&[1, 2, 3, 4, 5, 6, 4][..], &[0; 29]].concat();
    let model = Model::from(Puzzle::from_givens(Rules::for_side(6).unwrap(), &givens).unwrap());
    let circuit = Circuit::new(&model, model.puzzle().candidates(), &Request::new()).unwrap();
    let mut learning = Learning::new(&circuit);
    assert_eq!(listed(|| learning.advance(100_000)).len(), 28_200_960 / 720 / 3);
    assert!(learning.counts().1 > 4000, "too few conflicts to forget any: {:?}", learning.counts());
}
