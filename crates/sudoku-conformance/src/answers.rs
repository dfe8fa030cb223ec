//! Checks that the answers are right.

use std::thread;

use sudoku_core::{Candidates, Count, Outcome, Puzzle, Rules};

use crate::puzzles::{Case, WITH_GIVENS, WITH_PENCIL_MARKS, filled, shapes, with_diagonals};
use crate::subject::Subject;

pub(crate) fn known_counts(subject: &Subject) {
    let (latin, boxed) = (|side| Rules::latin(side).unwrap(), Rules::boxes(2, 2).unwrap());
    for (rules, count) in [
        (latin(1), 1),
        (latin(2), 2),
        (latin(3), 12),
        (with_diagonals(latin(3)), 0),
        (with_diagonals(boxed.clone()), 48),
        (boxed, 288),
    ] {
        let case = Case::new(Puzzle::empty(rules));
        assert_eq!(case.solutions.len(), count);
        subject.solves(&case);
        subject.enumerates(&case);
    }
}

pub(crate) fn counting_stops_at_the_limit(subject: &Subject) {
    let several = |case: &&Case| case.solutions.len() > 2 && case.puzzle.rules().is_classic();
    let Case { puzzle, solutions } = WITH_GIVENS.iter().find(several).unwrap();
    let all = solutions.len() as u64;
    for limit in [0, 1, all - 1, all] {
        subject.counts(puzzle, limit, Count::AtLeast(limit));
    }
    for limit in [all + 1, u64::MAX] {
        subject.counts(puzzle, limit, Count::Exactly(all));
    }
}

/// These leave an engine no variables, or one. Even an incomplete method must solve them.
pub(crate) fn full_and_nearly_full_grids(subject: &Subject) {
    for rules in shapes() {
        let solution = filled(&rules);
        for blanks in [0, 1] {
            let mut givens = solution.clone();
            givens[..blanks].fill(0);
            let puzzle = Puzzle::from_givens(rules.clone(), &givens).unwrap();
            match subject.answer(&puzzle, subject.solver.solve(&puzzle, &subject.request())) {
                Some(Outcome::Solved(grid)) => assert_eq!(grid.values(), solution),
                other => assert_eq!(other, None, "{puzzle:?}"),
            }
            subject.counts(&puzzle, 2, Count::Exactly(1));
        }
    }
}

pub(crate) fn contradictions_are_unsolvable(subject: &Subject) {
    let restricted = |cells: &[(usize, &[u8])]| {
        let mut puzzle = Puzzle::empty(Rules::classic());
        for &(cell, values) in cells {
            puzzle.restrict(cell, values.iter().copied().collect::<Candidates>());
        }
        Case { puzzle, solutions: [].into() }
    };
    // A clash in a row, in a column and in a box, and a cell with no candidate: no search is needed.
    for other in [(8, &[5][..]), (72, &[5]), (10, &[5]), (80, &[])] {
        let case = restricted(&[(0, &[5]), other]);
        let outcome = subject.solver.solve(&case.puzzle, &subject.request()).unwrap().answer;
        assert_eq!(outcome, Outcome::Unsolvable, "{other:?}");
        subject.examine(&case);
    }
    // Givens that leave a cell nothing, and three cells that share two values.
    subject.examine(&restricted(&[(0, &[1, 2]), (1, &[1]), (9, &[2])]));
    subject.examine(&restricted(&[(0, &[1, 2]), (1, &[1, 2]), (2, &[1, 2])]));
}

pub(crate) fn random_givens_match_brute_force(subject: &Subject) {
    examine_all(subject, &WITH_GIVENS);
}

pub(crate) fn random_pencil_marks_match_brute_force(subject: &Subject) {
    examine_all(subject, &WITH_PENCIL_MARKS);
}

fn examine_all(subject: &Subject, cases: &[Case]) {
    for solutions in [0..1, 1..2, 2..usize::MAX] {
        let alike = cases.iter().filter(|case| solutions.contains(&case.solutions.len())).count();
        assert!(alike >= 8, "only {alike} cases have {solutions:?} solutions");
    }
    cases.iter().for_each(|case| subject.examine(case));
}

/// The cases that the subject is sure to finish with.
fn finishing(subject: &Subject) -> Vec<&'static Case> {
    WITH_GIVENS.iter().filter(|case| subject.is_complete || !case.solutions.is_empty()).collect()
}

pub(crate) fn a_batch_keeps_its_order(subject: &Subject) {
    let cases = finishing(subject);
    let puzzles: Vec<_> = cases.iter().map(|case| case.puzzle.clone()).collect();
    let results = subject.solver.solve_many(&puzzles, &subject.request());
    assert_eq!(results.len(), cases.len());
    cases.into_iter().zip(results).for_each(|(case, result)| subject.judge(case, result));
    assert!(subject.solver.solve_many(&[], &subject.request()).is_empty());
}

pub(crate) fn threads_share_one_solver(subject: &Subject) {
    let cases = finishing(subject);
    thread::scope(|scope| {
        for (seed, share) in (1..).zip(cases.chunks(cases.len() / 4)) {
            let request = subject.request().with_seed(u64::MAX / seed).with_threads(2);
            scope.spawn(move || {
                share
                    .iter()
                    .for_each(|case| subject.judge(case, subject.solver.solve(&case.puzzle, &request)));
            });
        }
    });
}
