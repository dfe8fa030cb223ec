//! A puzzle's encoding, for an engine outside this program.

use sudoku_core::{Puzzle, Variant};
use sudoku_solvers::{Encoding, Presolved};

use crate::{Error, Kit};

/// A model, in the format that its engines read.
#[derive(Clone, Debug, serde::Serialize)]
#[non_exhaustive]
pub struct Exported {
    /// The model, with comments that explain it.
    pub text: String,
    /// Says so if propagation has left the engine nothing to find out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<&'static str>,
}

impl Kit {
    /// Writes the model of `puzzle`, after propagating unless presolve is off. Every build can write all.
    pub fn export(&self, puzzle: &Puzzle, encoding: Encoding) -> Result<Exported, Error> {
        self.export_variant(&Variant::new(puzzle.clone()), encoding)
    }

    /// The same for a puzzle with clues.
    pub fn export_variant(&self, variant: &Variant, encoding: Encoding) -> Result<Exported, Error> {
        let mut text = Vec::new();
        let presolved = match self.request.presolve() {
            true => encoding.export_variant_presolved(variant, &mut text)?,
            false => encoding.export_variant(variant, &mut text).map(|()| Presolved::Open)?,
        };
        let note = match presolved {
            Presolved::Open => None,
            Presolved::Solved => {
                Some("propagation solves this puzzle; --no-presolve leaves that to the engine")
            }
            Presolved::Refuted => {
                Some("propagation shows that there is no solution; this is the puzzle as given")
            }
        };
        Ok(Exported { text: String::from_utf8(text).map_err(std::io::Error::other)?, note })
    }
}
