//! A board, and its attacks counted from scratch.

use std::collections::{HashMap, HashSet};
use std::mem;

use super::bits::Bits;
use crate::Error;
use crate::error::invalid;

/// One queen in each column, written as their rows. Rows count from 0, at the top.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(super) rows: Vec<u32>,
}

/// The lines through a square on a board of `size`: its row, and its rising and falling diagonals.
/// Each is numbered below `2 * size`.
#[inline]
pub(super) fn lines(size: usize, column: usize, row: u32) -> [usize; 3] {
    let row = row as usize;
    [row, row + column, row + size - column]
}

impl Board {
    /// The board with these rows, of which there must be at least one.
    pub fn new(rows: Vec<u32>) -> Result<Self, Error> {
        let size = rows.len();
        match rows.iter().find(|&&row| row as usize >= size) {
            Some(row) => {
                invalid!("row {row} is off a board of {size} columns, whose rows are 0 to {}", size - 1)
            }
            None if size == 0 => invalid!("a board needs at least one queen"),
            None => Ok(Self { rows }),
        }
    }

    /// The number of queens.
    pub fn size(&self) -> usize {
        self.rows.len()
    }

    /// The row of each column's queen.
    pub fn rows(&self) -> &[u32] {
        &self.rows
    }

    /// The pairs of queens that share a row or a diagonal, even with others between them.
    ///
    /// It is counted afresh in linear time, so it checks any method's work.
    pub fn conflicts(&self) -> u64 {
        let crowded = (0..3).filter(|&direction| self.repeats(direction).next().is_some());
        crowded.map(|direction| self.pairs(direction)).sum()
    }

    /// For each column, whether its queen attacks another.
    pub(super) fn attackers(&self) -> Vec<bool> {
        let crowded = [0, 1, 2].map(|direction| HashSet::<usize>::from_iter(self.repeats(direction)));
        let is_crowded = |lines: [usize; 3]| crowded.iter().zip(lines).any(|(all, line)| all.contains(&line));
        self.lines().map(is_crowded).collect()
    }

    /// Whether no row is repeated.
    pub fn is_permutation(&self) -> bool {
        self.repeats(0).next().is_none()
    }

    fn lines(&self) -> impl Iterator<Item = [usize; 3]> {
        self.rows.iter().enumerate().map(|(column, &row)| lines(self.size(), column, row))
    }

    /// The line in one direction of each queen who is not the first on it.
    fn repeats(&self, direction: usize) -> impl Iterator<Item = usize> {
        let mut seen = Bits::new(2 * self.size());
        self.lines().map(move |lines| lines[direction]).filter(move |&line| !seen.insert(line))
    }

    /// The pairs of queens that share a line in one direction.
    fn pairs(&self, direction: usize) -> u64 {
        // A byte for each line keeps a huge board near the cache. The few that overflow carry into a map.
        let (mut bytes, mut carried) = (vec![0_u8; 2 * self.size()], HashMap::new());
        for line in self.lines().map(|lines| lines[direction]) {
            bytes[line] = bytes[line].wrapping_add(1);
            if bytes[line] == 0 {
                *carried.entry(line).or_insert(0) += 256;
            }
        }
        let pairs = |queens: u64| queens * queens.saturating_sub(1) / 2;
        let with_carry = |(line, carry): (usize, u64)| pairs(carry + u64::from(mem::take(&mut bytes[line])));
        carried.into_iter().map(with_carry).sum::<u64>()
            + bytes.into_iter().map(|queens| pairs(queens.into())).sum::<u64>()
    }
}
