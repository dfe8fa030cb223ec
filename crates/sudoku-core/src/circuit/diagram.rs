//! An automaton over candidates. Sums and cages become automata too, so that they keep only the values
//! which are part of a way to meet them.

use crate::model::Automaton;

/// The candidates that hold must lead from the first state to the last.
pub(crate) struct Diagram {
    /// Each candidate of each layer, in order, with the states that it leads from and to.
    pub(crate) steps: Vec<(u32, Vec<[u16; 2]>)>,
    pub(crate) state_count: usize,
    pub(crate) edge_count: usize,
    /// Whether the other gates allow the same solutions without it.
    pub(crate) is_implied: bool,
}

impl Diagram {
    /// `options` gives the values of a variable and their candidates. It fails if there are too many states.
    pub(super) fn new<O: Iterator<Item = (u8, u32)>>(
        automaton: &Automaton,
        options: impl Fn(usize) -> O,
        is_implied: bool,
    ) -> Option<Self> {
        let (mut steps, mut before) = (Vec::new(), 0);
        for (variable, transitions) in automaton.layers() {
            let after = before + transitions.last().map_or(0, |last| last.from + 1);
            for (value, candidate) in options(variable) {
                let ways = transitions.iter().filter(|way| way.values.contains(value));
                let edges = ways.map(|way| [(before + way.from) as u16, (after + way.to) as u16]);
                steps.push((candidate, Vec::from_iter(edges)));
            }
            before = after;
        }
        let edge_count = steps.iter().map(|(_, edges)| edges.len()).sum();
        (before <= u16::MAX.into()).then_some(Self { steps, state_count: before + 1, edge_count, is_implied })
    }
}
