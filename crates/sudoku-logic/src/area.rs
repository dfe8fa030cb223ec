//! Parts of the grid that a step points to.

use std::fmt;

use sudoku_core::Rules;

use crate::names::Names;

/// Some cells, and what to call them. It prints as its name.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Area {
    /// A short phrase, such as `box 5`, `rows 2 and 7` or `the rising diagonal`.
    pub name: String,
    /// The cells, in reading order.
    pub cells: Vec<usize>,
}

impl Area {
    pub(crate) fn new(name: String, cells: impl IntoIterator<Item = usize>) -> Self {
        Self { name, cells: sorted(cells) }
    }

    pub(crate) fn of_houses(names: &Names, houses: &[usize]) -> Self {
        let cells = houses.iter().flat_map(|&house| names.rules().houses()[house].cells());
        Self::new(names.houses(houses), cells.copied())
    }
}

impl fmt::Display for Area {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name)
    }
}

/// The boxes, the rows or the columns that hold `cells`, whichever are fewest.
pub(crate) fn cover(rules: &Rules, cells: &[usize]) -> Vec<usize> {
    // A cell's houses are its row, its column, and then its box or region if it has one.
    let by_kind = [2, 0, 1].into_iter().filter_map(|kind| {
        cells.iter().map(|&cell| rules.houses_of(cell).get(kind).copied()).collect::<Option<Vec<_>>>()
    });
    by_kind.map(sorted).min_by_key(Vec::len).unwrap_or_default()
}

/// Each item once, from the least.
pub(crate) fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    items.sort_unstable();
    items.dedup();
    items
}
