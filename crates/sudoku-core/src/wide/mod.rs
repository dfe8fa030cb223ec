//! The search for hard variants: 512 boards at once, each in one bit of a vector.
//!
//! A *plane* says, for one candidate of a [circuit](crate::circuit), which of the boards still have it.
//! Propagation is then a fixed series of ANDs and ORs over planes, with no branch that depends on one board.
//! The boards are the top of a depth-first stack. A round sweeps the gates over them, drops those that
//! failed, and splits those that have settled.

mod chooser;
mod crew;
mod plane;
mod stack;
mod sweep;

pub(crate) use crew::Crew;
