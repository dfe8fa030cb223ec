//! How large the values of a grid are, and where its pencil marks go.

use sudoku_core::Placement;

use super::geometry::{CELL, Place};
use crate::Symbols;
use crate::write::drawing::Point;

/// Each pencil mark has its own place in the cell, as on a keypad.
#[derive(Clone, Debug)]
pub(crate) struct Keypad {
    side: usize,
    symbols: Symbols,
    /// The marks in a row of one cell.
    pub(crate) across: usize,
    /// From one mark to the next, across and down.
    pub(crate) pitch: Point,
    drop: f64,
    pub(crate) value_size: f64,
    pub(crate) mark_size: f64,
}

impl Keypad {
    pub(super) fn new(side: usize, symbols: &Symbols, has_cages: bool) -> Self {
        let symbols = symbols.for_side(side);
        let digits = symbols.spell(side as u8).chars().count();
        let across = (side - 1).isqrt() + 1;
        // The marks keep clear of the dashes and the totals of cages.
        let (spread, drop) = if has_cages { (Point(0.72, 0.63), 8.5) } else { (Point(0.88, 0.88), 0.0) };
        let pitch = Point(spread.0 / across as f64, spread.1 / side.div_ceil(across).max(2) as f64) * CELL;
        let value_size = CELL * [0.64, 0.54, 0.44][digits - 1];
        let mark_size = pitch.0.min(pitch.1).min(0.3 * CELL) * [0.85, 0.68, 0.5][digits - 1];
        Self { side, symbols, across, pitch, drop, value_size, mark_size }
    }

    pub(crate) fn spell(&self, value: u8) -> String {
        self.symbols.spell(value)
    }

    pub(crate) fn centre(&self, cell: usize) -> Point {
        Place::of(cell, self.side).centre()
    }

    pub(crate) fn spot(&self, mark: Placement) -> Point {
        let (index, down) = (usize::from(mark.value - 1), self.side.div_ceil(self.across));
        let offset = |index: usize, count: usize| index as f64 - (count - 1) as f64 / 2.0;
        let (x, y) = (offset(index % self.across, self.across), offset(index / self.across, down));
        self.centre(mark.cell) + Point(self.pitch.0 * x, self.pitch.1 * y + self.drop)
    }
}
