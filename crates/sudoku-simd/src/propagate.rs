//! Propagation on every lane at once, with no branches.
//!
//! A pass visits each box, and applies three rules:
//!
//! 1. A value may stay in a triad only if the [`Band`]'s other two boxes can hold it in the other two
//!    lines, one way round or the other. That finds all locked candidates, and so it also clears a
//!    solved cell's value from its row and column.
//! 2. A value that is in one row and one column of the box is a hidden single.
//! 3. The values of solved cells leave the box's other cells.

use fearless_simd::prelude::*;

use crate::board::ALL;
use crate::pack::{Band, Pack, triads};
use crate::vector::{Vector, in_any, in_several, unrolled};

/// The boxes, as down and across. Each shares no band with the one before, where that can be, so the
/// CPU can work on both at once.
const ORDER: [(usize, usize); 9] = [(0, 0), (1, 1), (2, 2), (0, 1), (1, 2), (2, 0), (0, 2), (1, 0), (2, 1)];

/// What a pass found, as sets of lanes.
#[derive(Clone, Copy, Default)]
pub(crate) struct Survey {
    pub(crate) failed: u32,
    pub(crate) solved: u32,
}

/// Makes two or more `passes`, and surveys the last. It never stops early, so a board's fate does not
/// depend on its neighbours.
///
/// The first pass takes from the cells whatever a guess has taken from their triads. It skips hidden
/// singles, which the later passes find at less cost in all.
#[inline(always)]
pub(crate) fn round<S: Simd, V: Vector<S>>(simd: S, pack: &mut Pack<V>, passes: usize) -> Survey {
    pass::<S, V, true, false>(simd, pack);
    (2..passes).for_each(|_| advance(simd, pack));
    survey(simd, pack)
}

/// Makes one pass.
#[inline(always)]
pub(crate) fn advance<S: Simd, V: Vector<S>>(simd: S, pack: &mut Pack<V>) {
    pass::<S, V, false, false>(simd, pack);
}

/// Makes one pass, and says what it found. [`Pack::solved`] must be empty, or come from the pass before.
#[inline(always)]
pub(crate) fn survey<S: Simd, V: Vector<S>>(simd: S, pack: &mut Pack<V>) -> Survey {
    pass::<S, V, false, true>(simd, pack)
}

#[inline(never)]
fn pass<S: Simd, V: Vector<S>, const FIRST: bool, const SURVEY: bool>(simd: S, pack: &mut Pack<V>) -> Survey {
    simd.vectorize(
        #[inline(always)]
        || {
            let all = V::splat(simd, ALL);
            let (mut sound, mut everywhere, mut least) = (all, all, all);
            // Unrolled, this loop is slower: the passes overflow the CPU's cache of decoded instructions.
            for &(down, across) in &ORDER {
                let rows = allowed::<S, V, FIRST>(&pack.bands[0][down], across);
                let columns = allowed::<S, V, FIRST>(&pack.bands[1][across], down);
                let cells = pack.in_box(down, across);
                let cells = unrolled!(i in 3 => unrolled!(j in 3 => cells[i][j] & rows[i] & columns[j]));

                let [rows, columns] = triads(cells);
                let spread = in_several(rows) | in_several(columns);
                let cells = unrolled!(i in 3 => unrolled!(j in 3 => {
                    if FIRST { cells[i][j] } else { (cells[i][j] & !spread).or_else(cells[i][j]) }
                }));

                let singles = unrolled!(i in 3 => unrolled!(j in 3 => if_single(cells[i][j])));
                let solved = in_any(unrolled!(i in 3 => in_any(singles[i])));
                let cells = unrolled!(i in 3 => unrolled!(j in 3 => cells[i][j] & !solved | singles[i][j]));
                pack.set_box(down, across, cells);

                let before = std::mem::replace(&mut pack.solved[down][across], solved);
                if SURVEY {
                    // A value with at most one place must be solved, and one that was solved must have one.
                    sound &= (spread | solved) & !(spread & before);
                    everywhere &= solved;
                    unrolled!(i in 3 => unrolled!(j in 3 => least = least.min(cells[i][j])));
                }
            }
            if !SURVEY {
                return Survey::default();
            }
            // The last box of each band was checked against the other two, so full boxes mean full lines.
            let solved = everywhere.lanes_with(ALL);
            let failed = (!sound.lanes_with(ALL) | least.lanes_with(0)) & !solved & V::LANES;
            Survey { failed, solved }
        },
    )
}

/// The values that the first rule allows in each triad of the band's box `own`.
#[inline(always)]
fn allowed<S: Simd, V: Vector<S>, const FIRST: bool>(band: &Band<V>, own: usize) -> [V; 3] {
    let (a, b) = (band[usize::from(own == 0)], band[2 - usize::from(own == 2)]);
    unrolled!(line in 3 => {
        let (p, q) = ((line + 1) % 3, (line + 2) % 3);
        let allowed = (a[p] & b[q]) | (a[q] & b[p]);
        if FIRST { allowed & band[own][line] } else { allowed }
    })
}

/// The mask where it has one bit, and 0 elsewhere.
#[inline(always)]
fn if_single<S: Simd, V: Vector<S>>(mask: V) -> V {
    // With `low` as the lowest bit, this is `2 * low - mask`: `mask` itself, or else below zero.
    let less = mask - 1;
    (mask ^ less).saturating_sub(less)
}
