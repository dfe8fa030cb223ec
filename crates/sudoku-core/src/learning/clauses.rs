//! A circuit as clauses, and its solutions by clause learning.

use rustc_hash::FxHashMap;

use super::learner::{Learner, Step};
use super::literal::Literal;
use crate::Progress;
use crate::circuit::{Circuit, Diagram};

/// About the nanoseconds of one of the learner's ticks, and those that it takes to write the clauses of
/// one input or edge.
const WORK_PER_TICK: u64 = 12;
const WORK_PER_INPUT: u64 = 100;

/// A larger implied diagram slows the learner more than it helps.
const MOST_IMPLIED_EDGES: usize = 300;

pub(crate) struct Learning<'a> {
    circuit: &'a Circuit,
    /// Its first variables are the candidates.
    learner: Learner,
}

impl<'a> Learning<'a> {
    /// About the work of [`new`](Self::new).
    pub(crate) fn price(circuit: &Circuit) -> u64 {
        let edges: usize = diagrams(circuit).map(|diagram| diagram.edge_count).sum();
        WORK_PER_INPUT * (circuit.list_size() + edges) as u64
    }

    pub(crate) fn new(circuit: &'a Circuit) -> Self {
        let mut learner = Learner::new();
        for _ in 0..circuit.candidate_count() {
            learner.variable();
        }
        add_groups(&mut learner, circuit);
        add_needs(&mut learner, circuit);
        learner.close_guesses();
        diagrams(circuit).for_each(|diagram| add_diagram(&mut learner, diagram));
        Self { circuit, learner }
    }

    /// Its guesses and its conflicts.
    pub(crate) fn counts(&self) -> (u64, u64) {
        (self.learner.nodes, self.learner.conflicts)
    }

    /// Searches for about so much `work`. A solution is ruled out as it is given.
    pub(crate) fn advance(&mut self, work: u64) -> Progress {
        match self.learner.advance(work / WORK_PER_TICK) {
            Step::Paused => Progress::Paused,
            Step::Refuted => Progress::Exhausted,
            Step::Satisfied => {
                let holds = |candidate| self.learner.holds(Literal::of(candidate));
                let grid = self.circuit.grid(holds);
                let placed = (0..self.circuit.candidate_count() as u32).filter(|&candidate| holds(candidate));
                self.learner.add(Vec::from_iter(placed.map(|candidate| !Literal::of(candidate))));
                Progress::Found(grid)
            }
        }
    }
}

fn diagrams(circuit: &Circuit) -> impl Iterator<Item = &Diagram> {
    circuit.diagrams.iter().filter(|diagram| !diagram.is_implied || diagram.edge_count <= MOST_IMPLIED_EDGES)
}

/// The lists of which one candidate holds, or at most one.
fn add_groups(learner: &mut Learner, circuit: &Circuit) {
    let variables =
        Vec::from_iter(circuit.variables.iter().map(|one| Vec::from_iter(one.candidates.clone())));
    let exact = || variables.iter().map(Vec::as_slice).chain(circuit.places.iter());
    exact().for_each(|group| learner.add(literals(group)));
    let mut pairs = Vec::new();
    for group in exact().chain(circuit.rivals.iter()) {
        for (place, &later) in group.iter().enumerate() {
            pairs.extend(group[..place].iter().map(|&earlier| (earlier, later)));
        }
    }
    pairs.sort_unstable();
    pairs.dedup();
    pairs.into_iter().for_each(|(one, other)| learner.add([!Literal::of(one), !Literal::of(other)]));
}

/// Several targets get a variable between them and their sources. It may say that a value is in a cage, or in
/// a part of a row, which makes for short lessons and good guesses.
fn add_needs(learner: &mut Learner, circuit: &Circuit) {
    let mut names = FxHashMap::default();
    for (targets, sources) in circuit.needs() {
        if let [target] = *targets {
            learner.add(literals(sources).chain([!Literal::of(target)]));
        } else {
            // Lists that need each other share one.
            let any = names.get(&(sources, targets)).copied().unwrap_or_else(|| learner.variable());
            names.insert((targets, sources), any);
            learner.add(literals(sources).chain([!any]));
            literals(targets).for_each(|target| learner.add([!target, any]));
        }
    }
}

fn literals(candidates: &[u32]) -> impl Iterator<Item = Literal> {
    candidates.iter().copied().map(Literal::of)
}

/// A variable for each state says that the path goes through it.
fn add_diagram(learner: &mut Learner, diagram: &Diagram) {
    let states = Vec::from_iter((0..diagram.state_count).map(|_| learner.variable()));
    // For each state: the candidates that leave it, the states after it, and those before it.
    let mut around = vec![[const { Vec::new() }; 3]; states.len()];
    for (candidate, edges) in &diagram.steps {
        let candidate = Literal::of(*candidate);
        for end in 0..2 {
            learner.add(edges.iter().map(|edge| states[usize::from(edge[end])]).chain([!candidate]));
        }
        for [from, to] in edges.iter().map(|edge| edge.map(usize::from)) {
            learner.add([!states[from], !candidate, states[to]]);
            around[from][0].push(candidate);
            around[from][1].push(states[to]);
            around[to][2].push(states[from]);
        }
    }
    for (&state, lists) in states.iter().zip(around) {
        for list in lists.into_iter().filter(|list| !list.is_empty()) {
            learner.add(list.into_iter().chain([!state]));
        }
    }
    learner.add([states[0]]);
}
