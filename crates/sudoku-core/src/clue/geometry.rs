//! Where cells lie: edges, neighbours and regions.

use super::definition::require;
use crate::{HouseKind, Rules};

/// A place outside the grid that looks along a row or a column. Those count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Edge {
    /// To the left of this row.
    Left(usize),
    /// To the right of this row.
    Right(usize),
    /// Above this column.
    Top(usize),
    /// Below this column.
    Bottom(usize),
}

impl Edge {
    fn line(self) -> usize {
        let (Self::Left(line) | Self::Right(line) | Self::Top(line) | Self::Bottom(line)) = self;
        line
    }

    pub(super) fn validate(self, side: usize) -> Result<(), String> {
        require(self.line() < side, "is beside no row or column of the grid")
    }

    /// The cells that it looks along, from the nearest.
    pub(super) fn cells(self, side: usize) -> Vec<usize> {
        let cell = |near: usize| match self {
            Self::Left(row) => row * side + near,
            Self::Right(row) => row * side + side - 1 - near,
            Self::Top(column) => near * side + column,
            Self::Bottom(column) => (side - 1 - near) * side + column,
        };
        if self.line() < side { (0..side).map(cell).collect() } else { Vec::new() }
    }
}

/// The cell so many rows down and columns right, if the grid has it.
pub(super) fn step(side: usize, cell: usize, (rows, columns): (isize, isize)) -> Option<usize> {
    let moved = |from: usize, by| from.checked_add_signed(by).filter(|&to| to < side);
    Some(moved(cell / side, rows)? * side + moved(cell % side, columns)?)
}

/// The cells that share an edge with `cell`.
pub(super) fn neighbours(side: usize, cell: usize) -> impl Iterator<Item = usize> {
    [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter().filter_map(move |by| step(side, cell, by))
}

/// Each cell with each cell that is one of `moves` away from it.
pub(super) fn pairs_apart(side: usize, moves: &[(isize, isize)]) -> impl Iterator<Item = [usize; 2]> {
    let from = move |cell| moves.iter().filter_map(move |&by| Some([cell, step(side, cell, by)?]));
    (0..side * side).flat_map(from)
}

fn region_kind(rules: &Rules) -> HouseKind {
    if rules.box_shape().is_some() { HouseKind::Box } else { HouseKind::Region }
}

/// The cells of each [region](super#regions).
pub(super) fn regions(rules: &Rules) -> impl Iterator<Item = &[usize]> {
    rules.houses().iter().filter(|house| house.kind() == region_kind(rules)).map(|house| house.cells())
}

/// The region of `cell`, as an index into the houses.
pub(super) fn region_of(rules: &Rules, cell: usize) -> Option<usize> {
    rules.houses_of(cell).iter().copied().find(|&house| rules.houses()[house].kind() == region_kind(rules))
}

pub(super) fn require_regions(rules: &Rules) -> Result<(), String> {
    let covered = (0..rules.cell_count()).filter(|&cell| region_of(rules, cell).is_some()).count();
    require(covered > 0, "needs boxes or jigsaw regions")?;
    require(covered == regions(rules).count() * rules.side(), "needs regions that do not overlap")
}
