//! N-Queens as a landscape: a board that scores any move in constant time.

use local_search::{Landscape, Random, Timer};

use super::MoveKind;
use super::board::lines;
use super::pace::sweep;
use super::permutation::permutation;

#[derive(Clone, Copy, Debug)]
pub(super) struct Square {
    column: usize,
    row: u32,
}

impl Square {
    /// 1 if queens on these two squares, in different columns, attack each other.
    fn hits(self, other: Self) -> u64 {
        let rise = self.row.abs_diff(other.row) as usize;
        u64::from(rise == 0 || rise == self.column.abs_diff(other.column))
    }
}

/// The squares that queens go to, each within her column.
#[derive(Clone, Copy, Debug)]
pub(super) enum Move {
    One(Square),
    Two(Square, Square),
}

#[derive(Clone, Debug)]
pub(super) struct Position<'a> {
    pub(super) rows: Vec<u32>,
    kinds: &'a [MoveKind],
    /// The queens on each row, each rising diagonal and each falling one.
    queens_on: [Vec<u32>; 3],
    conflicts: u64,
    /// For the long stretches of work in which a search cannot look at its own.
    timer: Timer,
}

impl<'a> Position<'a> {
    /// The board with these rows, unless time runs out.
    pub(super) fn new(rows: Vec<u32>, kinds: &'a [MoveKind], timer: &mut Timer) -> Option<Self> {
        let size = rows.len();
        let queens_on = [size, 2 * size, 2 * size].map(|lines| vec![0; lines]);
        let mut position = Self { rows, kinds, queens_on, conflicts: 0, timer: timer.clone() };
        sweep(size, timer, |column| position.put(position.queen(column)))?;
        Some(position)
    }

    /// A random board, unless time runs out. Swaps alone can never fix a repeated row, so for them
    /// it is a permutation.
    pub(super) fn random(
        size: usize,
        kinds: &'a [MoveKind],
        random: &mut Random,
        timer: &mut Timer,
    ) -> Option<Self> {
        if kinds == [MoveKind::Swap] {
            return Self::new(permutation(size, random, timer)?, kinds, timer);
        }
        let mut rows = Vec::with_capacity(size);
        sweep(size, timer, |_| rows.push(random.below(size) as u32))?;
        Self::new(rows, kinds, timer)
    }

    fn size(&self) -> usize {
        self.rows.len()
    }

    fn queen(&self, column: usize) -> Square {
        Square { column, row: self.rows[column] }
    }

    fn put(&mut self, Square { column, row }: Square) {
        self.rows[column] = row;
        for (queens, line) in self.queens_on.iter_mut().zip(lines(self.rows.len(), column, row)) {
            self.conflicts += u64::from(queens[line]);
            queens[line] += 1;
        }
    }

    fn lift(&mut self, column: usize) {
        for (queens, line) in self.queens_on.iter_mut().zip(lines(self.rows.len(), column, self.rows[column]))
        {
            queens[line] -= 1;
            self.conflicts -= u64::from(queens[line]);
        }
    }

    /// The queens of other columns that attack `square`.
    #[inline]
    fn attacks_on(&self, Square { column, row }: Square) -> u64 {
        let [across, rising, falling] = lines(self.size(), column, row);
        let [rows, risings, fallings] = &self.queens_on;
        let own = if self.rows[column] == row { 3 } else { 0 };
        u64::from(rows[across]) + u64::from(risings[rising]) + u64::from(fallings[falling]) - own
    }

    fn other_squares(&self, column: usize) -> impl Iterator<Item = Square> {
        let rows = (0..self.size() as u32).filter(move |&row| row != self.rows[column]);
        rows.map(move |row| Square { column, row })
    }

    fn adjacent_squares(&self, column: usize) -> impl Iterator<Item = Square> + Clone {
        let (row, size) = (self.rows[column], self.size());
        let rows = [row.wrapping_sub(1), row + 1].into_iter().filter(move |&row| (row as usize) < size);
        rows.map(move |row| Square { column, row })
    }

    pub(super) fn swap(&self, a: usize, b: usize) -> Move {
        Move::Two(Square { column: a, row: self.rows[b] }, Square { column: b, row: self.rows[a] })
    }

    /// Every column if moves of `kind` are allowed, and otherwise none.
    fn columns_for(&self, kind: MoveKind) -> std::ops::Range<usize> {
        0..if self.kinds.contains(&kind) { self.size() } else { 0 }
    }

    fn column_pairs_for(&self, kind: MoveKind) -> impl Iterator<Item = (usize, usize)> {
        // Queens on one row have no swap, so a search may hear nothing for a great many pairs.
        let has_time = |&b: &usize| b % 256 < 255 || self.timer.clone().check();
        self.columns_for(kind).take_while(has_time).flat_map(|b| (0..b).map(move |a| (a, b)))
    }
}

