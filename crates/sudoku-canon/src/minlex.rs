//! The form that equivalent puzzles share.

use std::fmt;

use sudoku_core::{Puzzle, Rules};

use crate::error::{Unsupported, refuse_regions};
use crate::search::smallest;
use crate::view::{Cells, transposed};

/// The smallest string among all puzzles equivalent to one, with an empty cell before 1. It prints with dots.
///
/// ```
/// let form = sudoku_canon::Minlex::of(&".3.2..4..1..3.2.".parse()?)?;
/// assert_eq!(form.to_string(), "...1.12..3..4..3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Minlex {
    side: u8,
    /// In reading order, and then zeros.
    values: [u8; 81],
}

impl Minlex {
    /// The form of a 9×9, 6×6 or 4×4 puzzle or full grid. It need not have a solution.
    ///
    /// The form of a 6×6 has boxes of two rows, even if the puzzle has them transposed.
    pub fn of(puzzle: &Puzzle) -> Result<Self, Unsupported> {
        refuse_regions(puzzle.rules())?;
        let (shape, side) = (puzzle.rules().box_shape().ok_or(Unsupported::NoBoxes)?, puzzle.side());
        let search: fn(Cells) -> [u8; 81] = match shape {
            (3, 3) => smallest::<3, 3>,
            (2, 3) | (3, 2) => smallest::<2, 3>,
            (2, 2) => smallest::<2, 2>,
            (rows, columns) => return Err(Unsupported::Boxes(rows, columns)),
        };
        if puzzle.has_pencil_marks() {
            return Err(Unsupported::PencilMarks);
        }
        let (mut cells, mut givens) = (Cells::default(), puzzle.givens());
        for row in &mut cells[..side] {
            row[..side].iter_mut().zip(&mut givens).for_each(|(cell, given)| *cell = given);
        }
        Ok(Self {
            side: side as u8,
            values: search(if shape == (3, 2) { transposed(&cells) } else { cells }),
        })
    }

    /// The same for the givens of a 9×9, with 0 for an empty cell. It is `None` if one is above 9.
    pub fn of_givens(givens: &[u8; 81]) -> Option<Self> {
        let mut cells = Cells::default();
        cells
            .iter_mut()
            .zip(givens.as_chunks::<9>().0)
            .for_each(|(row, givens)| row[..9].copy_from_slice(givens));
        (givens.iter().fold(0, |most, &given| given.max(most)) <= 9)
            .then(|| Self { side: 9, values: smallest::<3, 3>(cells) })
    }

    /// The number of rows.
    pub fn side(&self) -> usize {
        self.side.into()
    }

    /// The cells in reading order, with 0 for an empty one.
    pub fn values(&self) -> &[u8] {
        &self.values[..self.side() * self.side()]
    }

    /// The form as a puzzle.
    pub fn to_puzzle(&self) -> Puzzle {
        let puzzle = Rules::for_side(self.side()).and_then(|rules| Puzzle::from_givens(rules, self.values()));
        puzzle.expect("a form has the side and the values of its puzzle")
    }
}

impl fmt::Display for Minlex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.values.map(|value| if value == 0 { b'.' } else { b'0' + value });
        f.pad(str::from_utf8(&text[..self.values().len()]).map_err(|_| fmt::Error)?)
    }
}
