//! No 9×9 stalls the kernel. Work is counted in nodes, which do not depend on the machine's speed.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::path::PathBuf;

use rand::prelude::*;
use rand_xoshiro::Xoshiro256PlusPlus;
use sudoku_core::{Candidates, Count, Grid, Outcome, Prop, Puzzle, Request, Rules, Solver};
use sudoku_simd::{Answer, CodePath, Simd};

/// It has no solution, which singles and locked candidates see only when most of the grid is filled.
const BARREN: &str = ".....5......6.1...............5........1.6............5......61..................";

/// It has many solutions, but a guess can lead to a board like [`BARREN`].
const TRAPPED: &str = "..9..3.......42..8.........2.....3..........9.............3.................24...";

/// A few milliseconds of work.
const MOST_NODES: u64 = 60_000;

/// Pencil marks make puzzles that are hard for any search.
const MOST_NODES_WITH_MARKS: u64 = 500_000;

fn solvers() -> impl Iterator<Item = Simd> {
    CodePath::available().map(|path| Simd::new().with_path(path))
}

/// The puzzle itself, and then copies with rows, columns and values in another order.
fn disguises(puzzle: &Puzzle, copies: usize) -> Vec<Puzzle> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let disguise = |_| {
        let [rows, columns] = [(); 2].map(|()| {
            let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
            bands.shuffle(&mut rng);
            bands.iter_mut().for_each(|band| band.shuffle(&mut rng));
            bands.concat()
        });
        let mut values = [1, 2, 3, 4, 5, 6, 7, 8, 9];
        values.shuffle(&mut rng);
        let (down, across) = if rng.random() { (9, 1) } else { (1, 9) };
        let cells =
            (0..81).map(|cell| puzzle.candidates()[rows[cell / 9] * down + columns[cell % 9] * across]);
        let renamed = cells.map(|cell| cell.iter().map(|value| values[usize::from(value) - 1]).collect());
        Puzzle::from_candidates(Rules::classic(), renamed.collect()).unwrap()
    };
    std::iter::once(puzzle.clone()).chain((1..copies).map(disguise)).collect()
}

fn givens(puzzle: &Puzzle) -> [u8; 81] {
    Vec::from_iter(puzzle.givens()).try_into().unwrap()
}

/// Asks each question of the `Solver` trait.
fn assert_quick(puzzle: &Puzzle, limit: u64, expected: Count, most_nodes: u64) {
    let request = Request::new();
    for simd in solvers() {
        let count = simd.count(puzzle, &request, limit).unwrap();
        assert_eq!(count.answer, expected, "{puzzle}");
        let first = simd.solve(puzzle, &request).unwrap();
        let among_many = simd.solve_many(std::slice::from_ref(puzzle), &request).remove(0).unwrap();
        for outcome in [&first.answer, &among_many.answer] {
            match outcome {
                Outcome::Solved(grid) => assert_eq!(puzzle.verify(grid), Ok(())),
                outcome => assert_eq!((outcome, expected), (&Outcome::Unsolvable, Count::Exactly(0))),
            }
        }
        for stats in [count.stats, first.stats, among_many.stats, simd.check(puzzle, &request).unwrap().stats]
        {
            assert!(stats.nodes.unwrap() < most_nodes, "{stats:?} on {simd:?} for\n{puzzle}");
        }
    }
}

#[test]
fn one_puzzle_at_a_time_is_quick_in_any_disguise() {
    for (text, count) in [(BARREN, Count::Exactly(0)), (TRAPPED, Count::AtLeast(1000))] {
        for puzzle in disguises(&text.parse().unwrap(), 40) {
            assert_quick(&puzzle, 1000, count, MOST_NODES);
        }
    }
}

