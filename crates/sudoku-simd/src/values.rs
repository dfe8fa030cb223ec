//! The move between a pack and plain arrays of values, two cells to a lane at a time.

use fearless_simd::prelude::*;
use fearless_simd::u8x16;

use crate::board::{ALL, BITS, SPREAD, VALUE_OF_NIBBLE, in_cell};
use crate::pack::{Pack, triads};
use crate::vector::{MAX_LANES, Vector, each_lane, in_any, into_lanes, out_of_lanes, unrolled};

/// The low byte of each value's bit, and [`HIGH`] places on, its high byte. They overlap only in zeros.
const BYTES: [u8; 16] = {
    let (mut bytes, mut value) = ([0; 16], 0);
    while value <= 9 {
        let [low, high] = BITS[value].to_le_bytes();
        bytes[value] |= low;
        bytes[value + HIGH as usize] |= high;
        value += 1;
    }
    bytes
};

const HIGH: u16 = 6;

/// Which of a lane's two bytes in memory is the low one.
const LOW: usize = cfg!(target_endian = "big") as usize;

/// Puts a puzzle in each lane. Spare lanes repeat the first. `cells` is room to work in.
#[inline(always)]
pub(crate) fn load_givens<S: Simd, V: Vector<S>>(
    simd: S,
    givens: &[[u8; 81]],
    cells: &mut [V; 81],
    pack: &mut Pack<V>,
) {
    let mut puzzles = [&givens[0]; MAX_LANES];
    puzzles.iter_mut().zip(givens).for_each(|(puzzle, givens)| *puzzle = givens);
    for run in 0..5 {
        let pairs = load_pairs::<S, V>(simd, &puzzles, 16 * run);
        unrolled!(pair in 8 => {
            [cells[16 * run + 2 * pair + LOW], cells[16 * run + 2 * pair + 1 - LOW]] = bits(pairs[pair]);
        });
    }
    cells[80] = bits(load_pairs::<S, V>(simd, &puzzles, 65)[7])[1 - LOW];
    strike_givens(simd, cells, pack);
}

/// Sixteen cells of each puzzle, from `first`.
#[inline(always)]
fn load_pairs<S: Simd, V: Vector<S>>(simd: S, puzzles: &[&[u8; 81]; MAX_LANES], first: usize) -> [V; 8] {
    into_lanes(
        simd,
        #[inline(always)]
        |lane| u8x16::from_slice(simd, &puzzles[lane][first..first + 16]).bitcast(),
    )
}

/// The bits of the values in the low and the high byte.
#[inline(always)]
fn bits<S: Simd, V: Vector<S>>(pair: V) -> [V; 2] {
    unrolled!(k in 2 => {
        let copies = u8x16::from_fn(pair.token(), |byte| (byte & !1 | (k ^ LOW)) as u8);
        let twice = pair.swizzle_dyn_within_blocks(V::block_splat(copies.bitcast()).to_bytes());
        (twice + (HIGH << 8)).look_up(BYTES)
    })
}

/// Gives each empty cell the values that no peer is given. It does the work of a pass, for far less.
#[inline(always)]
fn strike_givens<S: Simd, V: Vector<S>>(simd: S, givens: &[V; 81], pack: &mut Pack<V>) {
    let zero = V::splat(simd, 0);
    let [row_bands, column_bands] = pack.bands_mut();
    let (mut rows, mut columns) = ([[zero; 3]; 3], [[zero; 3]; 3]);
    let mut present = [[zero; 3]; 3];
    for down in 0..3 {
        unrolled!(across in 3 => {
            let [in_rows, in_columns] = triads(in_box(givens, down, across));
            unrolled!(line in 3 => rows[down][line] |= in_rows[line]);
            unrolled!(line in 3 => columns[across][line] |= in_columns[line]);
            present[down][across] = in_any(in_rows);
        });
    }
    for down in 0..3 {
        for across in 0..3 {
            let (given, present) = (in_box(givens, down, across), present[down][across]);
            let cells = unrolled!(i in 3 => unrolled!(j in 3 => {
                given[i][j].or_else((present ^ ALL) & !rows[down][i] & !columns[across][j])
            }));
            let [mut new_rows, new_columns] = triads(cells);
            // Triads would read a value that is given twice as a choice of places, so one is emptied.
            let [a, b, c] = unrolled!(i in 3 => given[i][0] + given[i][1] + given[i][2]);
            new_rows[0] = (a + b + c).simd_eq(present).select(new_rows[0], zero);
            (row_bands[down][across], column_bands[across][down]) = (new_rows, new_columns);
        }
    }
}

/// The cells of the box that is `down` and `across` from the first.
#[inline(always)]
fn in_box<V: Copy>(cells: &[V; 81], down: usize, across: usize) -> [[V; 3]; 3] {
    unrolled!(i in 3 => unrolled!(j in 3 => cells[27 * down + 3 * across + 9 * i + j]))
}

/// Gives `store` each of `lanes`, which must be solved, and its values.
#[inline(always)]
pub(crate) fn store_solved<S: Simd, V: Vector<S>>(
    simd: S,
    pack: &Pack<V>,
    lanes: u32,
    grids: &mut [[u8; 81]; MAX_LANES],
    mut store: impl FnMut(usize, &[u8; 81]),
) {
    unrolled!(run in 5 => {
        let pairs = unrolled!(pair in 8 => {
            let [low, high] = unrolled!(k in 2 => in_cell(&pack.slots, 16 * run + 2 * pair + (k ^ LOW)) * SPREAD);
            (low >> 12 | high >> 4 & 0x0f00).look_up(VALUE_OF_NIBBLE)
        });
        out_of_lanes(
            simd,
            pairs,
            #[inline(always)]
            |lane, block| block.to_bytes().store_slice(&mut grids[lane][16 * run..][..16]),
        );
    });
    let last = ((in_cell(&pack.slots, 80) * SPREAD) >> 12).look_up(VALUE_OF_NIBBLE);
    for lane in 0..V::LEN {
        grids[lane][80] = last[lane] as u8;
    }
    for lane in each_lane(lanes) {
        store(lane, &grids[lane]);
    }
}
