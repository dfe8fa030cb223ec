//! The default solver, which picks among the others for each puzzle.

mod any_grid;
mod contest;

use sudoku_core::{Count, Error, Outcome, Puzzle, Report, Request, Solver, Variant, Verdict, Visitor};
use sudoku_simd::Simd;

use crate::race::credit;
use any_grid::AnyGrid;

/// The `auto` solver. [`Report::solver`] names the method that answered.
///
/// A classic 9×9, with or without pencil marks, goes to the vector kernel. Any other is propagated, and
/// up to 16×16 gets a short depth-first search. Then tabu search runs against a complete method:
/// CaDiCaL, or `prop` in a build without it and on huge, sparse grids. They take turns by counted
/// work, so one thread and a seed always give the same answer. Each further thread that the request
/// allows runs another tabu search. Only a complete method ever says that there are no more solutions.
///
/// Up to 16×16, a variant or a puzzle with added houses goes to `prop`, which has its own ways out of a
/// stall. A larger one goes to CaDiCaL, unless its clues come down to houses and candidates.
///
/// It stops within a fraction of a second of its deadline, at every size.
///
/// ```
/// use sudoku_core::{Puzzle, Request, Rules, Solver, Verdict};
/// use sudoku_solvers::Auto;
///
/// let empty = Puzzle::empty(Rules::for_side(36)?);
/// assert!(matches!(Auto::new().check(&empty, &Request::new())?.answer, Verdict::Multiple(..)));
/// # Ok::<(), sudoku_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Auto;

impl Auto {
    /// The solver.
    pub const fn new() -> Self {
        Self
    }
}

fn suits_kernel(puzzle: &Puzzle) -> bool {
    puzzle.rules().is_classic()
}

fn delegate<T>(
    puzzle: &Puzzle,
    ask: impl FnOnce(&dyn Solver) -> Result<Report<T>, Error>,
) -> Result<Report<T>, Error> {
    let solver: &dyn Solver = if suits_kernel(puzzle) { &Simd::new() } else { &AnyGrid };
    Ok(credit(solver, ask(solver)?))
}

impl Solver for Auto {
    fn name(&self) -> &str {
        "auto"
    }

    fn solve(&self, puzzle: &Puzzle, request: &Request) -> Result<Report<Outcome>, Error> {
        delegate(puzzle, |solver| solver.solve(puzzle, request))
    }

    fn enumerate(
        &self,
        puzzle: &Puzzle,
        request: &Request,
        visit: &mut Visitor,
    ) -> Result<Report<Count>, Error> {
        delegate(puzzle, |solver| solver.enumerate(puzzle, request, visit))
    }

    fn count(&self, puzzle: &Puzzle, request: &Request, limit: u64) -> Result<Report<Count>, Error> {
        delegate(puzzle, |solver| solver.count(puzzle, request, limit))
    }

    fn check(&self, puzzle: &Puzzle, request: &Request) -> Result<Report<Verdict>, Error> {
        delegate(puzzle, |solver| solver.check(puzzle, request))
    }

    fn enumerate_variant(
        &self,
        variant: &Variant,
        request: &Request,
        visit: &mut Visitor,
    ) -> Result<Report<Count>, Error> {
        match variant.clues() {
            [] => self.enumerate(variant.puzzle(), request, visit),
            _ => Ok(credit(&AnyGrid, AnyGrid.enumerate_variant(variant, request, visit)?)),
        }
    }

    /// The kernel's puzzles go first, together, so that a slow large one cannot use up their time.
    fn solve_many(&self, puzzles: &[Puzzle], request: &Request) -> Vec<Result<Report<Outcome>, Error>> {
        let (kernel, plain) = (Simd::new(), puzzles.iter().filter(|puzzle| suits_kernel(puzzle)));
        let mut results = kernel.solve_many(&plain.cloned().collect::<Vec<_>>(), request).into_iter();
        let answer = |puzzle| match suits_kernel(puzzle).then(|| results.next()).flatten() {
            Some(result) => Ok(credit(&kernel, result?)),
            None => self.solve(puzzle, request),
        };
        puzzles.iter().map(answer).collect()
    }
}
