//! Every path that this CPU can run, against `prop`.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use fearless_simd::{Level, u16x32};
use rand::prelude::*;
use rand_xoshiro::Xoshiro256PlusPlus;
use sudoku_core::{CancelToken, Count, Grid, Outcome, Prop, Puzzle, Reason, Request, Rules, Solver};

use crate::answer::Wanted;
use crate::batch::Window;
use crate::job::Queue;
use crate::path::Task;
use crate::{Answer, CodePath, Simd};

const LIMIT: u64 = 20;

fn puzzle(givens: &[u8; 81]) -> Puzzle {
    Puzzle::from_givens(Rules::classic(), givens).unwrap()
}

/// Random puzzles with none, one or many solutions, and `prop`'s count of each.
static SAMPLES: LazyLock<(Vec<[u8; 81]>, Vec<Count>)> = LazyLock::new(|| {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut all = Vec::new();
    while all.len() < 1200 {
        let mut givens = [0; 81];
        (0..11).for_each(|_| givens[rng.random_range(0..81)] = rng.random_range(1..=9));
        let Outcome::Solved(grid) = Prop::new().solve(&puzzle(&givens), &Request::new()).unwrap().answer
        else {
            continue;
        };
        for _ in 0..10 {
            let share = *[0.1, 0.3, 0.35, 0.4, 0.45, 0.6, 1.0].choose(&mut rng).unwrap();
            givens = std::array::from_fn(|cell| if rng.random_bool(share) { grid.values()[cell] } else { 0 });
            if rng.random_bool(0.3) {
                givens[rng.random_range(0..81)] = rng.random_range(1..=9);
            }
            all.push(givens);
        }
    }
    let count = |givens| Prop::new().count(&puzzle(givens), &Request::new(), LIMIT).unwrap().answer;
    let counts: Vec<Count> = all.iter().map(count).collect();
    for kind in [Count::Exactly(0), Count::Exactly(1), Count::Exactly(2), Count::AtLeast(LIMIT)] {
        assert!(counts.iter().filter(|&&count| count == kind).count() > 20, "too few of {kind:?}");
    }
    (all, counts)
});

fn solvers() -> impl Iterator<Item = Simd> {
    CodePath::available().map(|path| Simd::new().with_path(path))
}

/// The solutions that `check` keeps, when the samples go through in batches of `size`.
fn checked(simd: Simd, size: usize) -> Vec<Vec<[u8; 81]>> {
    let mut kept = Vec::new();
    for batch in SAMPLES.0.chunks(size) {
        simd.batch(batch).check(|run| kept.extend(run.iter().map(|one| one.solutions().to_vec()))).unwrap();
    }
    kept
}

#[test]
fn counts_match_prop_at_batch_sizes_around_the_lane_count() {
    for simd in solvers() {
        for size in [1, 2, 7, 8, 9, 15, 16, 17, 31, 32, 33, 1200] {
            let mut counts = Vec::new();
            for batch in SAMPLES.0.chunks(size) {
                simd.batch(batch).count(LIMIT, |run| counts.extend(run.iter().map(Answer::count))).unwrap();
            }
            assert_eq!(counts, SAMPLES.1, "{simd:?}, batches of {size}");
        }
    }
}

#[test]
fn solutions_are_right_and_depend_on_the_puzzle_alone() {
    let expected = checked(Simd::new(), 1200);
    for ((givens, count), solutions) in SAMPLES.0.iter().zip(&SAMPLES.1).zip(&expected) {
        assert_eq!(solutions.len() as u64, count.found().min(2));
        assert!(solutions.len() < 2 || solutions[0] != solutions[1]);
        for solution in solutions {
            assert_eq!(puzzle(givens).verify(&Grid::new(solution.to_vec()).unwrap()), Ok(()));
        }
    }
    for simd in solvers() {
        for size in [1, 3, 17, 40] {
            assert!(checked(simd, size) == expected, "{simd:?}, batches of {size}");
            for (batch, expected) in SAMPLES.0.chunks(size).zip(expected.chunks(size)) {
                let mut firsts = Vec::new();
                let keep =
                    |run: &[Answer]| firsts.extend(run.iter().map(|one| one.solutions().first().copied()));
                simd.batch(batch).solve(keep).unwrap();
                assert!(firsts.iter().map(Option::as_ref).eq(expected.iter().map(|two| two.first())));
            }
        }
    }
}

