//! The puzzles that have other symmetries, or none that are known here.

use sudoku_core::{HouseKind, Rules};

/// Why a puzzle has no minlex form, or cannot be shuffled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unsupported {
    /// It has regions beyond its boxes.
    #[error("reordering rows and columns would break this puzzle's regions")]
    Regions,
    /// It is a Latin square.
    #[error("the minlex form is for grids with boxes, and this is a Latin square")]
    NoBoxes,
    /// Its boxes have these rows and columns.
    #[error("the minlex form is for boxes of 2x2, 2x3 and 3x3, not {0}x{1}")]
    Boxes(usize, usize),
    /// It has pencil marks.
    #[error("the minlex form is for givens alone, and this puzzle has pencil marks")]
    PencilMarks,
}

pub(crate) fn refuse_regions(rules: &Rules) -> Result<(), Unsupported> {
    let has_regions =
        !rules.is_classic() && rules.houses().iter().any(|house| house.kind() == HouseKind::Region);
    if has_regions { Err(Unsupported::Regions) } else { Ok(()) }
}
