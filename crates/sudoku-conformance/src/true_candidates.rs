//! True candidates against the union of all solutions.

use std::time::Duration;

use sudoku_core::{
    CancelToken, Candidates, Count, Prop, Puzzle, Reason, Request, Rules, TrueCandidates, Variant,
};

use crate::oracle::{self, Solutions};
use crate::variants::{Case, mixed, of_one_rule};

fn survey(variant: &Variant, request: &Request, limit: u64) -> TrueCandidates {
    variant.true_candidates(&Prop::new(), request, limit).unwrap().answer
}

fn compare(variant: &Variant, solutions: &Solutions) {
    let count = |found: usize, limit| match found as u64 {
        found if found < limit => Count::Exactly(found),
        _ => Count::AtLeast(limit),
    };
    for limit in [1, 2, 5, u64::MAX] {
        let found = survey(variant, &Request::new().with_seed(limit - 1), limit);
        assert_eq!((found.solutions(), found.stopped()), (count(solutions.len(), 2), None), "{variant:?}");
        for cell in 0..variant.puzzle().candidates().len() {
            let union = Candidates::from_iter(solutions.iter().map(|values| values[cell]));
            assert_eq!(
                (found.confirmed()[cell], found.open()[cell]),
                (union, Candidates::NONE),
                "{variant:?}"
            );
            for value in Candidates::all(variant.puzzle().side()) {
                let holding = solutions.iter().filter(|values| values[cell] == value).count();
                assert_eq!(found.count(cell, value), count(holding, limit), "{variant:?}");
            }
        }
    }
}

#[test]
fn those_of_variants_are_the_union_of_all_solutions() {
    for Case { variant, solutions, .. } in of_one_rule(7).iter().chain(&mixed(7)) {
        compare(variant, solutions);
        let plain = variant.puzzle();
        compare(&Variant::new(plain.clone()), &oracle::solutions(plain, 300).unwrap());
    }
}

#[test]
fn the_least_puzzles_have_them_too() {
    let mut holed = Puzzle::empty(Rules::for_side(4).unwrap());
    holed.restrict(5, Candidates::NONE);
    for puzzle in [".", "1", "....", "11..", "1221"].map(|text| text.parse().unwrap()).iter().chain([&holed])
    {
        let mut solutions = oracle::solutions(puzzle, 300).unwrap();
        solutions.retain(|values| puzzle.verify(&sudoku_core::Grid::new(values.clone()).unwrap()).is_ok());
        compare(&Variant::new(puzzle.clone()), &solutions);
    }
}

#[test]
fn an_empty_grid_has_every_candidate() {
    for side in [9, 12, 18] {
        let found = survey(&Variant::new(Puzzle::empty(Rules::for_side(side).unwrap())), &Request::new(), 1);
        assert!(found.confirmed().iter().all(|&values| values == Candidates::all(side)));
    }
}

#[test]
fn a_search_that_is_stopped_rules_out_nothing_true() {
    let (empty, token) = (Variant::new(Puzzle::empty(Rules::classic())), CancelToken::new());
    token.cancel();
    let soon = Request::new().with_timeout(Duration::from_millis(50));
    for (request, reason) in
        [(soon, Reason::Timeout), (Request::new().with_cancel_token(token), Reason::Cancelled)]
    {
        let found = survey(&empty, &request, u64::MAX);
        assert_eq!(found.stopped(), Some(reason));
        for (cell, (&confirmed, &open)) in found.confirmed().iter().zip(found.open()).enumerate() {
            assert_eq!((confirmed | open, confirmed & open), (Candidates::all(9), Candidates::NONE));
            let count = found.count(cell, 1);
            assert_eq!(
                (count, count.found() > 0),
                (Count::Unknown(count.found(), reason), confirmed.contains(1))
            );
        }
    }
}
