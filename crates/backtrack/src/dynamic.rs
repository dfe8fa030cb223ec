//! Problems whose parts cannot be copied and whose methods may fail, such as those of a script.

use std::cell::{OnceCell, RefCell};
use std::fmt;

use crate::{Problem, Search, Step};

/// A part, and one of its choices.
type Move<P> = (<P as DynamicProblem>::Part, <P as DynamicProblem>::Choice);

/// A [`Problem`] with looser terms, for a [`DynamicSearch`]. Each method means what it does there.
pub trait DynamicProblem {
    /// Something to decide.
    type Part: Clone;
    /// One way to decide it.
    type Choice: Clone;
    /// Why a method failed.
    type Error;

    /// Whether the choices made so far are a solution.
    fn is_solved(&self) -> Result<bool, Self::Error>;

    /// The part to decide next, or `None` if none is left.
    fn next_part(&self) -> Result<Option<Self::Part>, Self::Error>;

    /// The choices that `part` has now, in the order to try them.
    fn choices(&self, part: &Self::Part) -> Result<Vec<Self::Choice>, Self::Error>;

    /// Makes a choice.
    fn make(&mut self, part: &Self::Part, choice: &Self::Choice) -> Result<(), Self::Error>;

    /// Takes back the latest choice that still stands.
    fn undo(&mut self, part: &Self::Part, choice: &Self::Choice) -> Result<(), Self::Error>;

    /// Whether the choices made so far are known to lead nowhere.
    fn is_dead_end(&self) -> Result<bool, Self::Error> {
        Ok(false)
    }

    /// A choice that every solution from here must make.
    fn forced_move(&self) -> Result<Option<Move<Self>>, Self::Error> {
        Ok(None)
    }
}

/// A [`Search`] of a [`DynamicProblem`].
#[must_use]
pub struct DynamicSearch<P: DynamicProblem>(Search<'static, Numbered<P>>);

impl<P: DynamicProblem> DynamicSearch<P> {
    /// A search with no forced moves.
    pub fn new(problem: P) -> Self {
        Self(Search::new(Numbered { problem, levels: RefCell::default(), depth: 0, error: OnceCell::new() }))
    }

    /// Whether to make every forced move before the next choice.
    pub fn with_forced_moves(self, fills_forced: bool) -> Self {
        Self(self.0.with_forced_moves(fills_forced))
    }

    /// The problem, with the moves that now stand.
    pub fn problem(&self) -> &P {
        &self.0.problem().problem
    }

    /// The moves made so far, those that were taken back included.
    pub fn moves(&self) -> u64 {
        self.0.moves()
    }

    /// The moves that now stand, from the first to the latest.
    pub fn path(&self) -> impl Iterator<Item = Move<P>> {
        self.0.path().map(|(level, index)| self.0.problem().look_up(level, index))
    }

    /// Makes one move, takes one back, or says why it does neither.
    ///
    /// Once a method of the problem has failed, none is called again, and every step gives that error.
    pub fn step(&mut self) -> Result<Step<P::Part, P::Choice>, &P::Error> {
        let step = self.0.step();
        let numbered = self.0.problem();
        if let Some(error) = numbered.error.get() {
            return Err(error);
        }
        let named = |step: fn(_, _) -> _, level, index| {
            let (part, choice) = numbered.look_up(level, index);
            step(part, choice)
        };
        Ok(match step {
            Step::Chose(level, index) => named(Step::Chose, level, index),
            Step::Forced(level, index) => named(Step::Forced, level, index),
            Step::Undid(level, index) => named(Step::Undid, level, index),
            Step::Solved => Step::Solved,
            Step::Exhausted => Step::Exhausted,
            Step::OutOfMoves => Step::OutOfMoves,
        })
    }
}

impl<P: DynamicProblem> fmt::Debug for DynamicSearch<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Stands a depth in for each part, and an index for each of its choices.
struct Numbered<P: DynamicProblem> {
    problem: P,
    levels: RefCell<Vec<Level<P>>>,
    depth: usize,
    error: OnceCell<P::Error>,
}

struct Level<P: DynamicProblem> {
    part: P::Part,
    choices: Vec<P::Choice>,
}

impl<P: DynamicProblem> Numbered<P> {
    fn ask<T>(&self, question: impl FnOnce(&P) -> Result<T, P::Error>) -> Option<T> {
        if self.error.get().is_some() {
            return None;
        }
        question(&self.problem).map_err(|error| self.error.set(error)).ok()
    }

    fn change(&mut self, change: impl FnOnce(&mut P) -> Result<(), P::Error>) {
        if self.error.get().is_none()
            && let Err(error) = change(&mut self.problem)
        {
            self.error = error.into();
        }
    }

    fn open(&self, part: P::Part, choices: Vec<P::Choice>) -> usize {
        let mut levels = self.levels.borrow_mut();
        levels.truncate(self.depth);
        levels.push(Level { part, choices });
        self.depth
    }

    fn look_up(&self, level: usize, index: usize) -> Move<P> {
        let Level { part, choices } = &self.levels.borrow()[level];
        (part.clone(), choices[index].clone())
    }
}

impl<P: DynamicProblem> Problem for Numbered<P> {
    type Part = usize;
    type Choice = usize;

    fn is_solved(&self) -> bool {
        self.ask(P::is_solved) == Some(true)
    }

    fn is_dead_end(&self) -> bool {
        self.ask(P::is_dead_end) != Some(false)
    }

    fn next_part(&self) -> Option<usize> {
        let part = self.ask(P::next_part)??;
        let choices = self.ask(|problem| problem.choices(&part))?;
        Some(self.open(part, choices))
    }

    fn choices(&self, level: usize) -> Vec<usize> {
        (0..self.levels.borrow()[level].choices.len()).collect()
    }

    fn forced_move(&self) -> Option<(usize, usize)> {
        let (part, choice) = self.ask(P::forced_move)??;
        Some((self.open(part, vec![choice]), 0))
    }

    fn make(&mut self, level: usize, index: usize) {
        let (part, choice) = self.look_up(level, index);
        self.change(|problem| problem.make(&part, &choice));
        self.depth += 1;
    }

    fn undo(&mut self, level: usize, index: usize) {
        let (part, choice) = self.look_up(level, index);
        self.change(|problem| problem.undo(&part, &choice));
        self.depth -= 1;
    }
}
