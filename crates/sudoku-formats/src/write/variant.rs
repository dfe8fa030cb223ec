//! The ways to write a variant.

use std::fmt;
use std::str::FromStr;

use sudoku_core::Variant;

use super::json;
use crate::ParseOptionError;
use crate::variant::parts::Refusal;
use crate::variant::spec::Spec;
use crate::variant::{fpuzzles, iss, link};

/// A format that holds variant rules, on one line.
///
/// ```
/// use sudoku_core::{Variant, clue::Cage};
/// use sudoku_formats::VariantFormat;
///
/// let killer = Variant::new(".... .... .... ....".parse()?).with(Cage { cells: vec![0, 1], total: Some(3) })?;
/// assert_eq!(VariantFormat::Iss.write(&killer)?, ".Shape~4x4.Cage~3~R1C1~R1C2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum VariantFormat {
    /// Our own JSON, which holds every rule.
    Json,
    /// The JSON of f-puzzles.
    Fpuzzles,
    /// A link that plays the puzzle in SudokuPad.
    SudokuPad,
    /// The text of the Interactive Sudoku Solver.
    Iss,
}

/// The format cannot hold the puzzle. The message says which rule.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct WriteError(String);

impl VariantFormat {
    /// `variant` as a line, without its newline. It reads back with the same solutions.
    pub fn write(self, variant: &Variant) -> Result<String, WriteError> {
        self.write_titled(variant, "")
    }

    /// The same with a title, unless that is empty. ISS text has no place for one.
    pub fn write_titled(self, variant: &Variant, title: &str) -> Result<String, WriteError> {
        let rules = variant.puzzle().rules();
        let titled = |object: String| match object.strip_suffix('}') {
            Some(fields) if !title.is_empty() => {
                format!("{fields},\"title\":{}}}", serde_json::Value::from(title))
            }
            _ => object,
        };
        let written = match self {
            Self::Json => {
                let specs = variant
                    .clues()
                    .iter()
                    .map(|clue| Spec::of(clue, rules).ok_or_else(|| clue.describe(rules).into()));
                specs
                    .collect::<Result<Vec<_>, _>>()
                    .map(|clues| titled(json::puzzle(variant.puzzle(), &clues)))
            }
            Self::Fpuzzles => fpuzzles::write(variant).map(titled),
            Self::SudokuPad => fpuzzles::write(variant).map(|json| link::sudokupad(&titled(json))),
            Self::Iss => iss::write(variant),
        };
        written.map_err(|Refusal(what)| WriteError(format!("the format `{self}` cannot hold {what}")))
    }
}

impl FromStr for VariantFormat {
    type Err = ParseOptionError;

    fn from_str(name: &str) -> Result<Self, ParseOptionError> {
        let all = [Self::Json, Self::Fpuzzles, Self::SudokuPad, Self::Iss];
        let format = all.into_iter().find(|format| format.to_string().eq_ignore_ascii_case(name));
        format.ok_or_else(|| {
            ParseOptionError("the formats for variants are json, fpuzzles, sudokupad and iss".into())
        })
    }
}

impl fmt::Display for VariantFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Json => "json",
            Self::Fpuzzles => "fpuzzles",
            Self::SudokuPad => "sudokupad",
            Self::Iss => "iss",
        })
    }
}
