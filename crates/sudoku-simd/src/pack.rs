//! A board in each lane, and the move between lanes and memory.
//!
//! ```text
//!   boards, as they lie in memory            a pack, as the kernel works on it
//!
//!   board 0   [s0 s1 s2 .. s55]              slot 0   [b0 b1 b2 .. b15]
//!   board 1   [s0 s1 s2 .. s55]    <---->    slot 1   [b0 b1 b2 .. b15]
//!   ..                                       ..
//!   board 15  [s0 s1 s2 .. s55]              slot 55  [b0 b1 b2 .. b15]
//! ```

use fearless_simd::prelude::*;
use fearless_simd::u16x8;

use crate::board::{Board, SLOTS};
use crate::vector::{BLOCK, MAX_LANES, Vector, in_any, into_lanes, out_of_lanes, unrolled};

/// For each lane, the index of a board.
pub(crate) type Places = [u16; MAX_LANES];

/// The triads of a band, by box and then by line.
pub(crate) type Band<V> = [[V; 3]; 3];

/// The slots of a [`Board`], for every lane.
pub(crate) struct Pack<V> {
    pub(crate) slots: [V; SLOTS],
}

/// The candidates in each row of a box, and in each column.
#[inline(always)]
pub(crate) fn triads<S: Simd, V: Vector<S>>(cells: [[V; 3]; 3]) -> [[V; 3]; 2] {
    [unrolled!(i in 3 => in_any(cells[i])), unrolled!(j in 3 => in_any(unrolled!(i in 3 => cells[i][j])))]
}

impl<V: Copy> Pack<V> {
    #[inline(always)]
    pub(crate) fn filled_with(vector: V) -> Self {
        Self { slots: [vector; _] }
    }

    /// The three bands of rows, and the three of columns.
    #[inline(always)]
    pub(crate) fn bands_mut(&mut self) -> &mut [[Band<V>; 3]; 2] {
        let bands = self.slots.as_chunks_mut().0.as_chunks_mut().0;
        &mut bands.as_chunks_mut().0.as_chunks_mut().0[0]
    }
}

/// Loads into each lane the board at its place.
#[inline(never)]
pub(crate) fn gather<S: Simd, V: Vector<S>, const N: usize>(
    simd: S,
    boards: &[Board; N],
    places: &Places,
    pack: &mut Pack<V>,
) {
    simd.vectorize(
        #[inline(always)]
        || {
            let places = in_bounds::<N>(places);
            for (group, slots) in pack.slots.as_chunks_mut::<BLOCK>().0.iter_mut().enumerate() {
                *slots = into_lanes(
                    simd,
                    #[inline(always)]
                    |lane| u16x8::load_array(simd, boards[places[lane]].0.as_chunks().0[group]),
                );
            }
        },
    );
}

/// Stores each lane's board at its place.
#[inline(never)]
pub(crate) fn scatter<S: Simd, V: Vector<S>, const N: usize>(
    simd: S,
    pack: &Pack<V>,
    boards: &mut [Board; N],
    places: &Places,
) {
    simd.vectorize(
        #[inline(always)]
        || {
            let places = in_bounds::<N>(places);
            for (group, &slots) in pack.slots.as_chunks::<BLOCK>().0.iter().enumerate() {
                out_of_lanes(
                    simd,
                    slots,
                    #[inline(always)]
                    |lane, block| block.store_array(&mut boards[places[lane]].0.as_chunks_mut().0[group]),
                );
            }
        },
    );
}

/// The same places, in a way that lets the compiler drop the bounds checks.
#[inline(always)]
fn in_bounds<const N: usize>(places: &Places) -> [usize; MAX_LANES] {
    let mut indexes = [0; MAX_LANES];
    for (index, &place) in indexes.iter_mut().zip(places) {
        *index = usize::from(place) % N;
    }
    indexes
}
