//! A method with its options.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use local_search::Schedule;

use super::{Board, Method, MoveKind, memory};
use crate::Error;
use crate::error::invalid;

/// A [`Method`] and its options. A method ignores the options of the others.
#[derive(Clone, Debug)]
#[must_use]
pub struct Settings {
    pub(super) method: Method,
    pub(super) moves: Vec<MoveKind>,
    pub(super) has_chosen_moves: bool,
    pub(super) seed: Option<u64>,
    pub(super) start: Option<Board>,
    pub(super) timeout: Option<Duration>,
    pub(super) stop: Option<Arc<AtomicBool>>,
    pub(super) restarts: u64,
    pub(super) sideways: u64,
    pub(super) tries: u64,
    pub(super) schedule: Schedule,
    pub(super) temperatures: Option<(f64, f64)>,
    pub(super) steps: Option<u64>,
    pub(super) population: usize,
    pub(super) generations: u64,
    pub(super) elite: usize,
    pub(super) mutation: f64,
}

impl Settings {
    /// `method` with its defaults.
    pub fn new(method: Method) -> Self {
        Self {
            method,
            moves: vec![MoveKind::Row],
            has_chosen_moves: false,
            seed: None,
            start: None,
            timeout: None,
            stop: None,
            restarts: 0,
            sideways: 0,
            tries: 1000,
            schedule: Schedule::Geometric,
            temperatures: None,
            steps: None,
            population: 100,
            generations: 1000,
            elite: 2,
            mutation: 0.8,
        }
    }

    /// The method.
    pub fn method(&self) -> Method {
        self.method
    }

    /// The kinds of move, if the method [takes any](Method::takes_moves).
    pub fn moves(&self) -> Option<&[MoveKind]> {
        self.method.takes_moves().then_some(&self.moves)
    }

    /// Mixes these kinds of move, in place of `row`. With `swap` alone, a random start is a permutation.
    pub fn with_moves(self, kinds: impl IntoIterator<Item = MoveKind>) -> Self {
        let kinds = std::collections::BTreeSet::from_iter(kinds);
        Self { moves: kinds.into_iter().collect(), has_chosen_moves: true, ..self }
    }

    /// Seeds every random choice; the default is 0. `backtrack` shuffles its rows only if it has a seed.
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// Starts from this board and not a random one. `backtrack` and `genetic` refuse it.
    pub fn with_start(self, start: Board) -> Self {
        Self { start: Some(start), ..self }
    }

    /// Stops a run after this long. Counting the conflicts of its last board comes on top.
    ///
    /// If there was no time even to set up a random board, the queens are left on the diagonal.
    pub fn with_timeout(self, timeout: Duration) -> Self {
        Self { timeout: Some(timeout), ..self }
    }

    /// Once any thread sets `stop`, a run soon ends with [`Error::Stopped`], and so does a comparison.
    pub fn with_stop(self, stop: Arc<AtomicBool>) -> Self {
        Self { stop: Some(stop), ..self }
    }

    /// Lets a climber try up to this many more random boards, and keep the best. The default is 0.
    pub fn with_restarts(self, restarts: u64) -> Self {
        Self { restarts, ..self }
    }

    /// Lets `steepest` make this many level moves in a row. The default is 0.
    pub fn with_sideways(self, sideways: u64) -> Self {
        Self { sideways, ..self }
    }

    /// Stops `first-choice` when this many tries in a row fail. The default is 1,000.
    pub fn with_tries(self, tries: u64) -> Self {
        Self { tries, ..self }
    }

    /// How `annealing` cools. The default is geometric.
    pub fn with_schedule(self, schedule: Schedule) -> Self {
        Self { schedule, ..self }
    }

    /// The temperatures that `annealing` starts and ends at. The default is `1 / ln N` and a third of that.
    pub fn with_temperatures(self, first: f64, last: f64) -> Self {
        Self { temperatures: Some((first, last)), ..self }
    }

    /// The steps over which `annealing` cools. The default is `100 N² + 100,000`.
    pub fn with_steps(self, steps: u64) -> Self {
        Self { steps: Some(steps), ..self }
    }

    /// The boards in each generation of `genetic`. The default is 100.
    pub fn with_population(self, population: usize) -> Self {
        Self { population, ..self }
    }

    /// The most generations that `genetic` breeds. The default is 1,000.
    pub fn with_generations(self, generations: u64) -> Self {
        Self { generations, ..self }
    }

    /// The best boards that `genetic` carries over unchanged. The default is 2.
    pub fn with_elite(self, elite: usize) -> Self {
        Self { elite, ..self }
    }

    /// The chance that a child in `genetic` has two columns swapped. The default is 0.8.
    pub fn with_mutation(self, mutation: f64) -> Self {
        Self { mutation, ..self }
    }

    /// Says what [`solve`](Self::solve) would refuse, without running anything.
    pub fn check(&self, size: usize) -> Result<(), Error> {
        let is_falling = |(first, last): (f64, f64)| first.is_finite() && first >= last && last > 0.0;
        match (&self.start, self.method) {
            _ if size == 0 => invalid!("a board needs at least one queen"),
            _ if self.moves.is_empty() => invalid!("there must be a kind of move"),
            _ if !self.temperatures.is_none_or(is_falling) => {
                invalid!("the temperatures must be above 0, and the first at least the last")
            }
            _ if self.population < 2 => invalid!("a population needs at least 2 boards"),
            _ if !(0.0..=1.0).contains(&self.mutation) => {
                invalid!("the chance of mutation must be from 0 to 1")
            }
            (Some(_), Method::Backtrack | Method::Genetic) => {
                invalid!("{} cannot start from a board", self.method)
            }
            (Some(start), _) if start.size() != size => {
                invalid!("the start has {} queens, not {size}", start.size())
            }
            (Some(start), _) if self.moves() == Some(&[MoveKind::Swap]) && !start.is_permutation() => {
                invalid!("swaps alone cannot fix a repeated row, so the start must be a permutation")
            }
            _ if matches!(size, 2 | 3) => Err(Error::NoSolution(size)),
            _ => memory::check(size, self.bytes_per_queen(size as u128).saturating_mul(size as u128)),
        }
    }

    pub(super) fn bytes_per_queen(&self, size: u128) -> u128 {
        match self.method {
            // Each column keeps its list of untried rows.
            Method::Backtrack => 16 + 2 * size,
            // A run that is cut short leaves crowded lines to count.
            Method::MinConflicts if self.timeout.is_some() => 7,
            Method::MinConflicts => 5,
            // Two generations, with the bookkeeping of each board.
            Method::Genetic => 32 + self.population as u128 * (8 + 128 / size),
            // Restarts hold up to three boards, each with its counters.
            _ if self.restarts > 0 => 72,
            _ => 32,
        }
    }
}
