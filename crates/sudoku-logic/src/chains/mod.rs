//! Techniques that assume something and follow what it implies.

pub(crate) mod alternating;
mod flood;
pub(crate) mod forcing;
mod graph;
mod net;
mod patterns;
mod prover;
mod query;
#[cfg(test)]
mod tests;
mod tracer;
mod wording;

pub(crate) use prover::Help;
pub(crate) use query::Query;
