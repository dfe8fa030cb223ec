//! Random puzzles, and the check that every test puts steps through.

use sudoku_core::{Grid, Prop, Puzzle, Request, Solver, Variant, Verdict};
use sudoku_logic::{End, Step, Steps};

pub(crate) fn verdict(puzzle: &Puzzle) -> Verdict {
    Prop::new().check(puzzle, &Request::new()).unwrap().answer
}

pub(crate) fn steps(puzzle: &Puzzle) -> Steps {
    Steps::new(puzzle, &Request::new()).with_verdict(&verdict(puzzle))
}

/// Takes all the steps, and checks that each makes progress and agrees with each of `solutions`.
pub(crate) fn walk(mut steps: Steps, solutions: &[Grid]) -> (Vec<Step>, End) {
    let mut taken = Vec::new();
    loop {
        let before = steps.position();
        let Some(step) = steps.next() else { return (taken, steps.end().unwrap()) };
        assert_ne!(step.placed().is_some(), !step.removed().is_empty(), "{step}");
        for mark in step.placed().iter().chain(step.removed()) {
            assert!(before.candidates()[mark.cell].contains(mark.value), "{step}\n{before:?}");
            for solution in solutions {
                let is_true = solution.values()[mark.cell] == mark.value;
                assert_eq!(is_true, step.placed().is_some(), "{step}\n{before:?}");
            }
        }
        taken.push(step);
    }
}

/// The checked steps of a puzzle with one solution. The hardest must have the puzzle's rating.
pub(crate) fn solve(puzzle: &Puzzle) -> Vec<Step> {
    let Verdict::Unique(solution) = verdict(puzzle) else { panic!("not unique: {puzzle:?}") };
    let (taken, end) = walk(steps(puzzle), &[solution]);
    assert_eq!(end, End::Solved);
    let hardest = taken.iter().map(Step::rating).max();
    assert!(hardest.is_none_or(|hardest| hardest == steps(puzzle).rate().unwrap().rating), "{puzzle:?}");
    taken
}

/// Checks the steps that are taken without a verdict. With one, only false assumptions are put to the
/// test, so a faulty refutation would still give a true step.
pub(crate) fn walk_blind(puzzle: &Puzzle) {
    let Verdict::Unique(solution) = verdict(puzzle) else { panic!("not unique: {puzzle:?}") };
    assert_ne!(walk(Steps::new(puzzle, &Request::new()), &[solution]).1, End::Unsolvable);
}

/// The checked steps of a variant whose only solution is `solution`. Those without a verdict are checked too.
pub(crate) fn solve_variant(variant: &Variant, solution: &Grid) -> Vec<Step> {
    let (verdict, solutions) = (Verdict::Unique(solution.clone()), std::slice::from_ref(solution));
    let blind = || Steps::of_variant(variant, &Request::new()).unwrap();
    assert_ne!(walk(blind(), solutions).1, End::Unsolvable, "{variant:?}");
    let (taken, end) = walk(blind().with_verdict(&verdict), solutions);
    assert_eq!(end, End::Solved, "{variant:?}");
    let (hardest, rated) = (taken.iter().map(Step::rating).max(), blind().with_verdict(&verdict).rate());
    assert!(hardest.is_none_or(|hardest| hardest == rated.unwrap().rating), "{variant:?}");
    taken
}
