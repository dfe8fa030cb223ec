//! What a generator makes.

use sudoku_core::{Grid, Puzzle, Variant};

/// A new puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Its only solution.
    pub solution: Grid,
}

/// A new puzzle, with any clues that it has.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GeneratedVariant {
    /// The puzzle and its clues.
    pub variant: Variant,
    /// Its only solution.
    pub solution: Grid,
}
