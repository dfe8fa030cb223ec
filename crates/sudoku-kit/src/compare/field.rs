//! Who takes part in a comparison.

use sudoku_core::Solver;
use sudoku_solvers::{Contender, Entry, catalog};
use sudoku_textbook::Strategy;

use crate::Error;
use crate::method::{Launcher, backtrack, by_name};

const BACKTRACK: &str = "backtrack";

/// The solvers of a [`Contest`](crate::Contest). With none entered, it is all that are in this build.
#[derive(Debug, Default)]
#[must_use]
pub struct Field {
    names: Vec<String>,
    strategies: Vec<Strategy>,
    own: Vec<Contender>,
    forced_moves: bool,
    any_size: bool,
}

impl Field {
    /// Every solver in this build.
    pub fn new() -> Self {
        Self::default()
    }

    /// Enters the solvers of these names.
    pub fn with_solvers(mut self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.names.extend(names.into_iter().map(|name| name.as_ref().trim().to_owned()));
        self
    }

    /// Enters `backtrack` under each of these strategies.
    pub fn with_strategies(mut self, strategies: impl IntoIterator<Item = Strategy>) -> Self {
        self.strategies.extend(strategies);
        self
    }

    /// Enters a solver of your own, after the others.
    pub fn with_own(mut self, solver: Box<dyn Solver>) -> Self {
        self.own.push(Contender::new(solver));
        self
    }

    /// Whether `backtrack` fills every cell that has one candidate before the next choice.
    pub fn with_forced_moves(self, forced_moves: bool) -> Self {
        Self { forced_moves, ..self }
    }

    /// Whether `bts` and `backtrack` run on grids above 9×9 too.
    pub fn with_any_size(self, any_size: bool) -> Self {
        Self { any_size, ..self }
    }

    pub(super) fn contenders(self, launcher: Option<&Launcher>) -> Result<Vec<Contender>, Error> {
        let mut contenders = Vec::new();
        for entry in self.entries()? {
            let entered = match entry.name() {
                BACKTRACK => self.backtrackers(),
                name => vec![Contender::new(by_name(name, launcher)?)],
            };
            let largest_side = entry.practical_side().filter(|_| !self.any_size).unwrap_or(usize::MAX);
            contenders.extend(entered.into_iter().map(|contender| contender.with_largest_side(largest_side)));
        }
        contenders.extend(self.own);
        Ok(contenders)
    }

    fn entries(&self) -> Result<Vec<&'static Entry>, Error> {
        let mut names: Vec<&str> = self.names.iter().map(String::as_str).collect();
        if !self.strategies.is_empty() && !names.contains(&BACKTRACK) {
            names.push(BACKTRACK);
        }
        if names.is_empty() && self.own.is_empty() {
            return Ok(catalog().iter().filter(|entry| entry.is_built()).collect());
        }
        if self.forced_moves && !names.contains(&BACKTRACK) {
            return Err(Error::Usage(format!("--forced-moves needs `-s {BACKTRACK}`")));
        }
        Ok(names.into_iter().map(Entry::named).collect::<Result<_, _>>()?)
    }

    /// One for each strategy, under the strategy's name.
    fn backtrackers(&self) -> Vec<Contender> {
        let contender =
            |strategies: &[Strategy]| Contender::new(Box::new(backtrack(strategies, self.forced_moves)));
        match &self.strategies[..] {
            [] => vec![contender(&[])],
            strategies => {
                strategies.chunks(1).map(|one| contender(one).with_name(one[0].to_string())).collect()
            }
        }
    }
}
