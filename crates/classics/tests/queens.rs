//! What each N-Queens method achieves, from fixed seeds.

use std::collections::HashSet;
use std::sync::Mutex;
use std::thread;
use std::time::Duration;

use classics::Error;
use classics::queens::{Board, Method, MoveKind, Settings, count, largest_solved, measure};

fn percent_solved(settings: &Settings, size: usize, runs: u32) -> f64 {
    measure(settings, size, runs, 1, || {}).unwrap().solved_percent
}

/// The figures are an independent implementation's, over 20,000 starts.
#[test]
fn the_climbers_match_the_published_rates() {
    const RUNS: u32 = 5000;
    for (settings, rates) in [
        (Settings::new(Method::Steepest), [(4, 41.9, 0.65), (8, 13.8, 1.27)]),
        (Settings::new(Method::Stochastic), [(4, 33.0, 0.81), (8, 13.8, 1.30)]),
        (Settings::new(Method::FirstChoice), [(4, 32.8, 0.81), (8, 13.6, 1.30)]),
        (Settings::new(Method::Steepest).with_sideways(100), [(4, 100.0, 0.0), (8, 94.3, 0.06)]),
    ] {
        for (size, percent, conflicts) in rates {
            let found = measure(&settings, size, RUNS, 1, || {}).unwrap();
            // Three standard errors of the difference between the two samples.
            let margin = |variance: f64| 3.0 * (variance * (1.0 / f64::from(RUNS) + 1.0 / 20_000.0)).sqrt();
            let percent_is_near =
                (found.solved_percent - percent).abs() <= margin(percent * (100.0 - percent));
            let conflicts_are_near =
                (found.mean_conflicts - conflicts).abs() <= margin(f64::min(conflicts, 0.7));
            assert!(percent_is_near && conflicts_are_near, "{}: {found:?}", settings.method());
        }
    }
}

#[test]
fn restarts_annealing_and_breeding_nearly_always_solve_eight() {
    for method in [Method::Steepest, Method::Stochastic, Method::FirstChoice, Method::Genetic] {
        assert!(percent_solved(&Settings::new(method).with_restarts(100), 8, 300) >= 99.0, "{method}");
    }
    assert!(percent_solved(&Settings::new(Method::Annealing), 8, 300) >= 95.0);
}

#[test]
fn annealing_solves_two_hundred() {
    assert_eq!(Settings::new(Method::Annealing).solve(200).unwrap().conflicts, 0);
}

#[test]
fn min_conflicts_finishes_at_every_size() {
    for size in (4..=200).chain([1]) {
        assert_eq!(percent_solved(&Settings::new(Method::MinConflicts), size, 10), 100.0, "{size}");
    }
}

#[test]
fn min_conflicts_needs_about_three_tries_a_queen() {
    let attempt = Settings::new(Method::MinConflicts).solve(200_000).unwrap();
    assert!(attempt.conflicts == 0 && attempt.steps < 700_000, "{} tries", attempt.steps);
}

#[test]
fn a_start_is_kept_if_it_is_a_solution_and_repaired_if_not() {
    let from = |method, rows| Settings::new(method).with_start(Board::new(rows).unwrap());
    for method in [Method::Steepest, Method::Annealing, Method::MinConflicts] {
        assert_eq!(from(method, vec![1, 3, 0, 2]).solve(4).unwrap().board.rows(), [1, 3, 0, 2]);
    }
    assert_eq!(from(Method::MinConflicts, vec![7; 1000]).solve(1000).unwrap().conflicts, 0);
}

#[test]
fn swaps_alone_keep_a_permutation() {
    let settings = Settings::new(Method::FirstChoice).with_moves([MoveKind::Swap; 2]).with_restarts(1);
    assert!((0..50).all(|seed| settings.clone().with_seed(seed).solve(9).unwrap().board.is_permutation()));
}

#[test]
fn every_method_repeats_from_its_seed_and_knows_the_smallest_boards() {
    for &method in Method::ALL {
        let board = |seed| Settings::new(method).with_seed(seed).solve(12).unwrap().board;
        assert!(board(1) == board(1) && board(1) != board(2), "{method}");
        let solve = |size| Settings::new(method).solve(size).map(|attempt| attempt.conflicts);
        assert_eq!([1, 2, 3].map(solve), [Ok(0), Err(Error::NoSolution(2)), Err(Error::NoSolution(3))]);
        assert!(matches!([0, usize::MAX].map(solve), [Err(Error::Invalid(_)), Err(Error::TooLarge(_))]));
    }
}

#[test]
fn every_method_stops_at_its_timeout_with_a_whole_board() {
    for &method in Method::ALL {
        let attempt = Settings::new(method).with_timeout(Duration::ZERO).solve(3000).unwrap();
        assert!(attempt.timed_out && attempt.conflicts > 0 && attempt.board.size() == 3000, "{method}");
    }
}

#[test]
fn a_huge_board_is_not_set_up_once_time_has_run_out() {
    const SIZE: u32 = 200_000;
    // `backtrack` has nothing to set up, and no memory for such a board.
    for &method in Method::ALL.iter().filter(|&&method| method != Method::Backtrack) {
        for kind in [MoveKind::Row, MoveKind::Swap] {
            let settings = Settings::new(method).with_moves([kind]).with_restarts(9).with_population(2);
            let attempt = settings.with_timeout(Duration::ZERO).solve(SIZE as usize).unwrap();
            assert!(attempt.timed_out && attempt.board.rows().iter().copied().eq(0..SIZE), "{method}");
            assert_eq!(attempt.conflicts, u64::from(SIZE) * u64::from(SIZE - 1) / 2);
        }
    }
}

/// Without a look at the clock, this would pass over half a million million swaps that change nothing.
#[test]
fn a_board_with_no_swaps_still_stops_at_its_timeout() {
    let start = Board::new(vec![0; 1_000_000]).unwrap();
    let settings = Settings::new(Method::Steepest).with_moves([MoveKind::Step, MoveKind::Swap]);
    let attempt = settings.with_start(start).with_timeout(Duration::from_millis(300)).solve(1_000_000);
    assert!(attempt.unwrap().timed_out);
}

#[test]
fn conflicts_are_counted_on_lines_of_any_length() {
    for size in [255, 256, 257, 512, 700] {
        // All but the last share a row, and the last shares a diagonal with the one before.
        let rows = Vec::from_iter((1..=size).map(|column| u32::from(column == size)));
        assert_eq!(Board::new(rows).unwrap().conflicts(), (size - 1) * (size - 2) / 2 + 1);
    }
}

#[test]
fn counting_starts_no_more_threads_than_there_are_cores() {
    let threads = Mutex::new(HashSet::new());
    let note = |_, _| {
        thread::sleep(Duration::from_millis(1));
        threads.lock().unwrap().insert(thread::current().id());
    };
    assert_eq!(count(12, 1024, note), Ok(14_200));
    assert!(threads.into_inner().unwrap().len() <= thread::available_parallelism().unwrap().get());
}

#[test]
fn a_method_that_cannot_move_has_a_low_limit() {
    let guessing = Settings::new(Method::FirstChoice).with_tries(0);
    let largest = largest_solved(&guessing, Duration::from_millis(30), 0, |_| {}).unwrap();
    assert!(largest.is_none_or(|(size, _)| size < 12), "{largest:?}");
}

#[test]
fn the_counts_are_the_known_ones() {
    let counts = Vec::from_iter((1..=12).map(|size| count(size, size % 3, |_, _| {}).unwrap()));
    assert_eq!(counts, [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14_200]);
}
