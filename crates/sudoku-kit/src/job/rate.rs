//! How hard a puzzle is.

use std::fmt;

use serde::{Serialize, Serializer};
use sudoku_core::Verdict;
use sudoku_logic::{Difficulty, Rating, Technique};

use super::contract::{Job, Pace};
use super::study::{PACE, Study};
use crate::{Case, Error, Status, json};

/// Rates by the hardest step, on a scale that approximates Sudoku Explainer's.
#[derive(Clone, Copy, Debug)]
pub struct Rate;

/// A rating, which only a puzzle with one solution has. It prints as `1.2 easy (hidden single)`, or
/// else as its status.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Rated {
    /// Solved, multiple, unsolvable or unknown.
    pub status: Status,
    /// Why there is no rating.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    /// The rating of the hardest step. A full grid rates 0.
    #[serde(serialize_with = "json::rating", skip_serializing_if = "Option::is_none")]
    pub rating: Option<Rating>,
    /// The band that the rating falls in.
    #[serde(serialize_with = "json::text", skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<Difficulty>,
    /// The technique of the hardest step.
    #[serde(serialize_with = "name", skip_serializing_if = "Option::is_none")]
    pub technique: Option<Technique>,
    /// The ratings of the hardest step up to the first placement, and of the first step.
    #[serde(skip)]
    opening: Option<[Rating; 2]>,
}

impl Rated {
    /// The ratings as Sudoku Explainer's `serate` prints them, such as `ED=11.8/1.2/1.2`: those of the hardest
    /// step, of the hardest up to the first placement, and of the first.
    pub fn serate(&self) -> Option<String> {
        let (hardest, [placement, first]) = self.rating.zip(self.opening)?;
        Some(format!("ED={hardest}/{placement}/{first}"))
    }
}

impl Job for Rate {
    type Result = Rated;

    fn run(&self, case: &Case) -> Result<Rated, Error> {
        let study = Study::new(case)?;
        let rated = match study.verdict {
            Verdict::Multiple(..) => Err(None),
            _ => study.steps()?.rate().map_err(Some),
        };
        let (status, message) = study.status(rated.as_ref().err().copied().flatten());
        let rating = rated.as_ref().ok().map(|rated| rated.rating);
        let opening = rated.as_ref().ok().map(|rated| [rated.to_first_placement, rated.first_step]);
        let technique = rated.ok().and_then(|rated| rated.technique);
        Ok(Rated { status, message, rating, difficulty: rating.map(Rating::difficulty), technique, opening })
    }

    fn pace(&self) -> Pace {
        PACE
    }
}

impl fmt::Display for Rated {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(rating) = self.rating else { return self.status.fmt(f) };
        let hardest = match self.technique {
            Some(Technique::Reveal) => "the techniques ran out",
            Some(technique) => technique.name(),
            None => "already solved",
        };
        write!(f, "{rating} {} ({hardest})", rating.difficulty())
    }
}

fn name<S: Serializer>(technique: &Option<Technique>, serializer: S) -> Result<S::Ok, S::Error> {
    technique.map(Technique::name).serialize(serializer)
}
