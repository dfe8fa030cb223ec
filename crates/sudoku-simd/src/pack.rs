//! A board in each lane, and the move between lanes and memory.
//!
//! ```text
//!   boards, as they lie in memory            a pack, as the kernel works on it
//!
//!   board 0   [c0 c1 c2 .. c80]              cell 0   [b0 b1 b2 .. b15]
//!   board 1   [c0 c1 c2 .. c80]    <---->    cell 1   [b0 b1 b2 .. b15]
//!   ..                                       ..
//!   board 15  [c0 c1 c2 .. c80]              cell 80  [b0 b1 b2 .. b15]
//! ```

use fearless_simd::prelude::*;
use fearless_simd::u16x8;

use crate::board::{Board, SLOTS};
use crate::vector::{BLOCK, MAX_LANES, Vector, in_any, into_lanes, out_of_lanes, unrolled};

/// For each lane, the index of a board.
pub(crate) type Places = [u16; MAX_LANES];

/// A band is three boxes side by side, or one above another, and has three lines. Where a line meets
/// a box there are three cells, a triad. This is the candidates of each triad, by box and then by line.
pub(crate) type Band<V> = [[V; 3]; 3];

#[derive(Clone)]
pub(crate) struct Pack<V> {
    pub(crate) cells: [V; SLOTS],
    /// The three bands of rows, and the three of columns.
    pub(crate) bands: [[Band<V>; 3]; 2],
    /// For each box, the values that the last pass saw solved.
    pub(crate) solved: [[V; 3]; 3],
}

/// The candidates in each row of a box, and in each column.
#[inline(always)]
pub(crate) fn triads<S: Simd, V: Vector<S>>(cells: [[V; 3]; 3]) -> [[V; 3]; 2] {
    [unrolled!(i in 3 => in_any(cells[i])), unrolled!(j in 3 => in_any(unrolled!(i in 3 => cells[i][j])))]
}

impl<V: Copy> Pack<V> {
    #[inline(always)]
    pub(crate) fn filled_with(vector: V) -> Self {
        Self { cells: [vector; _], bands: [[[[vector; _]; _]; _]; _], solved: [[vector; _]; _] }
    }

    /// The cells of the box that is `down` and `across` from the first.
    #[inline(always)]
    pub(crate) fn in_box(&self, down: usize, across: usize) -> [[V; 3]; 3] {
        unrolled!(i in 3 => unrolled!(j in 3 => self.cells[27 * down + 3 * across + 9 * i + j]))
    }

    /// Sets the cells of a box, and its triads to match.
    #[inline(always)]
    pub(crate) fn set_box<S: Simd>(&mut self, down: usize, across: usize, cells: [[V; 3]; 3])
    where
        V: Vector<S>,
    {
        unrolled!(i in 3 => unrolled!(j in 3 => {
            self.cells[27 * down + 3 * across + 9 * i + j] = cells[i][j];
        }));
        [self.bands[0][down][across], self.bands[1][across][down]] = triads(cells);
    }

    /// Makes the triads match the cells.
    #[inline(always)]
    pub(crate) fn unite<S: Simd>(&mut self)
    where
        V: Vector<S>,
    {
        for down in 0..3 {
            for across in 0..3 {
                [self.bands[0][down][across], self.bands[1][across][down]] =
                    triads(self.in_box(down, across));
            }
        }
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
            for (group, cells) in pack.cells.as_chunks_mut::<BLOCK>().0.iter_mut().enumerate() {
                *cells = into_lanes(
                    simd,
                    #[inline(always)]
                    |lane| u16x8::load_array(simd, boards[places[lane]].0.as_chunks().0[group]),
                );
            }
            pack.unite();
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
            for (group, &cells) in pack.cells.as_chunks::<BLOCK>().0.iter().enumerate() {
                out_of_lanes(
                    simd,
                    cells,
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
