//! The next step that a person would take.

use std::fmt;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use sudoku_core::Puzzle;
use sudoku_formats::Symbols;
use sudoku_logic::{Difficulty, Step};

use super::contract::{Job, Pace};
use super::study::{PACE, Study, sentence};
use crate::json::StepObject;
use crate::{Case, Error, Status, picture};

/// Finds the easiest step, starting from the pencil marks if there are any.
#[derive(Clone, Copy, Debug)]
pub struct Hint;

/// A step. It prints as the grid with the step's cells marked, and a sentence.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Hinted {
    /// Solved, multiple, unsolvable or unknown.
    pub status: Status,
    /// Why steps will not lead to one solution.
    pub message: Option<String>,
    /// The step, unless the grid is full or there is none.
    pub step: Option<Step>,
    /// The grid to show, and whether with its candidates.
    shown: (Puzzle, bool),
    symbols: Symbols,
}

impl Job for Hint {
    type Result = Hinted;

    fn run(&self, case: &Case) -> Result<Hinted, Error> {
        let study = Study::new(case)?;
        let mut steps = study.steps();
        let (before, step) = (steps.position(), steps.next());
        let (status, message) = study.status(steps.end());
        let needs_candidates =
            step.as_ref().is_some_and(|step| step.rating().difficulty() > Difficulty::Medium);
        let shown = match needs_candidates || case.puzzle().has_pencil_marks() {
            true => (before, true),
            false => (study.puzzle.into_owned(), false),
        };
        Ok(Hinted { status, message, step, shown, symbols: case.symbols().clone() })
    }

    fn pace(&self) -> Pace {
        PACE
    }
}

impl fmt::Display for Hinted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = Vec::new();
        if let Some(step) = &self.step {
            lines.push(picture::draw(&self.shown.0, step, &self.symbols, self.shown.1));
            lines.push(step.describe(|value| self.symbols.spell(value)));
        }
        lines.extend(self.message.as_deref().map(sentence));
        f.write_str(&if lines.is_empty() {
            "The grid is already solved.".to_owned()
        } else {
            lines.join("\n")
        })
    }
}

impl Serialize for Hinted {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("status", &self.status)?;
        if let Some(message) = &self.message {
            map.serialize_entry("message", message)?;
        }
        if let Some(step) = &self.step {
            map.serialize_entry("step", &StepObject::new(self.shown.0.rules(), step))?;
        }
        map.end()
    }
}
