//! A hint in words, as a picture and as JSON.

use std::fmt;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use sudoku_core::CellName;
use sudoku_formats::{Highlight, Picture};
use sudoku_logic::Step;

use super::position::Position;
use crate::Status;
use crate::json::{StepObject, Text};
use crate::text::sentence;

/// How much a hint gives away. Each says what the one before it does, and more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Detail {
    /// Where to look.
    Where,
    /// The technique to use there.
    Technique,
    /// The step and its reason.
    #[default]
    Step,
}

/// Mistakes, or steps. It prints as the grid with their cells marked, and its [words](Self::words).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Hinted {
    /// Solved, multiple, unsolvable or unknown; for an attempt also wrong or invalid.
    pub status: Status,
    /// The mistakes, or why steps will not lead to one solution.
    pub message: Option<String>,
    /// The cells of the attempt that must change.
    pub wrong: Vec<CellName>,
    /// The steps in full, whatever the detail. There are none if the grid is full or has a mistake.
    pub steps: Vec<Step>,
    pub(super) wrong_cells: Vec<usize>,
    pub(super) position: Position,
    pub(super) detail: Detail,
    pub(super) is_to_digit: bool,
}

impl Hinted {
    /// A line for each step, in as much detail as was asked for, and the message.
    pub fn words(&self) -> String {
        let say = |step: &Step| match self.detail {
            Detail::Where => format!("Look at {}.", step.where_to_look()),
            Detail::Technique => {
                format!("Look at {}. Technique: {}.", step.where_to_look(), step.technique().name())
            }
            Detail::Step => step.describe(|value| self.position.symbols.spell(value)),
        };
        let lines = Vec::from_iter(self.steps.iter().map(say).chain(self.message.as_deref().map(sentence)));
        if lines.is_empty() { "The grid is already solved.".to_owned() } else { lines.join("\n") }
    }

    /// The grid with the mistakes or the steps drawn on it, and no caption.
    pub fn picture(&self) -> Picture {
        match self.detail {
            Detail::Step => self.position.picture_of(&self.steps),
            _ => self.steps.iter().fold(self.position.picture(), |picture, step| {
                picture.with_house(step.where_to_look().cells)
            }),
        }
        .with_cells(Highlight::Wrong, self.wrong_cells.iter().copied())
    }
}

impl fmt::Display for Hinted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut changed, mut used) = (self.wrong_cells.clone(), Vec::new());
        for step in &self.steps {
            if self.detail == Detail::Step {
                changed.extend(step.placed().iter().chain(step.removed()).map(|mark| mark.cell));
                used.extend(step.cells());
            } else {
                used.extend(step.where_to_look().cells);
            }
        }
        if !changed.is_empty() || !used.is_empty() {
            writeln!(f, "{}", self.position.text(&changed, &used))?;
        }
        f.write_str(&self.words())
    }
}

/// As much of a step as its detail allows.
#[derive(Serialize)]
#[serde(untagged)]
enum Shown {
    Whole(StepObject),
    Part {
        look: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        technique: Option<&'static str>,
    },
}

impl Serialize for Hinted {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("status", &self.status)?;
        if let Some(message) = &self.message {
            map.serialize_entry("message", message)?;
        }
        if !self.wrong.is_empty() {
            map.serialize_entry("wrong", &Vec::from_iter(self.wrong.iter().map(Text)))?;
        }
        let show = |step: &Step| match self.detail {
            Detail::Step => Shown::Whole(StepObject::new(self.position.variant.puzzle().rules(), step)),
            detail => Shown::Part {
                look: step.where_to_look().name,
                technique: (detail == Detail::Technique).then(|| step.technique().name()),
            },
        };
        if self.is_to_digit {
            map.serialize_entry("steps", &Vec::from_iter(self.steps.iter().map(show)))?;
        } else if let Some(step) = self.steps.first() {
            map.serialize_entry("step", &show(step))?;
        }
        map.end()
    }
}

impl Detail {
    /// From least to most.
    pub const ALL: &[Self] = &[Self::Where, Self::Technique, Self::Step];

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Where => "where",
            Self::Technique => "technique",
            Self::Step => "step",
        }
    }
}
