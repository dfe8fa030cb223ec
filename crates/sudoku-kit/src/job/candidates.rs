//! The values that each cell takes in some solution.

use std::fmt;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use sudoku_core::{Count, Placement, Rules, TrueCandidates};
use sudoku_formats::{Picture, Role, Symbols};

use super::contract::{Job, Pace};
use crate::{Case, Error, Status, json, picture};

/// Finds the true candidates: the values that each cell takes in at least one solution.
///
/// ```
/// use sudoku_kit::{Kit, job};
///
/// let surveyed = Kit::new().run(&job::Candidates::new(), &".....1..1.43.31.".parse()?)?;
/// assert_eq!(Vec::from_iter(surveyed.candidates.confirmed()[0]), [2, 3]);
/// # Ok::<(), sudoku_kit::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct Candidates {
    limit: Option<u64>,
}

/// The true candidates. They print as a grid of pencil marks, with those that are still open after a `?`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Surveyed {
    /// Solved, unsolvable or unknown.
    pub status: Status,
    /// Why the search did not finish.
    pub message: Option<String>,
    /// What is known of each value of each cell.
    pub candidates: TrueCandidates,
    limit: Option<u64>,
    rules: Rules,
    symbols: Symbols,
}

impl Candidates {
    /// The candidates alone.
    pub fn new() -> Self {
        Self::default()
    }

    /// Also counts the solutions of each candidate, up to `limit`. `None` counts nothing.
    pub fn with_counts(self, limit: impl Into<Option<u64>>) -> Self {
        Self { limit: limit.into() }
    }
}

impl Job for Candidates {
    type Result = Surveyed;

    fn run(&self, case: &Case) -> Result<Surveyed, Error> {
        if self.limit == Some(0) {
            return Err(Error::Usage("the limit of a count must be 1 or more".to_owned()));
        }
        let candidates =
            case.variant().true_candidates(case.solver, &case.request, self.limit.unwrap_or(1))?.answer;
        let status = match (candidates.stopped(), candidates.solutions()) {
            (Some(_), _) => Status::Unknown,
            (_, Count::Exactly(0)) => Status::Unsolvable,
            _ => Status::Solved,
        };
        let message = candidates.stopped().map(|reason| reason.to_string());
        let (rules, symbols) = (case.puzzle().rules().clone(), case.symbols().clone());
        Ok(Surveyed { status, message, candidates, limit: self.limit, rules, symbols })
    }

    fn pace(&self) -> Pace {
        Pace::Each(8)
    }
}

impl Surveyed {
    /// Adds the candidates and their counts to a picture of the same puzzle.
    pub fn draw_on(&self, picture: Picture) -> Picture {
        let (confirmed, open) = (self.candidates.confirmed(), self.candidates.open());
        let counts = marks(confirmed).filter(|_| self.limit.is_some()).map(|mark| (mark, self.count(mark)));
        picture
            .with_candidates(confirmed.iter().copied())
            .with_marks(Role::Open, marks(open))
            .with_counts(counts)
    }

    fn count(&self, mark: Placement) -> String {
        match self.candidates.count(mark.cell, mark.value) {
            Count::Exactly(count) => count.to_string(),
            other => format!("{}+", other.found()),
        }
    }
}

fn marks(cells: &[sudoku_core::Candidates]) -> impl Iterator<Item = Placement> {
    cells
        .iter()
        .enumerate()
        .flat_map(|(cell, values)| values.iter().map(move |value| Placement { cell, value }))
}

impl fmt::Display for Surveyed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.status == Status::Unsolvable {
            return self.status.fmt(f);
        }
        let (confirmed, open) = (self.candidates.confirmed(), self.candidates.open());
        let spell = |values| picture::spell(values, self.rules.side(), &self.symbols);
        f.write_str(&picture::grid(&self.rules, |cell| match open[cell].is_empty() {
            true => format!(" {} ", spell(confirmed[cell])),
            false => format!(" {}?{} ", spell(confirmed[cell]), spell(open[cell])),
        }))?;
        for (cell, values) in
            confirmed.iter().enumerate().filter(|(_, values)| self.limit.is_some() && values.len() > 1)
        {
            let each = values.iter().map(|value| {
                format!("{} in {}", self.symbols.spell(value), self.count(Placement { cell, value }))
            });
            write!(f, "\n{}: {}", self.rules.cell_name(cell), Vec::from_iter(each).join(", "))?;
        }
        Ok(())
    }
}

impl Serialize for Surveyed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (mut map, found, side) = (serializer.serialize_map(None)?, &self.candidates, self.rules.side());
        map.serialize_entry("status", &self.status)?;
        if let Some(message) = &self.message {
            map.serialize_entry("message", message)?;
        }
        map.serialize_entry("candidates", &json::rows(side, |cell| Vec::from_iter(found.confirmed()[cell])))?;
        if self.status == Status::Unknown {
            map.serialize_entry("open", &json::rows(side, |cell| Vec::from_iter(found.open()[cell])))?;
        }
        if let Some(limit) = self.limit {
            let counts = |cell: usize| {
                Vec::from_iter(found.confirmed()[cell].iter().map(|value| found.count(cell, value).found()))
            };
            map.serialize_entry("counts", &json::rows(side, counts))?;
            map.serialize_entry("limit", &limit)?;
        }
        map.end()
    }
}
