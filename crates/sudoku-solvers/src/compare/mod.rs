//! Several solvers on the same puzzles, timed and cross-checked.

mod round;
mod summary;

use std::fmt;
use std::time::{Duration, Instant};

use sudoku_core::{Error, Outcome, Puzzle, Request, Solver, Stats, Variant, propagate};

use crate::panics::contain;
pub use round::{Round, Trial};
pub use summary::Summary;

/// Runs solvers on a puzzle one after another, so that their times are fair, and checks every grid.
///
/// ```
/// use sudoku_core::Outcome;
/// use sudoku_solvers::{Comparison, Contender, catalog};
///
/// let solvers = catalog().iter().filter_map(|entry| entry.solver().ok());
/// let round = Comparison::new(solvers.map(Contender::new)).run(&".3.2..4..1..3.2.".parse()?);
/// assert_eq!(round.disagreement(), None);
/// for trial in &round.trials {
///     if let Ok(Outcome::Solved(_)) = trial.result {
///         println!("{} took {:?}", trial.solver, trial.stats.time);
///     }
/// }
/// # Ok::<(), sudoku_core::Error>(())
/// ```
#[derive(Debug)]
#[must_use]
pub struct Comparison {
    contenders: Vec<Contender>,
    request: Request,
    timeout: Duration,
}

/// A solver in a [`Comparison`].
#[must_use]
pub struct Contender {
    solver: Box<dyn Solver>,
    name: String,
    largest_side: usize,
}

impl Comparison {
    /// The time that a solver gets for a puzzle, unless [`with_timeout`](Self::with_timeout) sets another.
    pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(30);

    /// A comparison under the default request.
    pub fn new(contenders: impl IntoIterator<Item = Contender>) -> Self {
        Self {
            contenders: contenders.into_iter().collect(),
            request: Request::new(),
            timeout: Self::DEFAULT_TIMEOUT,
        }
    }

    /// Sets the seed, presolve and so on. A deadline in `request` is for the whole comparison.
    pub fn with_request(self, request: Request) -> Self {
        Self { request, ..self }
    }

    /// Sets the time that each solver gets for each puzzle.
    pub fn with_timeout(self, timeout: Duration) -> Self {
        Self { timeout, ..self }
    }

    /// Gives `puzzle` to each contender.
    pub fn run(&self, puzzle: &Puzzle) -> Round {
        self.run_variant(&Variant::new(puzzle.clone()))
    }

    /// Gives `variant` to each contender.
    pub fn run_variant(&self, variant: &Variant) -> Round {
        // The rules build their tables on first use, and the first contender should not pay for that.
        propagate(variant.puzzle());
        let attempt = |contender: &Contender| {
            contender.attempt(variant, &self.request.clone().with_timeout(self.timeout))
        };
        Round { trials: self.contenders.iter().map(attempt).collect() }
    }

    /// An empty summary for each contender, in their order.
    pub fn summaries(&self) -> Vec<Summary> {
        self.contenders.iter().map(|contender| Summary::new(&contender.name)).collect()
    }
}

impl Contender {
    /// `solver` under its own name, for every puzzle.
    pub fn new(solver: Box<dyn Solver>) -> Self {
        Self { name: solver.name().to_owned(), solver, largest_side: usize::MAX }
    }

    /// Renames it, to tell two settings of one solver apart.
    pub fn with_name(self, name: impl Into<String>) -> Self {
        Self { name: name.into(), ..self }
    }

    /// Has it sit out the puzzles whose side is above `largest_side`.
    pub fn with_largest_side(self, largest_side: usize) -> Self {
        Self { largest_side, ..self }
    }

    fn attempt(&self, variant: &Variant, request: &Request) -> Trial {
        let start = Instant::now();
        let report = match self.largest_side {
            side if side < variant.puzzle().side() => {
                Err(Error::Unsupported(format!("not meant for grids above {side}×{side}")))
            }
            _ => contain(|| variant.solve(&*self.solver, request)),
        };
        let elapsed = start.elapsed();
        let (mut result, mut stats) = match report {
            Ok(report) => (Ok(report.answer), report.stats),
            Err(error) => (Err(error), Stats::default()),
        };
        if stats.time.is_zero() {
            stats.time = elapsed;
        }
        if let Ok(Outcome::Solved(grid)) = &result
            && let Err(violation) = variant.verify(grid)
        {
            result = Err(violation.into());
        }
        Trial { solver: self.name.clone(), result, stats }
    }
}

