//! Which of a person's entries are wrong.

use sudoku_core::{Grid, Outcome, Puzzle, Reason, Variant, Verdict};
use sudoku_solvers::minimal_variant_conflict;

use crate::{Case, Error};

/// What an attempt comes to.
pub(crate) enum Mistakes {
    /// The cells that must change before it can be completed, in reading order. There may be none.
    In(Vec<usize>),
    /// The puzzle itself has no solution.
    Unsolvable,
    Unknown(Reason),
}

/// The job's `own` attempt, or else the one beside the puzzle; or why it is no grid of the puzzle's size.
pub(crate) fn attempt(case: &Case, own: Option<&Puzzle>) -> Option<Result<Puzzle, String>> {
    let Some(own) = own else { return case.attempt() };
    let (ours, theirs) = (case.puzzle().side(), own.side());
    Some(
        (ours == theirs)
            .then(|| own.clone())
            .ok_or_else(|| format!("the attempt is {theirs}×{theirs}, and the puzzle {ours}×{ours}")),
    )
}

/// Judges `attempt` at the puzzle of `case`, whose `verdict` is known. Pencil marks are wrong where they
/// leave out the value.
pub(crate) fn find(case: &Case, verdict: &Verdict, attempt: &Puzzle) -> Result<Mistakes, Error> {
    Ok(match verdict {
        Verdict::Unique(solution) => Mistakes::In(against(solution, attempt)),
        Verdict::Multiple(..) => among_several(case, attempt)?,
        Verdict::Unsolvable => Mistakes::Unsolvable,
        Verdict::Unknown(reason) => Mistakes::Unknown(*reason),
    })
}

/// The puzzle, narrowed by what `attempt` says of each cell but those `left_out`.
pub(crate) fn entered(variant: &Variant, attempt: &Puzzle, left_out: &[usize]) -> Result<Variant, Error> {
    let mut puzzle = variant.puzzle().clone();
    let entries = attempt.candidates().iter().enumerate().filter(|(cell, _)| !left_out.contains(cell));
    entries.for_each(|(cell, &allowed)| puzzle.restrict(cell, allowed));
    Ok(Variant::new(puzzle).with_all(variant.clues().iter().cloned())?)
}

/// The cells in which `attempt` contradicts a given.
fn changed_givens(puzzle: &Puzzle, attempt: &Puzzle) -> Vec<usize> {
    let (given, entered) = (puzzle.candidates(), attempt.candidates());
    (0..given.len()).filter(|&cell| (given[cell] & entered[cell]).is_empty()).collect()
}

fn against(solution: &Grid, attempt: &Puzzle) -> Vec<usize> {
    let (values, entered) = (solution.values(), attempt.candidates());
    (0..values.len()).filter(|&cell| !entered[cell].contains(values[cell])).collect()
}

/// No one solution is the measure, so this finds cells without which the rest fit some solution, and of
/// which none could stay.
///
/// Keeping entries in order until one fails would trust an early slip and blame all that follows from it.
/// So every entry of a conflict is set aside first, and each is put back when the rest have had their say.
fn among_several(case: &Case, attempt: &Puzzle) -> Result<Mistakes, Error> {
    let (variant, solver, request) = (case.variant(), case.solver, &case.request);
    let (given, entries) = (case.puzzle().candidates(), attempt.candidates());
    let is_entry = |&cell: &usize| given[cell] & entries[cell] != given[cell];
    let mut aside = changed_givens(case.puzzle(), attempt);
    let mut solution = loop {
        let trial = entered(variant, attempt, &aside)?;
        match trial.solve(solver, request)?.answer {
            Outcome::Solved(grid) => break grid,
            Outcome::Unknown(reason) => return Ok(Mistakes::Unknown(reason)),
            Outcome::Unsolvable => {}
        }
        let conflict = minimal_variant_conflict(solver, &trial, request)?;
        let cells = conflict.into_iter().flat_map(|conflict| conflict.cells);
        let suspects: Vec<_> = cells.filter(|cell| is_entry(cell) && !aside.contains(cell)).collect();
        if suspects.is_empty() {
            return Ok(Mistakes::Unknown(request.interrupted().unwrap_or(Reason::GaveUp)));
        }
        aside.extend(suspects);
    };
    let mut wrong = against(&solution, attempt);
    for cell in wrong.clone() {
        if !wrong.contains(&cell) || (given[cell] & entries[cell]).is_empty() {
            continue;
        }
        let others: Vec<_> = wrong.iter().copied().filter(|&other| other != cell).collect();
        match entered(variant, attempt, &others)?.solve(solver, request)?.answer {
            Outcome::Solved(grid) => solution = grid,
            Outcome::Unknown(reason) => return Ok(Mistakes::Unknown(reason)),
            Outcome::Unsolvable => continue,
        }
        wrong = against(&solution, attempt);
    }
    Ok(Mistakes::In(wrong))
}
