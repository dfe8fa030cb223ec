//! No step removes a true value or places a false one, under any rules.

use std::ops::ControlFlow;

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use sudoku_core::{Candidates, Outcome, Prop, Puzzle, Request, Rules, Solver, Verdict};
use sudoku_logic::{End, Technique};

use crate::support::{solve, steps, verdict, walk, walk_blind};

/// Rules of each kind, with how many puzzles of each to try.
fn shapes() -> Vec<(Rules, usize)> {
    let diagonals = |rules: Rules| {
        let side = rules.side();
        let falling = rules.with_house((0..side).map(|i| i * (side + 1))).unwrap();
        falling.with_house((1..=side).map(|i| i * (side - 1))).unwrap()
    };
    let jigsaw = "aaabbaabbbccdddcceedceeed";
    let region = |name| jigsaw.match_indices(name).map(|(cell, _)| cell);
    let jigsaw =
        "abcde".chars().fold(Rules::latin(5).unwrap(), |rules, name| rules.with_house(region(name)).unwrap());
    let usual = [(4, 10), (5, 30), (6, 40), (7, 20), (8, 15), (9, 20), (10, 4), (12, 1)];
    let usual = usual.map(|(side, count)| (Rules::for_side(side).unwrap(), count));
    let others =
        [(diagonals(Rules::for_side(6).unwrap()), 30), (diagonals(Rules::classic()), 3), (jigsaw, 20)];
    usual.into_iter().chain(others).collect()
}

/// A random puzzle with one solution. It is opened up by whole cells, or by some pencil marks at a time.
fn dig(rules: &Rules, with_marks: bool, rng: &mut impl Rng) -> Puzzle {
    let mut order: Vec<usize> = (0..rules.cell_count()).collect();
    order.shuffle(rng);
    let grid = loop {
        let mut start = Puzzle::empty(rules.clone());
        for &cell in &order[..rules.side() / 2] {
            start.restrict(cell, Candidates::single(rng.random_range(1..=rules.side() as u8)));
        }
        if let Outcome::Solved(grid) = Prop::new().solve(&start, &Request::new()).unwrap().answer {
            break grid;
        }
    };
    let mut cells: Vec<Candidates> = grid.values().iter().map(|&value| Candidates::single(value)).collect();
    let puzzle = |cells: &[Candidates]| Puzzle::from_candidates(rules.clone(), cells.to_vec()).unwrap();
    for cell in order {
        let given = cells[cell];
        cells[cell] |=
            Candidates::all(rules.side()).iter().filter(|_| !with_marks || rng.random_bool(0.8)).collect();
        if !matches!(verdict(&puzzle(&cells)), Verdict::Unique(_)) {
            cells[cell] = given;
        }
    }
    puzzle(&cells)
}

#[test]
fn steps_agree_with_the_solution() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut used = Vec::new();
    for (rules, count) in shapes() {
        for index in 0..count {
            let puzzle = dig(&rules, index % 3 == 2, &mut rng);
            used.extend(solve(&puzzle).iter().map(|step| step.technique()));
            walk_blind(&puzzle);
        }
    }
    // The puzzles must be hard enough to test something.
    for technique in [Technique::XWing, Technique::UniqueRectangle, Technique::AlternatingChain] {
        assert!(used.contains(&technique), "{technique}");
    }
}

#[test]
fn with_several_solutions_steps_hold_in_all() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    for (rules, count) in shapes().into_iter().filter(|(rules, _)| rules.side() <= 9) {
        for _ in 0..count.div_ceil(4) {
            let mut givens: Vec<u8> = dig(&rules, false, &mut rng).givens().collect();
            *givens.iter_mut().find(|given| **given != 0).unwrap() = 0;
            let puzzle = Puzzle::from_givens(rules.clone(), &givens).unwrap();
            let mut solutions = Vec::new();
            let mut keep = |grid: &_| {
                solutions.push(Clone::clone(grid));
                if solutions.len() < 200 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            };
            Prop::new().enumerate(&puzzle, &Request::new(), &mut keep).unwrap();
            assert_eq!(walk(steps(&puzzle), &solutions).1, End::Stuck);
        }
    }
}
