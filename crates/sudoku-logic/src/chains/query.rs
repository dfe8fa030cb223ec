//! What a search is asked.

use std::cell::OnceCell;
use std::rc::Rc;

use sudoku_core::Grid;

use super::graph::{Fact, Graph};
use crate::board::Board;
use crate::{Rating, Step, Technique};

pub(crate) struct Query<'a> {
    pub(super) board: &'a Board,
    /// It only tells which assumptions are not worth following. No argument rests on it.
    solution: Option<&'a Grid>,
    /// If set, the effects of all chains up to this rating are wanted, or else of all the easiest,
    /// as one step with no reason. If not, the smallest chain is.
    pub(super) allowance: Option<Rating>,
    graph: OnceCell<Rc<Graph>>,
}

impl<'a> Query<'a> {
    pub(crate) fn new(board: &'a Board, solution: Option<&'a Grid>, allowance: Option<Rating>) -> Self {
        Self { board, solution, allowance, graph: OnceCell::new() }
    }

    pub(super) fn graph(&self) -> &Rc<Graph> {
        self.graph.get_or_init(|| Rc::new(Graph::new(self.board)))
    }

    /// Whether assuming `fact` might lead to a contradiction.
    pub(super) fn may_be_false(&self, fact: Fact) -> bool {
        let mark = self.graph().placement(fact.mark());
        self.solution.is_none_or(|grid| (grid.values()[mark.cell] == mark.value) != fact.holds())
    }

    /// A step that draws `facts`, without a reason. Among several, one that holds only clears its cell.
    pub(super) fn step(&self, technique: Technique, rating: Rating, facts: &[Fact]) -> Option<Step> {
        let graph = self.graph();
        let step = match facts {
            [fact] if fact.holds() => Step::placing(self.board, technique, graph.placement(fact.mark())),
            _ => {
                let removed = facts.iter().flat_map(|&fact| {
                    let cell = graph.options(graph.choices_of(fact.mark())[0]);
                    cell.iter().filter(move |&&mark| (mark == fact.mark()) != fact.holds())
                });
                Step::removing(self.board, technique, removed.map(|&mark| graph.placement(mark)))?
            }
        };
        Some(step.rated(rating))
    }
}
