//! The small patterns that a dynamic chain may use once its singles run out.
//!
//! The position that the chain starts from has none, so each must use a choice that the chain has narrowed.

use super::graph::{Fact, Graph};
use super::net::Ground;
use super::tracer::Tracer;
use crate::Technique;
use crate::board::Choice;
use crate::work::Work;

/// Uses every pattern of the simplest kind that there is. Says whether that ruled out anything.
pub(super) fn apply(tracer: &mut Tracer, work: &mut Work) -> bool {
    let graph = tracer.graph.clone();
    let count = |choice| tracer.left(choice).count as usize;
    let narrowed: Vec<u32> =
        graph.choices().filter(|&choice| (2..graph.options(choice).len()).contains(&count(choice))).collect();
    work.spend(graph.choices().len() + 20 * narrowed.len());
    let mut found = Vec::new();
    narrowed.iter().for_each(|&choice| find_lock(tracer, &graph, choice, &mut found));
    if found.is_empty() {
        let pairs = narrowed.iter().filter(|&&choice| count(choice) == 2);
        pairs.for_each(|&choice| find_pairs(tracer, &graph, choice, &mut found));
    }
    for &(mark, technique, choices) in &found {
        tracer.conclude(Fact::new(mark, false), Ground::Pattern(technique, choices), &choices);
    }
    !found.is_empty()
}

/// A mark to remove, by a technique on some choices.
type Removal = (u32, Technique, [u32; 2]);

fn open_options(tracer: &Tracer, choice: u32) -> impl Iterator<Item = u32> + Clone {
    tracer.graph.options(choice).iter().copied().filter(|&mark| tracer.is_open(mark))
}

/// Pointing and claiming: every option of `base` is one of another choice too.
fn find_lock(tracer: &Tracer, graph: &Graph, base: u32, found: &mut Vec<Removal>) {
    let Choice::House(..) = graph.choice(base) else { return };
    let mut rest = open_options(tracer, base);
    let Some(first) = rest.next() else { return };
    for &cover in &graph.choices_of(first)[1..] {
        if tracer.left(cover).count > tracer.left(base).count
            && rest.clone().all(|mark| graph.choices_of(mark).contains(&cover))
        {
            // Boxes are numbered before lines.
            let technique = if base < cover { Technique::Pointing } else { Technique::Claiming };
            let outside = open_options(tracer, cover).filter(|&mark| !graph.choices_of(mark).contains(&base));
            found.extend(outside.map(|mark| (mark, technique, [base, base])));
        }
    }
}

/// Naked pairs, hidden pairs and X-Wings are one shape: of the choices `a or b` and `x or y`, `a` and `x`
/// are options of a third and `b` and `y` of a fourth, which leaves those no other.
fn find_pairs(tracer: &Tracer, graph: &Graph, base: u32, found: &mut Vec<Removal>) {
    let Some(a) = open_options(tracer, base).next() else { return };
    let b = tracer.left(base).without(a).mixed;
    for &third in graph.choices_of(a).iter().filter(|&&third| third != base) {
        for x in open_options(tracer, third).filter(|&x| x != a && x != b) {
            let (cell, houses) = graph.choices_of(x).split_at(1);
            for &partner in if graph.is_cell(base) { cell } else { houses } {
                let left = tracer.left(partner).without(x);
                let y = left.mixed;
                if left.count != 1 || y == a || y == b {
                    continue;
                }
                for &fourth in
                    graph.choices_of(b).iter().filter(|fourth| graph.choices_of(y).contains(fourth))
                {
                    let technique = match (graph.is_cell(base), graph.is_cell(third)) {
                        (true, _) => Technique::NakedPair,
                        (_, true) => Technique::HiddenPair,
                        _ => Technique::XWing,
                    };
                    let others = open_options(tracer, third).chain(open_options(tracer, fourth));
                    let others = others.filter(|mark| ![a, b, x, y].contains(mark));
                    found.extend(others.map(|mark| (mark, technique, [base, partner])));
                }
            }
        }
    }
}
