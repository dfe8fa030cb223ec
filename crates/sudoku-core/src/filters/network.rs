//! The filters of a model, and the loop that runs them to a fixed point.

use super::automaton::AutomatonFilter;
use super::distinct::DistinctFilter;
use super::domains::Domains;
use super::filter::Filter;
use super::mask::Mask;
use super::matching::MatchingFilter;
use super::overlap::OverlapFilter;
use super::sets::SetsFilter;
use super::sum::SumFilter;
use super::table::TableFilter;
use crate::model::{Constraint, Distinct, Model, Peers, Sum};

pub(crate) struct Network<M> {
    domains: Domains<M>,
    peers: Peers,
    /// For each cell, the same peers as a list.
    peer_lists: Vec<Vec<u16>>,
    /// The cheapest first, for the first that is awake always runs next.
    filters: Vec<Box<dyn Filter<M>>>,
    /// The steps that a run of each counts for, after the first.
    further_steps: Vec<u64>,
    /// A bit for each filter.
    awake: Vec<u64>,
    /// For each cell, the words of `awake` that a change to it touches, and their bits.
    wakes: Vec<Vec<(usize, u64)>>,
    /// The changes on the trail that have woken their filters.
    heard: usize,
    /// The filter that ran last, since the last guess.
    latest: Option<usize>,
}

/// Propagation found that there is no solution.
pub(crate) struct DeadEnd {
    /// The filter that showed it, or else the cell that was left empty.
    filter: Option<usize>,
    cell: usize,
}

impl<M: Mask> Network<M> {
    /// The network of `model`, which gains its implied sums on the way.
    pub(crate) fn new(model: &mut Model) -> Self {
        let peers = model.peers();
        model.add_implied_sums(&peers);
        let filters = filters(model, &peers);
        let cell_count = model.puzzle().rules().cell_count();
        let mut wakes: Vec<Vec<(usize, u64)>> = vec![Vec::new(); cell_count];
        for (index, filter) in filters.iter().enumerate() {
            let (word, bit) = (index / 64, 1 << (index % 64));
            for &cell in filter.cells() {
                match wakes[cell].last_mut() {
                    Some((last, bits)) if *last == word => *bits |= bit,
                    _ => wakes[cell].push((word, bit)),
                }
            }
        }
        let list = |cell| {
            let mut list = Vec::with_capacity(3 * model.puzzle().side());
            peers.common(&[cell]).for_each(|peer| list.push(peer as u16));
            list
        };
        Self {
            domains: Domains::new(model.puzzle().candidates()),
            peer_lists: (0..cell_count).map(list).collect(),
            peers,
            awake: vec![0; filters.len().div_ceil(64)],
            further_steps: filters.iter().map(|filter| filter.steps().saturating_sub(1)).collect(),
            filters,
            wakes,
            heard: 0,
            latest: None,
        }
    }

    pub(crate) fn cells(&self) -> &[M] {
        self.domains.cells()
    }

    /// Runs filters until none has more to do, or gives `None` once it has used up `steps`. It can go on
    /// from there.
    pub(crate) fn propagate(&mut self, steps: &mut u64) -> Option<Result<(), DeadEnd>> {
        loop {
            while let Some(&change) = self.domains.changes().get(self.heard) {
                self.heard += 1;
                let cell = usize::from(change.cell);
                if !change.after.is_open() {
                    if change.after.is_empty() {
                        return Some(Err(DeadEnd { filter: self.latest, cell }));
                    }
                    self.domains
                        .keep_in(self.peer_lists[cell].iter().map(|&peer| peer.into()), !change.after);
                }
                self.wakes[cell].iter().for_each(|&(word, bits)| self.awake[word] |= bits);
            }
            let Some(word) = self.awake.iter().position(|&bits| bits != 0) else { return Some(Ok(())) };
            let index = word * 64 + self.awake[word].trailing_zeros() as usize;
            *steps = steps.checked_sub(1)?.saturating_sub(self.further_steps[index]);
            self.awake[word] &= self.awake[word] - 1;
            self.latest = Some(index);
            if self.filters[index].run(&mut self.domains, &self.peers).is_err() {
                return Some(Err(DeadEnd { filter: self.latest, cell: 0 }));
            }
        }
    }

    /// The cells to blame for a dead end.
    pub(crate) fn culprits<'a>(&'a self, dead_end: &'a DeadEnd) -> &'a [usize] {
        match dead_end.filter {
            Some(filter) => self.filters[filter].cells(),
            None => std::slice::from_ref(&dead_end.cell),
        }
    }

    /// Leaves `cell` only what is `allowed`, as a guess does.
    pub(crate) fn keep(&mut self, cell: usize, allowed: M) {
        self.latest = None;
        self.domains.keep(cell, allowed);
    }

    /// A point to come back to. Take it at a fixed point, since `undo` forgets the waiting work.
    pub(crate) fn mark(&self) -> usize {
        self.heard
    }

    pub(crate) fn undo(&mut self, mark: usize) {
        self.domains.undo(mark);
        self.heard = mark;
        self.awake.fill(0);
    }
}

/// A filter for each house and constraint, the cheapest first.
fn filters<M: Mask>(model: &Model, peers: &Peers) -> Vec<Box<dyn Filter<M>>> {
    let rules = model.puzzle().rules();
    let mut ranked: Vec<(u8, Box<dyn Filter<M>>)> = Vec::new();
    for house in rules.houses() {
        ranked.push((1, Box::new(DistinctFilter { cells: house.cells().to_vec() })));
        ranked.push((7, Box::new(MatchingFilter::new(house.cells()))));
    }
    for constraint in model.constraints() {
        ranked.push(match constraint {
            Constraint::Table(table) => (0, Box::new(TableFilter::new(table, rules.side(), peers))),
            Constraint::Distinct(Distinct { cells, sets: Some(sets) }) => {
                (2, Box::new(SetsFilter::new(cells.clone(), sets)))
            }
            // Being peers is all there is to two cells.
            Constraint::Distinct(Distinct { cells, .. }) if cells.len() == 2 => continue,
            Constraint::Distinct(Distinct { cells, .. }) => {
                (4, Box::new(DistinctFilter { cells: cells.clone() }))
            }
            Constraint::Sum(sum @ Sum { sets: Some(sets), .. }) => {
                (2, Box::new(SetsFilter::new(sum.cells(), sets)))
            }
            Constraint::Sum(sum) => (3, Box::new(SumFilter::new(sum, rules, peers))),
            Constraint::Automaton(automaton) => (5, Box::new(AutomatonFilter::new(automaton))),
        });
    }
    for overlap in OverlapFilter::all(rules) {
        ranked.push((6, Box::new(overlap)));
    }
    ranked.sort_by_key(|(rank, filter)| (*rank, filter.cells().len()));
    ranked.into_iter().map(|(_, filter)| filter).collect()
}
