//! Propagation over planes.

use fearless_simd::{Level, Simd, dispatch};

use super::plane::{Bits, Plane, is_empty};
use crate::circuit::{Circuit, Diagram};

/// About the nanoseconds that a round takes for each candidate, each input of a list, and each edge.
const WORK_PER_CANDIDATE: usize = 70;
const WORK_PER_INPUT: usize = 2;
const WORK_PER_EDGE: usize = 6;

/// The houses are cheap beside the other gates, so they run more often.
const HOUSE_PASSES: usize = 2;

/// An implied diagram pays for its edges with the boards that it refutes, each of which is worth so many.
const EDGES_PER_FAILURE: i64 = 600;

/// It also gets the price of a run in so many rounds, and can save up for so many runs.
const ROUNDS_PER_FREE_RUN: i64 = 32;
const MOST_RUNS_SAVED: i64 = 8;

/// The boards of a round.
#[derive(Clone)]
pub(super) struct Boards {
    /// One for each candidate, and more to fill the last block of 64.
    pub(super) planes: Vec<Plane>,
    /// Those that have not failed. The bits of the others mean nothing.
    pub(super) alive: Plane,
    /// For each candidate, boards in which it is known to hold.
    sure: Vec<Plane>,
    /// Room for the largest diagram.
    states: Vec<State>,
    /// What each diagram has earned.
    credits: Vec<i64>,
}

/// The boards in which the start reaches a state, and those in which the state reaches the end.
#[derive(Clone, Copy)]
struct State {
    reached: Plane,
    finishes: Plane,
}

const UNREACHED: State = State { reached: Plane::NONE, finishes: Plane::NONE };

impl Boards {
    pub(super) fn new(circuit: &Circuit) -> Self {
        let states = circuit.diagrams.iter().map(|diagram| diagram.state_count).max().unwrap_or(0);
        Self {
            planes: vec![Plane::NONE; circuit.candidate_count().next_multiple_of(64)],
            alive: Plane::NONE,
            sure: vec![Plane::NONE; circuit.candidate_count()],
            states: vec![UNREACHED; states],
            credits: vec![0; circuit.diagrams.len()],
        }
    }

    /// Runs the gates once, and gives the work of a round. A board is a solution if it stays alive, does not
    /// change, and has one candidate for each variable.
    pub(super) fn sweep(&mut self, level: Level, circuit: &Circuit) -> u64 {
        self.sure.fill(Plane::NONE);
        for _ in 0..HOUSE_PASSES {
            self.run_variables(level, circuit);
            dispatch!(level, simd => self.run_lists(simd, circuit));
        }
        self.run_variables(level, circuit);
        let edges = dispatch!(level, simd => self.run_diagrams(simd, circuit));
        dispatch!(level, simd => self.run_needs(simd, circuit));
        self.run_variables(level, circuit);
        let gates = WORK_PER_CANDIDATE * circuit.candidate_count() + WORK_PER_INPUT * circuit.list_size();
        (gates + WORK_PER_EDGE * edges) as u64
    }

    #[inline(never)]
    fn run_variables(&mut self, level: Level, circuit: &Circuit) {
        dispatch!(level, simd => {
            for variable in &circuit.variables {
                self.exactly_one(simd, variable.candidates.clone());
            }
        });
    }

    #[inline(always)]
    fn run_lists<S: Simd>(&mut self, simd: S, circuit: &Circuit) {
        for places in circuit.places.iter() {
            self.exactly_one(simd, places.iter().copied());
        }
        for rivals in circuit.rivals.iter() {
            self.at_most_one(simd, rivals);
        }
    }

