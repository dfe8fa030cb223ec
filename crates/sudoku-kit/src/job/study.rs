//! What explaining, hinting and rating share: the puzzle is checked, and then taken step by step.

use std::borrow::Cow;
use std::time::Duration;

use sudoku_core::{Puzzle, Variant, Verdict};
use sudoku_logic::{End, Steps};

use super::contract::Pace;
use crate::{Case, Error, Status, mistakes};

pub(super) const PACE: Pace = Pace::Each(8);

/// How long the solver may try to prove a puzzle unique, when there is no time limit.
const CHECK_TIME: Duration = Duration::from_secs(10);

const SEVERAL: &str = "the puzzle has several solutions";

pub(super) struct Study<'a> {
    case: &'a Case<'a>,
    /// The case's, with any entries of an attempt.
    pub(super) variant: Cow<'a, Variant>,
    pub(super) verdict: Verdict,
}

impl<'a> Study<'a> {
    pub(super) fn new(case: &'a Case) -> Result<Self, Error> {
        Self::of(case, Cow::Borrowed(case.variant()))
    }

    fn of(case: &'a Case, variant: Cow<'a, Variant>) -> Result<Self, Error> {
        // Steps can be had without a verdict, so the solver must leave time for them.
        let request =
            case.request.clone().with_timeout(case.kit.timeout.map_or(CHECK_TIME, |timeout| timeout / 2));
        Ok(Self { case, verdict: variant.check(case.solver, &request)?.answer, variant })
    }

    /// Goes on from `attempt`, which has no mistake.
    pub(super) fn enter(self, attempt: &Puzzle) -> Result<Self, Error> {
        let variant = Cow::Owned(mistakes::entered(&self.variant, attempt, &[])?);
        match self.verdict {
            Verdict::Unique(_) => Ok(Self { variant, ..self }),
            _ => Self::of(self.case, variant),
        }
    }

    pub(super) fn steps(&self) -> Result<Steps, Error> {
        Ok(Steps::of_variant(&self.variant, &self.case.request)?.with_verdict(&self.verdict))
    }

    /// The status, given how the steps ended if they have, and why they do not lead to one solution.
    pub(super) fn status(&self, end: Option<End>) -> (Status, Option<String>) {
        let (status, message) = match (end, &self.verdict) {
            (Some(End::Unsolvable), _) => (Status::Unsolvable, why_unsolvable(self.variant.puzzle())),
            (Some(End::Interrupted(reason)), _) => (Status::Unknown, reason.to_string()),
            (None, Verdict::Multiple(..)) => (Status::Multiple, SEVERAL.to_owned()),
            (_, Verdict::Multiple(..)) => {
                (Status::Multiple, format!("{SEVERAL}, and no technique gets further"))
            }
            (None | Some(End::Solved), _) => return (Status::Solved, None),
            _ => {
                let message =
                    "no technique gets further, and the solver ran out of time; try a longer --timeout";
                (Status::Unknown, message.to_owned())
            }
        };
        (status, Some(message))
    }
}

fn why_unsolvable(puzzle: &Puzzle) -> String {
    match puzzle.clash() {
        Some(clash) => format!("the puzzle has no solution: {clash}"),
        None if puzzle.has_pencil_marks() => "the puzzle has no solution within its pencil marks".to_owned(),
        None => "the puzzle has no solution".to_owned(),
    }
}
