//! Régin's filter: a cell keeps a value only if some way to fill the whole house gives it that value.
//!
//! Match each open cell of the house to a value of its own. Draw an arrow from each value to every
//! candidate of the cell that holds it. A cell can trade its value for another exactly when the two
//! lie on a cycle, so each cell keeps the strongly connected component of its value.

use crate::Candidates;

/// With fewer open cells, a house has nothing that the singles miss.
pub(crate) const FEWEST_OPEN: usize = 4;

/// No open cell of the house may have a solved cell's value as a candidate.
pub(crate) struct Matching<'a> {
    pub(crate) cells: &'a [Candidates],
    pub(crate) house: &'a [usize],
    /// For each value, the place in `house` of the cell matched to it, counted from 1.
    pub(crate) places: &'a mut [u8],
}

impl Matching<'_> {
    #[inline]
    pub(crate) fn holder(&self, value: u8) -> usize {
        self.cell_at(self.places[usize::from(value) - 1])
    }

    fn cell_at(&self, place: u8) -> usize {
        self.house[usize::from(place) - 1]
    }

    /// Matches every open cell of the house, keeping the pairs that still hold, and returns their values.
    /// The error is a cell that is left without one.
    #[inline]
    pub(crate) fn complete(&mut self) -> Result<Candidates, usize> {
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
            free -= Candidates::single(used.ok_or(self.cell_at(place))?);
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
    #[inline]
    pub(crate) fn component(&self, start: u8, within: Candidates) -> Candidates {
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
