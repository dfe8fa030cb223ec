//! The number of solutions.

use serde::Serialize;
use sudoku_core::Count::{AtLeast, Exactly, Unknown};
use sudoku_simd::Answer;

use super::contract::{Job, Pace};
use crate::case::Question;
use crate::{Case, Cost, Error, Status};

/// Counts solutions, and stops on reaching this many.
#[derive(Clone, Copy, Debug)]
pub struct Count(pub u64);

/// A number of solutions.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Counted {
    /// Solved, unsolvable or unknown.
    pub status: Status,
    /// A reason, for people.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    /// The number, unless the status is unknown.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<u64>,
    /// Beside the number: false if the limit stopped it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub exact: Option<bool>,
    /// If the status is unknown, the solutions found until then.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub found: Option<u64>,
    /// For an unsolvable puzzle, other boxes with which it has a solution.
    #[serde(skip)]
    pub advice: Option<String>,
    /// Who answered, and what it took.
    #[serde(flatten)]
    pub cost: Cost,
}

impl Job for Count {
    type Result = Counted;

    fn run(&self, case: &Case) -> Result<Counted, Error> {
        if self.0 == 0 {
            return Err(Error::Usage("the limit of a count must be 1 or more".to_owned()));
        }
        let report = match case.known(Question::Count(self.0), Answer::count) {
            Some(report) => report,
            None => case.variant().count(case.solver, &case.request, self.0)?,
        };
        let (answer, cost) = Cost::split(report, case.solver());
        let (message, count, exact, found, advice) = Default::default();
        let blank = Counted { status: Status::Unknown, message, count, exact, found, advice, cost };
        let exactly = |count| Counted {
            status: Status::Solved,
            count: Some(count),
            exact: Some(true),
            ..blank.clone()
        };
        Ok(match answer {
            Exactly(0) => Counted { status: Status::Unsolvable, advice: case.advice()?, ..exactly(0) },
            Exactly(count) => exactly(count),
            AtLeast(count) => Counted { exact: Some(false), ..exactly(count) },
            Unknown(found, reason) => {
                Counted { message: Some(reason.to_string()), found: Some(found), ..blank }
            }
        })
    }

    fn pace(&self) -> Pace {
        Pace::Together(Question::Count(self.0))
    }
}
