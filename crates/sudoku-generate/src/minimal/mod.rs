//! The givens and clues that a puzzle does not need.

mod batch;
mod part;

use std::collections::BTreeSet;

pub use batch::{minimize_many, needless_many};
pub use part::Part;
use rand::seq::SliceRandom;
use sudoku_core::clue::Clue;
use sudoku_core::{Candidates, Error, Grid, Outcome, Reason, Request, Solver, Variant, Verdict};

use crate::random::stream;

/// The answer to a question that only a puzzle with one solution has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding<T> {
    /// The whole answer.
    Complete(T),
    /// The puzzle is unique and this much is proved, but the solver stopped on some part.
    Partial(T, Reason),
    /// The puzzle has several solutions.
    Multiple,
    /// The puzzle has no solution.
    Unsolvable,
    /// The solver stopped before it knew whether the puzzle is unique.
    Unknown(Reason),
}

impl<T> Finding<T> {
    fn new(answer: T, stopped: Option<Reason>) -> Self {
        match stopped {
            None => Self::Complete(answer),
            Some(reason) => Self::Partial(answer, reason),
        }
    }

    /// The only solution, or else what there is to say.
    fn unless_unique(verdict: Verdict) -> Result<Grid, Self> {
        match verdict {
            Verdict::Unique(solution) => Ok(solution),
            Verdict::Multiple(..) => Err(Self::Multiple),
            Verdict::Unsolvable => Err(Self::Unsolvable),
            Verdict::Unknown(reason) => Err(Self::Unknown(reason)),
        }
    }
}

/// Lists, in ascending order, each part that could go alone and leave the same solution the only one.
/// A minimal puzzle has none.
///
/// ```
/// use sudoku_core::{Prop, Request, Variant};
/// use sudoku_generate::{Finding, Part, needless};
///
/// let variant = Variant::new("43.2 ..4. .1.. 3.2.".parse()?);
/// let Finding::Complete(parts) = needless(&variant, &Prop::new(), &Request::new())? else {
///     panic!("this puzzle has one solution");
/// };
/// assert!(parts.contains(&Part::Given(0)));
/// # Ok::<(), sudoku_core::Error>(())
/// ```
pub fn needless(
    variant: &Variant,
    solver: &dyn Solver,
    request: &Request,
) -> Result<Finding<Vec<Part>>, Error> {
    let mut pruner = match Pruner::new(variant, solver, request)? {
        Ok(pruner) => pruner,
        Err(finding) => return Ok(finding),
    };
    let mut parts = Vec::new();
    for part in Part::all(variant) {
        if pruner.take_out(part)? {
            parts.push(part);
            pruner.gone.clear();
        }
    }
    Ok(Finding::new(parts, pruner.stopped))
}

/// Takes parts out until none is [`needless`]. The seed of `request` decides which, and the solver does not.
///
/// Givens go first, then clues, and rules of the whole grid last, so that a variant keeps its character.
/// A [partial](Finding::Partial) result has the same solution and no other, but may not be minimal.
pub fn minimize(
    variant: &Variant,
    solver: &dyn Solver,
    request: &Request,
) -> Result<Finding<Variant>, Error> {
    let mut pruner = match Pruner::new(variant, solver, request)? {
        Ok(pruner) => pruner,
        Err(finding) => return Ok(finding),
    };
    let mut parts = Part::all(variant);
    shuffle(&mut parts, pruner.solution.values(), request);
    parts.sort_by_cached_key(|part| (!matches!(part, Part::Given(_)), part.is_rule(variant)));
    // A part that is needed once stays needed, except where marks and negative rules bear on each other.
    let may_change = variant.clues().iter().any(|clue| matches!(clue, Clue::Negative(_)));
    loop {
        let before = pruner.gone.len();
        for &part in &parts {
            pruner.take_out(part)?;
        }
        parts.retain(|part| !pruner.gone.contains(part));
        if !may_change || pruner.gone.len() == before {
            return Ok(Finding::new(pruner.rest(None)?, pruner.stopped));
        }
    }
}

/// The solution has a say in the order, or one seed would empty the same cells of every puzzle.
fn shuffle<T>(parts: &mut [T], solution: &[u8], request: &Request) {
    let digest = solution.iter().fold(0, |sum: u64, &value| sum.wrapping_mul(101).wrapping_add(value.into()));
    parts.shuffle(&mut stream([request.seed(), digest]));
}

/// A unique puzzle, and the parts that it has lost while staying so.
struct Pruner<'a> {
    whole: &'a Variant,
    solution: Grid,
    gone: BTreeSet<Part>,
    solver: &'a dyn Solver,
    request: &'a Request,
    stopped: Option<Reason>,
}

impl<'a> Pruner<'a> {
    fn new<T>(
        whole: &'a Variant,
        solver: &'a dyn Solver,
        request: &'a Request,
    ) -> Result<Result<Self, Finding<T>>, Error> {
        let solution = Finding::unless_unique(whole.check(solver, request)?.answer);
        Ok(solution.map(|solution| Self { whole, solution, gone: [].into(), solver, request, stopped: None }))
    }

    /// Takes `part` out if it is proved needless, and says whether it was.
    fn take_out(&mut self, part: Part) -> Result<bool, Error> {
        if let Some(reason) = self.request.interrupted() {
            self.stopped = Some(reason);
            return Ok(false);
        }
        self.gone.insert(part);
        let is_needless = self.is_still_unique(part)?.unwrap_or_else(|reason| {
            self.stopped = Some(reason);
            false
        });
        if !is_needless {
            self.gone.remove(&part);
        }
        Ok(is_needless)
    }

    fn is_still_unique(&self, latest: Part) -> Result<Result<bool, Reason>, Error> {
        if let Part::Given(cell) = latest {
            // Any new solution has a value there that was not allowed before.
            return Ok(match self.rest(Some(cell))?.solve(self.solver, self.request)?.answer {
                Outcome::Unknown(reason) => Err(reason),
                outcome => Ok(outcome == Outcome::Unsolvable),
            });
        }
        let rest = self.rest(None)?;
        if rest.verify(&self.solution).is_err() {
            return Ok(Ok(false));
        }
        Ok(match rest.check(self.solver, self.request)?.answer {
            Verdict::Unknown(reason) => Err(reason),
            verdict => Ok(matches!(verdict, Verdict::Unique(_))),
        })
    }

    /// What is left. An `inverted` cell gets just the candidates that it lacked.
    fn rest(&self, inverted: Option<usize>) -> Result<Variant, Error> {
        let mut puzzle = part::puzzle_without(self.whole, &self.gone)?;
        if let Some(cell) = inverted {
            puzzle.restrict(cell, Candidates::all(puzzle.side()) - self.whole.puzzle().candidates()[cell]);
        }
        Variant::new(puzzle).with_all(part::clues_without(self.whole, &self.gone))
    }
}
