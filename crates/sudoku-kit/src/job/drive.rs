//! The course exercise: AC-3, and backtracking if that is not enough.

use serde::Serialize;
use sudoku_core::{Grid, Outcome, Reason, Solver};
use sudoku_textbook::{Ac3, Bts};

use super::contract::Job;
use crate::{Case, Error, Status, json};

/// Solves by AC-3, or else by BTS, whatever the kit's solver is.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Drive {
    mac: bool,
}

/// A solution, and which of the two found it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Driven {
    /// Solved, unsolvable or unknown.
    pub status: Status,
    /// A reason, for people.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    /// The solution.
    #[serde(serialize_with = "json::grid", skip_serializing_if = "Option::is_none")]
    pub solution: Option<Grid>,
    /// `AC3` or `BTS`.
    pub method: &'static str,
}

impl Drive {
    /// The job, with forward checking in BTS.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether BTS maintains arc consistency at each node, in place of forward checking.
    #[must_use]
    pub fn with_mac(self, mac: bool) -> Self {
        Self { mac }
    }
}

impl Job for Drive {
    type Result = Driven;

    fn run(&self, case: &Case) -> Result<Driven, Error> {
        let solve =
            |solver: &dyn Solver| case.variant().solve(solver, &case.request).map(|report| report.answer);
        let (outcome, method) = match solve(&Ac3::new())? {
            Outcome::Unknown(Reason::GaveUp) => (solve(&Bts::new().with_arc_consistency(self.mac))?, "BTS"),
            outcome => (outcome, "AC3"),
        };
        let (status, message, solution) = match outcome {
            Outcome::Solved(grid) => (Status::Solved, None, Some(grid)),
            Outcome::Unsolvable => (Status::Unsolvable, None, None),
            Outcome::Unknown(reason) => (Status::Unknown, Some(reason.to_string()), None),
        };
        Ok(Driven { status, message, solution, method })
    }
}
