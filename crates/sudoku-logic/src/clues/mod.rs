//! The steps that a variant's clues give.

pub(crate) mod chain;
pub(crate) mod direct;
mod proof;
pub(crate) mod required;
mod statement;
mod trial;
mod view;
mod wording;
