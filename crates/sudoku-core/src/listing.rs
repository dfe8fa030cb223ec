//! From a listing of solutions to an answer.
//!
//! A listing is a call that shows solutions to a [`Visitor`] and reports a [`Count`]. Only an exact
//! count proves that there are no more, so a listing that ends early by itself has given up.

use std::ops::ControlFlow;

use crate::{Count, Error, Grid, Outcome, Reason, Report, Stats, Verdict};

/// Receives solutions one by one, and says whether it wants another.
pub type Visitor<'a> = dyn FnMut(&Grid) -> ControlFlow<()> + 'a;

impl Outcome {
    /// Stops `list` at its first solution. This makes [`Solver::solve`](crate::Solver::solve) of
    /// [`Solver::enumerate`](crate::Solver::enumerate).
    pub fn from_listing(
        list: impl FnOnce(&mut Visitor) -> Result<Report<Count>, Error>,
    ) -> Result<Report<Self>, Error> {
        let mut first = None;
        let report = list(&mut |grid| {
            first.get_or_insert_with(|| grid.clone());
            ControlFlow::Break(())
        })?;
        Ok(report.map(|count| match (first, count) {
            (Some(grid), _) => Self::Solved(grid),
            (None, Count::Exactly(0)) => Self::Unsolvable,
            (None, _) => Self::Unknown(why_it_ended(count)),
        }))
    }
}

impl Verdict {
    /// Stops `list` at its second solution.
    pub(crate) fn from_listing(
        list: impl FnOnce(&mut Visitor) -> Result<Report<Count>, Error>,
    ) -> Result<Report<Self>, Error> {
        let mut grids = Vec::new();
        let report = list(&mut |grid| {
            grids.push(grid.clone());
            if grids.len() < 2 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        let mut grids = grids.into_iter();
        Ok(report.map(|count| match (grids.next(), grids.next(), count) {
            (Some(first), Some(second), _) if first != second => Self::Multiple(first, second),
            (Some(only), None, Count::Exactly(1)) => Self::Unique(only),
            (None, _, Count::Exactly(0)) => Self::Unsolvable,
            _ => Self::Unknown(why_it_ended(count)),
        }))
    }
}

impl Count {
    /// Stops `list` at `limit` solutions. This makes [`Solver::count`](crate::Solver::count) of
    /// [`Solver::enumerate`](crate::Solver::enumerate).
    pub fn from_listing(
        limit: u64,
        list: impl FnOnce(&mut Visitor) -> Result<Report<Self>, Error>,
    ) -> Result<Report<Self>, Error> {
        if limit == 0 {
            return Ok(Report::new(Self::AtLeast(0), Stats::default()));
        }
        let mut found = 0;
        let report = list(&mut |_| {
            found += 1;
            if found < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        Ok(report.map(|count| match count {
            Self::AtLeast(found) if found < limit => Self::Unknown(found, Reason::GaveUp),
            count => count,
        }))
    }
}

fn why_it_ended(count: Count) -> Reason {
    if let Count::Unknown(_, reason) = count { reason } else { Reason::GaveUp }
}

#[cfg(test)]
mod tests {
    use super::*;

    const GAVE_UP: Reason = Reason::GaveUp;

    /// Shows one grid `times` times, and then claims `count`.
    fn listing(times: usize, count: Count) -> impl Fn(&mut Visitor) -> Result<Report<Count>, Error> {
        move |visit| {
            let _ = (0..times).try_for_each(|_| visit(&Grid::new(vec![1]).unwrap()));
            Ok(Report::new(count, Stats::default()))
        }
    }

    #[test]
    fn only_an_exact_count_of_what_was_shown_is_a_proof() {
        let verdict = |times, count| Verdict::from_listing(listing(times, count)).unwrap().answer;
        assert_eq!(verdict(0, Count::Exactly(0)), Verdict::Unsolvable);
        assert!(matches!(verdict(1, Count::Exactly(1)), Verdict::Unique(_)));
        assert_eq!(verdict(1, Count::Unknown(1, Reason::Timeout)), Verdict::Unknown(Reason::Timeout));
        for count in [Count::AtLeast(0), Count::AtLeast(1), Count::Exactly(2)] {
            assert_eq!([0, 1, 2].map(|times| verdict(times, count)), [GAVE_UP; 3].map(Verdict::Unknown));
            assert_eq!(Outcome::from_listing(listing(0, count)).unwrap().answer, Outcome::Unknown(GAVE_UP));
        }
    }

    #[test]
    fn a_count_that_ends_short_of_its_limit_gave_up() {
        let count = |limit| Count::from_listing(limit, listing(1, Count::AtLeast(1))).unwrap().answer;
        assert_eq!([0, 1, 2].map(count), [Count::AtLeast(0), Count::AtLeast(1), Count::Unknown(1, GAVE_UP)]);
    }
}
