//! Follows an assumption breadth first, so that each fact is reached by a short path.

use std::rc::Rc;

use super::graph::{Fact, Graph};
use super::net::{Ground, Net, Node};
use crate::work::Work;

const UNKNOWN: u32 = u32::MAX;

/// Which inferences a chain may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Links {
    /// A cell takes its last value.
    pub(super) in_cells: bool,
    /// A value takes its last place in a house.
    pub(super) in_houses: bool,
    /// What has been ruled out stays so for later links, and any contradiction ends the search.
    /// Otherwise it ends early only if it rules out the mark that it assumed.
    pub(super) is_dynamic: bool,
}

impl Links {
    pub(super) const PLAIN: Self = Self { in_cells: true, in_houses: true, is_dynamic: false };
    pub(super) const DYNAMIC: Self = Self { is_dynamic: true, ..Self::PLAIN };
}

/// The options that a choice has left.
#[derive(Clone, Copy)]
pub(super) struct Left {
    pub(super) count: u32,
    /// Their numbers, XORed together. With one left, that is its number.
    pub(super) mixed: u32,
}

impl Left {
    #[inline]
    pub(super) fn without(self, mark: u32) -> Self {
        Self { count: self.count - 1, mixed: self.mixed ^ mark }
    }
}

pub(super) struct Tracer {
    pub(super) graph: Rc<Graph>,
    pub(super) links: Links,
    pub(super) net: Net,
    /// The node of each fact in `net`.
    node_of: Vec<u32>,
    left: Vec<Left>,
    /// The first node whose consequences have not been drawn.
    next: usize,
}

impl Tracer {
    pub(super) fn new(graph: Rc<Graph>, links: Links) -> Self {
        let left = graph.choices().map(|choice| graph.options(choice)).map(|options| Left {
            count: options.len() as u32,
            mixed: options.iter().fold(0, |mixed, mark| mixed ^ mark),
        });
        let (left, node_of) = (left.collect(), vec![UNKNOWN; 2 * graph.mark_count()]);
        Self { graph, links, net: Net::default(), node_of, left, next: 0 }
    }

    #[inline]
    pub(super) fn node_of(&self, fact: Fact) -> Option<u32> {
        Some(self.node_of[fact.index()]).filter(|&node| node != UNKNOWN)
    }

    #[inline]
    pub(super) fn left(&self, choice: u32) -> Left {
        self.left[choice as usize]
    }

    /// Whether nothing is known of the mark.
    #[inline]
    pub(super) fn is_open(&self, mark: u32) -> bool {
        self.node_of[Fact::new(mark, true).index()] & self.node_of[Fact::new(mark, false).index()] == UNKNOWN
    }

    /// Forgets the last assumption, and starts from this one.
    pub(super) fn assume(&mut self, assumption: Fact) {
        self.net.nodes.iter().for_each(|node| self.node_of[node.fact.index()] = UNKNOWN);
        let applied = if self.links.is_dynamic { &self.net.nodes[..self.next] } else { &[] };
        for mark in applied.iter().filter(|node| !node.fact.holds()).map(|node| node.fact.mark()) {
            for &choice in self.graph.choices_of(mark) {
                let left = &mut self.left[choice as usize];
                *left = Left { count: left.count + 1, mixed: left.mixed ^ mark };
            }
        }
        self.net.nodes.clear();
        self.net.causes.clear();
        (self.net.clash, self.next) = (None, 0);
        self.add(Node { fact: assumption, ground: Ground::Assumed, depth: 1, causes: 0..0 });
        if assumption.holds() {
            self.exclude_rivals(&self.graph.clone(), assumption.mark(), 1);
        }
    }

    /// Draws what follows by paths of about `depth` facts at most. Says whether there may be more to find.
    pub(super) fn propagate(&mut self, depth: usize, work: &mut Work) -> bool {
        let (graph, start) = (self.graph.clone(), self.next);
        while self.net.clash.is_none()
            && let Some(node) = self.net.nodes.get(self.next)
        {
            let (fact, is_near) = (node.fact, (node.depth as usize) < depth);
            self.next += 1;
            if !fact.holds() && (is_near || self.links.is_dynamic) {
                self.fill_gaps(&graph, fact.mark(), is_near);
            }
        }
        work.spend(6 * (self.next - start) + 1) && self.net.clash.is_none()
    }

    /// Notes a fact that holds because `choices` have lost options, unless it is known.
    #[inline]
    pub(super) fn conclude(&mut self, fact: Fact, ground: Ground, choices: &[u32]) -> bool {
        if self.node_of[fact.index()] != UNKNOWN || self.net.clash.is_some() {
            return false;
        }
        let (start, mut depth) = (self.net.causes.len() as u32, 1);
        for &choice in choices {
            for &mark in self.graph.options(choice) {
                let cause = self.node_of[Fact::new(mark, false).index()];
                if (cause as usize) < self.next && mark != fact.mark() {
                    depth = depth.max(self.net.node(cause).depth);
                    self.net.causes.push(cause);
                }
            }
        }
        self.add(Node { fact, ground, depth: depth + 1, causes: start..self.net.causes.len() as u32 });
        true
    }

    #[inline]
    fn fill_gaps(&mut self, graph: &Graph, mark: u32, may_conclude: bool) {
        for (index, &choice) in graph.choices_of(mark).iter().enumerate() {
            let left = self.left[choice as usize].without(mark);
            if self.links.is_dynamic {
                self.left[choice as usize] = left;
            }
            if left.count == 1
                && may_conclude
                && if index == 0 { self.links.in_cells } else { self.links.in_houses }
                && self.conclude(Fact::new(left.mixed, true), Ground::LastOption(choice), &[choice])
            {
                self.exclude_rivals(graph, left.mixed, self.net.nodes[self.net.nodes.len() - 1].depth);
            }
        }
    }

    /// Follows up the newest node, which says that `mark` is true.
    fn exclude_rivals(&mut self, graph: &Graph, mark: u32, depth: u32) {
        let ground = Ground::Excluded(self.net.nodes.len() as u32 - 1);
        let skipped = usize::from(!(self.links.in_cells && self.links.in_houses));
        let mut exclude = |rivals: &[u32]| {
            for &rival in rivals {
                let fact = Fact::new(rival, false);
                if (rival != mark) & (self.node_of[fact.index()] == UNKNOWN) && self.net.clash.is_none() {
                    self.add(Node { fact, ground, depth: depth + 1, causes: 0..0 });
                }
            }
        };
        graph.choices_of(mark)[skipped..].iter().for_each(|&choice| exclude(graph.options(choice)));
        exclude(graph.extra_rivals(mark));
    }

    #[inline]
    fn add(&mut self, node: Node) {
        let (number, opposite) = (self.net.nodes.len() as u32, self.node_of[node.fact.negated().index()]);
        if opposite != UNKNOWN && (self.links.is_dynamic || opposite == 0 && !node.fact.holds()) {
            self.net.clash = Some([opposite, number]);
        }
        self.node_of[node.fact.index()] = number;
        self.net.nodes.push(node);
    }
}
