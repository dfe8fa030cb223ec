//! The `bts` solver.

use backtrack::{Problem, Search, Step};
use sudoku_core::{Candidates, Engine, Halt, Puzzle, Rules, Run};

use crate::arcs::{Arcs, WipeOut, revise};
use crate::domains::Domains;
use crate::watch::{Action, Tally, Watched};

/// The `bts` solver: [AC-3](crate::Ac3), then backtracking search.
///
/// It takes the cell with the minimum remaining values, the first of equals, and tries them in
/// ascending order with forward checking. `stats.nodes` is the assignments tried plus one, and
/// `stats.revisions` counts the arcs that AC-3 revised.
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct Bts {
    maintains_arcs: bool,
}

impl Bts {
    /// The solver, with forward checking.
    pub const fn new() -> Self {
        Self { maintains_arcs: false }
    }

    /// Whether to maintain arc consistency at each node, in place of forward checking.
    pub const fn with_arc_consistency(self, maintains_arcs: bool) -> Self {
        Self { maintains_arcs }
    }
}

impl Engine for Bts {
    const NAME: &str = "bts";
    const PRESOLVES: bool = false;

    fn search(&self, puzzle: &Puzzle, run: &mut Run) -> Result<(), Halt> {
        self.explore(puzzle, Tally::default(), run)
    }
}

impl Engine for Watched<'_, Bts> {
    const NAME: &'static str = Bts::NAME;
    const PRESOLVES: bool = false;

    fn search(&self, puzzle: &Puzzle, run: &mut Run) -> Result<(), Halt> {
        self.solver.explore(puzzle, self.tally(), run)
    }
}

impl Bts {
    fn explore(&self, puzzle: &Puzzle, mut tally: Tally, run: &mut Run) -> Result<(), Halt> {
        let (mut domains, mut arcs) = (Domains::new(puzzle), Arcs::new(puzzle.rules()));
        run.stats_mut().nodes = Some(1);
        if !arcs.establish(&mut domains, &mut tally, run)? {
            return Ok(());
        }
        let is_assigned = (0..puzzle.rules().cell_count()).map(|cell| domains[cell].len() == 1).collect();
        let mut search = Search::new(Assignment {
            rules: puzzle.rules(),
            maintains_arcs: self.maintains_arcs,
            domains,
            arcs,
            tally,
            is_assigned,
            marks: Vec::new(),
            is_wiped_out: false,
        });
        loop {
            let step = search.step();
            let Assignment { domains, tally, .. } = search.problem();
            run.stats_mut().nodes = Some(tally.placements + 1);
            run.stats_mut().revisions = Some(tally.revisions);
            if matches!(step, Step::Solved | Step::Exhausted) {
                tally.tell(Action::Stepped(step), domains);
            }
            match step {
                Step::Solved => run.found(domains.values().unwrap_or_default())?,
                Step::Exhausted => return Ok(()),
                _ => run.poll()?,
            }
        }
    }
}

/// A partial assignment, and the domains that inference has left.
struct Assignment<'a> {
    rules: &'a Rules,
    maintains_arcs: bool,
    domains: Domains,
    arcs: Arcs,
    tally: Tally<'a>,
    is_assigned: Vec<bool>,
    /// For each assignment that stands, where its changes to the domains begin.
    marks: Vec<usize>,
    is_wiped_out: bool,
}

impl Assignment<'_> {
    /// Takes the value of `cell` from its peers, and looks no further.
    fn forward_check(&mut self, cell: usize) -> Result<(), WipeOut> {
        for &peer in self.rules.peers(cell) {
            let Some(removal) = revise(&mut self.domains, peer, cell) else { continue };
            self.tally.tell(Action::Pruned(removal), &self.domains);
            if self.domains[peer].is_empty() {
                return Err(WipeOut);
            }
        }
        Ok(())
    }
}

impl Problem for Assignment<'_> {
    type Part = usize;
    type Choice = u8;

    fn is_solved(&self) -> bool {
        !self.is_wiped_out && !self.is_assigned.contains(&false)
    }

    fn is_dead_end(&self) -> bool {
        self.is_wiped_out
    }

    /// Minimum remaining values.
    fn next_part(&self) -> Option<usize> {
        let unassigned = (0..self.is_assigned.len()).filter(|&cell| !self.is_assigned[cell]);
        unassigned.min_by_key(|&cell| self.domains[cell].len())
    }

    fn choices(&self, cell: usize) -> Vec<u8> {
        self.domains[cell].iter().collect()
    }

    fn make(&mut self, cell: usize, value: u8) {
        self.marks.push(self.domains.mark());
        self.is_assigned[cell] = true;
        self.domains.remove(cell, self.domains[cell] - Candidates::single(value));
        self.tally.placements += 1;
        self.tally.depth += 1;
        self.tally.tell(Action::Stepped(Step::Chose(cell, value)), &self.domains);
        let inference = match self.maintains_arcs {
            true => self.arcs.maintain(&mut self.domains, &mut self.tally, cell),
            false => self.forward_check(cell),
        };
        self.is_wiped_out = inference.is_err();
    }

    fn undo(&mut self, cell: usize, value: u8) {
        self.domains.restore(self.marks.pop().expect("an assignment stands"));
        self.is_assigned[cell] = false;
        self.is_wiped_out = false;
        self.tally.depth -= 1;
        self.tally.tell(Action::Stepped(Step::Undid(cell, value)), &self.domains);
    }
}
