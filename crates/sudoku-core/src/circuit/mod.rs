//! A model as Boolean gates, for the searches that take over hard variants.
//!
//! The variables are the cells, and then for each cage the set of values that it holds. Each value of a
//! variable is a *candidate*, and they are numbered in that order.

mod diagram;
mod gates;
mod lists;
mod wiring;

pub(crate) use diagram::Diagram;
pub(crate) use gates::Circuit;
pub(crate) use wiring::MOST_VALUES;
