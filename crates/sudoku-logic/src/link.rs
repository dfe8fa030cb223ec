//! The links of a step, for drawing it.

use sudoku_core::Placement;

/// A link between two groups of candidates. Most groups have one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// Where the argument comes from.
    pub from: Vec<Placement>,
    /// Where it goes on.
    pub to: Vec<Placement>,
    /// A strong link says that if none of `from` is true, one of `to` is. A weak link says that if one
    /// of `from` is true, none of `to` is.
    pub is_strong: bool,
}

impl Link {
    pub(crate) fn strong(from: Vec<Placement>, to: Vec<Placement>) -> Self {
        Self { from, to, is_strong: true }
    }

    pub(crate) fn weak(from: Vec<Placement>, to: Vec<Placement>) -> Self {
        Self { from, to, is_strong: false }
    }

    /// The links along `groups`: strong, weak, strong and so on.
    pub(crate) fn alternating(groups: impl IntoIterator<Item = Vec<Placement>>) -> Vec<Self> {
        let groups: Vec<_> = groups.into_iter().collect();
        let link = |(index, ends): (usize, &[Vec<Placement>])| Self {
            from: ends[0].clone(),
            to: ends[1].clone(),
            is_strong: index % 2 == 0,
        };
        groups.windows(2).enumerate().map(link).collect()
    }
}

/// The marks of `value` in `cells`.
pub(crate) fn group(cells: impl IntoIterator<Item = usize>, value: u8) -> Vec<Placement> {
    cells.into_iter().map(|cell| Placement { cell, value }).collect()
}
