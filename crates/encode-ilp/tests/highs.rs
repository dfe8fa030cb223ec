//! HiGHS without presolve, so that the equations do all the work.
#![cfg(feature = "highs")]

use encode_ilp::Highs;
use sudoku_core::{Candidates, Count, Puzzle, Request, Solver};

fn count(text: &str, narrowed: usize) -> Count {
    let mut puzzle: Puzzle = text.parse().unwrap();
    (0..narrowed).for_each(|cell| puzzle.restrict(cell, Candidates::all(2)));
    Highs::new().count(&puzzle, &Request::new().with_presolve(false), 1000).unwrap().answer
}

#[test]
fn each_cut_removes_one_solution() {
    assert_eq!(count(".... .... .... ....", 0), Count::Exactly(288));
    assert_eq!(count("... ... ...", 2), Count::Exactly(4));
    assert_eq!(count("1..2", 0), Count::Exactly(0));
}

#[test]
fn a_model_with_no_variables_is_solved() {
    assert_eq!(count(".", 0), Count::Exactly(1));
    assert_eq!(count("1221", 0), Count::Exactly(1));
}

#[test]
fn an_empty_sum_is_infeasible() {
    assert_eq!(count("... ... ...", 3), Count::Exactly(0));
}

#[test]
fn the_caller_may_run_highs_on_more_threads_before_and_after() {
    let run_on = |threads: i32| {
        let mut problem = highs::RowProblem::new();
        problem.add_integer_column(1.0, 0..=1);
        let mut model = problem.optimise(highs::Sense::Maximise);
        model.set_option("threads", threads);
        model.try_solve().map(|solved| solved.status())
    };
    assert_eq!(count("1...", 0), Count::Exactly(1));
    assert_eq!(run_on(2), Ok(highs::HighsModelStatus::Optimal));
    assert_eq!(count("1...", 0), Count::Exactly(1));
    assert_eq!(run_on(2), Ok(highs::HighsModelStatus::Optimal));
}
