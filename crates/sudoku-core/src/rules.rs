//! The houses of a grid.

use std::collections::BTreeMap;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use crate::{CellName, Error, MAX_SIDE};

/// The size of a grid and its houses. Clones are cheap and share their tables.
///
/// ```
/// use sudoku_core::Rules;
///
/// assert_eq!(Rules::for_side(6)?.box_shape(), Some((2, 3)));
/// assert_eq!(Rules::for_side(7)?, Rules::latin(7)?);
/// let diagonal = Rules::classic().with_house((0..9).map(|i| i * 10))?;
/// assert_eq!(diagonal.houses().len(), 28);
/// # Ok::<(), sudoku_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Rules(Arc<Tables>);

struct Tables {
    side: usize,
    box_shape: Option<BoxShape>,
    houses: Vec<House>,
    houses_of: Vec<Vec<usize>>,
    // Built on first use: it is large for large grids, and many callers never need it.
    peers: OnceLock<Vec<Vec<usize>>>,
}

type BoxShape = (usize, usize);

/// A group of `side` cells that holds each value exactly once. It prints as `row 3` or `box 1`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct House {
    kind: HouseKind,
    number: usize,
    cells: Vec<usize>,
}

/// What people call a house. Solvers need not care.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HouseKind {
    /// A row.
    Row,
    /// A column.
    Column,
    /// A square or rectangular box.
    Box,
    /// A house added by [`Rules::with_house`].
    Region,
}

impl Rules {
    /// The rules of 9×9 Sudoku.
    pub fn classic() -> Self {
        static CLASSIC: OnceLock<Rules> = OnceLock::new();
        CLASSIC.get_or_init(|| Self::shared(9, Some((3, 3)))).clone()
    }

    /// The usual rules for a side: the squarest boxes that fit, wider than tall.
    /// A prime side has no boxes.
    pub fn for_side(side: usize) -> Result<Self, Error> {
        check_side(side)?;
        let rows = (1..=side.isqrt()).rfind(|&rows| side.is_multiple_of(rows)).unwrap_or(1);
        Self::boxes(rows, side / rows)
    }

    /// Rows, columns, and boxes of `rows` × `columns` cells. The side is their product.
    pub fn boxes(rows: usize, columns: usize) -> Result<Self, Error> {
        let side = check_side(rows.saturating_mul(columns))?;
        // A box that is one cell thick only repeats a row or a column.
        Ok(Self::shared(side, (rows > 1 && columns > 1).then_some((rows, columns))))
    }

    /// Rows and columns only: a Latin square.
    pub fn latin(side: usize) -> Result<Self, Error> {
        Self::boxes(1, side)
    }

    /// These rules and one more house, such as a diagonal or a jigsaw region.
    pub fn with_house(&self, cells: impl IntoIterator<Item = usize>) -> Result<Self, Error> {
        self.with_houses([cells.into_iter().take(self.side() + 1).collect()])
    }

    /// These rules and any number of houses more.
    pub(crate) fn with_houses(&self, added: impl IntoIterator<Item = Vec<usize>>) -> Result<Self, Error> {
        let (side, mut added) = (self.side(), added.into_iter().peekable());
        if added.peek().is_none() {
            return Ok(self.clone());
        }
        let mut houses = self.houses().to_vec();
        let regions = houses.iter().filter(|house| house.kind == HouseKind::Region).count();
        for (mut cells, number) in added.zip(regions + 1..) {
            cells.sort_unstable();
            let distinct = cells.is_sorted_by(|a, b| a < b);
            if cells.len() != side || !distinct || cells[side - 1] >= self.cell_count() {
                return Err(Error::Malformed(format!("a house needs {side} different cells of the grid")));
            }
            houses.push(House { kind: HouseKind::Region, number, cells });
        }
        Ok(Self::from_houses(side, self.box_shape(), houses))
    }

    /// The number of rows, of columns, and of values.
    #[inline]
    pub fn side(&self) -> usize {
        self.0.side
    }

    /// The side, squared.
    #[inline]
    pub fn cell_count(&self) -> usize {
        self.0.houses_of.len()
    }

    /// The rows and columns of a box, if there are boxes.
    pub fn box_shape(&self) -> Option<(usize, usize)> {
        self.0.box_shape
    }

    /// Whether these are exactly the rules of 9×9 Sudoku.
    #[inline]
    pub fn is_classic(&self) -> bool {
        self.0.box_shape == Some((3, 3)) && self.0.houses.len() == 27
    }

    /// The rows, then the columns, then the boxes, then any added houses.
    #[inline]
    pub fn houses(&self) -> &[House] {
        &self.0.houses
    }

    /// The houses that hold `cell`, as ascending indexes into [`houses`](Self::houses).
    ///
    /// # Panics
    /// If there is no such cell.
    #[inline]
    pub fn houses_of(&self, cell: usize) -> &[usize] {
        &self.0.houses_of[cell]
    }

    /// The other cells that share a house with `cell`, in ascending order.
    ///
    /// # Panics
    /// If there is no such cell.
    #[inline]
    pub fn peers(&self, cell: usize) -> &[usize] {
        let all = || (0..self.cell_count()).map(|cell| self.find_peers(cell)).collect();
        &self.0.peers.get_or_init(all)[cell]
    }

