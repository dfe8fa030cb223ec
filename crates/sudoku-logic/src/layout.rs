//! How the houses of a grid lie over its cells and over each other.

use std::sync::{Arc, OnceLock};

use sudoku_core::{Candidates, Rules};

use crate::bits::BitRows;
use crate::conditions::Conditions;
use crate::names::Names;

/// Some of a house's cells, each by its position in the house, from 1.
pub(crate) type Slots = Candidates;

/// Two or more cells that a house shares with another.
pub(crate) struct Crossing {
    pub(crate) other: usize,
    /// The cells, as slots of the first house.
    pub(crate) slots: Slots,
    /// The same cells, as slots of the other.
    pub(crate) other_slots: Slots,
}

pub(crate) struct Layout {
    pub(crate) rules: Rules,
    pub(crate) names: Names,
    pub(crate) conditions: Option<Conditions>,
    /// Each house of each cell, with the cell's slot in it.
    seats: Vec<(usize, Slots)>,
    first_seat: Vec<usize>,
    // Singles need neither of these.
    crossings: OnceLock<Vec<Vec<Crossing>>>,
    peers: OnceLock<BitRows>,
}

impl Layout {
    pub(crate) fn of(rules: &Rules) -> Arc<Self> {
        static CLASSIC: OnceLock<Arc<Layout>> = OnceLock::new();
        let build = || Arc::new(Self::new(Names::new(rules, |_| None), None));
        if *rules == Rules::classic() { CLASSIC.get_or_init(build).clone() } else { build() }
    }

    pub(crate) fn of_variant(conditions: Conditions) -> Arc<Self> {
        Arc::new(Self::new(conditions.names.clone(), Some(conditions)))
    }

    fn new(names: Names, conditions: Option<Conditions>) -> Self {
        let rules = names.rules().clone();
        let (mut seats, mut first_seat) = (Vec::with_capacity(rules.houses().len() * rules.side()), vec![0]);
        // Houses list their cells in ascending order, so a count of those seen gives the slot.
        let mut seated = vec![0; rules.houses().len()];
        for cell in 0..rules.cell_count() {
            for &house in rules.houses_of(cell) {
                seated[house] += 1;
                seats.push((house, Slots::single(seated[house])));
            }
            first_seat.push(seats.len());
        }
        Self {
            rules,
            names,
            conditions,
            seats,
            first_seat,
            crossings: OnceLock::new(),
            peers: OnceLock::new(),
        }
    }

    #[inline]
    pub(crate) fn seats(&self, cell: usize) -> &[(usize, Slots)] {
        &self.seats[self.first_seat[cell]..self.first_seat[cell + 1]]
    }

    #[inline]
    pub(crate) fn crossings(&self, house: usize) -> &[Crossing] {
        let all = || (0..self.rules.houses().len()).map(|house| self.find_crossings(house)).collect();
        &self.crossings.get_or_init(all)[house]
    }

    fn find_crossings(&self, house: usize) -> Vec<Crossing> {
        let mut shared = vec![(Slots::NONE, Slots::NONE); self.rules.houses().len()];
        for (slot, &cell) in (1..).zip(self.rules.houses()[house].cells()) {
            for &(other, other_slot) in self.seats(cell) {
                shared[other].0 |= Slots::single(slot);
                shared[other].1 |= other_slot;
            }
        }
        (shared.into_iter().enumerate())
            .filter(|&(other, (slots, _))| other != house && slots.len() > 1)
            .map(|(other, (slots, other_slots))| Crossing { other, slots, other_slots })
            .collect()
    }

    /// The cells that a clue makes differ from `cell`, though they share no house with it.
    #[inline]
    pub(crate) fn extra_peers(&self, cell: usize) -> &[usize] {
        self.conditions.as_ref().map_or(&[], |conditions| &conditions.extra_peers[cell])
    }

    /// For each cell, the others that must differ from it.
    #[inline]
    pub(crate) fn peers(&self) -> &BitRows {
        self.peers.get_or_init(|| {
            let mut peers = BitRows::new(self.rules.cell_count(), self.rules.cell_count());
            for cells in self.rules.houses().iter().map(|house| house.cells()) {
                for &cell in cells {
                    cells.iter().for_each(|&peer| peers.insert(cell, peer));
                    peers.remove(cell, cell);
                }
            }
            for cell in 0..self.rules.cell_count() {
                self.extra_peers(cell).iter().for_each(|&peer| peers.insert(cell, peer));
            }
            peers
        })
    }
}
