//! A finite automaton, unrolled along its cells.

use std::hash::Hash;

use rustc_hash::FxHashMap;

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
    pub(crate) fn unroll<S: Clone + Eq + Hash>(
        cells: Vec<usize>,
        candidates: &[Candidates],
        start: S,
        mut read: impl FnMut(&S, usize, u8) -> Option<S>,
        accepts: impl Fn(&S) -> bool,
    ) -> Option<Self> {
        // Forwards: for each layer, each state that is reached with each value and where that leads.
        let (mut states, mut moves, mut numbers) = (vec![start], Vec::new(), FxHashMap::default());
        for (place, &cell) in cells.iter().enumerate() {
            let (mut layer, mut next) = (Vec::new(), Vec::new());
            for (from, state) in states.iter().enumerate() {
                for value in candidates[cell] {
                    let Some(state) = read(state, place, value) else { continue };
                    let to = *numbers.entry(state).or_insert_with_key(|state| {
                        next.push(state.clone());
                        next.len() as u32 - 1
                    });
                    layer.push((from as u32, value, to));
                }
            }
            moves.push((std::mem::replace(&mut states, next).len(), layer));
            numbers.clear();
        }

        // Backwards: dead ends go, and states with the same ways out become one.
        let mut merged: Vec<Option<usize>> = states.iter().map(|state| accepts(state).then_some(0)).collect();
        let (mut layers, mut ways) = (Vec::new(), Vec::new());
        for (count, moves) in moves.into_iter().rev() {
            let (mut numbers, mut layer) = (FxHashMap::default(), Vec::new());
            let after = std::mem::replace(&mut merged, vec![None; count]);
            for moves in moves.chunk_by(|a, b| a.0 == b.0) {
                ways.clear();
                ways.extend(moves.iter().filter_map(|&(_, value, to)| Some((after[to as usize]?, value))));
                ways.sort_unstable();
                if ways.is_empty() {
                    continue;
                }
                let from = numbers.get(&ways).copied().unwrap_or(numbers.len());
                if from == numbers.len() {
                    numbers.insert(ways.clone(), from);
                    layer.extend(ways.chunk_by(|a, b| a.0 == b.0).map(|run| Transition {
                        from,
                        to: run[0].0,
                        values: run.iter().map(|way| way.1).collect(),
                    }));
                }
                merged[moves[0].0 as usize] = Some(from);
            }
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
