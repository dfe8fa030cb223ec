//! What a clue writes its primitives to.

use std::collections::BTreeSet;
use std::hash::Hash;
use std::sync::Arc;

use super::automaton::Automaton;
use super::constraint::{Constraint, Distinct, Sum, Table};
use crate::{Candidates, Puzzle, Request, Rules};

/// The rows of tables and the transitions of automata that one variant may take. A sandwich on a
/// 25×25 takes about a hundredth of this.
const MOST_WORK: usize = 20_000_000;

/// Work between two looks at the deadline.
const WORK_PER_POLL: usize = 1 << 14;

/// Collects primitives, and settles the odd cases so that no engine meets them: a cell named twice,
/// a constraint on one cell, and one that can never hold.
pub(crate) struct Lowering<'a> {
    rules: &'a Rules,
    request: &'a Request,
    pub(crate) candidates: Vec<Candidates>,
    /// Distinct cells that are as many as the values, and not yet a house.
    pub(crate) houses: BTreeSet<Vec<usize>>,
    pub(crate) constraints: Vec<Constraint>,
    work_left: usize,
}

impl<'a> Lowering<'a> {
    pub(crate) fn new(puzzle: &'a Puzzle, request: &'a Request) -> Self {
        Self {
            rules: puzzle.rules(),
            request,
            candidates: puzzle.candidates().to_vec(),
            houses: BTreeSet::new(),
            constraints: Vec::new(),
            work_left: MOST_WORK,
        }
    }

    pub(crate) fn rules(&self) -> &'a Rules {
        self.rules
    }

    /// Whether it ran out of room or of time. What it holds is then worthless.
    pub(crate) fn is_cut_short(&self) -> bool {
        self.work_left == 0
    }

    /// Counts some work, and says whether to do it.
    fn spend(&mut self, work: usize) -> bool {
        let left = self.work_left.saturating_sub(work);
        let polls = left / WORK_PER_POLL != self.work_left / WORK_PER_POLL;
        self.work_left = if polls && self.request.interrupted().is_some() { 0 } else { left };
        !self.is_cut_short()
    }

    pub(crate) fn share_a_house(&self, [a, b]: [usize; 2]) -> bool {
        self.rules.houses_of(a).iter().any(|house| self.rules.houses_of(b).contains(house))
    }

    /// There is no solution.
    pub(crate) fn contradiction(&mut self) {
        self.candidates[0] = Candidates::NONE;
    }

    pub(crate) fn restrict(&mut self, cell: usize, allows: impl Fn(u8) -> bool) {
        self.candidates[cell] = self.candidates[cell].iter().filter(|&value| allows(value)).collect();
    }

    /// The cells differ, though none from itself.
    pub(crate) fn distinct(&mut self, cells: &[usize]) {
        self.add_distinct(cells, None);
    }

    /// The cells differ, and together hold one of `sets`.
    pub(crate) fn distinct_from_sets(&mut self, cells: &[usize], sets: Vec<Candidates>) {
        self.add_distinct(cells, Some(sets));
    }

    fn add_distinct(&mut self, cells: &[usize], sets: Option<Vec<Candidates>>) {
        let cells = Vec::from_iter(BTreeSet::from_iter(cells.iter().copied()));
        if cells.len() > self.rules.side() || sets.as_ref().is_some_and(Vec::is_empty) {
            self.contradiction();
        } else if cells.len() == self.rules.side() {
            if !self.rules.houses().iter().any(|house| house.cells() == cells) {
                self.houses.insert(cells);
            }
        } else if cells.len() > 1 {
            self.constraints.push(Constraint::Distinct(Distinct { cells, sets }));
        } else if let ([cell], Some(sets)) = (&cells[..], sets) {
            self.restrict(*cell, |value| sets.contains(&Candidates::single(value)));
        }
    }

    /// Each cell times its weight makes `total`.
    pub(crate) fn sum(&mut self, terms: impl IntoIterator<Item = (usize, i32)>, total: i64) {
        // Half the range of an `i32` is far beyond any sum, and leaves an engine room to count in.
        let total = total.clamp((i32::MIN / 2).into(), (i32::MAX / 2).into()) as i32;
        let (sum, side) = (Sum::new(terms, total), self.rules.side() as i32);
        let bound = |pick: fn(i32, i32) -> i32| -> i32 {
            sum.terms.iter().map(|&(_, weight)| pick(weight, weight * side)).sum()
        };
        match sum.terms[..] {
            _ if !(bound(i32::min)..=bound(i32::max)).contains(&sum.total) => self.contradiction(),
            [] => {}
            [(cell, weight)] => self.restrict(cell, |value| i32::from(value) * weight == sum.total),
            _ => self.constraints.push(Constraint::Sum(sum)),
        }
    }

    /// The cells add up to `total`.
    pub(crate) fn total(&mut self, cells: &[usize], total: i64) {
        self.sum(cells.iter().map(|&cell| (cell, 1)), total);
    }

    /// All the groups have one total.
    pub(crate) fn equal_totals(&mut self, groups: &[impl AsRef<[usize]>]) {
        // The shortest group has the tightest bounds to pass on.
        let Some(shortest) = groups.iter().map(AsRef::as_ref).min_by_key(|group| group.len()) else { return };
        for group in groups {
            let (plus, minus) = (group.as_ref().iter(), shortest.iter());
            self.sum(plus.map(|&cell| (cell, 1)).chain(minus.map(|&cell| (cell, -1))), 0);
        }
    }

    /// Each pair of cells holds values that the relation `allows`.
    pub(crate) fn table(
        &mut self,
        pairs: impl IntoIterator<Item = [usize; 2]>,
        allows: impl Fn(u8, u8) -> bool,
    ) {
        let (side, all) = (self.rules.side(), Candidates::all(self.rules.side()));
        if !self.spend(side * side) {
            return;
        }
        let forwards = all.iter().map(|a| all.iter().filter(|&b| allows(a, b)).collect());
        let backwards = all.iter().map(|b| all.iter().filter(|&a| allows(a, b)).collect());
        let partners = Arc::new([forwards.collect(), backwards.collect()]);
        for cells in pairs {
            if !self.spend(2 * side) {
                return;
            } else if cells[0] == cells[1] {
                self.restrict(cells[0], |value| allows(value, value));
            } else {
                self.constraints.push(Constraint::Table(Table { cells, partners: Arc::clone(&partners) }));
            }
        }
    }

    /// A [table](Self::table) on each cell of a line with each of the next `reach`.
    pub(crate) fn along(&mut self, line: &[usize], reach: usize, allows: impl Fn(u8, u8) -> bool) {
        let from =
            |place: usize| line[place + 1..].iter().take(reach).map(move |&later| [line[place], later]);
        self.table((0..line.len()).flat_map(from), allows);
    }

    /// From `start`, `read` takes the cells in order to a state that it `accepts`. It gets the state,
    /// the place in the line and the value, and gives the next state if there is one.
    pub(crate) fn automaton<S: Clone + Eq + Hash>(
        &mut self,
        cells: Vec<usize>,
        start: S,
        read: impl Fn(&S, usize, u8) -> Option<S>,
        accepts: impl Fn(&S) -> bool,
    ) {
        let candidates = std::mem::take(&mut self.candidates);
        let counted = |state: &S, place, value| self.spend(1).then(|| read(state, place, value)).flatten();
        let automaton = Automaton::unroll(cells, &candidates, start, counted, accepts);
        self.candidates = candidates;
        match automaton {
            Some(automaton) => self.constraints.push(Constraint::Automaton(automaton)),
            None => self.contradiction(),
        }
    }
}
