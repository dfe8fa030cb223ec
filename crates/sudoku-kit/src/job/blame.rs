//! Why a puzzle has no solution.

use sudoku_solvers::minimal_variant_conflict;

use crate::{Case, Error};

/// A reason, and the givens and clues that it names, if they are known.
#[derive(Default)]
pub(super) struct Blame {
    pub(super) reason: Option<String>,
    pub(super) cells: Vec<usize>,
    pub(super) clues: Vec<usize>,
}

pub(super) fn blame(case: &Case, narrows_down: bool) -> Result<Blame, Error> {
    let puzzle = case.puzzle();
    if let Some(clash) = puzzle.clash() {
        return Ok(Blame { reason: Some(clash.to_string()), cells: clash.cells.to_vec(), clues: Vec::new() });
    }
    let conflict = if narrows_down {
        minimal_variant_conflict(case.solver, case.variant(), &case.request)?
    } else {
        None
    };
    Ok(conflict.map_or_else(Blame::default, |conflict| {
        let given = |&cell: &usize| {
            let values: Vec<_> =
                puzzle.candidates()[cell].iter().map(|value| case.symbols().spell(value)).collect();
            format!("{}={}", puzzle.rules().cell_name(cell), values.join("/"))
        };
        let givens: Vec<_> = conflict.cells.iter().map(given).collect();
        let caveat = if conflict.minimal { "" } else { ", and fewer may do" };
        let clues = conflict.clues.iter().map(|&clue| case.variant().clues()[clue].describe(puzzle.rules()));
        let all = Vec::from_iter((!givens.is_empty()).then(|| givens.join(" ")).into_iter().chain(clues));
        Blame {
            reason: Some(format!("these cannot all hold{caveat}: {}", all.join("; "))),
            cells: conflict.cells,
            clues: conflict.clues,
        }
    }))
}
