//! Histories, recordings, tables of runs, and stopping.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use classics::queens::{self, Action, Board, Field, Method, Settings};
use classics::{Cell, Error, subset_sum};

#[test]
fn a_watched_run_is_the_same_run_and_each_board_is_counted_right() {
    for (&method, seed) in Method::ALL.iter().cycle().zip(0..70) {
        let settings = Settings::new(method).with_seed(seed).with_restarts(2);
        let (plain, recording) = (settings.solve(8).unwrap(), settings.record(8, 100_000).unwrap());
        let (first, [.., before, last]) = (&recording.frames[0], &recording.frames[..]) else {
            panic!("{method}")
        };
        assert!(recording.complete && (first.action, first.step) == (Action::Start, 0), "{method}");
        assert_eq!((last.action, last.step, &last.board[..]), (Action::End, plain.steps, plain.board.rows()));
        assert!(plain.conflicts > 0 || before.board == last.board, "{method}");
        assert!(recording.frames.is_sorted_by_key(|frame| frame.step));
        for frame in recording.frames.iter().filter(|frame| frame.board.len() == 8) {
            assert_eq!(Board::new(frame.board.clone()).unwrap().conflicts(), frame.conflicts, "{method}");
            assert_eq!(frame.attackers.is_empty(), frame.conflicts == 0);
        }
    }
}

#[test]
fn a_recording_ends_at_its_limit() {
    // Neither run would end by itself in any time that we have.
    for method in [Method::Backtrack, Method::Annealing] {
        let settings = Settings::new(method).with_temperatures(9.0, 9.0).with_steps(u64::MAX);
        let recording = settings.record(100, 50).unwrap();
        assert_eq!((recording.frames.len(), recording.complete), (50, false));
        assert!(matches!(settings.record(100, usize::MAX), Err(Error::Invalid(_))));
    }
}

#[test]
fn a_long_history_is_thinned_evenly_and_keeps_its_ends() {
    let settings = Settings::new(Method::Annealing).with_temperatures(9.0, 9.0).with_steps(2000);
    let (attempt, whole) = settings.history(20, usize::MAX).unwrap();
    assert_eq!(whole.points().len() as u64, attempt.steps + 1);
    for most in [2, 3, 100, 101] {
        let thinned = settings.history(20, most).unwrap().1;
        let (last, rest) = thinned.points().split_last().unwrap();
        assert!((most / 2..most).contains(&rest.len()) && Some(last) == whole.points().last(), "{most}");
        let stride = rest.get(1).map_or(usize::MAX, |second| second.step as usize);
        assert!(rest.iter().eq(whole.points().iter().step_by(stride).take(rest.len())));
    }
}

#[test]
fn the_seed_of_a_row_repeats_its_run() {
    let settings = Settings::new(Method::Stochastic);
    let comparison =
        Field::new([settings.clone()]).with_each(true).compare(&[6, 8], 5, 1, |_, _| {}).unwrap();
    assert_eq!(comparison.each().rows().len(), 10);
    for row in comparison.each().rows() {
        let [_, _, Cell::Integer(size), _, Cell::Integer(seed), _, steps, conflicts, ..] = &row[..] else {
            panic!("{row:?}")
        };
        let attempt = settings.clone().with_seed(*seed).solve(*size as usize).unwrap();
        assert_eq!([steps, conflicts], [&attempt.steps.into(), &attempt.conflicts.into()]);
    }
}

#[test]
fn every_method_heeds_a_stop_in_mid_run() {
    for &method in Method::ALL {
        let stop = Arc::new(AtomicBool::new(false));
        let settings = Settings::new(method).with_restarts(u64::MAX).with_stop(stop.clone());
        let stopped = settings.watch(3000, |_| {
            stop.store(true, Relaxed);
            ControlFlow::Continue(())
        });
        assert_eq!(stopped.unwrap_err(), Error::Stopped);
        assert_eq!(queens::largest_solved(&settings, Duration::MAX, 0, |_| {}), Err(Error::Stopped));
    }
}

#[test]
fn another_thread_stops_a_count_and_a_subset_sum() {
    let stop = Arc::new(AtomicBool::new(false));
    // Each is a little over 2⁴⁰, so no few of them make 40 and a half times that.
    let numbers = Vec::from_iter((1..=80_u64).map(|index| (1 << 40) + index.pow(5)));
    thread::scope(|scope| {
        let count = scope.spawn(|| queens::count_until(27, 2, &stop, |_, _| {}));
        let sum = scope.spawn(|| subset_sum::subsets_until(&numbers, 81 << 39, stop.clone()).unwrap().next());
        thread::sleep(Duration::from_millis(20));
        stop.store(true, Relaxed);
        assert_eq!(
            (count.join().unwrap(), sum.join().unwrap()),
            (Err(Error::Stopped), Some(Err(Error::Stopped)))
        );
    });
}
