//! Groups of places for one value, which chains and almost locked sets link to each other.

use std::collections::HashMap;

use sudoku_core::{Candidates, Placement};

use crate::bits;
use crate::board::Board;
use crate::link;
use crate::techniques::combinations::Combinations;
use crate::work::{SMALL_SIDE, Work};

/// It is true if one of its cells holds its value.
pub(super) struct Group {
    pub(super) value: u8,
    pub(super) cells: Vec<usize>,
    members: Vec<u64>,
    /// The cells that lose the value if the group is true.
    sight: Vec<u64>,
}

impl Group {
    pub(super) fn marks(&self) -> Vec<Placement> {
        link::group(self.cells.iter().copied(), self.value)
    }

    /// Whether the two cannot both be true.
    pub(super) fn excludes(&self, other: &Self) -> bool {
        match self.value == other.value {
            true => bits::is_subset(&other.members, &self.sight),
            false => self.cells.len() == 1 && self.cells == other.cells,
        }
    }

    /// Whether [`victims`](Self::victims) has any.
    pub(super) fn has_victims(&self, other: &Self, board: &Board) -> bool {
        match self.value == other.value {
            true => bits::meet(&self.sight, &other.sight),
            false if self.excludes(other) => board.candidates(self.cells[0]).len() > 2,
            false => self.lone_victim(other).or(other.lone_victim(self)).is_some(),
        }
    }

    /// The marks that go if either group is true.
    pub(super) fn victims(&self, other: &Self, board: &Board) -> Vec<Placement> {
        if self.value == other.value {
            let mut cells = self.sight.clone();
            bits::intersect(&mut cells, &other.sight);
            bits::members(&cells).map(|cell| Placement { cell, value: self.value }).collect()
        } else if self.excludes(other) {
            let others = board.candidates(self.cells[0]) - [self.value, other.value].into_iter().collect();
            board.marks_in(self.cells[0], others).collect()
        } else {
            self.lone_victim(other).into_iter().chain(other.lone_victim(self)).collect()
        }
    }

    /// The other's value in this group's only cell, if the other sees it.
    fn lone_victim(&self, other: &Self) -> Option<Placement> {
        let [cell] = self.cells[..] else { return None };
        bits::has(&other.sight, cell).then_some(Placement { cell, value: other.value })
    }
}

/// An almost locked set: cells of one house with one value more than they have cells. It can lack one
/// of its values, but not two.
pub(super) struct Set {
    pub(super) cells: Vec<usize>,
    pub(super) values: Candidates,
    /// The group of each value, in order.
    pub(super) groups: Vec<usize>,
}

impl Set {
    pub(super) fn group(&self, value: u8) -> usize {
        self.groups[(self.values & Candidates::all(usize::from(value) - 1)).len()]
    }
}

/// Each group once, by number.
pub(super) struct Groups<'a> {
    board: &'a Board,
    pub(super) all: Vec<Group>,
    numbers: HashMap<(u8, Vec<usize>), usize>,
}

impl<'a> Groups<'a> {
    pub(super) fn new(board: &'a Board) -> Self {
        Self { board, all: Vec::new(), numbers: HashMap::new() }
    }

    /// The work that a group costs. It is set high, since it also bounds the memory.
    pub(super) fn cost(&self) -> usize {
        self.board.cells().len() / 4
    }

    pub(super) fn number(&mut self, value: u8, cells: impl Iterator<Item = usize>) -> usize {
        *self.numbers.entry((value, cells.collect())).or_insert_with_key(|(_, cells)| {
            let count = self.board.cells().len();
            let sight = self.board.seen_by_all(cells.iter().copied(), value).map(|mark| mark.cell);
            let (members, sight) = (bits::set_of(cells.iter().copied(), count), bits::set_of(sight, count));
            self.all.push(Group { value, cells: cells.clone(), members, sight });
            self.all.len() - 1
        })
    }

    /// The almost locked sets, smallest first. Large grids have too many of the large ones.
    pub(super) fn sets(&mut self, work: &mut Work) -> Vec<Set> {
        let (board, mut sets) = (self.board, Vec::new());
        for count in 1..if board.side() <= SMALL_SIDE { board.side() } else { 5 } {
            for house in board.houses() {
                Combinations { count, union: count + 1 }.find(
                    board.contents(house),
                    work,
                    |slots, values, work| {
                        let cells = board.cells_at(house, slots);
                        if board.shared_houses(cells.clone()).next() == Some(house)
                            && work.spend(values.len() * self.cost())
                        {
                            let holders = |value| board.cells_at(house, slots & board.places(house, value));
                            let groups =
                                values.iter().map(|value| self.number(value, holders(value))).collect();
                            sets.push(Set { cells: cells.collect(), values, groups });
                        }
                        None::<()>
                    },
                );
            }
        }
        sets
    }
}
