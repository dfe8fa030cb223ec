//! A puzzle: candidates under rules.

use std::fmt;
use std::str::FromStr;

use crate::grid::side_of;
use crate::{Candidates, Error, Grid, Rules};

/// A set of candidates for each cell, and the rules that a solution must keep.
///
/// A given is a set of one. Givens may clash: that is a puzzle with no solution, not an error.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    rules: Rules,
    cells: Vec<Candidates>,
}

impl Puzzle {
    /// A puzzle with no givens.
    pub fn empty(rules: Rules) -> Self {
        Self { cells: vec![Candidates::all(rules.side()); rules.cell_count()], rules }
    }

    /// A puzzle from its givens in reading order, with 0 for an empty cell.
    pub fn from_givens(rules: Rules, givens: &[u8]) -> Result<Self, Error> {
        let side = rules.side();
        let candidates = |&value: &u8| match value {
            0 => Ok(Candidates::all(side)),
            _ if usize::from(value) <= side => Ok(Candidates::single(value)),
            _ => Err(out_of_range(value, side)),
        };
        Self::from_candidates(rules, givens.iter().map(candidates).collect::<Result<_, _>>()?)
    }

    /// A puzzle from pencil marks: the candidates of each cell, in reading order.
    pub fn from_candidates(rules: Rules, cells: Vec<Candidates>) -> Result<Self, Error> {
        let (side, wanted, found) = (rules.side(), rules.cell_count(), cells.len());
        if found != wanted {
            return Err(Error::Malformed(format!("a {side}×{side} grid has {wanted} cells, not {found}")));
        }
        let all = Candidates::all(side);
        match cells.iter().find_map(|&cell| (cell - all).first()) {
            Some(value) => Err(out_of_range(value, side)),
            None => Ok(Self { rules, cells }),
        }
    }

    /// The rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The number of rows, of columns, and of values.
    #[inline]
    pub fn side(&self) -> usize {
        self.rules.side()
    }

    /// The candidates of each cell, in reading order.
    #[inline]
    pub fn candidates(&self) -> &[Candidates] {
        &self.cells
    }

    /// The given of each cell, in reading order, with 0 where there is none.
    pub fn givens(&self) -> impl ExactSizeIterator<Item = u8> {
        self.cells.iter().map(|cell| cell.only().unwrap_or(0))
    }

    /// Whether some cell is neither given nor wholly open, so that the givens alone leave something out.
    pub fn has_pencil_marks(&self) -> bool {
        let all = Candidates::all(self.side());
        self.cells.iter().any(|&cell| cell != all && cell.only().is_none())
    }

    /// Takes from `cell` every candidate that is not in `allowed`.
    ///
    /// # Panics
    /// If there is no such cell.
    #[inline]
    pub fn restrict(&mut self, cell: usize, allowed: Candidates) {
        self.cells[cell] &= allowed;
    }

    /// The givens as a grid, if every cell has one. They need not keep the rules.
    pub fn to_grid(&self) -> Option<Grid> {
        Grid::new(self.cells.iter().map(|cell| cell.only()).collect::<Option<_>>()?).ok()
    }
}

fn out_of_range(value: u8, side: usize) -> Error {
    Error::Malformed(format!("{value} is too large for a {side}×{side} grid"))
}

/// Reads one digit a cell, with `.` or `0` for empty, under the usual rules for that size.
/// White space is ignored. The `sudoku-formats` crate reads everything else.
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let given = |symbol: char| match symbol {
            '.' => Ok(0),
            '0'..='9' => Ok(symbol as u8 - b'0'),
            _ => Err(Error::Malformed(format!("{symbol:?} is neither a digit nor '.'"))),
        };
        let symbols = text.chars().filter(|symbol| !symbol.is_whitespace());
        let givens = symbols.map(given).collect::<Result<Vec<_>, _>>()?;
        let side = side_of(givens.len())?;
        if side > 9 {
            return Err(Error::Malformed(format!("one digit a cell cannot write a {side}×{side} grid")));
        }
        Self::from_givens(Rules::for_side(side)?, &givens)
    }
}

/// Up to 9×9 and without pencil marks, one line that [`FromStr`] reads back. Any other puzzle is rows
/// of numbers, with pencil marks as `{1,2}`. An open cell is `.`. The rules are not printed.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (side, all) = (self.side(), Candidates::all(self.side()));
        let in_rows = side > 9 || self.has_pencil_marks();
        for (cell, &candidates) in self.cells.iter().enumerate() {
            if in_rows && cell > 0 {
                f.write_str(if cell % side == 0 { "\n" } else { " " })?;
            }
            if let Some(given) = candidates.only() {
                write!(f, "{given}")?;
            } else if candidates == all {
                f.write_str(".")?;
            } else {
                let marks: Vec<String> = candidates.iter().map(|value| value.to_string()).collect();
                write!(f, "{{{}}}", marks.join(","))?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn givens_print_as_the_line_that_they_were_read_from() {
        for line in ["1", "1..2", ".3.2..4..1..3.2.", &format!("9{}1", ".".repeat(79))] {
            assert_eq!(line.parse::<Puzzle>().unwrap().to_string(), line);
        }
    }

    #[test]
    fn pencil_marks_and_large_values_print_in_rows() {
        let mut marked: Puzzle = "3.. ... ...".parse().unwrap();
        marked.restrict(1, Candidates::all(2));
        marked.restrict(8, Candidates::NONE);
        assert_eq!(marked.to_string(), "3 {1,2} .\n. . .\n. . {}");
        let mut large = Puzzle::empty(Rules::for_side(10).unwrap());
        large.restrict(9, Candidates::single(10));
        assert!(large.to_string().starts_with(". . . . . . . . . 10\n. . "));
    }

    #[test]
    fn equal_puzzles_hash_alike() {
        let all = || {
            let boxed = Rules::for_side(4).unwrap();
            let diagonal = boxed.with_house([0, 5, 10, 15]).unwrap();
            [boxed, diagonal, Rules::latin(4).unwrap()].map(Puzzle::empty)
        };
        assert_eq!(all().into_iter().chain(all()).collect::<HashSet<_>>().len(), 3);
    }

    #[test]
    fn text_that_does_not_fit_is_refused() {
        let error = |text: &str| text.parse::<Puzzle>().unwrap_err().to_string();
        assert_eq!(error(&".".repeat(80)), "80 cells do not make a square");
        assert_eq!(error("5..............."), "5 is too large for a 4×4 grid");
        assert_eq!(error("x..."), "'x' is neither a digit nor '.'");
        assert_eq!(error(&".".repeat(100)), "one digit a cell cannot write a 10×10 grid");
        assert_eq!(error(""), "the side must be from 1 to 100, not 0");
    }

    #[test]
    fn pencil_marks_must_fit_the_side() {
        let rules = Rules::latin(2).unwrap();
        assert!(Puzzle::from_candidates(rules.clone(), vec![Candidates::all(3); 4]).is_err());
        assert!(Puzzle::from_candidates(rules, vec![Candidates::all(2); 3]).is_err());
    }
}
