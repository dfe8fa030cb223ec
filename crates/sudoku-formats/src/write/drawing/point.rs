//! Places and directions in a drawing.

use std::ops::{Add, Mul, Sub};

/// A place or a direction: to the right, and down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point(pub(crate) f64, pub(crate) f64);

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul<f64> for Point {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

impl Point {
    pub(crate) fn distance(self, other: Self) -> f64 {
        (other.0 - self.0).hypot(other.1 - self.1)
    }

    /// The direction to `other`, with a length of 1. If they coincide it is to the right.
    pub(crate) fn towards(self, other: Self) -> Self {
        if self == other { Self(1.0, 0.0) } else { (other - self) * self.distance(other).recip() }
    }

    /// This direction after a quarter turn clockwise.
    pub(crate) fn turned(self) -> Self {
        Self(-self.1, self.0)
    }
}
