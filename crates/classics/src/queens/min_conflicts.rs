//! Sosič and Gu's method: a greedy permutation, and then swaps to repair it.
//!
//! The rows are always a permutation, so only diagonals matter. A queen is *settled* once she holds
//! both her diagonals alone. The greedy pass settles all but a few, at about three tries a column,
//! and each of those few then needs a few dozen tries, whatever the size. So the time is linear.

use local_search::{Landscape, Random, Timer};

use super::bits::Bits;
use super::board::lines;
use super::pace::{diagonal, sweep};
use super::permutation::permutation;
use super::position::Position;
use super::watch::{Action, Tell};

/// Partners to try for one queen before starting over. Only small boards ever use them up.
const MOST_PARTNERS: usize = 10_000;

/// A solution, unless time runs out, and the swaps tried. There must be a solution.
pub(super) fn solve(
    size: usize,
    start: Option<&[u32]>,
    random: &mut Random,
    timer: &mut Timer,
    tell: Option<Tell>,
) -> (Vec<u32>, u64) {
    let (mut start, mut tries, mut action) = (start, 0, Action::Start);
    loop {
        let rows = match start {
            Some(start) => without_repeats(start),
            None => permutation(size, random, timer).unwrap_or_else(|| diagonal(size)),
        };
        let mut queens = Queens::new(rows, tries);
        if let Some(tell) = tell
            && let Some(position) = Position::new(queens.rows.clone(), &[], timer)
        {
            tell(position.moment(action, tries));
            queens.shadow = Some((position, tell));
        }
        match start.take() {
            Some(_) => _ = sweep(size, timer, |column| _ = queens.settle(column)),
            None => queens.place_greedily(timer),
        }
        if queens.repair(random, timer) || !timer.check() {
            return (queens.rows, queens.tries);
        }
        (tries, action) = (queens.tries, Action::Restart);
    }
}

/// `rows`, with each repeat changed to a row that is missing.
fn without_repeats(rows: &[u32]) -> Vec<u32> {
    let (mut present, mut seen) = (Bits::new(rows.len()), Bits::new(rows.len()));
    rows.iter().for_each(|&row| _ = present.insert(row as usize));
    let mut missing = (0..rows.len() as u32).filter(|&row| !present.contains(row as usize));
    rows.iter()
        .filter_map(|&row| if seen.insert(row as usize) { Some(row) } else { missing.next() })
        .collect()
}

struct Queens<'a> {
    rows: Vec<u32>,
    /// The columns of the settled queens, and the diagonals that they hold.
    settled: Bits,
    rising: Bits,
    falling: Bits,
    tries: u64,
    /// The method counts no conflicts, so a watcher is shown a copy that does.
    shadow: Option<(Position<'a>, Tell<'a>)>,
}

impl Queens<'_> {
    fn new(rows: Vec<u32>, tries: u64) -> Self {
        let size = rows.len();
        Self {
            rows,
            settled: Bits::new(size),
            rising: Bits::new(2 * size),
            falling: Bits::new(2 * size),
            tries,
            shadow: None,
        }
    }

    fn tell_of_swap(&mut self, a: usize, b: usize) {
        if let Some((position, tell)) = &mut self.shadow
            && a != b
        {
            position.make(position.swap(a, b));
            tell(position.moment(Action::Move, self.tries));
        }
    }

    /// Gives each column in turn a random unused row that is safe, if it has one.
    fn place_greedily(&mut self, timer: &mut Timer) {
        // The rows are in random order, so reading them in a circle stands in for drawing them.
        let (size, mut next) = (self.rows.len(), 0);
        for column in (0..size).take_while(|_| timer.tick()) {
            for _ in column..size {
                let other = if (column..size).contains(&next) { next } else { column };
                next = other + 1;
                self.tries += 1;
                if self.is_safe(column, self.rows[other]) {
                    self.rows.swap(column, other);
                    self.settle(column);
                    self.tell_of_swap(column, other);
                    break;
                }
            }
        }
    }

    /// Swaps each unsettled queen with random others until both are safe. Says whether all are settled.
    fn repair(&mut self, random: &mut Random, timer: &mut Timer) -> bool {
        let size = self.rows.len();
        (0..size).all(|column| {
            let mut partners = (0..MOST_PARTNERS.min(4 * size)).take_while(|_| timer.tick());
            self.settled.contains(column)
                || self.settle(column)
                || partners.any(|_| self.try_swap(column, random.below(size)))
        })
    }

    /// Swaps the rows of an unsettled queen and her `partner`, if that settles both.
    fn try_swap(&mut self, column: usize, partner: usize) -> bool {
        self.tries += 1;
        let was_settled = self.unsettle(partner);
        self.rows.swap(column, partner);
        if self.settle(column) && self.settle(partner) {
            self.tell_of_swap(column, partner);
            return true;
        }
        self.unsettle(column);
        self.rows.swap(column, partner);
        if was_settled {
            self.settle(partner);
        }
        false
    }

    fn is_safe(&self, column: usize, row: u32) -> bool {
        let [_, rising, falling] = lines(self.rows.len(), column, row);
        // Without a branch between them, the two reads wait for memory together.
        !(self.rising.contains(rising) | self.falling.contains(falling))
    }

    /// Settles the queen of `column` if she is safe, and says whether she was.
    fn settle(&mut self, column: usize) -> bool {
        let is_safe = self.is_safe(column, self.rows[column]);
        if is_safe {
            let [_, rising, falling] = lines(self.rows.len(), column, self.rows[column]);
            self.settled.insert(column);
            self.rising.insert(rising);
            self.falling.insert(falling);
        }
        is_safe
    }

    /// Frees the diagonals of the queen of `column` if she is settled, and says whether she was.
    fn unsettle(&mut self, column: usize) -> bool {
        let is_settled = self.settled.contains(column);
        if is_settled {
            let [_, rising, falling] = lines(self.rows.len(), column, self.rows[column]);
            self.settled.remove(column);
            self.rising.remove(rising);
            self.falling.remove(falling);
        }
        is_settled
    }
}
