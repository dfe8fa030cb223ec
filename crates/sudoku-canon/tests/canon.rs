//! The minlex form against a search over every symmetry.

use std::collections::HashSet;

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use sudoku_canon::{Classes, Minlex, Shuffles, Unsupported};
use sudoku_core::{Candidates, Outcome, Prop, Puzzle, Request, Rules, Solver};

/// Every order of `side` lines that keeps each `group` together.
fn orders(side: usize, group: usize) -> Vec<Vec<usize>> {
    (0..side).fold(vec![Vec::new()], |orders, place| {
        let longer = |order: &Vec<usize>| {
            let fits = |line: &usize| {
                !order.contains(line) && (place % group == 0 || order[place - 1] / group == line / group)
            };
            Vec::from_iter((0..side).filter(fits).map(|line| [order, &[line][..]].concat()))
        };
        orders.iter().flat_map(longer).collect()
    })
}

/// The smallest string, and the number of symmetries that were tried.
fn brute_force(puzzle: &Puzzle) -> (Vec<u8>, usize) {
    let (side, (height, width)) = (puzzle.side(), puzzle.rules().box_shape().unwrap());
    let (givens, mut best, mut tried) = (Vec::from_iter(puzzle.givens()), vec![u8::MAX; side * side], 0);
    let (all_rows, all_columns) = (orders(side, height), orders(side, width));
    for (down, across) in [(side, 1), (1, side)].into_iter().take(if height == width { 2 } else { 1 }) {
        for (rows, columns) in
            all_rows.iter().flat_map(|rows| all_columns.iter().map(move |columns| (rows, columns)))
        {
            let (mut labels, mut labelled, mut is_smaller) = ([0; 10], 0, false);
            tried += 1;
            for (cell, least) in best.iter_mut().enumerate() {
                let given = usize::from(givens[rows[cell / side] * down + columns[cell % side] * across]);
                if given != 0 && labels[given] == 0 {
                    labelled += 1;
                    labels[given] = labelled;
                }
                is_smaller |= labels[given] < *least;
                if is_smaller {
                    *least = labels[given];
                } else if labels[given] > *least {
                    break;
                }
            }
        }
    }
    (best, tried)
}

/// So many cells of a random full grid.
fn random(rules: &Rules, givens: usize, rng: &mut impl Rng) -> Puzzle {
    let mut cells = Vec::from_iter(0..rules.cell_count());
    let mut values = loop {
        let mut seeds = Puzzle::empty(rules.clone());
        for &cell in &*cells.partial_shuffle(rng, rules.side()).0 {
            seeds.restrict(cell, Candidates::single(rng.random_range(1..=rules.side() as u8)));
        }
        if let Outcome::Solved(grid) = Prop::new().solve(&seeds, &Request::new()).unwrap().answer {
            break grid.values().to_vec();
        }
    };
    cells.shuffle(rng);
    cells[givens..].iter().for_each(|&cell| values[cell] = 0);
    Puzzle::from_givens(rules.clone(), &values).unwrap()
}

fn assert_smallest(puzzle: &Puzzle) {
    assert_eq!(Minlex::of(puzzle).unwrap().values(), brute_force(puzzle).0, "{puzzle}");
}

#[test]
fn a_9x9_form_is_the_smallest_of_all_symmetries() {
    let (rules, rng) = (Rules::classic(), &mut Xoshiro256PlusPlus::seed_from_u64(1));
    assert_eq!(brute_force(&random(&rules, 30, rng)).1, 3_359_232);
    for givens in [0, 1, 2, 3, 4, 6, 9, 12, 17, 17, 21, 25, 30, 40, 55, 70, 79, 80, 81, 81, 81, 81, 81, 81] {
        assert_smallest(&random(&rules, givens, rng));
    }
}

#[test]
fn so_is_that_of_a_grid_with_many_symmetries_of_its_own() {
    let value = |cell: usize| ((cell / 9 * 3 + cell / 27 + cell) % 9 + 1) as u8;
    let grid: [u8; 81] = std::array::from_fn(value);
    let band: [u8; 81] = std::array::from_fn(|cell| if cell < 27 { grid[cell] } else { 0 });
    let latin: [u8; 81] = std::array::from_fn(|cell| ((cell / 9 + cell) % 9 + 1) as u8);
    for givens in [grid, band, latin, grid.map(|value| u8::from(value == 1)), [5; 81]] {
        assert_smallest(&Puzzle::from_givens(Rules::classic(), &givens).unwrap());
    }
}