#[test]
fn a_batch_is_quick_and_its_solutions_depend_on_the_puzzle_alone() {
    let puzzles = [BARREN, TRAPPED].map(|text| disguises(&text.parse().unwrap(), 100)).concat();
    let all: Vec<_> = puzzles.iter().map(givens).collect();
    let mut expected = None;
    for (simd, size) in solvers().flat_map(|simd| [1, 5, 200].map(|size| (simd, size))) {
        let mut answers: Vec<Answer> = Vec::new();
        for batch in all.chunks(size) {
            simd.batch(batch).check(|run| answers.extend_from_slice(run)).unwrap();
        }
        for (index, (answer, puzzle)) in answers.iter().zip(&puzzles).enumerate() {
            assert!(answer.nodes() < MOST_NODES, "{} nodes for {puzzle}", answer.nodes());
            assert_eq!(answer.count(), if index < 100 { Count::Exactly(0) } else { Count::AtLeast(2) });
        }
        let solutions: Vec<_> = answers.iter().map(|answer| answer.solutions().to_vec()).collect();
        assert!(
            *expected.get_or_insert_with(|| solutions.clone()) == solutions,
            "{simd:?}, batches of {size}"
        );
    }
}

/// Five cells of a row share five values. Putting one of those elsewhere in the row leads to a barren subtree.
#[test]
fn a_long_listing_passes_barren_subtrees_and_repeats_nothing() {
    let mut puzzle = Puzzle::empty(Rules::classic());
    [0, 1, 3, 6, 8].into_iter().for_each(|cell| puzzle.restrict(cell, Candidates::all(5)));
    for (simd, puzzle) in
        solvers().flat_map(|simd| disguises(&puzzle, 10).into_iter().map(move |p| (simd, p)))
    {
        let mut seen = HashSet::new();
        let mut note = |grid: &Grid| {
            assert!(puzzle.verify(grid).is_ok() && seen.insert(grid.clone()));
            if seen.len() < 2000 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        let report = simd.enumerate(&puzzle, &Request::new(), &mut note).unwrap();
        assert_eq!(report.answer, Count::AtLeast(2000));
        assert!(report.stats.nodes.unwrap() < MOST_NODES_WITH_MARKS, "{:?}", report.stats);
    }
}

#[test]
fn pigeonholes_in_pencil_marks_are_refuted() {
    for values in 3..=7 {
        let mut puzzle = Puzzle::empty(Rules::classic());
        for cell in [0, 3, 6, 1, 4, 7, 2, 5].into_iter().take(values + 1) {
            puzzle.restrict(cell, Candidates::all(values));
        }
        disguises(&puzzle, 5)
            .iter()
            .for_each(|puzzle| assert_quick(puzzle, 2, Count::Exactly(0), MOST_NODES));
    }
}

/// `worst.txt` holds the records of the `worst` example.
#[test]
fn the_worst_puzzles_found_stall_neither_search() {
    for line in include_str!("worst.txt").lines() {
        let puzzle = sudoku_formats::read_str(line).unwrap().remove(0);
        let report = Prop::new().count(&puzzle, &Request::new(), 100).unwrap();
        let most = if puzzle.has_pencil_marks() { MOST_NODES_WITH_MARKS } else { MOST_NODES };
        assert!(report.stats.nodes.unwrap() < most / 10, "{:?} for {line}", report.stats);
        assert_quick(&puzzle, 100, report.answer, most);
    }
}

#[test]
#[ignore = "needs SUDOKU_DATA, a folder that holds counts.tsv"]
fn every_published_count_is_right() {
    let data = PathBuf::from(std::env::var_os("SUDOKU_DATA").expect("SUDOKU_DATA is not set"));
    let table = std::fs::read_to_string(data.join("counts.tsv")).unwrap();
    assert!(table.lines().count() > 1);
    for row in table.lines().skip(1) {
        let [text, count, _] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("bad row: {row}") };
        let expected = match count.strip_suffix('+') {
            Some(least) => Count::AtLeast(least.parse().unwrap()),
            None => Count::Exactly(count.parse().unwrap()),
        };
        let puzzle: Puzzle = text.parse().unwrap();
        assert_eq!(Prop::new().count(&puzzle, &Request::new(), 1000).unwrap().answer, expected, "{row}");
        if puzzle.rules().is_classic() {
            assert_quick(&puzzle, 1000, expected, MOST_NODES);
        }
    }
}