    /// A candidate that is sure drives out the others, and one that is alone becomes sure.
    #[inline(always)]
    fn exactly_one<S: Simd>(&mut self, simd: S, members: impl Iterator<Item = u32> + Clone) {
        let (planes, sure) = (&mut self.planes[..self.sure.len()], &mut self.sure[..]);
        let [mut once, mut twice, mut taken, mut clash] = [Plane::NONE.get(simd); 4];
        for member in members.clone() {
            let (possible, certain) = (planes[member as usize].get(simd), sure[member as usize].get(simd));
            twice |= once & possible;
            once |= possible;
            clash |= taken & certain;
            taken |= certain;
        }
        self.alive.keep(once & !clash);
        for member in members {
            let (plane, sure) = (&mut planes[member as usize], &mut sure[member as usize]);
            let kept = plane.get(simd) & (sure.get(simd) | !taken);
            *plane = Plane::of(kept);
            sure.add(kept & !twice);
        }
    }

    #[inline(always)]
    fn at_most_one<S: Simd>(&mut self, simd: S, members: &[u32]) {
        let (planes, sure) = (&mut self.planes[..self.sure.len()], &self.sure[..]);
        let [mut taken, mut clash] = [Plane::NONE.get(simd); 2];
        for &member in members {
            clash |= taken & sure[member as usize].get(simd);
            taken |= sure[member as usize].get(simd);
        }
        self.alive.keep(!clash);
        for &member in members {
            planes[member as usize].keep(sure[member as usize].get(simd) | !taken);
        }
    }

    #[inline(always)]
    fn run_needs<S: Simd>(&mut self, simd: S, circuit: &Circuit) {
        let planes = &mut self.planes[..];
        for (targets, sources) in circuit.needs() {
            let mut any = Plane::NONE.get(simd);
            for &source in sources {
                any |= planes[source as usize].get(simd);
            }
            for &target in targets {
                planes[target as usize].keep(any);
            }
        }
    }

    /// Gives the number of edges in those that ran.
    #[inline(always)]
    fn run_diagrams<S: Simd>(&mut self, simd: S, circuit: &Circuit) -> usize {
        let (mut alive, mut edges) = (self.alive.get(simd), 0);
        for (diagram, credit) in circuit.diagrams.iter().zip(&mut self.credits) {
            let price = diagram.edge_count as i64;
            *credit += price / ROUNDS_PER_FREE_RUN;
            if *credit >= 0 || !diagram.is_implied {
                let left = keep_paths(diagram, alive, &mut self.planes, &mut self.states);
                let earned = i64::from(Plane::of(alive & !left).count()) * EDGES_PER_FAILURE;
                *credit = (*credit + earned - price).min(MOST_RUNS_SAVED * price);
                (alive, edges) = (left, edges + diagram.edge_count);
            }
        }
        self.alive = Plane::of(alive);
        edges
    }
}

/// Keeps the candidates that lie on a path through `diagram`, and gives the `alive` boards that have one.
#[inline(always)]
fn keep_paths<S: Simd>(
    diagram: &Diagram,
    alive: Bits<S>,
    planes: &mut [Plane],
    room: &mut [State],
) -> Bits<S> {
    let (simd, states) = (alive.simd, &mut room[..diagram.state_count]);
    states.fill(UNREACHED);
    states[0].reached = Plane::of(alive);
    for (candidate, edges) in &diagram.steps {
        let boards = planes[*candidate as usize].get(simd) & alive;
        // The boards are close kin, so many candidates are gone from them all.
        if !is_empty(boards) {
            for &[from, to] in edges {
                let reached = states[usize::from(from)].reached.get(simd) & boards;
                states[usize::from(to)].reached.add(reached);
            }
        }
    }
    let end = &mut states[diagram.state_count - 1];
    end.finishes = end.reached;
    let alive = end.reached.get(simd);
    for (candidate, edges) in diagram.steps.iter().rev() {
        let plane = &mut planes[*candidate as usize];
        let (boards, mut supported) = (plane.get(simd) & alive, Plane::NONE.get(simd));
        if !is_empty(boards) {
            for &[from, to] in edges {
                let finishes = states[usize::from(to)].finishes.get(simd) & boards;
                let from = &mut states[usize::from(from)];
                from.finishes.add(finishes);
                supported |= from.reached.get(simd) & finishes;
            }
            *plane = Plane::of(supported);
        }
    }
    alive
}
