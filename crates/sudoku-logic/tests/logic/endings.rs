//! Puzzles whose steps do not end in a solution.

use std::time::Duration;

use sudoku_core::{CancelToken, Puzzle, Reason, Request, Rules};
use sudoku_logic::{Difficulty, End, Steps};

use crate::support::{steps, verdict};

fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

#[test]
fn no_solution_is_found_out_with_or_without_a_verdict() {
    for text in ["11..............", "12.....3..3.....", "1234123412341234"] {
        assert_eq!(steps(&puzzle(text)).next(), None);
        assert_eq!(Steps::new(&puzzle(text), &Request::new()).rate(), Err(End::Unsolvable));
    }
}

#[test]
fn a_full_grid_has_no_steps() {
    let rated = steps(&puzzle("1234341221434321")).rate().unwrap();
    assert_eq!((rated.rating.value(), rated.technique), (0.0, None));
}

#[test]
fn an_empty_grid_of_any_size_gets_stuck() {
    for side in [2, 9, 25] {
        let empty = Puzzle::empty(Rules::for_side(side).unwrap());
        assert_eq!(Steps::new(&empty, &Request::new()).rate(), Err(End::Stuck));
    }
}

#[test]
fn the_verdict_of_another_puzzle_reveals_nothing() {
    let other = verdict(&puzzle(".3.2..4..1..3.2."));
    let mut steps = Steps::new(&puzzle("1..............."), &Request::new()).with_verdict(&other);
    assert_eq!((steps.next(), steps.end()), (None, Some(End::Stuck)));
}

#[test]
fn a_ceiling_stops_at_a_harder_step() {
    // A Latin square has no boxes, so its first hidden single is in a line.
    let latin = puzzle("1.. ... .2.");
    assert_eq!(steps(&latin).with_ceiling(Difficulty::Easy).rate(), Err(End::Stuck));
    assert_eq!(steps(&latin).with_ceiling(Difficulty::Medium).rate().unwrap().rating.value(), 1.5);
}

#[test]
fn the_request_is_honoured() {
    let (large, token) = (Puzzle::empty(Rules::for_side(49).unwrap()), CancelToken::new());
    let hurried = Request::new().with_timeout(Duration::from_millis(20));
    assert_eq!(Steps::new(&large, &hurried).rate(), Err(End::Interrupted(Reason::Timeout)));
    token.cancel();
    let cancelled = Request::new().with_cancel_token(token);
    assert_eq!(Steps::new(&puzzle("1..."), &cancelled).rate(), Err(End::Interrupted(Reason::Cancelled)));
}

#[test]
fn a_step_says_where_to_look() {
    let look = |text: &str| {
        let step = steps(&text.parse().unwrap()).next().unwrap();
        (step.where_to_look().name, step.where_to_look().cells, step.houses().len())
    };
    assert_eq!(look(".3.2..4..1..3.2."), ("box 1".to_owned(), vec![0, 1, 4, 5], 1));
    assert_eq!(look("1.6.4...41....23....3..23.1.5...5...").0, "column 5");
}
