//! Steps on random variants, with clues of every kind.

use std::ops::ControlFlow;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_xoshiro::Xoshiro256PlusPlus as Random;
use sudoku_core::clue::Clue;
use sudoku_core::{Grid, Outcome, Prop, Puzzle, Request, Rules, Solver, Variant, Verdict};
use sudoku_logic::{End, Steps, Technique};

use crate::dice::{Dice, KINDS};
use crate::support::{solve_variant, walk};

/// More solutions than this are not compared with the steps.
const MOST_SOLUTIONS: usize = 300;

fn variant(rules: &Rules, givens: &[u8], clues: &[Clue]) -> Option<Variant> {
    Variant::new(Puzzle::from_givens(rules.clone(), givens).unwrap()).with_all(clues.to_vec()).ok()
}

/// Up to `count` clues of these kinds that can hold together, and a grid that keeps them.
fn draw(
    rules: &Rules,
    kinds: &[fn(&mut Dice) -> Clue],
    count: usize,
    random: &mut Random,
) -> (Vec<Clue>, Grid) {
    let (side, empty) = (rules.side(), vec![0; rules.cell_count()]);
    let mut givens = Vec::from_iter(1..=side as u8);
    givens.shuffle(random);
    givens.resize(empty.len(), 0);
    let solve = |clues: &[Clue]| match variant(rules, &givens, clues)?
        .solve(&Prop::new(), &Request::new())
        .unwrap()
        .answer
    {
        Outcome::Solved(grid) => Some(grid),
        _ => None,
    };
    let (mut clues, mut grid) = (Vec::new(), solve(&[]).unwrap());
    for kind in kinds.iter().cycle().take(4 * count) {
        clues.push(kind(&mut Dice { random, side }));
        match solve(&clues).filter(|_| clues.len() <= count) {
            Some(kept) => grid = kept,
            None => drop(clues.pop()),
        }
    }
    (clues, grid)
}

fn solutions(variant: &Variant) -> Vec<Grid> {
    let mut all = Vec::new();
    let mut keep = |grid: &Grid| {
        all.push(grid.clone());
        if all.len() < MOST_SOLUTIONS { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    Prop::new().enumerate_variant(variant, &Request::new(), &mut keep).unwrap();
    all
}

/// Takes givens away while one solution is left, and checks the steps there and with one given fewer.
fn examine(rules: &Rules, clues: &[Clue], grid: &Grid, random: &mut Random) -> Vec<Technique> {
    let (mut givens, mut order) = (grid.values().to_vec(), Vec::from_iter(0..rules.cell_count()));
    order.shuffle(random);
    for &cell in &order {
        givens[cell] = 0;
        let verdict = variant(rules, &givens, clues).unwrap().check(&Prop::new(), &Request::new()).unwrap();
        if !matches!(verdict.answer, Verdict::Unique(_)) {
            givens[cell] = grid.values()[cell];
        }
    }
    let taken = solve_variant(&variant(rules, &givens, clues).unwrap(), grid);
    if let Some(&cell) = order.iter().find(|&&cell| givens[cell] != 0) {
        givens[cell] = 0;
        let open = variant(rules, &givens, clues).unwrap();
        assert_eq!(walk(Steps::of_variant(&open, &Request::new()).unwrap(), &solutions(&open)).1, End::Stuck);
    }
    taken.iter().map(|step| step.technique()).collect()
}

#[test]
fn each_kind_of_clue_gives_sound_steps() {
    let (mut random, mut used) = (Random::seed_from_u64(1), Vec::new());
    for kind in KINDS {
        for (side, count) in [(4, 2), (5, 3), (6, 2), (6, 5)] {
            let rules = Rules::for_side(side).unwrap();
            let (clues, grid) = draw(&rules, &[*kind], count, &mut random);
            used.extend(examine(&rules, &clues, &grid, &mut random));
        }
    }
    let first = Technique::CageTotal as usize;
    for technique in Technique::ALL.iter().filter(|&&technique| technique as usize >= first) {
        assert!(used.contains(technique), "{technique}");
    }
}

#[test]
fn mixed_clues_give_sound_steps() {
    let (mut random, mut kinds) = (Random::seed_from_u64(2), KINDS.to_vec());
    let rounds = if std::env::var_os("SUDOKU_WHOLE").is_some() { 30 } else { 1 };
    for (side, count, puzzles) in [(4, 3, 40), (6, 6, 60), (7, 4, 5), (8, 4, 5), (9, 4, 5)] {
        let rules = Rules::for_side(side).unwrap();
        for _ in 0..rounds * puzzles {
            kinds.shuffle(&mut random);
            // To show that a rule for the whole of a larger grid cannot hold may take the solver long.
            let is_local = |kind: &fn(&mut Dice) -> Clue| {
                !kind(&mut Dice { random: &mut random.clone(), side }).cells(&rules).is_empty()
            };
            let kinds = Vec::from_iter(kinds.iter().copied().filter(|kind| side <= 6 || is_local(kind)));
            let (clues, grid) = draw(&rules, &kinds, count, &mut random);
            assert!(!examine(&rules, &clues, &grid, &mut random).is_empty());
        }
    }
}