/// These searches are long enough for twins, which a puzzle may or may not meet in a given batch.
#[test]
fn pencil_marks_match_prop_and_their_solutions_depend_on_the_puzzle_alone() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    let mut marked = |index: u32| {
        let share = 0.48 + f64::from(index) / 1500.0;
        let cells = (0..81).map(|_| (1..=9).filter(|_| rng.random_bool(share)).collect());
        Puzzle::from_candidates(Rules::classic(), cells.collect()).unwrap()
    };
    let (puzzles, request) = (Vec::from_iter((0..150).map(&mut marked)), Request::new());
    let counts = |solver: &dyn Solver| {
        Vec::from_iter(puzzles.iter().map(|puzzle| solver.count(puzzle, &request, LIMIT).unwrap().answer))
    };
    let expected = counts(&Prop::new());
    assert!(expected.contains(&Count::Exactly(0)) && expected.contains(&Count::AtLeast(LIMIT)));
    let firsts = |simd: Simd, size| {
        let reports = puzzles.chunks(size).flat_map(|batch| simd.solve_many(batch, &request));
        Vec::from_iter(reports.map(|report| report.unwrap().answer))
    };
    let alone = firsts(Simd::new(), 1);
    for simd in solvers() {
        assert_eq!(counts(&simd), expected);
        assert!(firsts(simd, 7) == alone && firsts(simd, 150) == alone, "{simd:?}");
    }
}

#[test]
fn a_long_count_matches_prop() {
    let mut open_band: Vec<u8> = SAMPLES
        .0
        .iter()
        .find(|givens| !givens.contains(&0) && puzzle(givens).clash().is_none())
        .unwrap()
        .to_vec();
    open_band[..40].fill(0);
    open_band.iter_mut().step_by(9).for_each(|given| *given = 0);
    let puzzle = Puzzle::from_givens(Rules::classic(), &open_band).unwrap();
    let count = |solver: &dyn Solver| solver.count(&puzzle, &Request::new(), u64::MAX).unwrap().answer;
    let expected = count(&Prop::new());
    assert!(expected.found() > 5000, "{expected:?} is too few to change the pace");
    solvers().for_each(|simd| assert_eq!(count(&simd), expected));
}

/// Runs the widest path's code on narrower hardware too.
#[test]
fn thirty_two_lanes_give_the_same_answers() {
    fn check<S: fearless_simd::Simd>(simd: S, givens: &[[u8; 81]], kept: &mut Vec<Vec<[u8; 81]>>) {
        let window = Window {
            batch: &Simd::new().batch(givens),
            givens,
            wanted: Wanted { limit: 2, are_kept: true },
            queue: &mut Queue::default(),
            answers: &mut vec![Answer::BLANK; givens.len()],
            deliver: &mut |run| kept.extend(run.iter().map(|one| one.solutions().to_vec())),
        };
        window.run::<S, u16x32<S>>(simd);
    }
    #[cfg(target_arch = "x86_64")]
    let simd = Level::new().as_sse2().unwrap();
    #[cfg(target_arch = "aarch64")]
    let simd = Level::new().as_neon().unwrap();
    for size in [1, 31, 33, 1200] {
        let mut kept = Vec::new();
        SAMPLES.0.chunks(size).for_each(|batch| check(simd, batch, &mut kept));
        assert!(kept == checked(Simd::new(), 1200), "batches of {size}");
    }
}

#[test]
fn an_endless_puzzle_times_out_alone_and_does_not_hold_back_earlier_answers() {
    let unique = SAMPLES.0[SAMPLES.1.iter().position(|&count| count == Count::Exactly(1)).unwrap()];
    let (simd, givens, mut runs) = (Simd::new(), [unique, [0; 81], unique], Vec::new());
    let batch = simd.batch(&givens).with_timeout(Duration::from_millis(500));
    batch.count(u64::MAX, |run| runs.push(run.iter().map(Answer::count).collect::<Vec<_>>())).unwrap();
    assert_eq!(runs[0], [Count::Exactly(1)]);
    assert!(matches!(runs[1][..], [Count::Unknown(1.., Reason::Timeout), Count::Exactly(1)]), "{runs:?}");
}

#[test]
fn a_slow_receiver_takes_no_time_from_a_puzzle() {
    let (timeout, start, mut runs) = (Duration::from_millis(200), Instant::now(), 0);
    let batch = Simd::new().batch(&[[1; 81], [0; 81]]).with_timeout(timeout);
    let receive = |_: &[Answer]| {
        runs += 1;
        if runs == 1 {
            std::thread::sleep(timeout);
        }
    };
    batch.count(u64::MAX, receive).unwrap();
    assert!(start.elapsed() >= 2 * timeout);
}

#[test]
fn cancelling_answers_every_puzzle() {
    let token = CancelToken::new();
    let (simd, request) = (Simd::new(), Request::new().with_cancel_token(token.clone()));
    let mut counts = Vec::new();
    std::thread::scope(|scope| {
        scope.spawn(|| {
            std::thread::sleep(Duration::from_millis(20));
            token.cancel();
        });
        let keep = |run: &[Answer]| counts.extend(run.iter().map(Answer::count));
        simd.batch(&vec![[0; 81]; 2000]).with_request(request.clone()).count(u64::MAX, keep).unwrap();
    });
    assert_eq!(counts.len(), 2000);
    assert!(counts.iter().all(|count| matches!(count, Count::Unknown(_, Reason::Cancelled))));
}

#[test]
fn a_value_above_nine_is_refused() {
    let error = Simd::new().batch(&[[10; 81]]).solve(|_| {}).unwrap_err();
    assert_eq!(error.to_string(), "10 is too large for a 9×9 grid");
}
