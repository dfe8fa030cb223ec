//! Régin's filter: a cell keeps a value only if some way to fill the whole house gives it that value.
//!
//! Match each open cell of the house to a value of its own. Draw an arrow from each value to every
//! candidate of the cell that holds it. A cell can trade its value for another exactly when the two
//! lie on a cycle, so each cell keeps the strongly connected component of its value.

use super::propagator::{Conflict, Propagator};
use crate::Candidates;

/// With fewer open cells, a house has nothing that the singles miss.
const FEWEST_OPEN: usize = 4;

impl Propagator<'_> {
    /// Runs only after the singles, so no open cell has a solved cell's value as a candidate.
    pub(super) fn filter_by_matching(&mut self, house: usize) -> Result<(), Conflict> {
        let (cells, sizes) = (self.rules.houses()[house].cells(), self.groups.sizes());
        // A subset of k cells has at most k values each, and leaves the other values at most the
        // other cells. Most houses of a sparse grid have no groups so small.
        let (open, fewest_places) =
            open_and_smallest(sizes[self.groups.of_value(house, 1)..][..cells.len()].iter().copied());
        if open < FEWEST_OPEN
            || open_and_smallest(cells.iter().map(|&cell| sizes[cell])).1 + fewest_places > open
        {
            return Ok(());
        }

        let open = self.matching(house).complete()?;
        let mut rest = open;
        while let Some(value) = rest.first() {
            let component = self.matching(house).component(value, rest);
            if component == open {
                break;
            }
            for value in component {
                let cell = self.matching(house).holder(value);
                for other in self.cells()[cell] - component {
                    self.remove(cell, other)?;
                }
            }
            rest -= component;
        }
        Ok(())
    }

    fn matching(&mut self, house: usize) -> Matching<'_> {
        let side = self.rules.side();
        Matching {
            cells: self.groups.cells(),
            house: self.rules.houses()[house].cells(),
            places: &mut self.matchings[house * side..][..side],
        }
    }
}

/// How many of `sizes` are above 1, and the smallest of those.
fn open_and_smallest(sizes: impl Iterator<Item = u8>) -> (usize, usize) {
    // Wrapping sends the solved groups past all others, without a branch.
    let (open, least) = sizes.fold((0, u8::MAX), |(open, least), size| {
        (open + u8::from(size > 1), least.min(size.wrapping_sub(2)))
    });
    (usize::from(open), usize::from(least) + 2)
}

struct Matching<'a> {
    cells: &'a [Candidates],
    house: &'a [usize],
    /// For each value, the place in `house` of the cell matched to it, counted from 1.
    places: &'a mut [u8],
}

impl Matching<'_> {
    fn holder(&self, value: u8) -> usize {
        self.cell_at(self.places[usize::from(value) - 1])
    }

    fn cell_at(&self, place: u8) -> usize {
        self.house[usize::from(place) - 1]
    }

    /// Matches every open cell of the house, keeping the pairs that still hold, and returns their values.
    fn complete(&mut self) -> Result<Candidates, Conflict> {
        let (mut unmatched, mut open) = (Candidates::NONE, Candidates::NONE);
        for (place, &cell) in (1..).zip(self.house) {
            if self.cells[cell].only().is_none() {
                unmatched |= Candidates::single(place);
                open |= self.cells[cell];
            }
        }
        let mut free = open;
        for value in open {
            let place = self.places[usize::from(value) - 1];
            if unmatched.contains(place) && self.cells[self.cell_at(place)].contains(value) {
                unmatched -= Candidates::single(place);
                free -= Candidates::single(value);
            }
        }
        for place in unmatched {
            let used = self.augment(place, free, &mut Candidates::default());
            free -= Candidates::single(used.ok_or(Conflict { group: self.cell_at(place) })?);
        }
        Ok(open)
    }

    /// Finds `place` a value, moving other cells on if need be. Returns the free value that got used.
    fn augment(&mut self, place: u8, free: Candidates, tried: &mut Candidates) -> Option<u8> {
        let candidates = self.cells[self.cell_at(place)];
        if let Some(value) = (candidates & free).first() {
            self.places[usize::from(value) - 1] = place;
            return Some(value);
        }
        let untried = candidates - *tried;
        *tried |= untried;
        untried.iter().find_map(|value| {
            let used = self.augment(self.places[usize::from(value) - 1], free, tried)?;
            self.places[usize::from(value) - 1] = place;
            Some(used)
        })
    }

    /// The values in `within` that `start` reaches and that reach it.
    fn component(&self, start: u8, within: Candidates) -> Candidates {
        let arrows = |value| self.cells[self.holder(value)];
        let (mut reached, mut expanded) = (Candidates::single(start), Candidates::NONE);
        while let Some(value) = (reached - expanded).first().filter(|_| reached != within) {
            expanded |= Candidates::single(value);
            reached |= arrows(value) & within;
        }
        let mut component = Candidates::single(start);
        loop {
            let before = component;
            for value in reached - before {
                if !(arrows(value) & component).is_empty() {
                    component |= Candidates::single(value);
                }
            }
            if component == before {
                return component;
            }
        }
    }
}
