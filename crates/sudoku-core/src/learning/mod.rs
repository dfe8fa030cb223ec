//! Clause learning on a [circuit](crate::circuit). It ends many searches in which guessing alone meets the
//! same dead end again and again.

mod clauses;
mod learner;
mod literal;

pub(crate) use clauses::Learning;
