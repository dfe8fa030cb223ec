//! What each named rule supplies.

use crate::Rules;
use crate::primitive::Lowering;

/// A named rule. Its predicate and its lowering say the same thing twice, and a test compares them.
pub(crate) trait Definition {
    /// What people call it, to follow "the".
    fn name(&self) -> &'static str;

    /// The cells that it is drawn on, in its own order. A rule of the whole grid has none.
    fn cells(&self, _: &Rules) -> Vec<usize> {
        Vec::new()
    }

    /// Why it has no meaning under these rules, in words that follow its name. Its cells are in the grid.
    fn validate(&self, _: &Rules) -> Result<(), String> {
        Ok(())
    }

    /// The plain predicate. The checker uses this and nothing else.
    fn holds(&self, grid: &Filled) -> bool;

    /// The same as primitives, for the solvers. It may take it that the houses hold.
    fn lower(&self, model: &mut Lowering);
}

/// A full grid, as a predicate reads it.
pub(crate) struct Filled<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) values: &'a [u8],
}

impl Filled<'_> {
    pub(super) fn at(&self, cell: usize) -> i64 {
        self.values[cell].into()
    }

    pub(super) fn values(&self, cells: &[usize]) -> Vec<i64> {
        cells.iter().map(|&cell| self.at(cell)).collect()
    }

    pub(super) fn total(&self, cells: &[usize]) -> i64 {
        cells.iter().map(|&cell| self.at(cell)).sum()
    }

    /// The values from the least. A cell that is listed twice, as on a closed line, counts once.
    pub(super) fn sorted_values(&self, cells: &[usize]) -> Vec<i64> {
        let mut held = Vec::from_iter(cells.iter().map(|&cell| (self.at(cell), cell)));
        held.sort_unstable();
        held.dedup();
        held.into_iter().map(|(value, _)| value).collect()
    }

    pub(super) fn all_differ(&self, cells: &[usize]) -> bool {
        self.sorted_values(cells).is_sorted_by(|a, b| a < b)
    }
}

pub(super) fn require(condition: bool, otherwise: &str) -> Result<(), String> {
    if condition { Ok(()) } else { Err(otherwise.to_owned()) }
}

pub(super) fn at_least(fewest: usize, cells: &[usize]) -> Result<(), String> {
    match cells.len() {
        0 => Err("has no cells".to_owned()),
        count if count < fewest => Err(format!("needs at least {fewest} cells")),
        _ => Ok(()),
    }
}

pub(super) fn several_groups(groups: &[Vec<usize>]) -> Result<(), String> {
    require(groups.len() > 1 && !groups.contains(&Vec::new()), "needs two or more groups of cells")
}

pub(super) fn values_fit(values: &[u8], rules: &Rules) -> Result<(), String> {
    match values.iter().find(|&&value| value == 0 || usize::from(value) > rules.side()) {
        Some(value) => Err(format!("lists {value}, which is not a value from 1 to {}", rules.side())),
        None => Ok(()),
    }
}
