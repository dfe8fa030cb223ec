//! The regions of a grid, while a setter paints them.

use std::collections::BTreeSet;

use serde::{Serialize, Serializer};
use sudoku_kit::model::HouseKind;
use sudoku_kit::{Error, Rules};

/// The number of each cell's region, from 1, or 0 for none. A region may have any size.
#[derive(Clone, Debug)]
pub(crate) struct Regions {
    side: usize,
    labels: Vec<u8>,
}

impl Regions {
    pub(crate) fn new(side: usize, labels: Vec<u8>) -> Result<Self, Error> {
        match labels.len() == side * side && labels.iter().all(|&label| usize::from(label) <= side) {
            true => Ok(Self { side, labels }),
            false => Err(Error::Usage(format!("each cell needs a region from 0 to {side}"))),
        }
    }

    pub(crate) fn of(rules: &Rules) -> Self {
        let mut labels = vec![0; rules.cell_count()];
        for (cells, label) in split(rules).0.into_iter().zip(1..) {
            cells.iter().for_each(|&cell| labels[cell] = label);
        }
        Self { side: rules.side(), labels }
    }

    pub(crate) fn painted(&self, cells: &[usize], label: u8) -> Result<Self, Error> {
        let mut labels = self.labels.clone();
        cells.iter().for_each(|&cell| labels[cell] = label);
        Self::new(self.side, labels)
    }

    /// The cells of each region, by its number. A Latin square has none.
    pub(crate) fn cells(&self) -> Vec<Vec<usize>> {
        let count = if self.labels.iter().all(|&label| label == 0) { 0 } else { self.side as u8 };
        let region = |label| (0..self.labels.len()).filter(|&cell| self.labels[cell] == label).collect();
        (1..=count).map(region).collect()
    }

    /// Why they are not yet those of a puzzle.
    pub(crate) fn fault(&self) -> Option<String> {
        let sizes = self.cells().into_iter().map(|cells| cells.len()).zip(1..);
        let wrong = sizes.filter(|&(size, _)| size != self.side);
        let wrong = Vec::from_iter(wrong.map(|(size, label)| format!("region {label} has {size}")));
        (!wrong.is_empty())
            .then(|| format!("each region needs {} cells, but {}", self.side, wrong.join(", ")))
    }

    /// `old` with these regions, which must be whole. Rectangles that are all alike are boxes.
    pub(crate) fn replace_in(&self, old: &Rules) -> Result<Rules, Error> {
        let (side, regions) = (self.side, self.cells());
        let wanted = BTreeSet::from_iter(regions.iter().map(Vec::as_slice));
        let shapes = (2..side).filter(|&rows| side.is_multiple_of(rows));
        let mut boxed = shapes.filter_map(|rows| Rules::boxes(rows, side / rows).ok());
        let (base, added) = match boxed.find(|rules| BTreeSet::from_iter(split(rules).0) == wanted) {
            Some(rules) => (rules, &[][..]),
            None => (Rules::latin(side)?, &regions[..]),
        };
        let mut houses = added.iter().map(Vec::as_slice).chain(split(old).1);
        Ok(houses.try_fold(base, |rules, cells| rules.with_house(cells.iter().copied()))?)
    }
}

/// The cells of the boxes or of the jigsaw's pieces, and those of any other added houses.
fn split(rules: &Rules) -> (Vec<&[usize]>, Vec<&[usize]>) {
    let of_kind =
        |kind| rules.houses().iter().filter(move |house| house.kind() == kind).map(|house| house.cells());
    let mut added = Vec::from_iter(of_kind(HouseKind::Region));
    let covers = |run: &[&[usize]]| BTreeSet::from_iter(run.concat()).len() == rules.cell_count();
    let regions = match added.windows(rules.side()).position(covers) {
        Some(first) if rules.box_shape().is_none() => added.drain(first..first + rules.side()).collect(),
        _ => of_kind(HouseKind::Box).collect(),
    };
    (regions, added)
}

impl Serialize for Regions {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.labels.serialize(serializer)
    }
}
