//! A finite automaton, unrolled along its cells.

use std::collections::{BTreeMap, HashMap};
use std::hash::Hash;

use crate::Candidates;

/// A deterministic automaton that reads some cells in order, unrolled into a layer for each.
///
/// The states between two layers are numbered from 0. There is one before the first layer and one
/// after the last, and the cells' values must lead from the one to the other. Every transition lies on
/// such a path. A cell may be read twice.
#[derive(Clone, Debug)]
pub struct Automaton {
    cells: Vec<usize>,
    layers: Vec<Vec<Transition>>,
}

/// A way from a state before a layer to a state after it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Transition {
    /// The state before.
    pub from: usize,
    /// The state after.
    pub to: usize,
    /// The values of the layer's cell that lead this way.
    pub values: Candidates,
}

impl Automaton {
    /// Each cell in turn with its transitions, which are ordered by `from`.
    pub fn layers(&self) -> impl ExactSizeIterator<Item = (usize, &[Transition])> {
        self.cells.iter().copied().zip(self.layers.iter().map(Vec::as_slice))
    }

    /// The smallest automaton for the sequences of `candidates` that `read` takes from `start` to a
    /// state that it `accepts`, if there are any. `read` gets the state, the place and the value.
    pub(super) fn unroll<S: Clone + Eq + Hash>(
        cells: Vec<usize>,
        candidates: &[Candidates],
        start: S,
        mut read: impl FnMut(&S, usize, u8) -> Option<S>,
        accepts: impl Fn(&S) -> bool,
    ) -> Option<Self> {
        // Forwards: for each layer and each state that is reached, where each value leads.
        let (mut states, mut moves) = (vec![start], Vec::new());
        for (place, &cell) in cells.iter().enumerate() {
            let (mut numbers, mut next) = (HashMap::new(), Vec::new());
            let mut number = |state: S| {
                *numbers.entry(state).or_insert_with_key(|state| {
                    next.push(state.clone());
                    next.len() - 1
                })
            };
            let from = |state: &S| -> Vec<(u8, usize)> {
                let values = candidates[cell].iter();
                values.filter_map(|value| Some((value, number(read(state, place, value)?)))).collect()
            };
            moves.push(Vec::from_iter(states.iter().map(from)));
            states = next;
        }

        // Backwards: dead ends go, and states with the same ways out become one.
        let mut merged: Vec<Option<usize>> = states.iter().map(|state| accepts(state).then_some(0)).collect();
        let mut layers = Vec::new();
        for moves in moves.into_iter().rev() {
            let (mut numbers, mut layer) = (HashMap::new(), Vec::new());
            let merge = |moves: Vec<(u8, usize)>| {
                let mut ways = BTreeMap::<usize, Candidates>::new();
                for (value, to) in moves.into_iter().filter_map(|(value, to)| Some((value, merged[to]?))) {
                    *ways.entry(to).or_default() |= Candidates::single(value);
                }
                let from = numbers.len();
                (!ways.is_empty()).then(|| {
                    *numbers.entry(ways).or_insert_with_key(|ways| {
                        layer.extend(ways.iter().map(|(&to, &values)| Transition { from, to, values }));
                        from
                    })
                })
            };
            merged = moves.into_iter().map(merge).collect();
            layers.push(layer);
        }
        layers.reverse();
        merged[0].map(|_| Self { cells, layers })
    }

    /// The part of it that fewer `candidates` leave, if they leave any.
    pub(crate) fn within(&self, candidates: &[Candidates]) -> Option<Self> {
        let read = |&state: &usize, place: usize, value| {
            let layer = &self.layers[place];
            let ways = layer[layer.partition_point(|way| way.from < state)..].iter();
            ways.take_while(|way| way.from == state).find(|way| way.values.contains(value)).map(|way| way.to)
        };
        Self::unroll(self.cells.clone(), candidates, 0, read, |_| true)
    }
}
