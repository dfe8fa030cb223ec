//! The move between a pack and plain arrays of values, two cells to a lane at a time.

use fearless_simd::prelude::*;
use fearless_simd::u8x16;

use crate::board::{ALL, BITS, SPREAD, VALUE_OF_NIBBLE};
use crate::pack::Pack;
use crate::vector::{MAX_LANES, Vector, each_lane, in_any, into_lanes, out_of_lanes, unrolled};

/// The low and the high byte of each value's bit.
const BYTES: [[u8; 16]; 2] = {
    let (mut bytes, mut value) = ([[0; 16]; 2], 0);
    while value <= 9 {
        [bytes[0][value], bytes[1][value]] = BITS[value].to_le_bytes();
        value += 1;
    }
    bytes
};

/// Which of a lane's two bytes in memory is the low one.
const LOW: usize = cfg!(target_endian = "big") as usize;

/// Puts a puzzle in each lane. Spare lanes repeat the first.
#[inline(always)]
pub(crate) fn load_givens<S: Simd, V: Vector<S>>(simd: S, givens: &[[u8; 81]], pack: &mut Pack<V>) {
    let mut puzzles = [&givens[0]; MAX_LANES];
    puzzles.iter_mut().zip(givens).for_each(|(puzzle, givens)| *puzzle = givens);
    for run in 0..5 {
        let pairs = load_pairs::<S, V>(simd, &puzzles, 16 * run);
        unrolled!(pair in 8 => {
            [pack.cells[16 * run + 2 * pair + LOW], pack.cells[16 * run + 2 * pair + 1 - LOW]] = bits(pairs[pair]);
        });
    }
    pack.cells[80] = bits(load_pairs::<S, V>(simd, &puzzles, 65)[7])[1 - LOW];
    strike_givens(pack);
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
    let (low, high) = (pair.look_up(BYTES[0]), pair.look_up(BYTES[1]));
    [low & 0x00ff | high << 8, low >> 8 | high & 0xff00]
}

/// Gives each empty cell the values that no peer is given. It does the work of a pass, for far less.
#[inline(always)]
fn strike_givens<S: Simd, V: Vector<S>>(pack: &mut Pack<V>) {
    pack.unite();
    let [rows, columns] = unrolled!(way in 2 => unrolled!(band in 3 => unrolled!(line in 3 => {
        in_any(unrolled!(q in 3 => pack.bands[way][band][q][line]))
    })));
    for (down, rows) in rows.iter().enumerate() {
        for (across, columns) in columns.iter().enumerate() {
            let (cells, missing) = (pack.in_box(down, across), in_any(pack.bands[0][down][across]) ^ ALL);
            let cells = unrolled!(i in 3 => unrolled!(j in 3 => {
                cells[i][j].or_else(missing & !rows[i] & !columns[j])
            }));
            pack.set_box(down, across, cells);
        }
    }
}

/// Gives `store` each of `lanes`, which must be solved, and its values.
#[inline(always)]
pub(crate) fn store_solved<S: Simd, V: Vector<S>>(
    simd: S,
    pack: &Pack<V>,
    lanes: u32,
    mut store: impl FnMut(usize, [u8; 81]),
) {
    let mut grids = [[0; 81]; MAX_LANES];
    for run in 0..5 {
        let pairs = unrolled!(pair in 8 => {
            let [low, high] = unrolled!(k in 2 => pack.cells[16 * run + 2 * pair + (k ^ LOW)] * SPREAD);
            (low >> 12 | high >> 4 & 0x0f00).look_up(VALUE_OF_NIBBLE)
        });
        out_of_lanes(
            simd,
            pairs,
            #[inline(always)]
            |lane, block| block.to_bytes().store_slice(&mut grids[lane][16 * run..][..16]),
        );
    }
    let last = ((pack.cells[80] * SPREAD) >> 12).look_up(VALUE_OF_NIBBLE);
    for lane in 0..V::LEN {
        grids[lane][80] = last[lane] as u8;
    }
    for lane in each_lane(lanes) {
        store(lane, grids[lane]);
    }
}
