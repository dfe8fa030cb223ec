//! A Boolean variable or its negation.

use std::ops::Not;

/// Twice the variable, and one more for its negation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Literal(u32);

impl Literal {
    pub(super) fn of(variable: u32) -> Self {
        Self(2 * variable)
    }

    pub(super) fn variable(self) -> usize {
        self.0 as usize / 2
    }

    /// Its place in a list with an entry for each literal.
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}
