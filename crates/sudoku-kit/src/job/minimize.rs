//! A puzzle without its needless givens and clues.

use serde::Serialize;
use sudoku_core::{Puzzle, Rules, Variant};
use sudoku_generate::{Finding, minimize};

use super::contract::{Job, Pace};
use crate::case::Question;
use crate::{Case, Error, Status, json};

/// Takes givens and clues out until every one that is left is needed. The kit's seed decides which go.
#[derive(Clone, Copy, Debug)]
pub struct Minimize;

/// A minimal puzzle. It serialises as a puzzle file does, with its status.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Minimized {
    /// Unique, multiple, unsolvable or unknown.
    pub status: Status,
    /// Why there is no minimal puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    /// A puzzle with the same solution and no other. If time ran out, it may not be minimal.
    #[serde(flatten, serialize_with = "json::some_variant")]
    pub variant: Option<Variant>,
}

impl Job for Minimize {
    type Result = Minimized;

    fn run(&self, case: &Case) -> Result<Minimized, Error> {
        let classic = |givens: &[u8; 81]| Puzzle::from_givens(Rules::classic(), givens).map(Variant::new);
        let finding = match case.known.and_then(|known| known.minimal) {
            Some(Finding::Complete(givens)) => Finding::Complete(classic(givens)?),
            _ => minimize(case.variant(), case.solver, &case.request)?,
        };
        let (status, message, variant) = match finding {
            Finding::Complete(variant) => (Status::Unique, None, Some(variant)),
            Finding::Partial(variant, reason) => (
                Status::Unknown,
                Some(format!("{reason}; the puzzle is unique, but may not be minimal")),
                Some(variant),
            ),
            Finding::Multiple => {
                (Status::Multiple, Some("the puzzle has several solutions".to_owned()), None)
            }
            Finding::Unsolvable => (Status::Unsolvable, Some("the puzzle has no solution".to_owned()), None),
            Finding::Unknown(reason) => (Status::Unknown, Some(reason.to_string()), None),
        };
        Ok(Minimized { status, message, variant })
    }

    fn pace(&self) -> Pace {
        Pace::Together(Question::Minimize)
    }
}
