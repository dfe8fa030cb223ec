//! One board in memory, and its conversion from and to values.

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u16x8};
use sudoku_core::{Grid, Puzzle, Rules};

/// The mask of a cell that may hold anything.
pub(crate) const ALL: u16 = 0x1ff;

/// A candidate mask for each cell: bit 0 for the value 1, up to bit 8 for the value 9.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(crate) struct Board(pub(crate) [u16; 81]);

impl Board {
    pub(crate) const BLANK: Self = Self([0; 81]);

    /// `puzzle` must be 9×9.
    pub(crate) fn from_puzzle(puzzle: &Puzzle) -> Self {
        Self(std::array::from_fn(|cell| match puzzle.candidates()[cell] {
            open if open.len() == 9 => ALL,
            some => some.iter().fold(0, |mask, value| mask | 1 << (value - 1)),
        }))
    }

    /// `grid` must be 9×9.
    pub(crate) fn from_grid(grid: &Grid) -> Self {
        Self(std::array::from_fn(|cell| 1 << (grid.values()[cell] - 1)))
    }

    pub(crate) fn to_puzzle(self) -> Puzzle {
        let mut puzzle = Puzzle::empty(Rules::classic());
        for (cell, mask) in self.0.into_iter().enumerate() {
            puzzle.restrict(cell, (1..=9).filter(|value| mask >> (value - 1) & 1 == 1).collect());
        }
        puzzle
    }

    /// The candidates of either board.
    pub(crate) fn union(self, other: &Self) -> Self {
        Self(std::array::from_fn(|cell| self.0[cell] | other.0[cell]))
    }

    /// Whether it has every candidate of `other`.
    pub(crate) fn contains(&self, other: &Self) -> bool {
        self.union(other).0 == self.0
    }

    /// Sets the board to `givens`, each from 0 to 9.
    #[inline(always)]
    pub(crate) fn set_givens<S: Simd>(&mut self, simd: S, givens: &[u8; 81]) {
        const LOW_BYTE: [u8; 16] = [255, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0];
        const HIGH_BYTE: [u8; 16] = [1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0];
        // The last run overlaps the one before, to reach the odd 81st cell.
        for first in [0, 16, 32, 48, 64, 65] {
            let values = u8x16::from_slice(simd, &givens[first..first + 16]);
            let low = u8x16::load_array(simd, LOW_BYTE).swizzle_dyn_within_blocks(values).widen();
            let high = u8x16::load_array(simd, HIGH_BYTE).swizzle_dyn_within_blocks(values).widen();
            (low.0 | high.0 << 8).store_slice(&mut self.0[first..first + 8]);
            (low.1 | high.1 << 8).store_slice(&mut self.0[first + 8..first + 16]);
        }
    }

    /// Whether all that is left is to choose between two ways of filling a rectangle, with `open`
    /// at one corner. A fifth of the guesses in a long count are of this kind.
    ///
    /// The board must have `candidates` in all, no empty cell, and every value in every house. Then
    /// four more candidates than cells means that all cells but the corners are solved, and a house
    /// with two corners has the other seven values once each.
    #[inline(always)]
    pub(crate) fn is_last_rectangle(&self, open: usize, candidates: u16) -> bool {
        if candidates != 81 + 4 {
            return false;
        }
        let (row, column) = (open / 9, open % 9);
        let is_corner = |row: usize, column: usize| self.0[9 * row + column] == self.0[open];
        let (mut across, mut down) = (column, row);
        for i in 0..9 {
            across = if i != column && is_corner(row, i) { i } else { across };
            down = if i != row && is_corner(i, column) { i } else { down };
        }
        let in_two_boxes = down / 3 == row / 3 || across / 3 == column / 3;
        across != column && down != row && is_corner(down, across) && in_two_boxes
    }

    /// The values of a solved board.
    #[inline(always)]
    pub(crate) fn values<S: Simd>(&self, simd: S) -> [u8; 81] {
        let mut values = [0; 81];
        for first in (0..80).step_by(16) {
            // The bits below a cell's one bit fit a byte, and there is one fewer of them than its value.
            let left = u16x8::from_slice(simd, &self.0[first..first + 8]) - 1;
            let right = u16x8::from_slice(simd, &self.0[first + 8..first + 16]) - 1;
            (left.relaxed_narrow(right).count_ones() + 1).store_slice(&mut values[first..first + 16]);
        }
        values[80] = self.0[80].trailing_zeros() as u8 + 1;
        values
    }
}
