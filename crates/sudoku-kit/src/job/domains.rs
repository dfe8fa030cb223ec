//! What arc consistency leaves of each cell.

use std::sync::Mutex;

use serde::{Serialize, Serializer};
use sudoku_core::{Candidates, Puzzle};
use sudoku_textbook::{Ac3, Action, Moment, Watched};

use super::contract::Job;
use super::solve::{Solve, Solved};
use crate::{Case, Error};

/// Runs AC-3, whatever the kit's solver is, and keeps the domains that it leaves.
///
/// ```
/// use sudoku_kit::{Kit, job};
///
/// let narrowed = Kit::new().run(&job::Domains, &"12.. .... .... ....".parse()?)?;
/// assert_eq!(Vec::from_iter(narrowed.domains.candidates()[2]), [3, 4]);
/// # Ok::<(), sudoku_kit::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Domains;

/// The answer of AC-3, and its domains.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Narrowed {
    /// The answer, which is unknown if a cell keeps several values.
    #[serde(flatten)]
    pub solved: Solved,
    /// Whether every arc is consistent. If not, there is no solution, or AC-3 was stopped early.
    pub consistent: bool,
    /// The domains when it stopped, as pencil marks. In JSON they are rows of lists of values.
    #[serde(serialize_with = "rows_of_lists")]
    pub domains: Puzzle,
}

impl Job for Domains {
    type Result = Narrowed;

    fn run(&self, case: &Case) -> Result<Narrowed, Error> {
        let state = Mutex::new((case.puzzle().clone(), false));
        let follow = |moment: &Moment| {
            let (domains, consistent) = &mut *state.lock().expect("the watcher does not panic");
            match moment.action {
                Action::Revised(removal) => domains.restrict(removal.cell, moment.domains[removal.cell]),
                Action::Consistent => *consistent = true,
                _ => {}
            }
        };
        let solved = Solve.run(&case.put_to(&Watched::new(Ac3::new(), &follow)))?;
        let (domains, consistent) = state.into_inner().expect("the watcher does not panic");
        Ok(Narrowed { solved, consistent, domains })
    }
}

pub(super) fn rows_of_lists<S: Serializer>(puzzle: &Puzzle, serializer: S) -> Result<S::Ok, S::Error> {
    let lists = |row: &[Candidates]| Vec::from_iter(row.iter().copied().map(Vec::from_iter));
    serializer.collect_seq(puzzle.candidates().chunks(puzzle.side()).map(lists))
}
