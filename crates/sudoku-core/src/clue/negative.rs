//! The negative rules: "all dots are given", "all X and V are given", and non-consecutive.

use std::collections::BTreeSet;

use super::definition::{Definition, Filled, require};
use super::geometry::pairs_apart;
use super::mark::{Mark, Relation};
use crate::Rules;
use crate::primitive::Lowering;

/// No two neighbours stand in a relation, but for some pairs.
///
/// It lists those pairs itself, and so means the same whatever other clues come and go.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Negative {
    /// What is forbidden.
    pub relation: Relation,
    /// The pairs that are left free, each either way round.
    pub except: Vec<[usize; 2]>,
}

impl Negative {
    /// The rule as setters mean it. A dot of either colour frees its pair from the rules on
    /// differences and on ratios. An X or a V frees it from the rules on sums.
    pub fn unless_marked<'a>(relation: Relation, marks: impl IntoIterator<Item = &'a Mark>) -> Self {
        let is_sum = |relation| matches!(relation, Relation::Sum(_));
        let freeing = marks.into_iter().filter(|mark| is_sum(mark.relation) == is_sum(relation));
        let except: BTreeSet<_> = freeing.map(|mark| ascending(mark.cells)).collect();
        Self { relation, except: Vec::from_iter(except) }
    }

    fn pairs(&self, side: usize) -> impl Iterator<Item = [usize; 2]> + use<> {
        let free: BTreeSet<_> = self.except.iter().copied().map(ascending).collect();
        pairs_apart(side, &[(0, 1), (1, 0)]).filter(move |pair| !free.contains(pair))
    }
}

fn ascending([a, b]: [usize; 2]) -> [usize; 2] {
    [a.min(b), a.max(b)]
}

impl Definition for Negative {
    fn name(&self) -> &'static str {
        match self.relation {
            Relation::Difference(_) => "rule against unmarked differences",
            Relation::Ratio(_) => "rule against unmarked ratios",
            Relation::Sum(_) => "rule against unmarked sums",
        }
    }

    fn validate(&self, rules: &Rules) -> Result<(), String> {
        require(
            self.except.as_flattened().iter().all(|&cell| cell < rules.cell_count()),
            "excepts a cell outside the grid",
        )
    }

    fn holds(&self, grid: &Filled) -> bool {
        self.pairs(grid.rules.side()).all(|[a, b]| !self.relation.holds(grid.values[a], grid.values[b]))
    }

    fn lower(&self, model: &mut Lowering) {
        model.table(self.pairs(model.rules().side()), |a, b| !self.relation.holds(a, b));
    }
}
