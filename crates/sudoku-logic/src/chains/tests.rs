//! Nested chains run only when the solution is known, which spares them every true assumption.
//! Here they get no such help, so a faulty link shows as a false conclusion.

use std::rc::Rc;

use sudoku_core::{Prop, Puzzle, Request, Solver, Verdict};

use super::flood::flood;
use super::graph::{Fact, Graph};
use super::prover::{Help, Prover};
use super::tracer::Links;
use crate::bits;
use crate::board::Board;
use crate::work::Work;
use crate::{Steps, Technique};

/// By Arto Inkala, 2012.
const INKALA: &str = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

/// Positions on the way through the puzzle, and its solution.
fn positions(stride: usize) -> (Vec<Rc<Graph>>, Vec<u8>) {
    let (puzzle, request) = (INKALA.parse::<Puzzle>().unwrap(), Request::new());
    let verdict = Prop::new().check(&puzzle, &request).unwrap().answer;
    let Verdict::Unique(solution) = &verdict else { panic!("not unique") };
    // With givens taken out, there are more marks than one flood has lanes.
    let mut boards = vec![Board::new(&INKALA.replacen('8', ".", 2).parse().unwrap())];
    let mut board = Board::new(&puzzle);
    let mut chains = 0;
    for step in Steps::new(&puzzle, &request).with_verdict(&verdict) {
        // Chains are sought only where there are no singles.
        if step.rating() >= Technique::DynamicForcingChainsPlus.rating() {
            boards.extend((chains % stride == 0).then(|| board.clone()));
            chains += 1;
        }
        step.apply(&mut board);
    }
    (boards.iter().map(|board| Rc::new(Graph::new(board))).collect(), solution.values().to_vec())
}

fn work() -> Work {
    let mut work = Work::new(&Request::new(), 9);
    work.begin_search();
    work
}

#[test]
fn a_flood_finds_what_tracing_does() {
    let (graphs, _) = positions(10);
    assert!(graphs[0].mark_count() > 256);
    let mut refuted = 0;
    for (graph, links) in graphs.iter().flat_map(|graph| [(graph, Links::PLAIN), (graph, Links::DYNAMIC)]) {
        let reach = flood(graph, links.is_dynamic, |_| true, &mut work());
        let mut prover = Prover::new(graph.clone(), links, Help::None);
        for &mark in &graph.open {
            let trace = prover.follow(Fact::new(mark, true), usize::MAX, &mut work()).unwrap();
            let net = prover.net(trace);
            assert_eq!(net.clash.is_some(), reach.refuted.contains(&mark));
            let gone = net.nodes.iter().filter(|node| !node.fact.holds());
            let mut gone: Vec<usize> = gone.map(|node| node.fact.mark() as usize).collect();
            gone.sort_unstable();
            assert!(net.clash.is_some() || bits::members(reach.excluded.row(mark as usize)).eq(gone));
        }
        refuted += reach.refuted.len();
    }
    assert!(refuted > 0);
}

#[test]
fn only_truths_follow_from_a_truth() {
    let (graphs, solution) = positions(30);
    let inner = [&Help::None, &Help::Patterns, &Help::Chains].map(Help::Dynamic);
    let mut reached = Vec::new();
    for help in [Help::None, Help::Patterns, Help::Chains, Help::ForcingChains].into_iter().chain(inner) {
        let mut count = 0;
        for graph in &graphs[1..] {
            let is_true = |mark| solution[graph.placement(mark).cell] == graph.placement(mark).value;
            let mut prover = Prover::new(graph.clone(), Links::DYNAMIC, help);
            for &mark in graph.open.iter().filter(|&&mark| is_true(mark)).step_by(6) {
                let trace = prover.follow(Fact::new(mark, true), usize::MAX, &mut work()).unwrap();
                let nodes = &prover.net(trace).nodes;
                assert!(nodes.iter().all(|node| is_true(node.fact.mark()) == node.fact.holds()));
                count += nodes.len();
            }
        }
        reached.push(count);
    }
    // Each level must get further than the last, until all is solved.
    assert!(reached.is_sorted() && reached[..5].is_sorted_by(|a, b| a < b), "{reached:?}");
}
