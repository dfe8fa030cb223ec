//! Chains in words.

use super::graph::{Fact, Graph};
use super::net::{Ground, Net};
use super::prover::{Argument, Form, Prover};
use crate::board::Choice;
use crate::sentence::Part::{self, AnyCell, AnyValue, House};
use crate::sentence::sentence;

/// The whole of an argument that has been measured. A nested one stands in square brackets.
pub(super) fn argument(prover: &Prover, argued: &Argument) -> Vec<Part> {
    let graph = prover.graph();
    let case = |trace: usize, goals: &[u32]| {
        let nested = |node| prover.lemma(trace, node).map(|(inner, lemma)| argument(inner, &lemma.argument));
        chain(graph, prover.net(trace), goals, nested)
    };
    let mut parts = match argued.form {
        Form::Contradiction => {
            let (trace, goal) = argued.goals[0];
            let goals: Vec<u32> = argued.goals.iter().map(|&(_, goal)| goal).collect();
            let clash = graph.placement(prover.net(trace).node(goal).fact.mark());
            let but = sentence![". But ", clash.cell, " cannot both be ", clash.value, " and not be."];
            return [case(trace, &goals), but].concat();
        }
        Form::Choice(choice) => {
            let options = graph.options(choice).iter().map(|&mark| graph.placement(mark));
            match graph.choice(choice) {
                Choice::Cell(cell) => {
                    sentence![cell, " is ", AnyValue(options.map(|mark| mark.value).collect()), "."]
                }
                Choice::House(house, value) => {
                    sentence![
                        "In ",
                        House(house),
                        ", ",
                        value,
                        " is in ",
                        AnyCell(options.map(|mark| mark.cell).collect()),
                        "."
                    ]
                }
            }
        }
        Form::Either(mark) => {
            [sentence!["Either "], fact(graph, Fact::new(mark, true)), sentence![" or it is not."]].concat()
        }
    };
    for &(trace, goal) in &argued.goals {
        parts.extend([sentence![" "], case(trace, &[goal]), sentence!["."]].concat());
    }
    parts
}

/// `If ..., then ...`, without a full stop. Candidates that a placed value plainly rules out go unsaid.
pub(super) fn chain(
    graph: &Graph,
    net: &Net,
    goals: &[u32],
    nested: impl Fn(u32) -> Option<Vec<Part>>,
) -> Vec<Part> {
    let proof = net.proof(goals);
    let is_said =
        |node: &&u32| !matches!(net.node(**node).ground, Ground::Excluded(_)) || goals.contains(node);
    let mut parts = Vec::new();
    for (index, &node) in proof.iter().filter(is_said).enumerate() {
        parts.push(["If ", ", then ", ", "][index.min(2)].into());
        parts.extend(fact(graph, net.node(node).fact));
        parts.extend(match net.node(node).ground {
            Ground::Assumed | Ground::Excluded(_) => Vec::new(),
            Ground::LastOption(choice) => match graph.choice(choice) {
                Choice::Cell(_) => sentence![" (last value)"],
                Choice::House(house, _) => sentence![" (last place in ", House(house), ")"],
            },
            Ground::Pattern(technique, _) => sentence![" (", technique.name(), ")"],
            Ground::Lemma(_) => [sentence![" ["], nested(node).unwrap_or_default(), sentence!["]"]].concat(),
        });
    }
    if proof.len() == 1 {
        parts.push(", that is the conclusion itself".into());
    }
    parts
}

pub(super) fn fact(graph: &Graph, fact: Fact) -> Vec<Part> {
    let mark = graph.placement(fact.mark());
    sentence![mark.cell, if fact.holds() { " is " } else { " is not " }, mark.value]
}
