//! The state that the deductions work on.

use super::groups::Groups;
use super::worklist::Worklist;
use crate::{Candidates, HouseKind, Puzzle, Rules};

/// A [group](super::groups) that cannot be met.
pub(crate) struct Conflict {
    pub(crate) group: usize,
}

/// Candidate sets under change, with a trail to undo it.
pub(crate) struct Propagator<'a> {
    pub(super) rules: &'a Rules,
    pub(super) groups: Groups<'a>,
    /// Each candidate that was removed, as its cell and value.
    trail: Vec<(u16, u8)>,
    /// Groups that are down to one member.
    pub(super) for_singles: Vec<usize>,
    pub(super) for_locked_candidates: Worklist,
    pub(super) for_matching: Worklist,
    /// A group with more members than this cannot be locked.
    widest_overlap: u8,
    /// Whether changes queue their houses for matching. Without it propagation is weaker, but sound.
    pub(crate) uses_matching: bool,
    /// For each house, the place last matched to each value. Most of it still holds at the next visit.
    pub(super) matchings: Vec<u8>,
}

impl<'a> Propagator<'a> {
    pub(crate) fn new(puzzle: &'a Puzzle) -> Self {
        let rules = puzzle.rules();
        let groups = Groups::new(rules, without_givens(puzzle));
        let (sizes, houses) = (groups.sizes(), rules.houses().len());
        let widest_overlap = widest_overlap(rules) as u8;
        let mut for_singles = Vec::with_capacity(sizes.len());
        for_singles.extend((0..sizes.len()).filter(|&group| sizes[group] <= 1));
        Self {
            rules,
            trail: Vec::with_capacity(sizes.len()),
            for_singles,
            for_locked_candidates: Worklist::new(sizes.len(), |group| {
                (2..=widest_overlap).contains(&sizes[group])
            }),
            for_matching: Worklist::new(houses, |_| true),
            widest_overlap,
            uses_matching: true,
            matchings: vec![0; houses * rules.side()],
            groups,
        }
    }

    #[inline]
    pub(crate) fn cells(&self) -> &[Candidates] {
        self.groups.cells()
    }

    pub(crate) fn groups(&self) -> &Groups<'a> {
        &self.groups
    }

    /// Takes `value` from `cell`, which must have it.
    #[inline]
    pub(crate) fn remove(&mut self, cell: usize, value: u8) -> Result<(), Conflict> {
        let mut result = Ok(());
        self.trail.push((cell as u16, value));
        self.groups.remove(cell, value, |group, size| match size {
            0 => result = Err(Conflict { group }),
            1 => self.for_singles.push(group),
            _ if size <= self.widest_overlap => self.for_locked_candidates.push(group),
            _ => {}
        });
        if self.uses_matching {
            self.rules.houses_of(cell).iter().for_each(|&house| self.for_matching.push(house));
        }
        result
    }

    /// A point to come back to. Take it at a fixed point, since `undo` forgets the queued work.
    pub(crate) fn mark(&self) -> usize {
        self.trail.len()
    }

    pub(crate) fn undo(&mut self, mark: usize) {
        for (cell, value) in self.trail.drain(mark..) {
            self.groups.restore(usize::from(cell), value);
        }
        self.for_singles.clear();
        self.for_locked_candidates.clear();
        self.for_matching.clear();
    }
}

/// The candidates, less the givens that each open cell sees. This is most of the work at the root,
/// and far cheaper a house at a time than a candidate at a time.
fn without_givens(puzzle: &Puzzle) -> Vec<Candidates> {
    let (before, mut after) = (puzzle.candidates(), puzzle.candidates().to_vec());
    for house in puzzle.rules().houses() {
        let givens: Candidates = house.cells().iter().filter_map(|&cell| before[cell].only()).collect();
        for &cell in house.cells().iter().filter(|&&cell| before[cell].only().is_none()) {
            after[cell] -= givens;
        }
    }
    after
}

/// No two houses share more cells than this.
fn widest_overlap(rules: &Rules) -> usize {
    match rules.houses().last() {
        Some(house) if house.kind() == HouseKind::Region => rules.side(),
        _ => rules.box_shape().map_or(1, |(rows, columns)| rows.max(columns)),
    }
}
