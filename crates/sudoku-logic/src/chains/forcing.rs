//! Forcing chains: an assumption that contradicts itself, or cases that cover every possibility and
//! all lead to the same fact. The smallest argument wins, counted in facts.

use super::graph::{Fact, Graph};
use super::prover::{Argument, Form, Help, Prover};
use super::query::Query;
use super::tracer::Links;
use super::wording;
use crate::work::Work;
use crate::{Rating, Step, Technique};

/// The scale leaves the two ends out of a chain's length.
const ENDS: usize = 2;

pub(crate) fn nishio(query: &Query, work: &mut Work) -> Option<Step> {
    let links = Links { in_cells: false, ..Links::DYNAMIC };
    let mut search = Search::new(query, work, Technique::Nishio.rating(), links, Help::None)?;
    search.contradictions(&[true, false]);
    search.step(|_| Technique::Nishio)
}

pub(crate) fn plain(query: &Query, work: &mut Work) -> Option<Step> {
    let mut search =
        Search::new(query, work, Technique::CellForcingChains.rating(), Links::PLAIN, Help::None)?;
    search.choices();
    search.step(|form| match form {
        Form::Choice(choice) if query.graph().is_cell(choice) => Technique::CellForcingChains,
        _ => Technique::HouseForcingChains,
    })
}

pub(crate) fn dynamic(query: &Query, work: &mut Work, help: Help) -> Option<Step> {
    let (technique, extra) = match help {
        Help::None => (Technique::DynamicForcingChains, 0),
        Help::Patterns => (Technique::DynamicForcingChainsPlus, 0),
        Help::Chains => (Technique::NestedForcingChains, 0),
        Help::ForcingChains => (Technique::NestedForcingChains, 5),
        Help::Dynamic(_) => (Technique::NestedForcingChains, 10),
    };
    let mut search = Search::new(query, work, technique.rating().plus(extra), Links::DYNAMIC, help)?;
    // That a mark is false says less than that a rival is true. Nested chains are too dear to try both.
    let is_nested = technique == Technique::NestedForcingChains;
    search.contradictions(if is_nested { &[true] } else { &[true, false] });
    if !search.has_enough() {
        search.choices();
    }
    if !search.has_enough() && !is_nested {
        search.either_way();
    }
    search.step(|_| technique)
}

struct Search<'a> {
    query: &'a Query<'a>,
    graph: &'a Graph,
    work: &'a mut Work,
    prover: Prover,
    base: Rating,
    /// For each fact, the cases in a row that reach it, and the sum of its depths in them.
    tally: Vec<(u32, u32)>,
    found: Vec<(Argument, usize)>,
    /// The largest argument that is still wanted.
    most: usize,
    /// The size up to which arguments are within the allowance, and the facts that have one.
    free: usize,
    is_proved: Vec<bool>,
}

impl<'a> Search<'a> {
    fn new(query: &'a Query, work: &'a mut Work, base: Rating, links: Links, help: Help) -> Option<Self> {
        let graph = query.graph();
        if !work.spend(2 * graph.size()) {
            return None;
        }
        let (prover, facts) = (Prover::new(graph.clone(), links, help), 2 * graph.mark_count());
        let free = query
            .allowance
            .filter(|&most| most >= base)
            .map_or(0, |most| base.longest_within(most).saturating_add(ENDS));
        let (tally, is_proved) = (vec![(0, 0); facts], vec![false; facts]);
        Some(Self {
            query,
            graph,
            work,
            prover,
            base,
            tally,
            found: Vec::new(),
            most: usize::MAX,
            free,
            is_proved,
        })
    }

    fn rating(&self, size: usize) -> Rating {
        self.base.lengthened(size.saturating_sub(ENDS))
    }

    fn has_enough(&self) -> bool {
        self.most <= self.free
    }

    fn contradictions(&mut self, truths: &[bool]) {
        let assumptions =
            self.graph.open.iter().flat_map(|&mark| truths.iter().map(move |&holds| Fact::new(mark, holds)));
        for assumption in assumptions.filter(|&fact| self.query.may_be_false(fact)) {
            let Some(trace) = self.prover.follow(assumption, self.most, self.work) else { return };
            self.offer(self.prover.contradiction(trace));
        }
    }

