//! [Matching](crate::matching) in each house.

use super::propagator::{Conflict, Propagator};
use crate::matching::{FEWEST_OPEN, Matching};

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

        let open = self.matching(house).complete().map_err(|group| Conflict { group })?;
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
