//! Where cells lie in a figure, and the outlines of groups of them.

use std::collections::BTreeSet;

use crate::write::drawing::Point;

/// The side of a cell, in the figure's own units. Every other length is relative to it.
pub(crate) const CELL: f64 = 100.0;

/// A row and a column, which may be outside the grid. Places sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place(pub(crate) isize, pub(crate) isize);

/// Up, right, down and left, as rows and columns.
pub(crate) const SIDES: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

impl Place {
    pub(crate) fn of(cell: usize, side: usize) -> Self {
        Self((cell / side) as isize, (cell % side) as isize)
    }

    pub(crate) fn step(self, (rows, columns): (isize, isize)) -> Self {
        Self(self.0 + rows, self.1 + columns)
    }

    pub(crate) fn is_inside(self, side: usize) -> bool {
        [self.0, self.1].iter().all(|line| (0..side as isize).contains(line))
    }

    pub(crate) fn centre(self) -> Point {
        Point(self.1 as f64 + 0.5, self.0 as f64 + 0.5) * CELL
    }

    /// Whether the two share an edge.
    pub(crate) fn borders(self, other: Self) -> bool {
        self.0.abs_diff(other.0) + self.1.abs_diff(other.1) == 1
    }

    /// Whether the two share an edge or a corner.
    pub(crate) fn touches(self, other: Self) -> bool {
        self.0.abs_diff(other.0).max(self.1.abs_diff(other.1)) == 1
    }
}

/// The border of a group of cells.
pub(crate) struct Outline {
    /// The corners of each piece, and of each hole in one.
    pub(crate) loops: Vec<Vec<Point>>,
    /// The first cell of each piece.
    pub(crate) pieces: Vec<Place>,
}

impl Outline {
    /// That of the cells with these indices.
    pub(crate) fn of(cells: &[usize], side: usize, inset: f64) -> Self {
        Self::new(&cells.iter().map(|&cell| Place::of(cell, side)).collect(), inset)
    }

    /// Walks clockwise round `cells`, at `inset` within them.
    pub(crate) fn new(cells: &BTreeSet<Place>, inset: f64) -> Self {
        let walls = cells.iter().flat_map(|&cell| (0..4).map(move |wall| (cell, wall)));
        let mut walls: BTreeSet<_> =
            walls.filter(|&(cell, wall)| !cells.contains(&cell.step(SIDES[wall]))).collect();
        let (mut loops, mut pieces) = (Vec::new(), Vec::new());
        while let Some(&(mut cell, mut wall)) = walls.first() {
            // A piece is first met at a top wall, and a hole at the bottom wall of the cell above it.
            if wall == 0 {
                pieces.push(cell);
            }
            let mut corners = Vec::new();
            while walls.remove(&(cell, wall)) {
                let (out, ahead) = (SIDES[wall], SIDES[(wall + 1) % 4]);
                let unit = |(rows, columns): (isize, isize)| Point(columns as f64, rows as f64);
                let end = cell.centre() + unit(out) * (CELL / 2.0 - inset) + unit(ahead) * (CELL / 2.0);
                let next = cell.step(ahead);
                if !cells.contains(&next) {
                    corners.push(end - unit(ahead) * inset);
                    wall = (wall + 1) % 4;
                } else if cells.contains(&next.step(out)) {
                    corners.push(end + unit(ahead) * inset);
                    (cell, wall) = (next.step(out), (wall + 3) % 4);
                } else {
                    cell = next;
                }
            }
            loops.push(corners);
        }
        Self { loops, pieces }
    }
}
