//! The one trait that every solver implements.

use std::time::Instant;

use crate::{
    Candidates, Count, Error, Grid, Outcome, Puzzle, Report, Request, Stats, Variant, Verdict, Visitor,
};

/// A way to solve puzzles.
///
/// A solver holds configuration only and builds its engine inside each call, so one value serves
/// many threads. Only [`name`](Self::name) and [`solve`](Self::solve) are required. For a search
/// that can list solutions, [`Engine`](crate::Engine) is shorter still.
///
/// Every solver keeps three rules. It says "unsolvable" only with a proof. It honours every
/// candidate set. It answers [`Error::Unsupported`] to rules that it does not know.
pub trait Solver: Send + Sync {
    /// A short name, such as `sat`.
    fn name(&self) -> &str;

    /// Finds one solution.
    fn solve(&self, puzzle: &Puzzle, request: &Request) -> Result<Report<Outcome>, Error>;

    /// Shows `visit` each solution once, until it breaks or none is left.
    ///
    /// The default calls [`solve`](Self::solve) on ever smaller parts of the puzzle.
    fn enumerate(
        &self,
        puzzle: &Puzzle,
        request: &Request,
        visit: &mut Visitor,
    ) -> Result<Report<Count>, Error> {
        let start = Instant::now();
        let count = enumerate_by_splitting(|part| Ok(self.solve(part, request)?.answer), puzzle, visit)?;
        Ok(Report::new(count, Stats { time: start.elapsed(), ..Stats::default() }))
    }

    /// Counts solutions, and stops with [`Count::AtLeast`] on reaching `limit`.
    fn count(&self, puzzle: &Puzzle, request: &Request, limit: u64) -> Result<Report<Count>, Error> {
        Count::from_listing(limit, |visit| self.enumerate(puzzle, request, visit))
    }

    /// Finds out whether the puzzle has exactly one solution.
    fn check(&self, puzzle: &Puzzle, request: &Request) -> Result<Report<Verdict>, Error> {
        Verdict::from_listing(|visit| self.enumerate(puzzle, request, visit))
    }

    /// Solves each puzzle, in order. The deadline is for all of them together.
    fn solve_many(&self, puzzles: &[Puzzle], request: &Request) -> Vec<Result<Report<Outcome>, Error>> {
        puzzles.iter().map(|puzzle| self.solve(puzzle, request)).collect()
    }

    /// What [`enumerate`](Self::enumerate) is to a puzzle. [`Variant::solve`], [`Variant::count`] and
    /// [`Variant::check`] come from this.
    ///
    /// The default takes a variant only if it has no clues.
    fn enumerate_variant(
        &self,
        variant: &Variant,
        request: &Request,
        visit: &mut Visitor,
    ) -> Result<Report<Count>, Error> {
        self.enumerate(without_clues(self.name(), variant)?, request, visit)
    }
}

/// The puzzle of `variant`, if that is all of it, and otherwise the refusal of the solver called `name`.
pub(crate) fn without_clues<'a>(name: &str, variant: &'a Variant) -> Result<&'a Puzzle, Error> {
    let Some(clue) = variant.clues().first() else { return Ok(variant.puzzle()) };
    let clue = clue.describe(variant.puzzle().rules());
    Err(Error::Unsupported(format!("{name} takes no variant rules, such as {clue}")))
}

/// Any other solution first differs from a known one at some cell. That splits the rest of the
/// search into one part for each open cell, and no two parts share a solution.
fn enumerate_by_splitting(
    solve: impl Fn(&Puzzle) -> Result<Outcome, Error>,
    puzzle: &Puzzle,
    visit: &mut Visitor,
) -> Result<Count, Error> {
    let mut found = 0;
    // Each entry stands for the solutions of its puzzle other than its grid.
    let mut known: Vec<(Puzzle, Grid)> = Vec::new();
    let mut part = puzzle.clone();
    loop {
        match solve(&part)? {
            Outcome::Solved(grid) => {
                // A grid from outside the part would be counted twice, or for ever.
                part.verify(&grid)?;
                found += 1;
                if visit(&grid).is_break() {
                    return Ok(Count::AtLeast(found));
                }
                known.push((part, grid));
            }
            Outcome::Unsolvable => {}
            Outcome::Unknown(reason) => return Ok(Count::Unknown(found, reason)),
        }
        part = loop {
            let Some((rest, grid)) = known.last_mut() else { return Ok(Count::Exactly(found)) };
            match rest.candidates().iter().position(|cell| cell.len() > 1) {
                Some(cell) => {
                    let same = Candidates::single(grid.values()[cell]);
                    let mut differing = rest.clone();
                    differing.restrict(cell, rest.candidates()[cell] - same);
                    rest.restrict(cell, same);
                    break differing;
                }
                None => drop(known.pop()),
            }
        };
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::ops::ControlFlow;

    use super::*;
    use crate::{Prop, Rules};

    struct OnlySolves;

    impl Solver for OnlySolves {
        fn name(&self) -> &str {
            "only-solves"
        }

        fn solve(&self, puzzle: &Puzzle, request: &Request) -> Result<Report<Outcome>, Error> {
            Prop::new().solve(puzzle, request)
        }
    }

    #[test]
    fn solve_alone_is_enough_to_enumerate() {
        let empty = Puzzle::empty(Rules::for_side(4).unwrap());
        let mut seen = BTreeSet::new();
        let report = OnlySolves.enumerate(&empty, &Request::new(), &mut |grid| {
            assert!(seen.insert(grid.clone()));
            ControlFlow::Continue(())
        });
        assert_eq!((report.unwrap().answer, seen.len()), (Count::Exactly(288), 288));
        for (limit, count) in [(0, Count::AtLeast(0)), (288, Count::AtLeast(288)), (289, Count::Exactly(288))]
        {
            assert_eq!(OnlySolves.count(&empty, &Request::new(), limit).unwrap().answer, count);
        }
    }
}
