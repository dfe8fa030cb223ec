//! Generated puzzles, judged by a solver that had no part in making them.

use std::collections::BTreeSet;
use std::time::Duration;

use sudoku_core::{Count, Prop, Puzzle, Reason, Request, Rules, Solver, Verdict};
use sudoku_generate::{Difficulty, GenerateError, Generated, Generator, Symmetry};
use sudoku_logic::Steps;

fn sized(side: usize) -> Generator {
    Generator::new(Rules::for_side(side).unwrap())
}

fn make(generator: &Generator, count: u64) -> Vec<Generated> {
    let mut made = Vec::new();
    generator.generate_many(0..count, &Request::new().with_seed(5), |one| made.push(one)).unwrap();
    assert_eq!(made.len() as u64, count);
    made
}

fn assert_unique(made: &Generated) -> Verdict {
    let verdict = Prop::new().check(&made.puzzle, &Request::new()).unwrap().answer;
    assert_eq!(verdict, Verdict::Unique(made.solution.clone()));
    verdict
}

/// The givens keep the symmetry, and none can go together with its twin.
fn assert_minimal(puzzle: &Puzzle, symmetry: Symmetry) {
    let (side, givens) = (puzzle.side(), puzzle.givens().collect::<Vec<_>>());
    for cell in (0..givens.len()).filter(|&cell| givens[cell] != 0) {
        let twin = match symmetry {
            Symmetry::Rotational => givens.len() - 1 - cell,
            Symmetry::Mirror => cell / side * side + (side - 1 - cell % side),
            Symmetry::Diagonal => cell % side * side + cell / side,
            _ => cell,
        };
        assert_ne!(givens[twin], 0);
        let mut fewer = givens.clone();
        (fewer[cell], fewer[twin]) = (0, 0);
        let fewer = Puzzle::from_givens(puzzle.rules().clone(), &fewer).unwrap();
        assert_eq!(Prop::new().count(&fewer, &Request::new(), 2).unwrap().answer, Count::AtLeast(2));
    }
}

#[test]
fn small_puzzles_are_unique_symmetric_and_minimal() {
    let diagonal = Rules::for_side(6).unwrap().with_house((0..6).map(|i| i * 7)).unwrap();
    for rules in
        [2, 3, 4, 5, 6, 8, 9].map(|side| Rules::for_side(side).unwrap()).into_iter().chain([diagonal])
    {
        for &symmetry in Symmetry::ALL {
            for made in make(&Generator::new(rules.clone()).with_symmetry(symmetry), 4) {
                assert_unique(&made);
                assert_minimal(&made.puzzle, symmetry);
            }
        }
    }
}

#[test]
fn other_sizes_are_unique() {
    for side in [1, 10, 12, 16] {
        assert_unique(&make(&sized(side), 1)[0]);
    }
}

#[test]
fn each_difficulty_is_as_the_rater_sees_it() {
    let classic = Difficulty::ALL.iter().map(|&difficulty| (9, difficulty, 3));
    let larger = Difficulty::ALL.iter().map(|&difficulty| (10, difficulty, 1));
    for (side, difficulty, count) in classic.chain(larger).chain([(6, Difficulty::Hard, 1)]) {
        for made in make(&sized(side).with_difficulty(difficulty), count) {
            let steps = Steps::new(&made.puzzle, &Request::new()).with_verdict(&assert_unique(&made));
            assert_eq!(steps.rate().unwrap().rating.difficulty(), difficulty);
            if side <= 9 && difficulty > Difficulty::Medium {
                assert_minimal(&made.puzzle, Symmetry::None);
            }
        }
    }
}

#[test]
fn a_puzzle_depends_on_its_seed_and_number_alone() {
    for (generator, count) in
        [(sized(9), 300), (sized(9).with_difficulty(Difficulty::Hard), 3), (sized(6), 3)]
    {
        let made = make(&generator, count);
        for number in [0, 1, count - 1] {
            let alone = |seed| generator.generate(number, &Request::new().with_seed(seed)).unwrap();
            assert_eq!(alone(5), made[number as usize]);
            assert!(!made.contains(&alone(6)));
        }
    }
}

#[test]
fn one_seed_gives_other_grids_under_any_other_setting() {
    let mut generators = Vec::from_iter(Symmetry::ALL.iter().map(|&one| sized(9).with_symmetry(one)));
    for difficulty in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
        generators.push(sized(9).with_difficulty(difficulty));
        generators.push(sized(9).with_difficulty(difficulty).with_symmetry(Symmetry::Mirror));
    }
    // A house that repeats a row changes no solution, so only the seeding can tell these apart.
    let eight = Rules::for_side(8).unwrap();
    let added = [0..8, 8..16].map(|row| Generator::new(eight.with_house(row).unwrap()));
    generators.extend(added.into_iter().chain([sized(8), sized(8).with_difficulty(Difficulty::Easy)]));

    let made = Vec::from_iter(generators.iter().flat_map(|generator| make(generator, 10)));
    assert_eq!(BTreeSet::from_iter(made.iter().map(|made| &made.solution)).len(), made.len());
}

#[test]
fn every_4x4_grid_turns_up() {
    assert_eq!(
        make(&sized(4), 4000).into_iter().map(|made| made.solution).collect::<BTreeSet<_>>().len(),
        288
    );
}

/// Relabelling, and swapping rows or columns, keep the number of rectangles with just two values.
#[test]
fn grids_are_not_one_pattern_in_disguise() {
    for side in [8, 9] {
        let pairs = || (0..side).flat_map(|a| (0..a).map(move |b| (a, b)));
        let rectangles = |made: Generated| {
            let rows: Vec<&[u8]> = made.solution.rows().collect();
            let in_rows = |(a, b): (usize, usize)| {
                pairs().filter(|&(x, y)| rows[a][x] == rows[b][y] && rows[a][y] == rows[b][x]).count()
            };
            pairs().map(in_rows).sum::<usize>()
        };
        assert!(make(&sized(side), 60).into_iter().map(rectangles).collect::<BTreeSet<_>>().len() > 10);
    }
}

#[test]
fn what_cannot_be_made_is_an_error() {
    let extreme = sized(4).with_difficulty(Difficulty::Extreme).generate(0, &Request::new());
    assert!(matches!(extreme, Err(GenerateError::OutOfReach { .. })));
    let impossible = Generator::new(Rules::latin(2).unwrap().with_house([0, 3]).unwrap());
    assert_eq!(impossible.generate(0, &Request::new()), Err(GenerateError::NoGrid));
    let hurried = Request::new().with_timeout(Duration::from_millis(20));
    assert_eq!(sized(36).generate(0, &hurried), Err(GenerateError::Interrupted(Reason::Timeout)));
}

#[test]
#[ignore = "slow"]
fn twenty_thousand_are_unique() {
    make(&sized(9), 20_000).iter().for_each(|made| drop(assert_unique(made)));
}
