//! Grids whose rows stand on lines of their own, or between slashes.

mod gather;
mod inset;
mod kind;
mod layout;
mod margins;
mod row;
mod separators;
mod settle;
mod slashes;
mod spacing;
mod square;
mod vote;

pub(crate) use gather::Grids;
pub(crate) use kind::Kind;
pub(crate) use margins::are_labels;
pub(crate) use row::Row;
pub(crate) use slashes::slashed;
