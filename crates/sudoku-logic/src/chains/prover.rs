//! Follows assumptions to their end, with nested chains where those are allowed, and measures arguments.
//!
//! A nested search finds at once all that it can rule out. Most of that is never used, so the chain
//! behind one of these *lemmas* is looked for only when an argument turns out to rest on it.

use std::rc::Rc;

use super::flood::{Reach, flood};
use super::graph::{Fact, Graph};
use super::net::{Ground, Net};
use super::patterns;
use super::tracer::{Links, Tracer};
use crate::work::Work;

/// What a dynamic chain may use when its singles run out. Each level has the patterns too.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Help {
    None,
    Patterns,
    /// Alternating chains.
    Chains,
    /// Those, and then cell and house forcing chains.
    ForcingChains,
    /// Dynamic forcing chains, with help of their own.
    Dynamic(&'static Help),
}

/// Why the cases of an argument prove its conclusion.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    /// The opposite was assumed, and the goals contradict it or each other.
    Contradiction,
    /// It follows from each option of this choice.
    Choice(u32),
    /// It follows whether this mark is true or false.
    Either(u32),
}

#[derive(Clone)]
pub(super) struct Argument {
    pub(super) conclusion: Fact,
    pub(super) form: Form,
    /// Each assumption's trace, with the node that it must reach.
    pub(super) goals: Vec<(usize, u32)>,
}

pub(super) struct Lemma {
    node: u32,
    pub(super) argument: Argument,
    size: usize,
    premises: Vec<u32>,
}

struct Trace {
    net: Net,
    rounds: Vec<Round>,
    lemmas: Vec<Lemma>,
}

/// One nested search, on the position that a trace had reached.
struct Round {
    graph: Rc<Graph>,
    links: Links,
    help: Help,
    reach: Reach,
    prover: Option<Prover>,
}

pub(super) struct Prover {
    tracer: Tracer,
    help: Help,
    traces: Vec<Trace>,
    /// The trace of each assumption that has been followed.
    trace_of: Vec<Option<u32>>,
    /// For each node of the proof that is being measured, the number of that measurement.
    visits: Vec<u32>,
    visit: u32,
}

impl Prover {
    pub(super) fn new(graph: Rc<Graph>, links: Links, help: Help) -> Self {
        let facts = 2 * graph.mark_count();
        let (trace_of, visits) = (vec![None; facts], vec![0; facts]);
        Self { tracer: Tracer::new(graph, links), help, traces: Vec::new(), trace_of, visits, visit: 0 }
    }

    pub(super) fn graph(&self) -> &Graph {
        &self.tracer.graph
    }

    pub(super) fn net(&self, trace: usize) -> &Net {
        &self.traces[trace].net
    }

    /// The lemma at a node of an argument that has been measured, and the prover that it belongs to.
    pub(super) fn lemma(&self, trace: usize, node: u32) -> Option<(&Self, &Lemma)> {
        let trace = &self.traces[trace];
        let Ground::Lemma(round) = trace.net.node(node).ground else { return None };
        trace.rounds[round as usize].prover.as_ref().zip(trace.lemmas.iter().find(|lemma| lemma.node == node))
    }

    /// The trace of an assumption, unless the work has run out. `depth` must not rise from call to call.
    pub(super) fn follow(&mut self, assumption: Fact, depth: usize, work: &mut Work) -> Option<usize> {
        if !work.spend(1) {
            return None;
        }
        if let Some(trace) = self.trace_of[assumption.index()] {
            return Some(trace as usize);
        }
        let (tracer, mut rounds) = (&mut self.tracer, Vec::new());
        tracer.assume(assumption);
        while tracer.propagate(depth, work) && self.help != Help::None {
            if patterns::apply(tracer, work) {
                continue;
            }
            let Some((round, marks)) = Round::search(tracer, self.help, work) else { break };
            for mark in marks {
                tracer.conclude(Fact::new(mark, false), Ground::Lemma(rounds.len() as u32), &[]);
            }
            rounds.push(round);
        }
        self.trace_of[assumption.index()] = Some(self.traces.len() as u32);
        self.traces.push(Trace { net: tracer.net.clone(), rounds, lemmas: Vec::new() });
        Some(self.traces.len() - 1)
    }

    /// The argument against a trace's assumption, if that contradicts itself.
    pub(super) fn contradiction(&self, trace: usize) -> Option<Argument> {
        let net = self.net(trace);
        // A plain chain comes back to its assumption, which is then not counted again.
        let goals = &net.clash?[usize::from(!self.tracer.links.is_dynamic)..];
        let goals = goals.iter().map(|&goal| (trace, goal)).collect();
        Some(Argument { conclusion: net.node(0).fact.negated(), form: Form::Contradiction, goals })
    }

    /// The argument for `conclusion` by cases, if each of `traces` reaches it.
    pub(super) fn agreement(&self, conclusion: Fact, form: Form, traces: &[usize]) -> Option<Argument> {
        let goals = traces.iter().map(|&trace| Some((trace, self.net(trace).find(conclusion)?)));
        Some(Argument { conclusion, form, goals: goals.collect::<Option<_>>()? })
    }

    /// The facts that each goal rests on, and those of each different lemma, if that is `most` at most.
    pub(super) fn size(&mut self, argument: &Argument, most: usize, work: &mut Work) -> Option<usize> {
        let (mut size, mut lemmas, mut stack) = (0, Vec::new(), Vec::with_capacity(32));
        for &(trace, goal) in &argument.goals {
            let trace = &mut self.traces[trace];
            self.visit += 1;
            stack.push(goal);
            while let Some(node) = stack.pop() {
                if std::mem::replace(&mut self.visits[node as usize], self.visit) == self.visit {
                    continue;
                }
                size += 1;
                if let Ground::Lemma(round) = trace.net.node(node).ground {
                    let lemma = trace.prove(node, round, &self.tracer.graph, work)?;
                    // Two cases often use the same chain. Its conclusion and size tell it well enough.
                    if !lemmas.contains(&(lemma.argument.conclusion, lemma.size)) {
                        lemmas.push((lemma.argument.conclusion, lemma.size));
                        size += lemma.size;
                    }
                }
                if size > most || !work.spend(2) {
                    return None;
                }
                stack.extend(trace.net.causes_of(node));
            }
        }
        Some(size)
    }

