//! The `ac3` solver.

use backtrack::Step;
use sudoku_core::{Engine, Halt, Puzzle, Reason, Run};

use crate::arcs::Arcs;
use crate::domains::Domains;
use crate::watch::{Action, Tally, Watched};

/// The `ac3` solver: arc consistency on the not-equal constraints between cells, and nothing else.
///
/// It never guesses, and it knows no hidden singles, so it solves only easy puzzles. On the rest it
/// answers [`Reason::GaveUp`]. `stats.revisions` counts the arcs that it revised.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Ac3;

impl Ac3 {
    /// The solver.
    pub const fn new() -> Self {
        Self
    }
}

impl Engine for Ac3 {
    const NAME: &str = "ac3";
    const PRESOLVES: bool = false;

    fn search(&self, puzzle: &Puzzle, run: &mut Run) -> Result<(), Halt> {
        narrow(puzzle, Tally::default(), run)
    }
}

impl Engine for Watched<'_, Ac3> {
    const NAME: &'static str = Ac3::NAME;
    const PRESOLVES: bool = false;

    fn search(&self, puzzle: &Puzzle, run: &mut Run) -> Result<(), Halt> {
        narrow(puzzle, self.tally(), run)
    }
}

fn narrow(puzzle: &Puzzle, mut tally: Tally, run: &mut Run) -> Result<(), Halt> {
    let mut domains = Domains::new(puzzle);
    if !Arcs::new(puzzle.rules()).establish(&mut domains, &mut tally, run)? {
        return Ok(());
    }
    let values = domains.values().ok_or(Reason::GaveUp)?;
    tally.tell(Action::Stepped(Step::Solved), &domains);
    run.found(values)
}
