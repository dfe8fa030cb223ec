//! The techniques against true solutions, and the ratings against published ones.

// The solvers are tested on the same clues, so a new kind of clue is drawn here too.
#[path = "../../../sudoku-conformance/src/clues.rs"]
mod dice;
mod endings;
mod in_play;
mod named;
mod patterns;
mod published;
mod soundness;
mod support;
mod variants;
