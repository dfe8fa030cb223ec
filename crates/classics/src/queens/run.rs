//! One run of a method.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use local_search::{Annealing, Genetic, HillClimbing, Landscape, Random, Timer};

use super::breeding::Permutations;
use super::pace::diagonal;
use super::position::Position;
use super::watch::{Action, Moment, Tell, Watched};
use super::{Board, Method, Settings, backtracking, memory, min_conflicts};
use crate::Error;

/// What a watcher may add for each queen: a second board, with its counters.
const WATCHED_BYTES: u128 = 24;

/// How a run ended.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Attempt {
    /// The board that it ended with.
    pub board: Board,
    /// The attacking pairs on it, counted afresh. A solution has none.
    pub conflicts: u64,
    /// Its work: moves made, or for `genetic` generations bred, or for `min-conflicts` swaps tried.
    pub steps: u64,
    /// The time that the method took.
    pub time: Duration,
    /// Whether the timeout cut it short.
    pub timed_out: bool,
}

impl Settings {
    /// Runs the method once on `size` queens. It may end with conflicts.
    pub fn solve(&self, size: usize) -> Result<Attempt, Error> {
        self.run(size, None)
    }

    /// A watcher comes with the flag by which it ends the run.
    pub(super) fn run(
        &self,
        size: usize,
        watcher: Option<(Tell, Arc<AtomicBool>)>,
    ) -> Result<Attempt, Error> {
        self.check(size)?;
        let (tell, has_enough) = watcher.unzip();
        if tell.is_some() {
            memory::check(size, (self.bytes_per_queen(size as u128) + WATCHED_BYTES) * size as u128)?;
        }
        let began = Instant::now();
        let timer = self.timeout.map_or(Timer::unlimited(), Timer::new);
        let timer = &mut self.stop.iter().cloned().chain(has_enough).fold(timer, Timer::with_stop);
        let (rows, steps) = self.search(size, &mut Random::new(self.seed.unwrap_or(0)), timer, tell);
        if self.stop.as_ref().is_some_and(|stop| stop.load(Relaxed)) {
            return Err(Error::Stopped);
        }
        // The method may have been stopped by a copy of the timer.
        let is_late = !timer.check();
        let (time, board) = (began.elapsed(), Board { rows });
        let conflicts = board.conflicts();
        Ok(Attempt { board, conflicts, steps, time, timed_out: is_late && conflicts > 0 })
    }

    /// The last board, and the steps to it.
    fn search(
        &self,
        size: usize,
        random: &mut Random,
        timer: &mut Timer,
        tell: Option<Tell>,
    ) -> (Vec<u32>, u64) {
        let start = self.start.as_ref().map(Board::rows);
        match self.method {
            Method::Backtrack => backtracking::solve(size, self.seed.and(Some(random)), timer, tell),
            Method::MinConflicts => min_conflicts::solve(size, start, random, timer, tell),
            Method::Genetic => self.breed(size, random, timer, tell),
            Method::Steepest | Method::Stochastic | Method::FirstChoice | Method::Annealing => {
                let position = match start {
                    Some(rows) => Position::new(rows.to_vec(), &self.moves, timer),
                    None => Position::random(size, &self.moves, random, timer),
                };
                match (position, tell) {
                    (None, _) => (start.map_or_else(|| diagonal(size), <[u32]>::to_vec), 0),
                    (Some(mut position), None) => {
                        let steps = self.walk(size, &mut position, random, timer);
                        (position.rows, steps)
                    }
                    (Some(position), Some(tell)) => {
                        tell(position.moment(Action::Start, 0));
                        let mut watched = Watched { position, moves: &Cell::new(0), tell };
                        let steps = self.walk(size, &mut watched, random, timer);
                        (watched.position.rows, steps)
                    }
                }
            }
        }
    }

    fn breed(
        &self,
        size: usize,
        random: &mut Random,
        timer: &mut Timer,
        tell: Option<Tell>,
    ) -> (Vec<u32>, u64) {
        let genetic = Genetic::new(self.population, self.generations)
            .with_elite(self.elite)
            .with_mutation(self.mutation);
        genetic.watch(&Permutations { size, timer: timer.clone() }, random, timer, |step, rows, conflicts| {
            // That cost stands for a board that there was no time to count.
            if let Some(tell) = tell.filter(|_| conflicts != u64::MAX) {
                let action = if step == 0 { Action::Start } else { Action::Generation };
                tell(Moment { action, step, conflicts, rows });
            }
        })
    }

    fn walk(
        &self,
        size: usize,
        state: &mut (impl Landscape + Clone),
        random: &mut Random,
        timer: &mut Timer,
    ) -> u64 {
        let climbing = match self.method {
            Method::Steepest => HillClimbing::steepest(self.sideways),
            Method::Stochastic => HillClimbing::stochastic(),
            Method::FirstChoice => HillClimbing::first_choice(self.tries),
            _ => return self.annealing(size).run(state, random, timer),
        };
        climbing.with_restarts(self.restarts).run(state, random, timer)
    }

    /// The defaults are measured in `docs/queens.md`.
    fn annealing(&self, size: usize) -> Annealing {
        let warm = 1.0 / (size.max(2) as f64).ln();
        let (first, last) = self.temperatures.unwrap_or((warm, warm / 3.0));
        let steps = self.steps.unwrap_or((size as u64).pow(2).saturating_add(1000).saturating_mul(100));
        Annealing::new(first, last, steps).with_schedule(self.schedule)
    }
}
