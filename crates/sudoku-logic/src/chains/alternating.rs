//! Alternating inference chains: if the first candidate is false the last is true, so whatever
//! conflicts with both can go.

use super::graph::{Fact, Graph};
use super::net::{Ground, Net};
use super::query::Query;
use super::tracer::{Links, Tracer};
use super::wording;
use crate::board::Choice;
use crate::sentence::sentence;
use crate::work::Work;
use crate::{Rating, Step, Technique};

/// A kind of chain, with its technique and lowest rating if it closes a loop, and if it does not.
struct Kind {
    links: Links,
    closed: (Technique, Rating),
    open: Option<(Technique, Rating)>,
}

const CYCLE: (Technique, Rating) = (Technique::Cycle, Technique::Cycle.rating());
const MIXED: (Technique, Rating) = (Technique::AlternatingChain, Technique::AlternatingChain.rating());

const SHORT: usize = 8;

const ON_ONE_VALUE: Kind = Kind {
    links: Links { in_cells: false, ..Links::PLAIN },
    closed: CYCLE,
    // Shorter ones are patterns.
    open: Some((Technique::XChain, Rating(66))),
};
const THROUGH_CELLS: Kind =
    Kind { links: Links { in_houses: false, ..Links::PLAIN }, closed: CYCLE, open: None };
const ANY: Kind = Kind { links: Links::PLAIN, closed: MIXED, open: Some(MIXED) };

struct Chain {
    technique: Technique,
    rating: Rating,
    length: usize,
    links: Links,
    first: u32,
    last: u32,
}

pub(crate) fn find(query: &Query, work: &mut Work) -> Option<Step> {
    let graph = query.graph();
    let mut tracer = Tracer::new(graph.clone(), Links::PLAIN);
    let mut search =
        Search { query, graph, best: None, facts: Vec::new(), rival_of: vec![u32::MAX; graph.mark_count()] };
    // One end of every chain is true, and it may as well be the first.
    let has_link = |mark| graph.choices_of(mark).iter().any(|&choice| graph.options(choice).len() == 2);
    let firsts: Vec<u32> = (graph.open.iter().copied())
        .filter(|&mark| query.may_be_false(Fact::new(mark, false)) && has_link(mark))
        .collect();
    work.spend(2 * graph.size());
    let mut run = |search: &mut Search, kind: &Kind, most: usize| {
        tracer.links = kind.links;
        for &first in &firsts {
            let longest = search.bar().map_or(most, |bar| kind.closed.1.longest_within(bar).min(most));
            if longest == 0 || !work.spend(1) {
                break;
            }
            tracer.assume(Fact::new(first, false));
            tracer.propagate(longest.saturating_add(2), work);
            search.harvest(&tracer.net, kind, work);
        }
    };
    // Short chains are common, and far quicker to find.
    for most in [SHORT, usize::MAX] {
        if search.best.as_ref().is_none_or(|best| best.rating > MIXED.1.lengthened(SHORT)) {
            run(&mut search, &ANY, most);
        }
    }
    // The special kinds are among those, and worth telling apart only if that can lower the rating.
    if query.allowance < Some(search.best.as_ref()?.rating) {
        run(&mut search, &ON_ONE_VALUE, usize::MAX);
        run(&mut search, &THROUGH_CELLS, usize::MAX);
    }
    let (best, bar) = (search.best.as_ref()?, search.bar()?);
    if query.allowance.is_some() {
        let facts = search.facts.iter().filter(|&&(_, rating)| rating <= bar).map(|&(fact, _)| fact);
        return query.step(best.technique, best.rating, &facts.collect::<Vec<_>>());
    }
    tracer.links = best.links;
    tracer.assume(Fact::new(best.first, false));
    tracer.propagate(best.length, work);
    step(query, best, &tracer.net, tracer.node_of(Fact::new(best.last, true))?)
}

struct Search<'a> {
    query: &'a Query<'a>,
    graph: &'a Graph,
    best: Option<Chain>,
    /// What all the chains so far show, each with its rating.
    facts: Vec<(Fact, Rating)>,
    /// For each mark, the latest first mark that it is a rival of.
    rival_of: Vec<u32>,
}

