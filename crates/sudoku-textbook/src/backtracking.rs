//! The `backtrack` solver.

use backtrack::{Race, Search, Step};
use sudoku_core::{Engine, Error, Halt, Puzzle, Run};

use crate::watch::{Action, Tally, Watched};
use crate::{Board, Event, Strategy};

const STEPS_PER_POLL: u64 = 64;

/// The `backtrack` solver: fill a cell, go on, and take it back when a cell has no candidate.
///
/// With several strategies it runs a [`Race`]. `stats.nodes` is the placements tried, by all of
/// them together, plus one.
///
/// ```
/// use sudoku_core::{Request, Solver};
/// use sudoku_textbook::{Backtrack, Event};
///
/// let (sender, events) = std::sync::mpsc::channel();
/// let solver = Backtrack::new()
///     .with_strategies(["first:descending".parse()?, "fewest:ascending".parse()?])
///     .with_observer(move |event| sender.send(event).unwrap());
/// solver.solve(&".3.2..4..1..3.2.".parse()?, &Request::new())?;
/// assert!(matches!(events.try_iter().last(), Some(Event::Ended { winner: Some(_), .. })));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Backtrack<Observer = fn(Event)> {
    strategies: Vec<Strategy>,
    fills_forced: bool,
    observer: Observer,
}

impl Backtrack {
    /// The solver with the default [`Strategy`], and no forced moves.
    pub fn new() -> Self {
        Self { strategies: vec![Strategy::default()], fills_forced: false, observer: drop }
    }
}

impl Default for Backtrack {
    fn default() -> Self {
        Self::new()
    }
}

impl<Observer: Fn(Event)> Backtrack<Observer> {
    /// Uses these strategies, which step in turn. None at all changes nothing.
    pub fn with_strategies(self, strategies: impl IntoIterator<Item = Strategy>) -> Self {
        let strategies = Vec::from_iter(strategies);
        if strategies.is_empty() { self } else { Self { strategies, ..self } }
    }

    /// Whether to fill every cell that has one candidate before the next choice.
    pub fn with_forced_moves(self, fills_forced: bool) -> Self {
        Self { fills_forced, ..self }
    }

    /// Tells `observer` of each step, and of how the search ended.
    pub fn with_observer<F: Fn(Event)>(self, observer: F) -> Backtrack<F> {
        Backtrack { strategies: self.strategies, fills_forced: self.fills_forced, observer }
    }

    /// The strategies, in the order of their turns.
    pub fn strategies(&self) -> &[Strategy] {
        &self.strategies
    }

    fn race(&self, puzzle: &Puzzle, mut tally: Tally, run: &mut Run) -> Result<(), Halt> {
        let board = Board::new(puzzle);
        for strategy in 0..self.strategies.len() {
            tally.strategy = strategy;
            tally.tell(Action::Began, &board.domains);
        }
        let searches = self.strategies.iter().map(|strategy| strategy.search(board.clone()));
        let mut race = Race::new(searches.map(|search| search.with_forced_moves(self.fills_forced)));
        let end = self.explore(&mut race, tally, run);
        let moves = Vec::from_iter(race.searches().iter().map(Search::moves));
        run.stats_mut().nodes = Some(moves.iter().sum::<u64>() + 1);
        (self.observer)(Event::Ended { winner: race.winner(), moves });
        end
    }

    fn explore(&self, race: &mut Race<Board>, mut tally: Tally, run: &mut Run) -> Result<(), Halt> {
        loop {
            for _ in 0..STEPS_PER_POLL {
                let (strategy, step) = race.step();
                let search = &race.searches()[strategy];
                let (board, depth) = (search.problem(), search.depth());
                if let Some(fault) = board.fault() {
                    return Err(Error::Engine(fault.to_owned()).into());
                }
                (self.observer)(Event::Stepped { strategy, step, depth });
                (tally.strategy, tally.depth) = (strategy, depth);
                tally.placements += u64::from(matches!(step, Step::Chose(..) | Step::Forced(..)));
                tally.tell(Action::Stepped(step), &board.domains);
                match step {
                    Step::Solved => run.found(board.domains.values().unwrap_or_default())?,
                    Step::Exhausted => return Ok(()),
                    _ => {}
                }
            }
            run.poll()?;
        }
    }
}

impl<Observer: Fn(Event) + Send + Sync> Engine for Backtrack<Observer> {
    const NAME: &str = "backtrack";
    const PRESOLVES: bool = false;

    fn search(&self, puzzle: &Puzzle, run: &mut Run) -> Result<(), Halt> {
        self.race(puzzle, Tally::default(), run)
    }
}

impl<Observer: Fn(Event) + Send + Sync> Engine for Watched<'_, Backtrack<Observer>> {
    const NAME: &'static str = <Backtrack<Observer>>::NAME;
    const PRESOLVES: bool = false;

    fn search(&self, puzzle: &Puzzle, run: &mut Run) -> Result<(), Halt> {
        self.solver.race(puzzle, self.tally(), run)
    }
}
