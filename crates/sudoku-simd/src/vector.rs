//! The vectors that the kernel works on, and the move between boards and lanes.
//!
//! ```text
//!   boards, as they lie in memory            cells, as the kernel works on them
//!
//!   board 0   [c0 c1 c2 .. c80]              cell 0   [b0 b1 b2 .. b15]
//!   board 1   [c0 c1 c2 .. c80]    <---->    cell 1   [b0 b1 b2 .. b15]
//!   ..                                       ..
//!   board 15  [c0 c1 c2 .. c80]              cell 80  [b0 b1 b2 .. b15]
//! ```
//!
//! Each entry is 16 bits, with a bit for each of the nine candidates.
//!
//! Every function that touches a vector is `inline(always)`. Only inside the function that
//! [`CodePath`](crate::CodePath) enters may the compiler use that path's instructions.

use fearless_simd::prelude::*;
use fearless_simd::u16x8;

use crate::lanes::{LEVELS, MAX_LANES, Stacks};

/// The lanes of a 128-bit block. Shuffles are cheap only within one.
const BLOCK: usize = 8;

/// A vector of 16-bit lanes.
pub(crate) trait Vector<S: Simd>: SimdInt<S, Element = u16> {}

impl<S: Simd, V: SimdInt<S, Element = u16>> Vector<S> for V {}

/// One vector for each cell.
pub(crate) type Cells<V> = [V; 81];

/// Loads into each lane the board at its level in its stack.
#[inline(always)]
pub(crate) fn gather<S: Simd, V: Vector<S>>(
    simd: S,
    stacks: &Stacks,
    levels: &[usize; MAX_LANES],
    cells: &mut Cells<V>,
) {
    let levels = in_bounds(levels);
    let (groups, last) = cells.as_chunks_mut::<BLOCK>();
    for (group, columns) in groups.iter_mut().enumerate() {
        let mut rows = [V::splat(simd, 0); BLOCK];
        for (row, vector) in rows.iter_mut().enumerate() {
            let mut blocks = [u16x8::splat(simd, 0); MAX_LANES / BLOCK];
            for (index, block) in blocks.iter_mut().enumerate().take(V::LEN / BLOCK) {
                *block = u16x8::from_slice(
                    simd,
                    &stacks[index * BLOCK + row][levels[index * BLOCK + row]].0[group * BLOCK..][..BLOCK],
                );
            }
            let [a, b, c, d] = blocks;
            *vector = V::from_slice(simd, &a.combine(b).combine(c.combine(d)).as_slice()[..V::LEN]);
        }
        *columns = transpose_blocks(simd, rows);
    }
    for lane in 0..V::LEN {
        last[0][lane] = stacks[lane][levels[lane]].0[80];
    }
}

/// Stores each lane where [`gather`] found it.
#[inline(always)]
pub(crate) fn scatter<S: Simd, V: Vector<S>>(
    simd: S,
    cells: &Cells<V>,
    stacks: &mut Stacks,
    levels: &[usize; MAX_LANES],
) {
    let levels = in_bounds(levels);
    let (groups, last) = cells.as_chunks::<BLOCK>();
    for (group, &columns) in groups.iter().enumerate() {
        for (row, vector) in transpose_blocks(simd, columns).into_iter().enumerate() {
            for (index, block) in vector.as_slice().chunks_exact(BLOCK).enumerate() {
                let target =
                    &mut stacks[index * BLOCK + row][levels[index * BLOCK + row]].0[group * BLOCK..][..BLOCK];
                u16x8::from_slice(simd, block).store_slice(target);
            }
        }
    }
    for lane in 0..V::LEN {
        stacks[lane][levels[lane]].0[80] = last[0][lane];
    }
}

/// The same levels, in a way that lets the compiler drop the bounds checks.
#[inline(always)]
fn in_bounds(levels: &[usize; MAX_LANES]) -> [usize; MAX_LANES] {
    let mut levels = *levels;
    levels.iter_mut().for_each(|level| *level %= LEVELS);
    levels
}

/// Transposes the 8×8 matrix in each block. Three perfect shuffles do it.
#[inline(always)]
fn transpose_blocks<S: Simd, V: Vector<S>>(simd: S, mut rows: [V; BLOCK]) -> [V; BLOCK] {
    for _ in 0..3 {
        let before = rows;
        for i in 0..BLOCK / 2 {
            (rows[2 * i], rows[2 * i + 1]) = interleave_blocks(simd, before[i], before[i + BLOCK / 2]);
        }
    }
    rows
}

/// Interleaves `a` and `b` within each block: their low halves, then their high halves.
#[inline(always)]
fn interleave_blocks<S: Simd, V: Vector<S>>(simd: S, a: V, b: V) -> (V, V) {
    #[cfg(target_arch = "x86_64")]
    match (simd.level(), V::LEN) {
        (fearless_simd::Level::Avx512(cpu), 32) => {
            let (low, high) = x86::interleave_512(cpu, recast(cpu, a), recast(cpu, b));
            return (recast(simd, low), recast(simd, high));
        }
        (fearless_simd::Level::Avx2(cpu), 16) => {
            let (low, high) = x86::interleave_256(cpu, recast(cpu, a), recast(cpu, b));
            return (recast(simd, low), recast(simd, high));
        }
        _ => {}
    }
    let (mut low, mut high) = (a, b);
    for first in (0..V::LEN).step_by(BLOCK) {
        let block = first..first + BLOCK;
        let left = u16x8::from_slice(simd, &a.as_slice()[block.clone()]);
        let halves = left.interleave(u16x8::from_slice(simd, &b.as_slice()[block.clone()]));
        halves.0.store_slice(&mut low.as_mut_slice()[block.clone()]);
        halves.1.store_slice(&mut high.as_mut_slice()[block]);
    }
    (low, high)
}

/// The same lanes under another type name. It compiles to nothing.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn recast<S: Simd, V: Vector<S>, T: Simd, W: Vector<T>>(simd: T, vector: V) -> W {
    W::from_slice(simd, vector.as_slice())
}

/// `fearless_simd` interleaves only whole vectors, which costs twice the shuffles.
#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    use fearless_simd::prelude::*;
    use fearless_simd::{Avx2, Avx512, kernel, u16x16, u16x32};

    kernel!(
        #[inline(always)]
        pub(super) fn interleave_256(
            cpu: Avx2,
            a: u16x16<Avx2>,
            b: u16x16<Avx2>,
        ) -> (u16x16<Avx2>, u16x16<Avx2>) {
            let (a, b) = (a.into(), b.into());
            (_mm256_unpacklo_epi16(a, b).simd_into(cpu), _mm256_unpackhi_epi16(a, b).simd_into(cpu))
        }
    );

    kernel!(
        #[inline(always)]
        pub(super) fn interleave_512(
            cpu: Avx512,
            a: u16x32<Avx512>,
            b: u16x32<Avx512>,
        ) -> (u16x32<Avx512>, u16x32<Avx512>) {
            let (a, b) = (a.into(), b.into());
            (_mm512_unpacklo_epi16(a, b).simd_into(cpu), _mm512_unpackhi_epi16(a, b).simd_into(cpu))
        }
    );
}