    /// The name of `cell`.
    pub fn cell_name(&self, cell: usize) -> CellName {
        CellName::new(cell, self.side())
    }

    /// Puzzles of one shape share one set of tables, however they were made.
    fn shared(side: usize, box_shape: Option<BoxShape>) -> Self {
        static SHAPES: Mutex<BTreeMap<(usize, Option<BoxShape>), Rules>> = Mutex::new(BTreeMap::new());
        let mut shapes = SHAPES.lock().unwrap_or_else(PoisonError::into_inner);
        let build = || {
            let mut houses = tile(side, HouseKind::Row, (1, side));
            houses.extend(tile(side, HouseKind::Column, (side, 1)));
            houses.extend(box_shape.into_iter().flat_map(|shape| tile(side, HouseKind::Box, shape)));
            Self::from_houses(side, box_shape, houses)
        };
        shapes.entry((side, box_shape)).or_insert_with(build).clone()
    }

    fn from_houses(side: usize, box_shape: Option<BoxShape>, houses: Vec<House>) -> Self {
        let mut houses_of = vec![Vec::new(); side * side];
        for (index, house) in houses.iter().enumerate() {
            for &cell in &house.cells {
                houses_of[cell].push(index);
            }
        }
        Self(Arc::new(Tables { side, box_shape, houses, houses_of, peers: OnceLock::new() }))
    }

    fn find_peers(&self, cell: usize) -> Vec<usize> {
        let houses = self.houses_of(cell).iter().map(|&house| self.houses()[house].cells());
        let mut peers: Vec<usize> = houses.flatten().copied().filter(|&peer| peer != cell).collect();
        peers.sort();
        peers.dedup();
        peers
    }
}

pub(crate) fn check_side(side: usize) -> Result<usize, Error> {
    if (1..=MAX_SIDE).contains(&side) { Ok(side) } else { Err(Error::Side(side)) }
}

/// Covers the grid with rectangles, in reading order. Rows and columns are rectangles too.
fn tile(side: usize, kind: HouseKind, (rows, columns): BoxShape) -> Vec<House> {
    let across = side / columns;
    (0..side)
        .map(|index| {
            let corner = index / across * rows * side + index % across * columns;
            let cells = (0..side).map(|i| corner + i / columns * side + i % columns).collect();
            House { kind, number: index + 1, cells }
        })
        .collect()
}

impl House {
    /// Row, column, box or region.
    pub fn kind(&self) -> HouseKind {
        self.kind
    }

    /// The cells, in ascending order.
    #[inline]
    pub fn cells(&self) -> &[usize] {
        &self.cells
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.houses() == other.houses()
    }
}

impl Eq for Rules {}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        // The side and the boxes decide every house but the added ones.
        (self.side(), self.box_shape()).hash(state);
        for house in self.houses().iter().filter(|house| house.kind == HouseKind::Region) {
            house.cells.hash(state);
        }
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rules")
            .field("side", &self.side())
            .field("box_shape", &self.box_shape())
            .field("houses", &self.houses().len())
            .finish()
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = match self.kind {
            HouseKind::Row => "row",
            HouseKind::Column => "column",
            HouseKind::Box => "box",
            HouseKind::Region => "region",
        };
        write!(f, "{kind} {}", self.number)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn peers_share_a_row_a_column_or_a_box() {
        for (rows, columns) in [(1, 1), (1, 5), (2, 2), (2, 3), (3, 2), (3, 3), (3, 4)] {
            let side = rows * columns;
            let rules = Rules::boxes(rows, columns).unwrap();
            let place = |cell: usize| (cell / side, cell % side, (cell / side / rows, cell % side / columns));
            for cell in 0..side * side {
                let sees = |&other: &usize| {
                    let (a, b) = (place(cell), place(other));
                    other != cell && (a.0 == b.0 || a.1 == b.1 || a.2 == b.2)
                };
                assert_eq!(rules.peers(cell), (0..side * side).filter(sees).collect::<Vec<_>>());
            }
        }
    }

    #[test]
    fn default_boxes_are_the_squarest() {
        let shape = |side| Rules::for_side(side).unwrap().box_shape();
        let expected = [None, None, Some((2, 3)), Some((2, 4)), Some((3, 4)), Some((10, 10))];
        assert_eq!([1, 7, 6, 8, 12, 100].map(shape), expected);
    }

    #[test]
    fn bad_sides_and_houses_are_refused() {
        assert_eq!(Rules::for_side(0), Err(Error::Side(0)));
        assert_eq!(Rules::latin(101), Err(Error::Side(101)));
        assert_eq!(Rules::boxes(usize::MAX, 2), Err(Error::Side(usize::MAX)));
        let rules = Rules::for_side(4).unwrap();
        for cells in [&[0, 1, 2][..], &[0, 1, 2, 2], &[0, 1, 2, 16], &[0, 1, 2, 3, 4]] {
            assert!(rules.with_house(cells.iter().copied()).is_err(), "{cells:?}");
        }
    }
}
