//! One search on one or more threads, and when it starts over.

use std::thread;

use fearless_simd::Level;

use super::stack::Stack;
use crate::Progress;
use crate::circuit::Circuit;

/// The work at which it first thinks of starting over. Each time it waits twice as long.
const FIRST_REVIEW: u64 = 3_000_000;

/// It starts over if it has done less than this part of what is left since it last thought of it. So a new
/// start throws away little.
const SLOWEST: f64 = 0.05;

/// A stack for each thread. They work in turns, and share out their boards between two turns, so nothing is
/// locked and no answer depends on timing.
pub(crate) struct Crew<'a> {
    stacks: Vec<Stack<'a>>,
    /// The work since it last started over, and the work at which it next thinks of doing so.
    spent: u64,
    review_at: u64,
    /// The part of the search that seemed done when it last did.
    done_at_review: f64,
}

impl<'a> Crew<'a> {
    /// It guesses first in the cells that have most of the `weights`.
    pub(crate) fn new(circuit: &'a Circuit, weights: &[f32], level: Level) -> Self {
        let mut stack = Stack::new(circuit, weights, level);
        stack.push_root();
        Self { stacks: vec![stack], spent: 0, done_at_review: 0.0, review_at: FIRST_REVIEW }
    }

    /// Grows to so many threads. A new one begins with what the first has learnt.
    pub(crate) fn hire(&mut self, threads: usize) {
        while self.stacks.len() < threads {
            let mut stack = self.stacks[0].clone();
            stack.clear();
            (stack.found, stack.nodes, stack.conflicts) = (Vec::new(), 0, 0);
            self.stacks.push(stack);
        }
    }

    /// The part of the search that seems to be done, from 0 to 1.
    fn done(&self) -> f64 {
        self.stacks.iter().map(|stack| stack.done).sum()
    }

    /// The boards that it has swept, and those that failed.
    pub(crate) fn counts(&self) -> (u64, u64) {
        self.stacks.iter().fold((0, 0), |sums, stack| (sums.0 + stack.nodes, sums.1 + stack.conflicts))
    }

    /// Starts over if the end is far off, for the first guesses were made knowing least. It will then find
    /// the same solutions again.
    pub(crate) fn review(&mut self) {
        if self.spent >= self.review_at {
            self.review_at = self.review_at.saturating_mul(2);
            // Shallow dead ends make the first part of a search look larger than it is.
            let gained = self.done() - self.done_at_review;
            self.done_at_review = self.done();
            if gained < SLOWEST * (1.0 - self.done()) {
                self.stacks.iter_mut().for_each(Stack::clear);
                self.stacks[0].push_root();
                (self.spent, self.done_at_review) = (0, 0.0);
            }
        }
    }

    /// What the turns so far have come to. It is paused when it needs another.
    pub(crate) fn progress(&mut self) -> Progress {
        match self.stacks.iter_mut().find_map(|stack| stack.found.pop()) {
            Some(grid) => Progress::Found(grid),
            None if self.stacks.iter().all(|stack| stack.len() == 0) => Progress::Exhausted,
            None => Progress::Paused,
        }
    }

    /// Has each thread do about so much `work`. The calling thread first does something `aside`, which says
    /// how much of its work that took.
    pub(crate) fn take_turn(&mut self, work: u64, aside: impl FnOnce() -> u64) {
        self.share_out();
        let (first, others) = self.stacks.split_first_mut().expect("there is always one stack");
        self.spent += thread::scope(|scope| {
            // If the system has no thread to give, that stack waits, and the others take from it.
            let helpers = Vec::from_iter(others.iter_mut().filter_map(|stack| {
                thread::Builder::new().spawn_scoped(scope, move || stack.advance(work)).ok()
            }));
            let own = first.advance(work.saturating_sub(aside()).max(1));
            let joined = helpers
                .into_iter()
                .map(|helper| helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            own + joined.sum::<u64>()
        });
    }

    /// Gives each empty stack half of the fullest.
    fn share_out(&mut self) {
        for idle in 0..self.stacks.len() {
            let fullest =
                (0..self.stacks.len()).max_by_key(|&stack| self.stacks[stack].len()).unwrap_or(idle);
            if let Ok([taker, giver]) = self.stacks.get_disjoint_mut([idle, fullest])
                && taker.len() == 0
            {
                giver.share_with(taker);
            }
        }
    }
}