impl fmt::Debug for Contender {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Contender").field("name", &self.name).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use sudoku_core::{Grid, Prop, Reason, Report};

    use super::*;

    struct Fake(&'static str, fn(&Request) -> Outcome);

    impl Solver for Fake {
        fn name(&self) -> &str {
            self.0
        }

        fn solve(&self, _: &Puzzle, request: &Request) -> Result<Report<Outcome>, Error> {
            Ok(Report::new(self.1(request), Stats::default()))
        }
    }

    fn against_prop(fake: Fake) -> Round {
        let solvers: [Box<dyn Solver>; 2] = [Box::new(fake), Box::new(Prop::new())];
        Comparison::new(solvers.map(Contender::new)).run(&"1...".parse().unwrap())
    }

    #[test]
    fn a_false_proof_is_a_disagreement() {
        let round = against_prop(Fake("liar", |_| Outcome::Unsolvable));
        assert_eq!(round.disagreement().unwrap(), "liar said that there is no solution, but prop found one");
        assert_eq!(against_prop(Fake("slow", |_| Outcome::Unknown(Reason::Timeout))).disagreement(), None);
    }

    #[test]
    fn a_wrong_grid_or_a_panic_fails_one_trial() {
        let round = against_prop(Fake("wrong", |_| Outcome::Solved(Grid::new(vec![2, 1, 1, 2]).unwrap())));
        assert!(matches!(round.trials[0].result, Err(Error::WrongGrid(_))));
        let round = against_prop(Fake("broken", |_| panic!("oh")));
        assert_eq!(round.trials[0].result, Err(Error::Engine("it panicked: oh".to_owned())));
        assert!(matches!(round.trials[1].result, Ok(Outcome::Solved(_))));
    }

    #[test]
    fn each_trial_has_its_own_deadline() {
        let waits = |request: &Request| {
            std::thread::sleep(request.deadline().unwrap().saturating_duration_since(Instant::now()));
            Outcome::Unknown(Reason::Timeout)
        };
        let timeout = Duration::from_millis(50);
        let comparison = Comparison::new(["a", "b"].map(|name| Contender::new(Box::new(Fake(name, waits)))));
        let start = Instant::now();
        let round = comparison.with_timeout(timeout).run(&"....".parse().unwrap());
        assert!(start.elapsed() >= 2 * timeout);
        assert!(round.trials.iter().all(|trial| !trial.stats.time.is_zero()));
    }

    #[test]
    fn a_solver_that_knows_only_houses_is_never_handed_a_clue() {
        let sign = sudoku_core::clue::GreaterThan { cells: [0, 1] };
        let variant = Variant::new("....".parse().unwrap()).with(sign).unwrap();
        let solvers: [Box<dyn Solver>; 2] =
            [Box::new(Fake("old", |_| panic!("asked"))), Box::new(Prop::new())];
        let trials = Comparison::new(solvers.map(Contender::new)).run_variant(&variant).trials;
        let refusal = "old takes no variant rules, such as the greater-than sign from r1c1 to r1c2";
        assert_eq!(trials[0].result, Err(Error::Unsupported(refusal.to_owned())));
        assert_eq!(trials[1].result, Ok(Outcome::Solved(Grid::new(vec![2, 1, 1, 2]).unwrap())));
    }

    #[test]
    fn a_contender_sits_out_larger_grids() {
        let comparison = Comparison::new([Contender::new(Box::new(Prop::new())).with_largest_side(2)]);
        let result = |puzzle: &str| comparison.run(&puzzle.parse().unwrap()).trials.remove(0).result;
        assert!(result("....").is_ok());
        assert_eq!(result("........."), Err(Error::Unsupported("not meant for grids above 2×2".to_owned())));
    }
}
