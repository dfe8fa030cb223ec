//! Where cells lie in a figure, and the outlines of groups of them.

use std::collections::BTreeSet;
use std::ops::{Add, Mul, Sub};

/// The side of a cell, in the figure's own units. Every other length is relative to it.
pub(super) const CELL: f64 = 100.0;

/// A place or a direction: to the right, and down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Point(pub(super) f64, pub(super) f64);

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul<f64> for Point {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

impl Point {
    /// The direction to `other`, with a length of 1. If they coincide it is to the right.
    pub(super) fn towards(self, other: Self) -> Self {
        let Self(x, y) = other - self;
        if self == other { Self(1.0, 0.0) } else { Self(x, y) * x.hypot(y).recip() }
    }

    /// This direction after a quarter turn clockwise.
    pub(super) fn turned(self) -> Self {
        Self(-self.1, self.0)
    }
}

/// A row and a column, which may be outside the grid. Places sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place(pub(super) isize, pub(super) isize);

/// Up, right, down and left, as rows and columns.
pub(super) const SIDES: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

impl Place {
    pub(super) fn of(cell: usize, side: usize) -> Self {
        Self((cell / side) as isize, (cell % side) as isize)
    }

    pub(super) fn step(self, (rows, columns): (isize, isize)) -> Self {
        Self(self.0 + rows, self.1 + columns)
    }

    pub(super) fn is_inside(self, side: usize) -> bool {
        [self.0, self.1].iter().all(|line| (0..side as isize).contains(line))
    }

    pub(super) fn centre(self) -> Point {
        Point(self.1 as f64 + 0.5, self.0 as f64 + 0.5) * CELL
    }

    /// Whether the two share an edge.
    pub(super) fn borders(self, other: Self) -> bool {
        self.0.abs_diff(other.0) + self.1.abs_diff(other.1) == 1
    }

    /// Whether the two share an edge or a corner.
    pub(super) fn touches(self, other: Self) -> bool {
        self.0.abs_diff(other.0).max(self.1.abs_diff(other.1)) == 1
    }
}

/// The border of a group of cells.
pub(super) struct Outline {
    /// The corners of each piece, and of each hole in one.
    pub(super) loops: Vec<Vec<Point>>,
    /// The first cell of each piece.
    pub(super) pieces: Vec<Place>,
}

impl Outline {
    /// Walks clockwise round `cells`, at `inset` within them.
    pub(super) fn new(cells: &BTreeSet<Place>, inset: f64) -> Self {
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
