//! Subset sum: which of these numbers add up to the target?

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use backtrack::{Problem, Search, Step};

use crate::Error;
use crate::error::invalid;

/// The most dead ends to remember, which take about 100 MB.
const MOST_REMEMBERED: usize = 3_000_000;

/// The subsets of the positive `numbers` whose sum is `target`, each in the order of `numbers`.
///
/// A number may be used as often as it is listed. Subsets that differ only in which of two equal
/// numbers they take come once.
pub fn subsets(numbers: &[u64], target: u64) -> Result<impl Iterator<Item = Vec<u64>>, Error> {
    Ok(subsets_until(numbers, target, Arc::default())?.map_while(Result::ok))
}

/// The same as [`subsets`], but while `stop` is set, by any thread, each item is [`Error::Stopped`].
pub fn subsets_until(
    numbers: &[u64],
    target: u64,
    stop: Arc<AtomicBool>,
) -> Result<impl Iterator<Item = Result<Vec<u64>, Error>>, Error> {
    if numbers.contains(&0) {
        return invalid!("the numbers must be positive, and 0 is not");
    }
    let mut search = Search::new(Knapsack::new(numbers, target));
    Ok(std::iter::from_fn(move || {
        loop {
            if stop.load(Relaxed) {
                return Some(Err(Error::Stopped));
            }
            match search.step() {
                Step::Solved => break,
                Step::Exhausted => return None,
                _ => {}
            }
        }
        let taken = search.path().filter(|&(_, takes)| takes);
        let mut places = Vec::from_iter(taken.map(|(item, _)| search.problem().items[item].place));
        places.sort();
        Some(Ok(places.into_iter().map(|place| numbers[place]).collect()))
    }))
}

/// Takes or leaves each number in turn, from the largest down.
struct Knapsack {
    items: Vec<Item>,
    now: Position,
    /// For each choice that stands, the position before it and the solutions met by then.
    earlier: Vec<(Position, u64)>,
    solutions: u64,
    hopeless: HashSet<Position>,
}

struct Item {
    value: u64,
    /// Its index among the numbers as given.
    place: usize,
    /// The sum of this item and all after it, and their greatest common divisor.
    rest_sum: u128,
    rest_divisor: u64,
}

/// All that the rest of the search depends on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Position {
    next: usize,
    missing: u64,
}

impl Knapsack {
    fn new(numbers: &[u64], target: u64) -> Self {
        let item = |(place, &value)| Item { value, place, rest_sum: 0, rest_divisor: 0 };
        let mut items = Vec::from_iter(numbers.iter().enumerate().map(item));
        items.sort_by_key(|item| Reverse(item.value));
        let (mut sum, mut divisor) = (0, 0);
        for item in items.iter_mut().rev() {
            (sum, divisor) = (sum + u128::from(item.value), gcd(divisor, item.value));
            (item.rest_sum, item.rest_divisor) = (sum, divisor);
        }
        let now = Position { next: items.partition_point(|item| item.value > target), missing: target };
        Self { items, now, earlier: Vec::new(), solutions: 0, hopeless: HashSet::new() }
    }
}

impl Problem for Knapsack {
    type Part = usize;
    /// Whether to take the item.
    type Choice = bool;

    fn is_solved(&self) -> bool {
        self.now.missing == 0
    }

    fn is_dead_end(&self) -> bool {
        let Position { next, missing } = self.now;
        let could_do =
            |item: &Item| item.rest_sum >= missing.into() && missing.is_multiple_of(item.rest_divisor);
        !self.items.get(next).is_some_and(could_do) || self.hopeless.contains(&self.now)
    }

    fn next_part(&self) -> Option<usize> {
        Some(self.now.next)
    }

    fn choices(&self, _: usize) -> Vec<bool> {
        vec![true, false]
    }

    fn make(&mut self, item: usize, takes: bool) {
        self.earlier.push((self.now, self.solutions));
        let value = self.items[item].value;
        let missing = self.now.missing - if takes { value } else { 0 };
        // To leave a number and take its twin would only repeat a subset.
        let largest = if takes { missing } else { value - 1 };
        let passed_over = self.items[item + 1..].partition_point(|item| item.value > largest);
        self.now = Position { next: item + 1 + passed_over, missing };
        self.solutions += u64::from(missing == 0);
    }

    fn undo(&mut self, _: usize, _: bool) {
        let (before, solutions) = self.earlier.pop().expect("a choice stands");
        if self.solutions == solutions && self.hopeless.len() < MOST_REMEMBERED && !self.is_dead_end() {
            self.hopeless.insert(self.now);
        }
        self.now = before;
    }
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}
