//! The results for one puzzle.

use sudoku_core::{Error, Outcome, Stats};

/// What each contender made of one puzzle.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Round {
    /// One for each contender, in their order.
    pub trials: Vec<Trial>,
}

/// One solver on one puzzle.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trial {
    /// The contender's name.
    pub solver: String,
    /// The answer. A wrong grid or a panic is an error. [`Error::Unsupported`] is no fault: it says
    /// that the solver is not meant for the puzzle.
    pub result: Result<Outcome, Error>,
    /// What the solver reported. If it gave no time, the time is that of the call.
    pub stats: Stats,
}

impl Round {
    /// Who is wrong, if one solver found a solution and another said that there is none.
    ///
    /// Different grids are no disagreement: each has passed the checker.
    pub fn disagreement(&self) -> Option<String> {
        let who = |said: fn(&Outcome) -> bool| {
            let trials = self.trials.iter().filter(|trial| trial.result.as_ref().is_ok_and(said));
            let names: Vec<&str> = trials.map(|trial| trial.solver.as_str()).collect();
            (!names.is_empty()).then(|| names.join(", "))
        };
        let wrong = who(|outcome| *outcome == Outcome::Unsolvable)?;
        let right = who(|outcome| matches!(outcome, Outcome::Solved(_)))?;
        Some(format!("{wrong} said that there is no solution, but {right} found one"))
    }
}
