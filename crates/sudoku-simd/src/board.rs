//! One board in memory.
//!
//! A *band* is three boxes side by side, or one above another, and has three lines. Where a line meets a
//! box there are three cells, a *triad*. A board holds only the candidates of its 54 triads, which say all
//! that the kernel deduces. A cell's candidates are the values common to its two triads. If one of those
//! values has no other place in the box, the cell holds it.

use std::ops::BitAnd;

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u16x8};

/// The bit of each value, and none for 0. No byte has over five, which makes them cheap to count.
pub(crate) const BITS: [u16; 10] = [0, 0x1, 0x2, 0x4, 0x8, 0x10, 0x100, 0x200, 0x400, 0x800];

/// The mask of all nine values.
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

/// The slot after the triads, which holds a [`Step`].
pub(crate) const STEP: usize = 54;

/// The last slot holds a sum that grows whenever a cell is solved.
pub(crate) const TALLY: usize = STEP + 1;

/// A multiple of eight, as the move into lanes needs.
pub(crate) const SLOTS: usize = TALLY + 1;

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

/// The triads by band, box and line, with the bands of rows first. Then come [`STEP`] and [`TALLY`].
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Board(pub(crate) [u16; SLOTS]);

/// The slots of a cell's two triads.
#[inline(always)]
pub(crate) const fn triads_of(cell: usize) -> [usize; 2] {
    let (row, column) = (cell / 9, cell % 9);
    let (down, across) = (row / 3, column / 3);
    [9 * down + 3 * across + row % 3, 27 + 9 * across + 3 * down + column % 3]
}

/// The values that both of a cell's triads have, in the slots of a board or of a pack.
#[inline(always)]
pub(crate) fn in_cell<T: Copy + BitAnd<Output = T>>(slots: &[T; SLOTS], cell: usize) -> T {
    let [row, column] = triads_of(cell);
    slots[row] & slots[column]
}

impl Board {
    pub(crate) const BLANK: Self = Self([0; SLOTS]);

    /// The empty grid.
    pub(crate) const OPEN: Self = {
        let mut slots = [ALL; SLOTS];
        slots[STEP] = Step::Propagate as u16;
        Self(slots)
    };

    /// The values of a solved board.
    #[inline(always)]
    pub(crate) fn values<S: Simd>(&self, simd: S) -> [u8; 81] {
        // Picks, from a row's first triad on, the triad of each of its first eight cells.
        let spread = u8x16::load_array(simd, [0, 1, 0, 1, 0, 1, 6, 7, 6, 7, 6, 7, 12, 13, 12, 13]);
        let mut values = [0; 81];
        for first in (0..81).step_by(27) {
            let columns = u16x8::from_fn(simd, |column| self.0[triads_of(first + column)[1]]);
            for start in (first..first + 27).step_by(9) {
                let rows = u16x8::from_slice(simd, &self.0[triads_of(start)[0]..][..8]);
                let nibbles = ((rows.swizzle_dyn_within_blocks(spread) & columns) * SPREAD) >> 12;
                let row = u8x16::load_array(simd, VALUE_OF_NIBBLE)
                    .swizzle_dyn_within_blocks(nibbles.relaxed_narrow(nibbles));
                values[start..start + 8].copy_from_slice(&row.as_slice()[..8]);
                values[start + 8] =
                    VALUE_OF_NIBBLE[usize::from(in_cell(&self.0, start + 8).wrapping_mul(SPREAD) >> 12)];
            }
        }
        values
    }
}