impl Landscape for Position<'_> {
    type Move = Move;

    fn cost(&self) -> u64 {
        self.conflicts
    }

    #[inline]
    fn cost_after(&self, change: Move) -> u64 {
        match change {
            Move::One(to) => self.conflicts + self.attacks_on(to) - self.attacks_on(self.queen(to.column)),
            Move::Two(a, b) => {
                // The counters still hold both queens where they were, so their own pair is put right here.
                let (old_a, old_b) = (self.queen(a.column), self.queen(b.column));
                let lost = self.attacks_on(old_a) + self.attacks_on(old_b) - old_a.hits(old_b);
                let gained =
                    self.attacks_on(a) - a.hits(old_b) + self.attacks_on(b) - b.hits(old_a) + a.hits(b);
                self.conflicts + gained - lost
            }
        }
    }

    fn make(&mut self, change: Move) {
        let mut go = |to: Square| {
            self.lift(to.column);
            self.put(to);
        };
        match change {
            Move::One(to) => go(to),
            Move::Two(a, b) => [a, b].into_iter().for_each(go),
        }
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        let rows = self.columns_for(MoveKind::Row).flat_map(|column| self.other_squares(column));
        let steps = self.columns_for(MoveKind::Step).flat_map(|column| self.adjacent_squares(column));
        let swaps = self.column_pairs_for(MoveKind::Swap).filter(|&(a, b)| self.rows[a] != self.rows[b]);
        let pairs = self.column_pairs_for(MoveKind::Pair).flat_map(move |(a, b)| {
            self.other_squares(a).flat_map(move |a| self.other_squares(b).map(move |b| Move::Two(a, b)))
        });
        rows.chain(steps).map(Move::One).chain(swaps.map(|(a, b)| self.swap(a, b))).chain(pairs)
    }

    /// Each kind is as likely as another, however many moves it has.
    #[inline]
    fn random_move(&self, random: &mut Random) -> Option<Move> {
        let size = self.size();
        if size < 2 {
            return None;
        }
        let other_than = |taken: usize, random: &mut Random| {
            let drawn = random.below(size - 1);
            drawn + usize::from(drawn >= taken)
        };
        let elsewhere = |column: usize, random: &mut Random| Square {
            column,
            row: other_than(self.rows[column] as usize, random) as u32,
        };
        let column = random.below(size);
        Some(match self.kinds[random.below(self.kinds.len())] {
            MoveKind::Row => Move::One(elsewhere(column, random)),
            MoveKind::Step => {
                let mut squares = self.adjacent_squares(column);
                Move::One(squares.nth(random.below(squares.clone().count()))?)
            }
            MoveKind::Swap => self.swap(column, other_than(column, random)),
            MoveKind::Pair => {
                Move::Two(elsewhere(column, random), elsewhere(other_than(column, random), random))
            }
        })
    }

    fn randomize(&mut self, random: &mut Random) {
        if let Some(fresh) = Self::random(self.size(), self.kinds, random, &mut self.timer) {
            *self = fresh;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::MoveKind::*;
    use super::*;

    fn recount(rows: &[u32]) -> u64 {
        let attack = |a: usize, b: usize| rows[a] == rows[b] || rows[a].abs_diff(rows[b]) as usize == b - a;
        (0..rows.len()).map(|b| (0..b).filter(|&a| attack(a, b)).count() as u64).sum()
    }

    #[test]
    fn scores_equal_a_recount_after_any_sequence_of_moves() {
        let (kinds, random) = ([Row, Step, Swap, Pair], &mut Random::new(1));
        for size in (2..=12).cycle().take(110) {
            let mut position = Position::random(size, &kinds, random, &mut Timer::unlimited()).unwrap();
            for _ in 0..200 {
                let change = position.random_move(random).unwrap();
                let foreseen = position.cost_after(change);
                position.make(change);
                let afresh = crate::queens::Board::new(position.rows.clone()).unwrap().conflicts();
                assert_eq!([foreseen, position.cost(), afresh], [recount(&position.rows); 3], "{change:?}");
            }
        }
    }

    #[test]
    fn random_moves_reach_exactly_the_listed_neighbours() {
        use std::collections::BTreeSet;
        for (kind, count) in [(Row, 12), (Step, 6), (Swap, 6), (Pair, 54)] {
            let (kinds, random) = ([kind], &mut Random::new(2));
            let position = Position::new(vec![0, 2, 1, 3], &kinds, &mut Timer::unlimited()).unwrap();
            let after = |change| {
                let mut next = position.clone();
                next.make(change);
                next.rows
            };
            let listed = BTreeSet::from_iter(position.moves().map(after));
            assert_eq!((listed.len(), position.moves().count()), (count, count), "{kind}");
            assert_eq!(listed, (0..1000).map(|_| after(position.random_move(random).unwrap())).collect());
        }
    }
}
