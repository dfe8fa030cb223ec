//! The vectors that the kernel works on, and their operations beyond those of `fearless_simd`.
//!
//! Every function that touches a vector is `inline(always)`, or wraps its body in [`Simd::vectorize`].
//! Only there may the compiler use the instructions of the [`CodePath`](crate::CodePath).

use fearless_simd::prelude::*;
use fearless_simd::u16x8;

/// The lanes of the widest vector.
pub(crate) const MAX_LANES: usize = 32;

/// The lanes of a 128-bit block. Shuffles are cheap only within one.
pub(crate) const BLOCK: usize = 8;

/// What [`Vector::count`] gives for each candidate. The fifth bit of a mask then counts itself.
pub(crate) const ONE: u16 = 16;

/// A vector of 16-bit lanes. A set of lanes is a `u32`, with a bit for each.
pub(crate) trait Vector<S: Simd>:
    SimdInt<S, Element = u16, Block = u16x8<S>, ByteVector: SimdIntWiden<S, Widened = Self>>
{
    /// The set of all lanes.
    const LANES: u32 = u32::MAX >> (MAX_LANES - Self::LEN);

    /// All ones in the `lanes`, and 0 in the others.
    #[inline(always)]
    fn ones_in(simd: S, lanes: u32) -> Self {
        Self::Mask::from_bitmask(simd, lanes.into()).select(Self::splat(simd, !0), Self::splat(simd, 0))
    }

    /// The lanes that equal `other`.
    #[inline(always)]
    fn lanes_with(self, other: impl SimdInto<Self, S>) -> u32 {
        self.simd_eq(other).to_bitmask() as u32
    }

    /// Itself, or `other` where it is 0.
    #[inline(always)]
    fn or_else(self, other: Self) -> Self {
        self.simd_eq(0).select(other, self)
    }

    /// Replaces each byte, which must be below 16, with its entry in `table`.
    #[inline(always)]
    fn look_up(self, table: [u8; 16]) -> Self {
        let table = fearless_simd::u8x16::load_array(self.token(), table);
        Self::block_splat(table.bitcast()).swizzle_dyn_within_blocks(self.to_bytes())
    }

    /// The number of candidates in a mask, times [`ONE`].
    #[inline(always)]
    fn count(self) -> Self {
        /// By a byte's low four bits, what must be added to it to make its count.
        const SHORTFALL: [u8; 16] = [0, 15, 14, 29, 12, 27, 26, 41, 8, 23, 22, 37, 20, 35, 34, 49];
        ((self & !ONE).look_up(SHORTFALL) + self).to_bytes().pairwise_widening_add()
    }
}

impl<S: Simd, V> Vector<S> for V where
    V: SimdInt<S, Element = u16, Block = u16x8<S>, ByteVector: SimdIntWiden<S, Widened = V>>
{
}

/// The members of a set of lanes.
#[inline(always)]
pub(crate) fn each_lane(mut lanes: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (lanes != 0).then(|| lanes.trailing_zeros() as usize % MAX_LANES);
        lanes &= lanes.wrapping_sub(1);
        lane
    })
}

/// The bits that are set in any of the three.
#[inline(always)]
pub(crate) fn in_any<S: Simd, V: Vector<S>>([a, b, c]: [V; 3]) -> V {
    a | b | c
}

/// The bits that are set in at least two of the three.
#[inline(always)]
pub(crate) fn in_several<S: Simd, V: Vector<S>>([a, b, c]: [V; 3]) -> V {
    (a & b) | ((a | b) & c)
}

/// An array with the body written out for each index. Only constant indexes let the compiler keep
/// vectors in registers, and a closure might be compiled without the path's instructions.
macro_rules! unrolled {
    ($i:ident in 2 => $body:expr) => { unrolled!($i, $body, 0 1) };
    ($i:ident in 3 => $body:expr) => { unrolled!($i, $body, 0 1 2) };
    ($i:ident in 5 => $body:expr) => { unrolled!($i, $body, 0 1 2 3 4) };
    ($i:ident in 8 => $body:expr) => { unrolled!($i, $body, 0 1 2 3 4 5 6 7) };
    ($i:ident, $body:expr, $($index:literal)*) => { [$({ let $i: usize = $index; $body }),*] };
}
pub(crate) use unrolled;

/// Turns eight numbers for each lane into eight vectors.
#[inline(always)]
pub(crate) fn into_lanes<S: Simd, V: Vector<S>>(simd: S, of_lane: impl Fn(usize) -> u16x8<S>) -> [V; BLOCK] {
    let rows = unrolled!(row in 8 => {
        let [[a, b], [c, d]] = unrolled!(i in 2 => unrolled!(j in 2 => {
            of_lane((row + (2 * i + j) * BLOCK) % V::LEN)
        }));
        V::from_slice(simd, &a.combine(b).combine(c.combine(d)).as_slice()[..V::LEN])
    });
    transpose_blocks(simd, rows)
}

/// The reverse of [`into_lanes`].
#[inline(always)]
pub(crate) fn out_of_lanes<S: Simd, V: Vector<S>>(
    simd: S,
    vectors: [V; BLOCK],
    mut store: impl FnMut(usize, u16x8<S>),
) {
    let rows = transpose_blocks(simd, vectors);
    unrolled!(row in 8 => for (index, block) in rows[row].as_slice().chunks_exact(BLOCK).enumerate() {
        store(row + index * BLOCK, u16x8::from_slice(simd, block));
    });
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
