//! All solvers against each other, on seeded puzzles too odd or too large for brute force.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::time::Duration;

use rand::seq::{IndexedRandom, index};
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Random;
use sudoku_core::{Candidates, Count, Grid, Outcome, Prop, Puzzle, Request, Rules, Solver};
use sudoku_solvers::{Entry, catalog};

const PUZZLES: u64 = 150;

/// Some engines start afresh for each solution, so a listing stops here.
const MOST_SOLUTIONS: usize = 6;

/// The rows and columns of a box. One row means a Latin square.
const SHAPES: [(usize, usize); 13] =
    [(1, 2), (1, 3), (1, 4), (1, 5), (1, 7), (2, 2), (2, 3), (3, 2), (4, 2), (3, 3), (3, 3), (2, 5), (4, 3)];

/// A puzzle around a random grid, with scattered extra houses, and now and then a mark that rules
/// the grid out.
fn puzzle(random: &mut Random) -> Puzzle {
    let &(rows, columns) = SHAPES.choose(random).unwrap();
    let (mut rules, side) = (Rules::boxes(rows, columns).unwrap(), rows * columns);
    let filling =
        Prop::new().solve(&Puzzle::empty(rules.clone()), &Request::new().with_seed(random.random()));
    let Outcome::Solved(grid) = filling.unwrap().answer else { panic!("{rules:?} has no grid") };
    while random.random_bool(0.4) {
        let holders = |value| Vec::from_iter((0..side * side).filter(|&cell| grid.values()[cell] == value));
        let house = (1..=side as u8).map(|value| *holders(value).choose(random).unwrap());
        rules = rules.with_house(house).unwrap();
    }

    let mut cells: Vec<Candidates> = grid.values().iter().copied().map(Candidates::single).collect();
    let blanks = random.random_range(cells.len() / 2..=cells.len().min(20 + cells.len() * 2 / 5));
    let marks = *[0.5, 0.8, 1.0].choose(random).unwrap();
    for cell in index::sample(random, cells.len(), blanks) {
        cells[cell] |= Candidates::all(side).iter().filter(|_| random.random_bool(marks)).collect();
        if random.random_bool(0.5 / blanks as f64) {
            cells[cell] -= Candidates::single(grid.values()[cell]);
        }
    }
    Puzzle::from_candidates(rules, cells).unwrap()
}

fn list(entry: &Entry, puzzle: &Puzzle, request: &Request) -> (BTreeSet<Grid>, Count) {
    let (name, mut grids) = (entry.name(), BTreeSet::new());
    let report = entry.solver().unwrap().enumerate(puzzle, request, &mut |grid| {
        assert!(puzzle.verify(grid).is_ok() && grids.insert(grid.clone()), "{name} gave\n{grid}");
        if grids.len() < MOST_SOLUTIONS { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    (grids, report.unwrap_or_else(|error| panic!("{name}: {error}")).answer)
}

#[test]
fn all_solvers_list_the_same_solutions() {
    let mut met = BTreeSet::new();
    for seed in 0..PUZZLES {
        let random = &mut Random::seed_from_u64(seed);
        let puzzle = puzzle(random);
        let (solutions, count) = list(Entry::named("prop").unwrap(), &puzzle, &Request::new());
        met.insert(solutions.len());
        for entry in catalog().iter().filter(|entry| entry.is_built() && entry.handles(puzzle.rules())) {
            // An incomplete method may look for a proof until its deadline.
            let timeout = Duration::from_millis(if entry.is_complete() { 60_000 } else { 5 });
            let request = Request::new().with_seed(seed).with_presolve(random.random_bool(0.25));
            let theirs = list(entry, &puzzle, &request.with_timeout(timeout));
            let agrees = match (&theirs, count) {
                ((_, Count::Unknown(..)), _) if entry.is_complete() => false,
                ((grids, Count::Unknown(..)), Count::Exactly(_)) => grids.is_subset(&solutions),
                ((_, Count::Unknown(..)), _) => true,
                ((grids, theirs), Count::Exactly(_)) => (grids, *theirs) == (&solutions, count),
                ((_, theirs), _) => *theirs == count,
            };
            assert!(agrees, "seed {seed}: prop says {count:?}, {} {theirs:?}, of\n{puzzle}", entry.name());
        }
    }
    assert!([0, 1, 2, MOST_SOLUTIONS].iter().all(|count| met.contains(count)), "only {met:?} solutions");
}
