//! The encodings as text, for engines outside this program.

use std::io;

use sudoku_core::model::Model;
use sudoku_core::{Puzzle, Variant, propagate};

/// An encoding, in the format that its engines read. Every build can write all of them.
///
/// ```
/// use sudoku_solvers::{Encoding, Presolved};
///
/// let mut text = Vec::new();
/// let presolved = Encoding::Lp.export_presolved(&"1234 .... .... ....".parse()?, &mut text)?;
/// assert_eq!(presolved, Presolved::Open);
/// assert!(String::from_utf8(text)?.contains("r2c1: r2c1_3 + r2c1_4 = 1"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Encoding {
    /// The clauses of `sat` and `cadical`, as DIMACS CNF.
    Dimacs,
    /// The constraints of `csp`, as a MiniZinc model.
    MiniZinc,
    /// The logic program of `asp`.
    Asp,
    /// The 0/1 program of `ilp`, in the CPLEX LP format.
    Lp,
}

/// What propagation made of a puzzle before it was exported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presolved {
    /// Some cells are still open.
    Open,
    /// Every cell is filled, so the model leaves an engine nothing to do.
    Solved,
    /// There is no solution. No reduced puzzle exists, so the model is of the puzzle as given.
    Refuted,
}

impl Encoding {
    /// Writes the model of `puzzle` as it is, with comments that explain it.
    pub fn export(self, puzzle: &Puzzle, out: &mut dyn io::Write) -> io::Result<()> {
        self.write(&puzzle.clone().into(), out)
    }

    /// Propagates first, as the solvers do, and writes the model of what is left.
    pub fn export_presolved(self, puzzle: &Puzzle, out: &mut dyn io::Write) -> io::Result<Presolved> {
        self.write_reduced(puzzle.clone().into(), propagate(puzzle).map(Model::from), out)
    }

    /// [`export`](Self::export), for a variant. One too large to encode is an error, and nothing is written.
    pub fn export_variant(self, variant: &Variant, out: &mut dyn io::Write) -> io::Result<()> {
        self.write(&Model::new(variant).map_err(io::Error::other)?, out)
    }

    /// [`export_presolved`](Self::export_presolved), for a variant.
    pub fn export_variant_presolved(
        self,
        variant: &Variant,
        out: &mut dyn io::Write,
    ) -> io::Result<Presolved> {
        if variant.clues().is_empty() {
            return self.export_presolved(variant.puzzle(), out);
        }
        let model = Model::new(variant).map_err(io::Error::other)?;
        self.write_reduced(model.clone(), model.propagate(), out)
    }

    fn write_reduced(
        self,
        given: Model,
        reduced: Option<Model>,
        out: &mut dyn io::Write,
    ) -> io::Result<Presolved> {
        self.write(reduced.as_ref().unwrap_or(&given), out)?;
        Ok(match reduced.map(|reduced| reduced.puzzle().to_grid()) {
            Some(Some(_)) => Presolved::Solved,
            Some(None) => Presolved::Open,
            None => Presolved::Refuted,
        })
    }

    fn write(self, model: &Model, out: &mut dyn io::Write) -> io::Result<()> {
        match self {
            Self::Dimacs => encode_sat::export_model(model, out),
            Self::MiniZinc => encode_csp::export_model(model, out),
            Self::Asp => encode_asp::export_model(model, out),
            Self::Lp => encode_ilp::export_model(model, out),
        }
    }
}
