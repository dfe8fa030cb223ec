//! The gates of a circuit.

use std::ops::Range;

use super::diagram::Diagram;
use super::lists::Lists;
use crate::{Candidates, Grid};

pub(crate) struct Variable {
    pub(crate) values: Candidates,
    /// One for each value, in order. Exactly one holds.
    pub(crate) candidates: Range<u32>,
    /// The cell that it is, or the cells of its cage.
    pub(crate) cells: Vec<usize>,
}

impl Variable {
    /// Each value with its candidate.
    pub(super) fn options(&self) -> impl Iterator<Item = (u8, u32)> + use<> {
        self.values.iter().zip(self.candidates.clone())
    }
}

#[derive(Default)]
pub(crate) struct Circuit {
    pub(super) cell_count: usize,
    pub(crate) variables: Vec<Variable>,
    /// The places of a value in a house. Exactly one of each list holds.
    pub(crate) places: Lists,
    /// At most one of each list holds.
    pub(crate) rivals: Lists,
    /// See [`needs`](Self::needs).
    pub(super) targets: Lists,
    pub(super) sources: Lists,
    pub(crate) diagrams: Vec<Diagram>,
}

impl Circuit {
    pub(crate) fn candidate_count(&self) -> usize {
        self.variables.last().map_or(0, |last| last.candidates.end as usize)
    }

    /// Pairs of lists. If a candidate of the first holds, one of the second does.
    #[inline(always)]
    pub(crate) fn needs(&self) -> impl Iterator<Item = (&[u32], &[u32])> {
        self.targets.iter().zip(self.sources.iter())
    }

    /// The inputs of all gates but the diagrams.
    pub(crate) fn list_size(&self) -> usize {
        [&self.places, &self.rivals, &self.targets, &self.sources].map(Lists::size).iter().sum()
    }

    /// The grid in which each cell has the one candidate that `holds`.
    pub(crate) fn grid(&self, holds: impl Fn(u32) -> bool) -> Grid {
        let value =
            |cell: &Variable| cell.options().find(|option| holds(option.1)).map_or(0, |option| option.0);
        let values = self.variables[..self.cell_count].iter().map(value);
        Grid::new(values.collect()).expect("every cell has one value")
    }
}
