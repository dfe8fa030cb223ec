//! Seeded random clues of every kind.

use rand::Rng;
use rand::seq::IndexedRandom;
use rand_xoshiro::Xoshiro256PlusPlus as Random;
use sudoku_core::clue::*;

/// Draws the parts of a clue for one side. The clue may have no meaning there, or no solution.
pub(crate) struct Dice<'a> {
    pub(crate) random: &'a mut Random,
    pub(crate) side: usize,
}

/// A way to draw each kind of clue.
pub(crate) const KINDS: &[fn(&mut Dice) -> Clue] = &[
    |d| Arrow { bulb: d.line(1, 1), shaft: d.line(1, 3) }.into(),
    |d| Arrow { bulb: d.line(2, 2), shaft: d.line(4, 7) }.into(),
    |d| Between { cells: d.line(3, 4) }.into(),
    |d| Cage { cells: d.line(2, 4), total: Some(d.total(3)) }.into(),
    |d| Cage { cells: d.line(3, 4), total: None }.into(),
    |_| Chess::Knight.into(),
    |_| Chess::King.into(),
    |d| Clones { cells: d.line(2, 2), copies: d.line(2, 2) }.into(),
    |d| Contain { cells: d.line(3, 6), values: d.values(3), is_exact: d.coin() }.into(),
    |d| if d.coin() { Diagonal::Rising } else { Diagonal::Falling }.into(),
    |_| Disjoint.into(),
    |d| DoubleArrow { cells: d.line(3, 6) }.into(),
    |d| Entropic { cells: d.line(3, 5) }.into(),
    |d| EqualSum { groups: vec![d.line(1, 3), d.line(2, 3), d.line(2, 2)] }.into(),
    |d| ExtraRegion { cells: d.line(3, 6) }.into(),
    |d| Fortress { cells: d.line(1, 3), is_maximum: d.coin() }.into(),
    |d| GreaterThan { cells: d.pair() }.into(),
    |d| Indexer { cell: d.cell(), within: d.pick(&[Within::Row, Within::Column, Within::Region]) }.into(),
    |d| LittleKiller { start: d.cell(), down: d.coin(), right: d.coin(), total: d.total(5) }.into(),
    |d| Lockout { cells: d.line(2, 4), difference: d.pick(&[1, 2, 3]) }.into(),
    |d| Mark { cells: d.pair(), relation: d.relation() }.into(),
    |d| Modular { cells: d.line(3, 5), modulus: d.pick(&[2, 3, 4]) }.into(),
    |d| Nabner { cells: d.line(2, 3) }.into(),
    |d| Negative { relation: d.relation(), except: (0..2 * d.side).map(|_| d.pair()).collect() }.into(),
    |d| {
        let allowed = (0..d.side * d.side).map(|_| [d.value(), d.value()]).collect();
        Pairwise { cells: d.line(2, 4), allowed, all_pairs: d.coin() }.into()
    },
    |d| Palindrome { cells: d.line(3, 5) }.into(),
    |d| Parity { cell: d.cell(), is_odd: d.coin() }.into(),
    |d| Quadruple { cells: d.line(4, 4), values: d.values(4) }.into(),
    |d| RegionSum { cells: d.line(3, 7) }.into(),
    |d| Renban { cells: d.line(2, 4) }.into(),
    |d| SameValues { groups: vec![d.line(3, 3), d.line(3, 3)] }.into(),
    |d| Sandwich { edge: d.edge(), total: d.total(2) - 1 }.into(),
    |d| Skyscraper { edge: d.edge(), count: d.value() }.into(),
    |d| {
        let terms = d.line(2, 7).into_iter().map(|cell| (cell, d.pick(&[-3, -1, -1, 1, 1, 1, 2]))).collect();
        Sum { terms, total: d.total(4) as i32 - d.side as i32 }.into()
    },
    |d| Thermo { cells: d.line(2, 4), is_slow: false }.into(),
    |d| Thermo { cells: d.line(3, 5), is_slow: true }.into(),
    |d| Whisper { cells: d.line(2, 4), difference: d.pick(&[2, 3]) }.into(),
    |_| Windoku.into(),
    |d| XSum { edge: d.edge(), total: d.total(4) }.into(),
    |d| Zipper { cells: d.line(3, 6) }.into(),
];

impl Dice<'_> {
    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        *options.choose(self.random).unwrap()
    }

    fn coin(&mut self) -> bool {
        self.random.random()
    }

    fn cell(&mut self) -> usize {
        self.random.random_range(0..self.side * self.side)
    }

    fn value(&mut self) -> u8 {
        self.random.random_range(1..=self.side as u8)
    }

    fn values(&mut self, most: usize) -> Vec<u8> {
        (0..self.random.random_range(1..=most)).map(|_| self.value()).collect()
    }

    /// What up to this many cells might add up to.
    fn total(&mut self, cells: usize) -> u32 {
        self.random.random_range(1..=(cells * self.side) as u32)
    }

    /// A king's walk, which now and then crosses itself.
    fn line(&mut self, shortest: usize, longest: usize) -> Vec<usize> {
        let (side, mut line) = (self.side, vec![self.cell()]);
        let length = self.random.random_range(shortest..=longest);
        while line.len() < length {
            let (last, next) = (line[line.len() - 1], self.cell());
            let touches = (last / side).abs_diff(next / side).max((last % side).abs_diff(next % side)) == 1;
            if touches && (!line.contains(&next) || self.random.random_bool(0.1)) {
                line.push(next);
            }
        }
        line
    }

    fn pair(&mut self) -> [usize; 2] {
        self.line(2, 2).try_into().unwrap()
    }

    fn edge(&mut self) -> Edge {
        let line = self.random.random_range(0..self.side);
        self.pick(&[Edge::Left(line), Edge::Right(line), Edge::Top(line), Edge::Bottom(line)])
    }

    fn relation(&mut self) -> Relation {
        let (amount, total) = (self.pick(&[1, 2, 3]), self.total(2) as u8);
        self.pick(&[Relation::Difference(amount), Relation::Ratio(amount + 1), Relation::Sum(total)])
    }
}
