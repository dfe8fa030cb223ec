//! Givens, ratings, patterns and kinds of variant, as they were asked for.

use std::collections::BTreeSet;

use sudoku_core::clue::Clue;
use sudoku_core::{Prop, Puzzle, Request, Rules, Variant, Verdict};
use sudoku_generate::{Difficulty, GenerateError, Generator, Kind, Symmetry};
use sudoku_logic::{Rating, Steps};

fn sized(side: usize) -> Generator {
    Generator::new(Rules::for_side(side).unwrap())
}

/// Puzzles that are unique, and that come out the same one at a time.
fn make(generator: &Generator, count: u64) -> Vec<Variant> {
    let (request, mut all) = (Request::new().with_seed(5), Vec::new());
    generator.generate_variants(0..count, &request, |made| all.push(made)).unwrap();
    assert_eq!(all.last(), Some(&generator.generate_variant(count - 1, &request).unwrap()));
    for made in &all {
        let verdict = made.variant.check(&Prop::new(), &Request::new()).unwrap().answer;
        assert_eq!(verdict, Verdict::Unique(made.solution.clone()));
    }
    all.into_iter().map(|made| made.variant).collect()
}

fn givens(variant: &Variant) -> usize {
    variant.puzzle().givens().filter(|&given| given != 0).count()
}

fn rating(variant: &Variant) -> Rating {
    let verdict = variant.check(&Prop::new(), &Request::new()).unwrap().answer;
    Steps::of_variant(variant, &Request::new()).unwrap().with_verdict(&verdict).rate().unwrap().rating
}

fn is_connected(cells: &[usize], side: usize) -> bool {
    let touch = |a: usize, b: usize| (a / side).abs_diff(b / side) + (a % side).abs_diff(b % side) == 1;
    let mut reached = vec![cells[0]];
    while let Some(&next) =
        cells.iter().find(|cell| !reached.contains(cell) && reached.iter().any(|&known| touch(known, **cell)))
    {
        reached.push(next);
    }
    reached.len() == cells.len()
}

#[test]
fn an_easy_puzzle_suits_a_beginner() {
    for (side, usual) in [(9, 36), (6, 18)] {
        for puzzle in make(&sized(side).with_difficulty(Difficulty::Easy), 10) {
            assert!(givens(&puzzle).abs_diff(usual) <= 2, "{}", puzzle.puzzle());
        }
    }
}

#[test]
fn givens_are_spread_over_their_range() {
    let counts = BTreeSet::from_iter(make(&sized(9).with_givens(30..=34), 60).iter().map(givens));
    assert_eq!(counts, BTreeSet::from_iter(30..=34));
    assert!(make(&sized(9).with_givens(21..=21), 2).iter().all(|puzzle| givens(puzzle) == 21));
    let hard =
        sized(9).with_givens(34..=36).with_difficulty(Difficulty::Hard).with_symmetry(Symmetry::Rotational);
    for puzzle in make(&hard, 4) {
        assert!((34..=36).contains(&givens(&puzzle)) && rating(&puzzle).difficulty() == Difficulty::Hard);
    }
}

#[test]
fn ratings_are_in_their_range_and_difficulties_take_turns() {
    for range in [2.6..=3.0, 4.2..=4.2, 7.0..=7.3] {
        let made = make(&sized(9).with_rating(range.clone()), 3);
        assert!(made.iter().all(|puzzle| range.contains(&rating(puzzle).value())), "{range:?}");
    }
    let turns = [Difficulty::Hard, Difficulty::Easy];
    let made = make(&sized(9).with_difficulties(turns), 4);
    assert_eq!(Vec::from_iter(made.iter().map(|puzzle| rating(puzzle).difficulty())), turns.repeat(2));
}

#[test]
fn a_pattern_is_filled_in_just_its_places() {
    let places = |puzzle: &Puzzle| Vec::from_iter(puzzle.givens().map(|given| given != 0));
    for side in [6, 9] {
        let pattern = sized(side).generate(0, &Request::new()).unwrap().puzzle;
        for made in make(&sized(side).with_pattern(&pattern), 3) {
            assert_eq!(places(made.puzzle()), places(&pattern));
            assert_ne!(*made.puzzle(), pattern);
        }
    }
}

#[test]
fn what_is_plainly_impossible_is_refused_at_once() {
    let two_empty_rows = Puzzle::from_givens(Rules::classic(), &[vec![0; 18], vec![1; 63]].concat()).unwrap();
    for (generator, words) in [
        (sized(9).with_givens(10..=16), "at least 17"),
        (sized(4).with_givens(17..=20), "no room"),
        (sized(9).with_rating(0.1..=0.9), "no technique"),
        (sized(9).with_rating(7.0..=8.0).with_difficulty(Difficulty::Easy), "no easy puzzle"),
        (sized(9).with_pattern(&two_empty_rows), "rows 1 and 2"),
        (sized(6).with_kind(Kind::Windoku), "4 or 9"),
        (sized(16).with_kind(Kind::Killer), "from 4 to 9"),
    ] {
        let refusal = generator.validate().unwrap_err();
        assert!(matches!(&refusal, GenerateError::Impossible(why) if why.contains(words)), "{refusal}");
    }
}

#[test]
fn every_kind_is_made_at_every_side_where_it_exists() {
    for &kind in Kind::ALL {
        for side in (4..=9).filter(|&side| kind != Kind::Windoku || side == 4 || side == 9) {
            for made in make(&sized(side).with_kind(kind), 1) {
                assert_eq!(made.clues().is_empty(), kind == Kind::Jigsaw, "{kind} {side}");
            }
        }
    }
}

#[test]
fn a_killer_has_no_givens_and_tidy_cages() {
    for killer in make(&sized(9).with_kind(Kind::Killer), 3) {
        let cells =
            |clue: &Clue| if let Clue::Cage(cage) = clue { cage.cells.clone() } else { panic!("{clue:?}") };
        let cages = Vec::from_iter(killer.clues().iter().map(cells));
        assert_eq!(givens(&killer), 0);
        assert_eq!((cages.concat().len(), BTreeSet::from_iter(cages.concat()).len()), (81, 81));
        assert!(cages.iter().all(|cage| is_connected(cage, 9)));
        assert!(10 * cages.iter().filter(|cage| (2..=5).contains(&cage.len())).count() >= 9 * cages.len());
    }
}

#[test]
fn a_killer_can_be_easy() {
    let made = make(&sized(9).with_kind(Kind::Killer).with_difficulty(Difficulty::Easy), 1);
    assert_eq!((rating(&made[0]).difficulty(), givens(&made[0])), (Difficulty::Easy, 0));
}

#[test]
fn a_jigsaw_has_connected_regions() {
    for jigsaw in make(&sized(7).with_kind(Kind::Jigsaw), 5) {
        let regions = &jigsaw.puzzle().rules().houses()[14..];
        assert_eq!(BTreeSet::from_iter(regions.iter().flat_map(|region| region.cells())).len(), 49);
        assert!(regions.len() == 7 && regions.iter().all(|region| is_connected(region.cells(), 7)));
    }
}

#[test]
fn every_kind_takes_a_difficulty() {
    for &kind in Kind::ALL {
        let side = if kind == Kind::Windoku { 9 } else { 6 };
        let made = make(&sized(side).with_kind(kind).with_difficulty(Difficulty::Medium), 1);
        assert_eq!(rating(&made[0]).difficulty(), Difficulty::Medium, "{kind}");
    }
}
