//! The text of the program: the fixed rules, then a puzzle's facts.

use std::fmt;
use std::io::{self, BufWriter, Write};

use sudoku_core::Puzzle;
use sudoku_core::model::Model;

use crate::clues;
use crate::terms::{place, pool};

/// Writes `puzzle` as an answer set program: the very text that `Clingo` is given.
///
/// Nothing is deduced first; [`propagate`](sudoku_core::propagate) does that. Comments in the
/// text explain the facts and the rules.
pub fn export(puzzle: &Puzzle, out: &mut dyn Write) -> io::Result<()> {
    export_model(&puzzle.clone().into(), out)
}

/// The same for a variant.
pub fn export_model(model: &Model, out: &mut dyn Write) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    write!(out, "{}", Program(model))?;
    out.flush()
}

/// Prints as the program for a puzzle.
pub(crate) struct Program<'a>(pub(crate) &'a Model);

impl fmt::Display for Program<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (puzzle, side) = (self.0.puzzle(), self.0.puzzle().side());
        writeln!(f, "% A {side}x{side} Sudoku as an answer set program.\n")?;
        writeln!(f, "{}", include_str!("sudoku.lp"))?;
        writeln!(f, "% The numbers of the rows, of the columns, and the values.\nindex(1..{side}).")?;

        writeln!(f, "\n% candidate(R,C,V): row R, column C may hold V. A semicolon lists several facts.")?;
        for (cell, candidates) in puzzle.candidates().iter().enumerate() {
            if candidates.is_empty() {
                writeln!(f, "% {} has no candidate.", puzzle.rules().cell_name(cell))?;
            } else {
                writeln!(f, "candidate({},{}).", place(cell, side), pool(*candidates))?;
            }
        }

        writeln!(f, "\n% in(H,R,C): row R, column C is in house H.")?;
        for house in puzzle.rules().houses() {
            let name = house.to_string().replace(' ', "");
            let facts: Vec<String> =
                house.cells().iter().map(|&cell| format!("in({name},{}).", place(cell, side))).collect();
            writeln!(f, "{}", facts.join(" "))?;
        }
        clues::write(self.0, f)
    }
}
