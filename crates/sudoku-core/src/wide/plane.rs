//! A bit for each board, and the turn from boards to planes and back.

use fearless_simd::prelude::*;
use fearless_simd::u64x8;

/// The boards of one round.
pub(super) const BOARDS: usize = 512;

/// Board `b` is bit `b % 64` of word `b / 64`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub(super) struct Plane([u64; BOARDS / 64]);

/// A plane in registers.
pub(super) type Bits<S> = u64x8<S>;

impl Plane {
    pub(super) const NONE: Self = Self([0; _]);

    /// The first `count` boards.
    pub(super) fn first(count: usize) -> Self {
        Self(std::array::from_fn(|word| !u64::MAX.unbounded_shl(count.saturating_sub(64 * word) as u32)))
    }

    #[inline(always)]
    pub(super) fn get<S: Simd>(&self, simd: S) -> Bits<S> {
        Bits::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub(super) fn of<S: Simd>(bits: Bits<S>) -> Self {
        Self(bits.to_array())
    }

    #[inline(always)]
    pub(super) fn add<S: Simd>(&mut self, bits: Bits<S>) {
        *self = Self::of(self.get(bits.simd) | bits);
    }

    #[inline(always)]
    pub(super) fn keep<S: Simd>(&mut self, bits: Bits<S>) {
        *self = Self::of(self.get(bits.simd) & bits);
    }

    #[inline(always)]
    pub(super) fn has(&self, board: usize) -> bool {
        self.0[board / 64] >> (board % 64) & 1 == 1
    }

    #[inline(always)]
    pub(super) fn count(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline(always)]
    pub(super) fn for_each(&self, mut visit: impl FnMut(usize)) {
        for (word, mut bits) in self.0.into_iter().enumerate() {
            while bits != 0 {
                visit(64 * word + bits.trailing_zeros() as usize);
                bits &= bits - 1;
            }
        }
    }
}

#[inline(always)]
pub(super) fn is_empty<S: Simd>(bits: Bits<S>) -> bool {
    bits.simd_eq(0).all_true()
}

/// A board's bits in a block of planes that is [transposed](transpose).
#[inline(always)]
pub(super) fn word_of(block: &mut [Plane; 64], board: usize) -> &mut u64 {
    &mut block[board % 64].0[board / 64]
}

/// Turns 64 planes into a word for each board, or back, by swapping ever smaller squares of bits.
#[inline(always)]
pub(super) fn transpose<S: Simd>(simd: S, block: &mut [Plane; 64]) {
    swap_squares::<S, 32>(simd, block);
    swap_squares::<S, 16>(simd, block);
    swap_squares::<S, 8>(simd, block);
    swap_squares::<S, 4>(simd, block);
    swap_squares::<S, 2>(simd, block);
    swap_squares::<S, 1>(simd, block);
}

#[inline(always)]
fn swap_squares<S: Simd, const SIDE: usize>(simd: S, block: &mut [Plane; 64]) {
    let low_halves = u64::MAX / ((1 << SIDE) + 1);
    for pair in block.chunks_exact_mut(2 * SIDE) {
        let (upper, lower) = pair.split_at_mut(SIDE);
        for (upper, lower) in upper.iter_mut().zip(lower) {
            let (a, b) = (upper.get(simd), lower.get(simd));
            let difference = ((a >> SIDE as u32) ^ b) & low_halves;
            (*upper, *lower) = (Plane::of(a ^ (difference << SIDE as u32)), Plane::of(b ^ difference));
        }
    }
}
