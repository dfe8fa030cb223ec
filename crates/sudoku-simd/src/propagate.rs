//! Propagation on every lane at once, with no branches.
//!
//! A pass visits each box, and applies three rules:
//!
//! 1. A value may stay in a triad only if the [`Band`]'s other two boxes can hold it in the other two
//!    lines, one way round or the other. That finds all locked candidates, and so it also clears a
//!    solved cell's value from its row and column.
//! 2. A value that is in one row and one column of the box has that cell to itself.
//! 3. A cell's only value leaves the box's other rows and columns.
//!
//! The cells exist only in registers, between the box's old triads and its new ones.

use fearless_simd::prelude::*;

use crate::board::{ALL, TALLY};
use crate::marks::{Limits, Unmarked};
use crate::pack::{Band, Pack, triads};
use crate::vector::{Vector, in_any, in_several, unrolled};

/// The boxes, as down and across. Each shares no band with the one before, where that can be, so the
/// CPU can work on both at once.
const ORDER: [(usize, usize); 9] = [(0, 0), (1, 1), (2, 2), (0, 1), (1, 2), (2, 0), (0, 2), (1, 0), (2, 1)];

/// What a pass found, as sets of lanes.
#[derive(Clone, Copy)]
pub(crate) struct Survey {
    pub(crate) failed: u32,
    pub(crate) solved: u32,
}

/// Makes one or more `passes`, and looks for failure in the last. It never stops early, so a board's fate
/// does not depend on its neighbours.
#[inline(always)]
pub(crate) fn round<S: Simd, V: Vector<S>>(
    simd: S,
    pack: &mut Pack<V>,
    marks: Option<&[V; 81]>,
    passes: usize,
) -> Survey {
    (1..passes).for_each(|_| _ = pass_within::<S, V, false>(simd, pack, marks));
    pass_within::<S, V, true>(simd, pack, marks)
}

/// Makes one pass, which looks for no failure, and gives the lanes that are solved.
#[inline(always)]
pub(crate) fn advance<S: Simd, V: Vector<S>>(simd: S, pack: &mut Pack<V>) -> u32 {
    pass::<S, V, false>(simd, pack, &Unmarked).solved
}

#[inline(always)]
fn pass_within<S: Simd, V: Vector<S>, const CHECKED: bool>(
    simd: S,
    pack: &mut Pack<V>,
    marks: Option<&[V; 81]>,
) -> Survey {
    match marks {
        None => pass::<S, V, CHECKED>(simd, pack, &Unmarked),
        Some(marks) => pass::<S, V, CHECKED>(simd, pack, marks),
    }
}

#[inline(never)]
fn pass<S: Simd, V: Vector<S>, const CHECKED: bool>(
    simd: S,
    pack: &mut Pack<V>,
    limits: &impl Limits<V>,
) -> Survey {
    simd.vectorize(
        #[inline(always)]
        || {
            let all = V::splat(simd, ALL);
            let (mut sound, mut least, mut tally) = (all, all, V::splat(simd, 0));
            let [row_bands, column_bands] = pack.bands_mut();
            // Unrolled, this loop is slower: the passes overflow the CPU's cache of decoded instructions.
            for &(down, across) in &ORDER {
                let rows = allowed(&row_bands[down], across);
                let columns = allowed(&column_bands[across], down);
                let spread = in_several(rows) | in_several(columns);
                let cells = unrolled!(i in 3 => unrolled!(j in 3 => {
                    let cell = limits.narrow(27 * down + 3 * across + 9 * i + j, rows[i] & columns[j]);
                    (cell & !spread).or_else(cell)
                }));
                let open = triads(cells);
                let singles = triads(unrolled!(i in 3 => unrolled!(j in 3 => if_single(cells[i][j]))));
                [row_bands[down][across], column_bands[across][down]] = unrolled!(way in 2 => {
                    let [a, b, c] = singles[way];
                    unrolled!(line in 3 => open[way][line] & ![b | c, a | c, a | b][line])
                });

                let solved = in_any(singles[0]);
                tally += solved;
                if CHECKED {
                    // A value with at most one place must be alone there.
                    sound &= spread | solved;
                    unrolled!(i in 3 => unrolled!(j in 3 => least = least.min(cells[i][j])));
                }
            }
            pack.slots[TALLY] = tally;
            // The last box of each band was checked against the other two, so full boxes mean full lines.
            let solved = tally.lanes_with(9 * ALL);
            let failed = (!sound.lanes_with(ALL) | least.lanes_with(0)) & V::LANES;
            Survey { failed, solved }
        },
    )
}

/// The triads of the band's box `own`, after the first rule.
#[inline(always)]
fn allowed<S: Simd, V: Vector<S>>(band: &Band<V>, own: usize) -> [V; 3] {
    let (a, b) = (band[usize::from(own == 0)], band[2 - usize::from(own == 2)]);
    unrolled!(line in 3 => {
        let (p, q) = ((line + 1) % 3, (line + 2) % 3);
        band[own][line] & ((a[p] & b[q]) | (a[q] & b[p]))
    })
}

/// The mask where it has one bit, and 0 elsewhere.
#[inline(always)]
fn if_single<S: Simd, V: Vector<S>>(mask: V) -> V {
    // With `low` as the lowest bit, this is `2 * low - mask`: `mask` itself, or else below zero.
    let less = mask - 1;
    (mask ^ less).saturating_sub(less)
}
