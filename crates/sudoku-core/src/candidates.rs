//! A set of values, as a bitset.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// The largest side of a grid.
pub const MAX_SIDE: usize = 100;

/// The values that a cell may still hold. Combine sets with `&`, `|` and `-`.
///
/// ```
/// use sudoku_core::Candidates;
///
/// let odd: Candidates = [1, 3].into_iter().collect();
/// assert_eq!((Candidates::all(3) - odd).only(), Some(2));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Candidates(u128);

impl Candidates {
    /// The empty set.
    pub const NONE: Self = Self(0);

    /// The values from 1 to `side`.
    ///
    /// # Panics
    /// If `side` is above [`MAX_SIDE`].
    #[inline]
    pub const fn all(side: usize) -> Self {
        assert!(side <= MAX_SIDE, "the side is too large");
        Self((1 << side) - 1)
    }

    /// The set of one value.
    ///
    /// # Panics
    /// If `value` is 0 or above [`MAX_SIDE`].
    #[inline]
    pub const fn single(value: u8) -> Self {
        assert!(value >= 1 && value as usize <= MAX_SIDE, "the value is out of range");
        Self(1 << (value - 1))
    }

    /// Whether `value` is in the set.
    #[inline]
    pub const fn contains(self, value: u8) -> bool {
        value >= 1 && value as usize <= MAX_SIDE && self.0 >> (value - 1) & 1 == 1
    }

    /// The number of values.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether no value is left.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The smallest value.
    #[inline]
    pub const fn first(self) -> Option<u8> {
        if self.0 == 0 { None } else { Some(self.0.trailing_zeros() as u8 + 1) }
    }

    /// The value, if there is exactly one.
    #[inline]
    pub const fn only(self) -> Option<u8> {
        if self.0 & self.0.wrapping_sub(1) == 0 { self.first() } else { None }
    }

    /// Bit `v - 1` stands for the value `v`.
    #[inline]
    pub(crate) const fn bits(self) -> u128 {
        self.0
    }

    #[inline]
    pub(crate) const fn from_bits(bits: u128) -> Self {
        Self(bits)
    }

    /// The values in ascending order.
    #[inline]
    pub const fn iter(self) -> Values {
        Values(self)
    }
}

/// The values of a [`Candidates`], in ascending order.
#[derive(Clone, Debug)]
pub struct Values(Candidates);

impl Iterator for Values {
    type Item = u8;

    #[inline]
    fn next(&mut self) -> Option<u8> {
        let value = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(value)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for Values {}

impl IntoIterator for Candidates {
    type Item = u8;
    type IntoIter = Values;

    #[inline]
    fn into_iter(self) -> Values {
        self.iter()
    }
}

/// Panics on a value that [`Candidates::single`] refuses.
impl FromIterator<u8> for Candidates {
    fn from_iter<I: IntoIterator<Item = u8>>(values: I) -> Self {
        values.into_iter().fold(Self::NONE, |set, value| set | Self::single(value))
    }
}

macro_rules! set_operator {
    ($op:ident $method:ident, $assign:ident $assign_method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $op for Candidates {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl $assign for Candidates {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = $op::$method(*self, other);
            }
        }
    };
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
set_operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
set_operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

impl fmt::Debug for Candidates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
