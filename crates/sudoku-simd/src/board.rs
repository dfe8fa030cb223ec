//! One board in memory, and its conversion from and to values.

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u16x8};
use sudoku_core::{Grid, Puzzle, Rules};

/// The bit of each value, and none for 0. No byte has over five, which makes them cheap to count.
pub(crate) const BITS: [u16; 10] = [0, 0x1, 0x2, 0x4, 0x8, 0x10, 0x100, 0x200, 0x400, 0x800];

/// The mask of a cell that may hold anything.
pub(crate) const ALL: u16 = 0x0f1f;

/// A de Bruijn sequence: times any one bit, it has a different top nibble.
pub(crate) const SPREAD: u16 = 0x09af;

/// The value whose bit gives each such nibble.
pub(crate) const VALUE_OF_NIBBLE: [u8; 16] = {
    let (mut values, mut value) = ([0; 16], 1);
    while value <= 9 {
        values[(BITS[value].wrapping_mul(SPREAD) >> 12) as usize] = value as u8;
        value += 1;
    }
    values
};

/// The cells, and room to make a multiple of eight.
pub(crate) const SLOTS: usize = 88;

/// The slot after the cells, which holds a [`Step`].
pub(crate) const STEP: usize = 81;

/// What the search does next with a board.
#[derive(Clone, Copy)]
pub(crate) enum Step {
    /// Only propagate: it comes straight from a puzzle.
    Propagate,
    /// Make a guess, and search both halves.
    Split,
    /// Make the same guess again, and search the second half. That is cheaper than keeping a copy.
    Resume,
}

/// A mask of candidates for each cell in reading order, and then its [`Step`].
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Board(pub(crate) [u16; SLOTS]);

impl Board {
    pub(crate) const BLANK: Self = Self([0; SLOTS]);

    fn from_cells(mask: impl Fn(usize) -> u16) -> Self {
        let mut board = Self::BLANK;
        (0..81).for_each(|cell| board.0[cell] = mask(cell));
        board.0[STEP] = Step::Propagate as u16;
        board
    }

    /// `puzzle` must be 9×9.
    pub(crate) fn from_puzzle(puzzle: &Puzzle) -> Self {
        Self::from_cells(|cell| match puzzle.candidates()[cell] {
            open if open.len() == 9 => ALL,
            some => some.iter().fold(0, |mask, value| mask | BITS[usize::from(value)]),
        })
    }

    /// `grid` must be 9×9.
    pub(crate) fn from_grid(grid: &Grid) -> Self {
        Self::from_cells(|cell| BITS[usize::from(grid.values()[cell])])
    }

    pub(crate) fn to_puzzle(self) -> Puzzle {
        let mut puzzle = Puzzle::empty(Rules::classic());
        for (cell, mask) in self.0[..81].iter().enumerate() {
            puzzle.restrict(cell, (1..=9).filter(|&value| mask & BITS[usize::from(value)] != 0).collect());
        }
        puzzle
    }

    /// The candidates of either board.
    pub(crate) fn union(self, other: &Self) -> Self {
        Self::from_cells(|cell| self.0[cell] | other.0[cell])
    }

    /// Whether it has every candidate of `other`.
    pub(crate) fn contains(&self, other: &Self) -> bool {
        self.union(other).0[..81] == self.0[..81]
    }

    /// The values of a solved board.
    #[inline(always)]
    pub(crate) fn values<S: Simd>(&self, simd: S) -> [u8; 81] {
        let mut values = [0; 81];
        // The last run overlaps the one before, to reach the odd 81st cell.
        for first in [0, 16, 32, 48, 64, 65] {
            let left = (u16x8::from_slice(simd, &self.0[first..first + 8]) * SPREAD) >> 12;
            let right = (u16x8::from_slice(simd, &self.0[first + 8..first + 16]) * SPREAD) >> 12;
            let run = u8x16::load_array(simd, VALUE_OF_NIBBLE)
                .swizzle_dyn_within_blocks(left.relaxed_narrow(right));
            run.store_slice(&mut values[first..first + 16]);
        }
        values
    }
}
