//! The patterns, a family to a file.

pub(crate) mod bug;
pub(crate) mod combinations;
pub(crate) mod fish;
pub(crate) mod large_wings;
pub(crate) mod locked;
pub(crate) mod single_digit;
pub(crate) mod singles;
pub(crate) mod subsets;
pub(crate) mod unique_loops;
pub(crate) mod wings;