#[test]
fn so_is_that_of_a_small_grid_even_if_its_givens_clash() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(2);
    for side in [4, 6] {
        let rules = Rules::for_side(side).unwrap();
        for round in 0..400 {
            assert_smallest(&random(&rules, round % (side * side + 1), rng));
            let (most, share) = (rng.random_range(1..=side as u8), rng.random());
            let any = |_| u8::from(rng.random_bool(share)) * rng.random_range(1..=most);
            assert_smallest(
                &Puzzle::from_givens(rules.clone(), &Vec::from_iter((0..side * side).map(any))).unwrap(),
            );
        }
    }
}

#[test]
fn copies_share_a_class_and_others_do_not() {
    let (rng, mut classes) = (&mut Xoshiro256PlusPlus::seed_from_u64(3), Classes::new());
    let puzzles = Vec::from_iter((0..5000).map(|round| random(&Rules::classic(), 20 + round % 62, rng)));
    assert!(puzzles.iter().all(|puzzle| classes.insert(&Minlex::of(puzzle).unwrap())));
    for (number, puzzle) in puzzles.iter().enumerate() {
        let copy = Shuffles::new(puzzle, number as u64).unwrap().next().unwrap();
        assert_ne!(&copy, puzzle);
        assert_eq!(classes.number(&Minlex::of(&copy).unwrap()), number);
    }
    for side in [4, 6, 9] {
        assert!(classes.insert(&Minlex::of(&Puzzle::empty(Rules::for_side(side).unwrap())).unwrap()));
    }
}

#[test]
fn shuffles_reach_every_4x4_grid_of_a_class() {
    // The 288 grids fall in two classes.
    for (grid, size) in [("1234341221434321", 96), ("1234341223414123", 192)] {
        let copies = Shuffles::new(&grid.parse().unwrap(), 0).unwrap().take(4000);
        assert_eq!(HashSet::<_>::from_iter(copies.map(|copy| copy.to_string())).len(), size);
    }
}

#[test]
fn shuffles_keep_the_number_of_solutions_at_any_shape() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(4);
    let count = |puzzle: &Puzzle| Prop::new().count(puzzle, &Request::new(), 100_000).unwrap().answer;
    for rules in [Rules::boxes(3, 2), Rules::boxes(2, 4), Rules::boxes(3, 4), Rules::latin(5)] {
        let rules = rules.unwrap();
        let mut puzzle = random(&rules, rules.cell_count() / 2, rng);
        let open = puzzle.givens().position(|given| given == 0).unwrap();
        puzzle.restrict(open, (2..=rules.side() as u8).collect());
        for copy in Shuffles::new(&puzzle, 9).unwrap().take(5) {
            assert!(copy.has_pencil_marks());
            assert_eq!(count(&copy), count(&puzzle));
        }
    }
}

#[test]
fn a_6x6_and_its_transpose_share_a_form() {
    let puzzle = random(&Rules::boxes(2, 3).unwrap(), 12, &mut Xoshiro256PlusPlus::seed_from_u64(5));
    let turned = (0..36).map(|cell| puzzle.candidates()[cell % 6 * 6 + cell / 6]).collect();
    let turned = Puzzle::from_candidates(Rules::boxes(3, 2).unwrap(), turned).unwrap();
    assert_eq!(Minlex::of(&turned).unwrap(), Minlex::of(&puzzle).unwrap());
}

#[test]
fn other_shapes_are_refused() {
    let refusal = |rules: Result<Rules, _>| Minlex::of(&Puzzle::empty(rules.unwrap())).unwrap_err();
    assert_eq!(refusal(Rules::latin(9)), Unsupported::NoBoxes);
    assert_eq!(refusal(Rules::for_side(16)), Unsupported::Boxes(4, 4));
    let diagonal = Rules::classic().with_house((0..81).step_by(10));
    assert_eq!(
        Shuffles::new(&Puzzle::empty(diagonal.clone().unwrap()), 0).unwrap_err(),
        Unsupported::Regions
    );
    assert_eq!(refusal(diagonal), Unsupported::Regions);
    assert_eq!(Minlex::of_givens(&[10; 81]), None);
    let mut marked = Puzzle::empty(Rules::classic());
    marked.restrict(0, Candidates::all(2));
    assert_eq!(Minlex::of(&marked), Err(Unsupported::PencilMarks));
}
