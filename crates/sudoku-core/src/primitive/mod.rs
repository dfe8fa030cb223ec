//! The four kinds of constraint that every clue is lowered to.

mod automaton;
mod constraint;
mod lowering;

pub use automaton::{Automaton, Transition};
pub use constraint::{Constraint, Distinct, Sum, Table};
pub(crate) use lowering::Lowering;
