//! The primitives, as an engine reads them.

use std::sync::Arc;

use super::automaton::Automaton;
use crate::Candidates;

/// One of the four things that an engine must encode to take every variant.
#[derive(Clone, Debug)]
pub enum Constraint {
    /// Cells that all differ.
    Distinct(Distinct),
    /// A weighted sum.
    Sum(Sum),
    /// The pairs of values that two cells may hold.
    Table(Table),
    /// The sequences of values that a line may hold.
    Automaton(Automaton),
}

impl Constraint {
    pub(crate) fn cells(&self) -> Vec<usize> {
        match self {
            Self::Distinct(distinct) => distinct.cells.clone(),
            Self::Sum(sum) => sum.cells(),
            Self::Table(table) => table.cells.to_vec(),
            Self::Automaton(automaton) => automaton.layers().map(|(cell, _)| cell).collect(),
        }
    }
}

/// Two or more cells that all differ. Unlike a house, they need not hold every value.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Distinct {
    /// The cells, in ascending order.
    pub cells: Vec<usize>,
    /// If given, the values of the cells together are exactly one of these sets.
    pub sets: Option<Vec<Candidates>>,
}

/// The values of two or more cells, each times its weight, have a total.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sum {
    /// Each cell once, in ascending order, with a weight that is not 0.
    pub terms: Vec<(usize, i32)>,
    /// The total.
    pub total: i32,
    /// The sets of values with that total, if the weights are 1, other constraints make the cells
    /// differ, and the sets are few. "The cells hold one of these" then says the same, and deduces more.
    pub sets: Option<Vec<Candidates>>,
}

impl Sum {
    /// The sum of `terms` with those of one cell merged, and the first weight made positive.
    pub(crate) fn new(terms: impl IntoIterator<Item = (usize, i32)>, total: i32) -> Self {
        let mut listed = Vec::from_iter(terms);
        listed.sort_unstable();
        let merged = listed.chunk_by(|a, b| a.0 == b.0).map(|run| (run[0].0, run.iter().map(|t| t.1).sum()));
        let mut terms: Vec<(usize, i32)> = merged.filter(|&(_, weight)| weight != 0).collect();
        let sign = terms.first().map_or(1, |(_, weight)| weight.signum());
        terms.iter_mut().for_each(|(_, weight)| *weight *= sign);
        Self { terms, total: total * sign, sets: None }
    }

    /// The cells, in ascending order.
    pub fn cells(&self) -> Vec<usize> {
        self.terms.iter().map(|&(cell, _)| cell).collect()
    }
}

/// The pairs of values that two different cells may hold.
#[derive(Clone, Debug)]
pub struct Table {
    pub(super) cells: [usize; 2],
    /// For each value of the first cell, those of the second; and then the other way round.
    pub(super) partners: Arc<[Vec<Candidates>; 2]>,
}

impl Table {
    /// The two cells.
    pub fn cells(&self) -> [usize; 2] {
        self.cells
    }

    /// What the other cell may hold when cell number `end`, 0 or 1, holds `value`.
    ///
    /// # Panics
    /// If `end` is above 1, or `value` is not a value of the grid.
    pub fn partners(&self, end: usize, value: u8) -> Candidates {
        self.partners[end][usize::from(value) - 1]
    }
}
