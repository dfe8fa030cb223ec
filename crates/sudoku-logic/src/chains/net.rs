//! What follows from one assumption, and how.

use std::ops::Range;

use super::graph::{Fact, Graph};
use crate::{Link, Technique};

/// The rule that gave a fact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ground {
    Assumed,
    /// The mark of this node is true, and a rival.
    Excluded(u32),
    /// It is the last option of this choice.
    LastOption(u32),
    /// A pattern on these choices.
    Pattern(Technique, [u32; 2]),
    /// A nested chain, from the search with this number. Its causes are noted once they are asked for.
    Lemma(u32),
}

#[derive(Clone)]
pub(super) struct Node {
    pub(super) fact: Fact,
    pub(super) ground: Ground,
    /// The facts on the longest known path from the assumption to here, both included.
    pub(super) depth: u32,
    /// Where its causes are in [`Net::causes`], unless its ground names the only one.
    pub(super) causes: Range<u32>,
}

/// The assumption comes first, and every node after its causes.
#[derive(Clone, Default)]
pub(super) struct Net {
    pub(super) nodes: Vec<Node>,
    pub(super) causes: Vec<u32>,
    /// Two nodes that contradict each other.
    pub(super) clash: Option<[u32; 2]>,
}

impl Net {
    #[inline]
    pub(super) fn node(&self, node: u32) -> &Node {
        &self.nodes[node as usize]
    }

    pub(super) fn find(&self, fact: Fact) -> Option<u32> {
        self.nodes.iter().position(|node| node.fact == fact).map(|node| node as u32)
    }

    #[inline]
    pub(super) fn causes_of(&self, node: u32) -> &[u32] {
        match self.node(node) {
            Node { ground: Ground::Excluded(cause), .. } => std::slice::from_ref(cause),
            Node { causes, .. } => &self.causes[causes.start as usize..causes.end as usize],
        }
    }

    /// The links that lead to `nodes`. Patterns and lemmas are not links.
    pub(super) fn links(&self, graph: &Graph, nodes: &[u32]) -> Vec<Link> {
        let marks =
            |nodes: &[u32]| nodes.iter().map(|&node| graph.placement(self.node(node).fact.mark())).collect();
        let link = |&node: &u32| match self.node(node).ground {
            Ground::Excluded(cause) => Some(Link::weak(marks(&[cause]), marks(&[node]))),
            Ground::LastOption(_) => Some(Link::strong(marks(self.causes_of(node)), marks(&[node]))),
            _ => None,
        };
        nodes.iter().filter_map(link).collect()
    }

    /// The nodes that `goals` rest on, themselves included, in order.
    pub(super) fn proof(&self, goals: &[u32]) -> Vec<u32> {
        let mut is_needed = vec![false; goals.iter().max().map_or(0, |&last| last as usize + 1)];
        goals.iter().for_each(|&goal| is_needed[goal as usize] = true);
        let mut proof = Vec::with_capacity(16);
        for node in (0..is_needed.len() as u32).rev() {
            if is_needed[node as usize] {
                self.causes_of(node).iter().for_each(|&cause| is_needed[cause as usize] = true);
                proof.push(node);
            }
        }
        proof.reverse();
        proof
    }
}
