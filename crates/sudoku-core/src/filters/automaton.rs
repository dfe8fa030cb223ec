//! A line that an automaton must accept.

use std::ops::Range;

use super::domains::{Domains, Failure};
use super::filter::Filter;
use super::mask::Mask;
use crate::model::{Automaton, Peers};

/// A cell keeps the values that lie on a path from the start to the end.
pub(super) struct AutomatonFilter<M> {
    cells: Vec<usize>,
    /// For each cell, its part of `ways`.
    layers: Vec<Range<usize>>,
    /// The transitions, with the states of all layers in one numbering.
    ways: Vec<Way<M>>,
    /// Room to mark the states that the start reaches, and those that also reach the end.
    is_reached: Vec<bool>,
    is_on_path: Vec<bool>,
}

struct Way<M> {
    from: u32,
    to: u32,
    values: M,
}

impl<M: Mask> AutomatonFilter<M> {
    pub(super) fn new(automaton: &Automaton) -> Self {
        let (mut cells, mut layers, mut ways, mut before) = (Vec::new(), Vec::new(), Vec::new(), 0);
        for (cell, transitions) in automaton.layers() {
            let after = before + transitions.last().map_or(0, |last| last.from + 1);
            cells.push(cell);
            layers.push(ways.len()..ways.len() + transitions.len());
            ways.extend(transitions.iter().map(|way| Way {
                from: (before + way.from) as u32,
                to: (after + way.to) as u32,
                values: M::of(way.values),
            }));
            before = after;
        }
        Self { cells, layers, ways, is_reached: vec![false; before + 1], is_on_path: vec![false; before + 1] }
    }
}

impl<M: Mask> Filter<M> for AutomatonFilter<M> {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    fn steps(&self) -> u64 {
        1 + self.ways.len() as u64 / 12
    }

    fn run(&mut self, domains: &mut Domains<M>, _: &Peers) -> Result<(), Failure> {
        let (is_reached, is_on_path) = (&mut self.is_reached[..], &mut self.is_on_path[..]);
        is_reached.fill(false);
        is_reached[0] = true;
        for (&cell, layer) in self.cells.iter().zip(&self.layers) {
            let mask = domains[cell];
            for way in &self.ways[layer.clone()] {
                is_reached[way.to as usize] |=
                    is_reached[way.from as usize] & !(way.values & mask).is_empty();
            }
        }
        let end = is_reached.len() - 1;
        if !is_reached[end] {
            return Err(Failure);
        }

        is_on_path.fill(false);
        is_on_path[end] = true;
        for (&cell, layer) in self.cells.iter().zip(&self.layers).rev() {
            let (mask, mut supported) = (domains[cell], M::NONE);
            for way in &self.ways[layer.clone()] {
                let values =
                    (way.values & mask).when(is_reached[way.from as usize] & is_on_path[way.to as usize]);
                is_on_path[way.from as usize] |= !values.is_empty();
                supported |= values;
            }
            domains.keep(cell, supported);
        }
        Ok(())
    }
}