impl Search<'_> {
    /// The highest rating that is still wanted.
    fn bar(&self) -> Option<Rating> {
        self.best.as_ref().map(|best| best.rating.max(self.query.allowance.unwrap_or(best.rating)))
    }

    /// Takes the chains that start from the net's assumption.
    fn harvest(&mut self, net: &Net, kind: &Kind, work: &mut Work) {
        let (graph, first) = (self.graph, net.node(0).fact.mark());
        if net.nodes.len() < 4 {
            return;
        }
        graph.rivals(first).for_each(|rival| self.rival_of[rival as usize] = first);
        for node in net.nodes.iter().filter(|node| node.depth > 3) {
            // A chain shows itself by a rival of its first mark, which its last mark excludes or is.
            let (mark, depth) = (node.fact.mark(), node.depth as usize);
            if self.rival_of[mark as usize] != first {
                continue;
            }
            // The scale does not count the two ends of a loop.
            let (class, last, length, counted) = match node.ground {
                Ground::Excluded(last) => (kind.open, net.node(last).fact.mark(), depth - 1, depth - 1),
                _ => (Some(kind.closed), mark, depth, depth - 2),
            };
            let Some((technique, base)) = class else { continue };
            let (rating, known) = (base.lengthened(counted), self.facts.len());
            if last == first || self.bar().is_some_and(|bar| rating > bar) {
                continue;
            }
            if last != mark {
                self.facts.push((node.fact, rating));
            } else if graph.placement(last).cell != graph.placement(first).cell {
                // Each link of a loop has its turn as the closing one. The scale does not count a loop
                // that only clears its own cells.
                work.spend(4 * self.query.board.side());
                let victims = graph.rivals(last).filter(|&rival| self.rival_of[rival as usize] == first);
                self.facts.extend(victims.map(|victim| (Fact::new(victim, false), rating)));
            }
            let is_better =
                self.best.as_ref().is_none_or(|best| (rating, length) < (best.rating, best.length));
            if is_better && self.facts.len() > known {
                self.best = Some(Chain { technique, rating, length, links: kind.links, first, last });
            }
        }
    }
}

fn step(query: &Query, chain: &Chain, net: &Net, goal: u32) -> Option<Step> {
    let (graph, proof) = (query.graph(), net.proof(&[goal]));
    let marks: Vec<u32> = proof.iter().map(|&node| net.node(node).fact.mark()).collect();
    let victims = |a: u32, b: u32| {
        graph.rivals(a).filter(move |&rival| graph.are_rivals(rival, b)).map(|rival| Fact::new(rival, false))
    };
    let [first, last] = [chain.first, chain.last].map(|end| wording::fact(graph, Fact::new(end, true)));
    let mut reason =
        [wording::chain(graph, net, &[goal], |_| None), sentence![". So "], first, sentence![" or "], last]
            .concat();
    let mut facts: Vec<Fact> = victims(chain.first, chain.last).collect();
    if graph.are_rivals(chain.first, chain.last) {
        facts.extend(marks[1..].chunks_exact(2).flat_map(|link| victims(link[0], link[1])));
        reason.push(", and not both. That closes a loop, in which one end of every link is true.".into());
    } else {
        reason.push(", and either rules out what is removed.".into());
    }
    let premises = proof.iter().filter_map(|&node| match net.node(node).ground {
        Ground::LastOption(choice) => Some(graph.choice(choice)),
        _ => None,
    });
    let is_xy = chain.technique == Technique::AlternatingChain
        && premises.clone().all(|choice| matches!(choice, Choice::Cell(_)));
    let step = query.step(if is_xy { Technique::XyChain } else { chain.technique }, chain.rating, &facts)?;
    Some(
        step.because(marks.iter().map(|&mark| graph.placement(mark).cell), reason)
            .given(premises)
            .linked(net.links(graph, &proof)),
    )
}