    fn choices(&mut self) {
        for choice in self.graph.choices() {
            self.agreement(
                Form::Choice(choice),
                self.graph.options(choice).iter().map(|&mark| Fact::new(mark, true)),
            );
        }
    }

    fn either_way(&mut self) {
        for &mark in &self.graph.open {
            self.agreement(Form::Either(mark), [true, false].into_iter().map(|holds| Fact::new(mark, holds)));
        }
    }

    /// Looks for facts that follow from each of `cases`, one of which must be true.
    fn agreement(&mut self, form: Form, cases: impl Iterator<Item = Fact>) {
        let traces = cases.map(|case| self.prover.follow(case, self.most, self.work));
        let Some(traces) = traces.collect::<Option<Vec<_>>>() else { return };
        let nodes = traces.iter().map(|&trace| self.prover.net(trace).nodes.len()).sum();
        self.work.spend(nodes);
        for (least_size, fact) in self.common_facts(&traces) {
            if least_size > self.most || !self.work.spend(nodes / 4) {
                break;
            }
            self.offer(self.prover.agreement(fact, form, &traces));
        }
    }

    /// The new facts that all the traces have, each after a lower bound on its argument, smallest first.
    fn common_facts(&mut self, traces: &[usize]) -> Vec<(usize, Fact)> {
        let Some(&first) = traces.first() else { return Vec::new() };
        for (seen, &trace) in (0..).zip(traces) {
            for node in &self.prover.net(trace).nodes {
                let (count, depths) = &mut self.tally[node.fact.index()];
                let is_in_all = u32::from(*count == seen);
                (*count, *depths) = (*count + is_in_all, *depths + is_in_all * node.depth);
            }
        }
        let mut common = Vec::new();
        for node in &self.prover.net(first).nodes {
            let (count, depths) = std::mem::take(&mut self.tally[node.fact.index()]);
            if count as usize == traces.len()
                && depths as usize <= self.most
                && !self.is_proved[node.fact.index()]
            {
                common.push((depths as usize, node.fact));
            }
        }
        common.sort_unstable();
        common
    }

    fn offer(&mut self, argument: Option<Argument>) {
        let Some(argument) = argument else { return };
        let Some(size) = self.prover.size(&argument, self.most, self.work) else { return };
        self.most = match self.query.allowance {
            Some(_) => self.free.max(self.base.longest_within(self.rating(size)) + ENDS),
            None => size - 1,
        };
        self.is_proved[argument.conclusion.index()] |= size <= self.free;
        self.found.push((argument, size));
    }

    fn step(self, technique: impl Fn(Form) -> Technique) -> Option<Step> {
        let (argument, size) = self.found.iter().min_by_key(|(_, size)| size)?;
        let (technique, rating) = (technique(argument.form), self.rating(*size));
        if self.query.allowance.is_some() {
            let wanted = self.found.iter().filter(|(_, size)| *size <= self.most);
            let facts: Vec<Fact> = wanted.map(|(argument, _)| argument.conclusion).collect();
            return self.query.step(technique, rating, &facts);
        }
        let (mut cells, mut links) = (Vec::new(), Vec::new());
        for case in argument.goals.chunk_by(|a, b| a.0 == b.0) {
            let net = self.prover.net(case[0].0);
            let proof = net.proof(&case.iter().map(|&(_, goal)| goal).collect::<Vec<_>>());
            cells.extend(proof.iter().map(|&node| self.graph.placement(net.node(node).fact.mark()).cell));
            links.extend(net.links(self.graph, &proof));
        }
        let premises = self.prover.premises(argument).into_iter().map(|choice| self.graph.choice(choice));
        let step = self.query.step(technique, rating, &[argument.conclusion])?;
        Some(step.because(cells, wording::argument(&self.prover, argument)).given(premises).linked(links))
    }
}
