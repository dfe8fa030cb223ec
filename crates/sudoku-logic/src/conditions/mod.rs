//! A variant's clues as conditions on a few cells, each of which can say what it rules out.
//!
//! They come from the solvers' lowering, so a clue that has no code here still gives steps.

mod condition;
mod forty_five;
mod group;
mod reading;
mod sum;

pub(crate) use condition::{Condition, Shape, Source, Way};
pub(crate) use reading::{Conditions, label};
