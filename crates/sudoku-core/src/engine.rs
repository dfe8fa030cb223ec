//! The short way to write a solver.

use crate::model::Model;
use crate::solver::without_clues;
use crate::{Count, Error, Halt, Outcome, Puzzle, Report, Request, Run, Solver, Variant, Visitor};

/// A search that lists solutions. Every `Engine` is a [`Solver`], which searches inside a [`Run`].
///
/// ```
/// use sudoku_core::{Count, Engine, Grid, Halt, Puzzle, Request, Run, Solver};
///
/// /// Tries every way to fill the grid.
/// struct BruteForce;
///
/// impl Engine for BruteForce {
///     const NAME: &str = "brute-force";
///
///     fn search(&self, puzzle: &Puzzle, run: &mut Run) -> Result<(), Halt> {
///         let mut values = vec![1; puzzle.rules().cell_count()];
///         loop {
///             if puzzle.verify(&Grid::new(values.clone())?).is_ok() {
///                 run.found(values.clone())?;
///             }
///             let Some(cell) = values.iter().position(|&value| usize::from(value) < puzzle.side()) else {
///                 return Ok(());
///             };
///             values[..cell].fill(1);
///             values[cell] += 1;
///             run.poll()?;
///         }
///     }
/// }
///
/// assert_eq!(BruteForce.count(&"....".parse()?, &Request::new(), 9)?.answer, Count::Exactly(2));
/// # Ok::<(), sudoku_core::Error>(())
/// ```
pub trait Engine: Send + Sync {
    /// What [`Solver::name`] gives.
    const NAME: &str;

    /// Whether presolve comes first when the request asks for it. An engine that is itself a way
    /// to propagate says no.
    const PRESOLVES: bool = true;

    /// Whether it has a [`search_model`](Self::search_model). If not, it refuses every variant that
    /// has a clue, even one that presolve could finish.
    const TAKES_VARIANTS: bool = false;

    /// Passes each solution to [`Run::found`], and returns `Ok(())` once it has proved that there
    /// are no more.
    fn search(&self, puzzle: &Puzzle, run: &mut Run) -> Result<(), Halt>;

    /// The same for a variant, whose clues come as constraints of four kinds.
    fn search_model(&self, _model: Model, _run: &mut Run) -> Result<(), Halt> {
        Err(Error::Unsupported(format!("{} has no search for variants", Self::NAME)).into())
    }
}

impl<E: Engine> Solver for E {
    fn name(&self) -> &str {
        E::NAME
    }

    fn solve(&self, puzzle: &Puzzle, request: &Request) -> Result<Report<Outcome>, Error> {
        Outcome::from_listing(|visit| self.enumerate(puzzle, request, visit))
    }

    fn enumerate(
        &self,
        puzzle: &Puzzle,
        request: &Request,
        visit: &mut Visitor,
    ) -> Result<Report<Count>, Error> {
        Run::enumerate(puzzle, &request_for::<E>(request), visit, |puzzle, run| self.search(puzzle, run))
    }

    fn enumerate_variant(
        &self,
        variant: &Variant,
        request: &Request,
        visit: &mut Visitor,
    ) -> Result<Report<Count>, Error> {
        if !E::TAKES_VARIANTS || variant.clues().is_empty() {
            return self.enumerate(without_clues(E::NAME, variant)?, request, visit);
        }
        let request = request_for::<E>(request);
        Run::enumerate_variant(variant, &request, visit, |model, run| self.search_model(model, run))
    }
}

fn request_for<E: Engine>(request: &Request) -> Request {
    request.clone().with_presolve(E::PRESOLVES && request.presolve())
}