    /// The choices that had to be as narrow as they are, for an argument that has been measured.
    pub(super) fn premises(&self, argument: &Argument) -> Vec<u32> {
        let mut premises = Vec::with_capacity(16);
        if let Form::Choice(choice) = argument.form {
            premises.push(choice);
        }
        for &(trace, goal) in &argument.goals {
            for node in self.net(trace).proof(&[goal]) {
                match self.net(trace).node(node).ground {
                    Ground::LastOption(choice) => premises.push(choice),
                    Ground::Pattern(_, choices) => premises.extend(choices),
                    _ => {
                        premises.extend(self.lemma(trace, node).iter().flat_map(|(_, lemma)| &lemma.premises))
                    }
                }
            }
        }
        premises.sort_unstable();
        premises.dedup();
        premises
    }
}

impl Trace {
    /// Finds the chain behind a lemma, and so the node's causes. It fails only if the work runs out.
    fn prove(&mut self, node: u32, round: u32, graph: &Graph, work: &mut Work) -> Option<&Lemma> {
        if let Some(known) = self.lemmas.iter().position(|lemma| lemma.node == node) {
            return Some(&self.lemmas[known]);
        }
        let (net, round) = (&mut self.net, &mut self.rounds[round as usize]);
        let (argument, size) = round.smallest_against(net.node(node).fact.mark(), work)?;
        let premises = round.prover.as_ref()?.premises(&argument);
        let start = net.causes.len() as u32;
        for &choice in &premises {
            for &gone in
                graph.options(choice).iter().filter(|mark| !round.graph.options(choice).contains(mark))
            {
                net.causes.push(net.find(Fact::new(gone, false))?);
            }
        }
        net.nodes[node as usize].causes = start..net.causes.len() as u32;
        self.lemmas.push(Lemma { node, argument, size, premises });
        self.lemmas.last()
    }
}

impl Round {
    /// Searches what `tracer` has left open, and gives the marks that can go, if there are any.
    fn search(tracer: &Tracer, help: Help, work: &mut Work) -> Option<(Self, Vec<u32>)> {
        let (links, inner) = match help {
            Help::None | Help::Patterns => return None,
            Help::Chains | Help::ForcingChains => (Links::PLAIN, Help::None),
            Help::Dynamic(&inner) => (Links::DYNAMIC, inner),
        };
        let graph = Rc::new(tracer.graph.narrowed(|mark| tracer.is_open(mark)));
        let has_cases =
            |refuted: &[u32]| links.is_dynamic || help == Help::ForcingChains && refuted.is_empty();
        let (reach, prover) = if inner == Help::None {
            (flood(&graph, links.is_dynamic, has_cases, work), None)
        } else {
            let mut prover = Prover::new(graph.clone(), links, inner);
            (trace_all(&mut prover, work)?, Some(prover))
        };
        let mut marks = reach.refuted.clone();
        if has_cases(&reach.refuted) {
            marks.extend(reach.agreed(&graph));
        }
        (!marks.is_empty()).then_some((Self { graph, links, help: inner, reach, prover }, marks))
    }

    fn smallest_against(&mut self, mark: u32, work: &mut Work) -> Option<(Argument, usize)> {
        let (graph, reach) = (&self.graph, &self.reach);
        let prover = self.prover.get_or_insert_with(|| Prover::new(graph.clone(), self.links, self.help));
        let mut best: Option<(Argument, usize)> = None;
        let mut offer = |prover: &mut Prover, argument: Option<Argument>, work: &mut Work| {
            let most = best.as_ref().map_or(usize::MAX, |(_, size)| size - 1);
            if let Some(argument) = argument
                && let Some(size) = prover.size(&argument, most, work)
            {
                best = Some((argument, size));
            }
        };
        if reach.refuted.contains(&mark) {
            let trace = prover.follow(Fact::new(mark, true), usize::MAX, work)?;
            offer(prover, prover.contradiction(trace), work);
        }
        let has_cases = self.links.is_dynamic || reach.refuted.is_empty();
        for choice in graph.choices().filter(|_| has_cases) {
            let options = graph.options(choice);
            if !options.is_empty()
                && options.iter().all(|&case| reach.excluded.has(case as usize, mark as usize))
            {
                let traces =
                    options.iter().map(|&case| prover.follow(Fact::new(case, true), usize::MAX, work));
                let traces: Vec<usize> = traces.collect::<Option<_>>()?;
                offer(prover, prover.agreement(Fact::new(mark, false), Form::Choice(choice), &traces), work);
            }
        }
        best
    }
}

/// What a flood would find, for chains with help, which a flood cannot follow.
fn trace_all(prover: &mut Prover, work: &mut Work) -> Option<Reach> {
    let graph = prover.tracer.graph.clone();
    let mut reach = Reach::new(&graph);
    for &mark in &graph.open {
        let trace = prover.follow(Fact::new(mark, true), usize::MAX, work)?;
        let net = prover.net(trace);
        reach.refuted.extend(net.clash.map(|_| mark));
        for node in net.nodes.iter().filter(|node| !node.fact.holds()) {
            reach.excluded.insert(mark as usize, node.fact.mark() as usize);
        }
    }
    Some(reach)
}
