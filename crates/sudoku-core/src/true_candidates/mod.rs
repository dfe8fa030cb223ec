//! The values that each cell takes in some solution.

mod answer;
mod survey;
mod tally;

pub use answer::TrueCandidates;
