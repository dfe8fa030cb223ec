//! Candidates cell by cell. Triads cannot hold pencil marks, so those stand beside the boards.

use std::ops::BitAnd;

use fearless_simd::Simd;
use sudoku_core::{Grid, Puzzle, Rules};

use crate::board::{ALL, BITS, Board, in_cell};
use crate::vector::{MAX_LANES, Vector, each_lane};

/// A mask for each cell, in reading order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Marks([u16; 81]);

impl Marks {
    pub(crate) const NONE: Self = Self([0; 81]);
    pub(crate) const OPEN: Self = Self([ALL; 81]);

    /// `puzzle` must be 9×9.
    pub(crate) fn from_puzzle(puzzle: &Puzzle) -> Self {
        let cells = &puzzle.candidates()[..81];
        // With no branch on a cell's contents, it takes a fraction of the time.
        let bit = |cell: usize, value: u8| BITS[usize::from(value)] * u16::from(cells[cell].contains(value));
        Self(std::array::from_fn(|cell| (1..10).fold(0, |mask, value| mask | bit(cell, value))))
    }

    /// `grid` must be 9×9.
    pub(crate) fn from_grid(grid: &Grid) -> Self {
        Self(std::array::from_fn(|cell| BITS[usize::from(grid.values()[cell])]))
    }

    pub(crate) fn to_puzzle(self) -> Puzzle {
        let mut puzzle = Puzzle::empty(Rules::classic());
        for (cell, mask) in self.0.iter().enumerate() {
            puzzle.restrict(cell, (1..=9).filter(|&value| mask & BITS[usize::from(value)] != 0).collect());
        }
        puzzle
    }

    /// The ones that `board` still allows.
    pub(crate) fn within(&self, board: &Board) -> Self {
        Self(std::array::from_fn(|cell| self.0[cell] & in_cell(&board.0, cell)))
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self(std::array::from_fn(|cell| self.0[cell] | other.0[cell]))
    }

    pub(crate) fn contains(self, other: Self) -> bool {
        self.union(other) == self
    }
}

/// What each lane's cells may hold, whatever their triads say.
pub(crate) trait Limits<V> {
    fn narrow(&self, cell: usize, values: V) -> V;
}

pub(crate) struct Unmarked;

impl<V> Limits<V> for Unmarked {
    #[inline(always)]
    fn narrow(&self, _: usize, values: V) -> V {
        values
    }
}

impl<V: Copy + BitAnd<Output = V>> Limits<V> for [V; 81] {
    #[inline(always)]
    fn narrow(&self, cell: usize, values: V) -> V {
        values & self[cell]
    }
}

/// The marks of each lane's puzzle.
pub(crate) struct LaneMarks<'a, V> {
    pub(crate) cells: [V; 81],
    of_puzzles: &'a [Marks],
    /// The puzzle whose marks each lane holds.
    loaded: [usize; MAX_LANES],
}

impl<'a, V> LaneMarks<'a, V> {
    /// Starts with the first puzzle in every lane. It is `None` if there are no marks.
    #[inline(always)]
    pub(crate) fn new<S: Simd>(simd: S, of_puzzles: &'a [Marks]) -> Option<Self>
    where
        V: Vector<S>,
    {
        let first = of_puzzles.first()?;
        let mut cells = [V::splat(simd, 0); 81];
        for (cell, &mask) in cells.iter_mut().zip(&first.0) {
            *cell = V::splat(simd, mask);
        }
        Some(Self { cells, of_puzzles, loaded: [0; _] })
    }

    /// Gives each of `lanes` the marks of its puzzle.
    #[inline(always)]
    pub(crate) fn follow<S: Simd>(&mut self, lanes: u32, puzzles: &[usize; MAX_LANES])
    where
        V: Vector<S>,
    {
        if self.of_puzzles.len() == 1 {
            return;
        }
        for lane in each_lane(lanes) {
            if std::mem::replace(&mut self.loaded[lane], puzzles[lane]) != puzzles[lane] {
                for (cell, &mask) in self.cells.iter_mut().zip(&self.of_puzzles[puzzles[lane]].0) {
                    cell[lane % V::LEN] = mask;
                }
            }
        }
    }
}
