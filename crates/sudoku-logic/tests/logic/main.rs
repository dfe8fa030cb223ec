//! The techniques against true solutions, and the ratings against published ones.

mod endings;
mod in_play;
mod named;
mod patterns;
mod published;
mod soundness;
mod support;
