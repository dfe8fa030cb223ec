//! A set of values in as few bits as the grid needs.

use std::fmt::Debug;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not, Shl, Shr};

use crate::Candidates;

/// Bit `v - 1` stands for the value `v`.
pub(crate) trait Mask:
    'static
    + Copy
    + Debug
    + Ord
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const NONE: Self;
    const ONE: Self;
    const BITS: u32;

    fn count(self) -> u32;
    /// The least value. The empty set gives `BITS + 1`.
    fn least(self) -> u32;
    /// The greatest value. The empty set gives 0.
    fn greatest(self) -> u32;
    /// The set without its least value.
    fn rest(self) -> Self;
    /// Each value `v` becomes `BITS + 1 - v`.
    fn mirrored(self) -> Self;

    #[inline]
    fn single(value: u32) -> Self {
        Self::ONE << (value - 1)
    }

    /// The values up to `highest`, which may be anything.
    #[inline]
    fn up_to(highest: i32) -> Self {
        if highest >= Self::BITS as i32 { !Self::NONE } else { !(!Self::NONE << highest.max(0) as u32) }
    }

    /// Each value raised by `by`, which may be anything. Those that leave the mask are lost.
    #[inline]
    fn shifted(self, by: i32) -> Self {
        match by.unsigned_abs() {
            far if far >= Self::BITS => Self::NONE,
            near if by >= 0 => self << near,
            near => self >> near,
        }
    }

    /// Itself if `condition` holds, and otherwise nothing. It needs no branch.
    #[inline]
    fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::NONE }
    }

    #[inline]
    fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// Whether it has two or more values.
    #[inline]
    fn is_open(self) -> bool {
        !self.rest().is_empty()
    }

    /// The set of its least value.
    #[inline]
    fn first(self) -> Self {
        self & !self.rest()
    }

    /// Each value as a set of one, from the least.
    #[inline]
    fn singles(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let first = (!self.is_empty()).then(|| self.first());
            self = self.rest();
            first
        })
    }

    fn candidates(self) -> Candidates;
    fn of(candidates: Candidates) -> Self;
}

macro_rules! mask {
    ($($bits:ty),*) => {$(
        impl Mask for $bits {
            const NONE: Self = 0;
            const ONE: Self = 1;
            const BITS: u32 = <$bits>::BITS;

            #[inline]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline]
            fn least(self) -> u32 {
                self.trailing_zeros() + 1
            }

            #[inline]
            fn greatest(self) -> u32 {
                Self::BITS - self.leading_zeros()
            }

            #[inline]
            fn rest(self) -> Self {
                self & self.wrapping_sub(1)
            }

            #[inline]
            fn mirrored(self) -> Self {
                self.reverse_bits()
            }

            #[inline]
            fn candidates(self) -> Candidates {
                Candidates::from_bits(self.into())
            }

            #[inline]
            fn of(candidates: Candidates) -> Self {
                candidates.bits() as Self
            }
        }
    )*};
}

mask!(u16, u128);
