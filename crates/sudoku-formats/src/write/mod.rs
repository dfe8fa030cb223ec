//! Writes puzzles and grids as text, or draws them.

#[cfg(feature = "pdf")]
mod book;
mod caption;
mod drawing;
mod evident;
mod figure;
mod json;
mod picture;
mod sheet;
mod text;
mod variant;

use sudoku_core::{Candidates, Grid, Puzzle, Rules};

#[cfg(feature = "pdf")]
pub use book::{Book, Paper, Pdf};
pub use caption::Caption;
pub use picture::{Highlight, Picture, Role};
pub use sheet::Sheet;
use text::Text;
pub use variant::{VariantFormat, WriteError};

use crate::{Format, Symbols};

impl Format {
    /// Appends `puzzle` to `out`. Only `Boxed` and `Line` use `symbols`.
    ///
    /// It reads back as the same puzzle: what a reader could not detect goes in a comment, such
    /// as `# boxes=3x2`, or `# house=r1c1,r2c2,…` for a house added by [`Rules::with_house`].
    pub fn write_puzzle(self, out: &mut Vec<u8>, puzzle: &Puzzle, symbols: &Symbols) {
        match self {
            Self::Json => out.extend((json::puzzle(puzzle, &[]) + "\n").as_bytes()),
            _ => Text::new(self, puzzle.rules(), puzzle.candidates(), symbols).write_with_comment(out),
        }
    }

    /// Appends a solution to `out`. Only `Boxed` and `Line` use `symbols`.
    ///
    /// `Line`, `Rows` and `Csv` hold the values alone, for scripts. To read those back, give the
    /// reader any unusual boxes or symbols.
    ///
    /// # Panics
    /// If `rules` and `grid` differ in side.
    pub fn write_grid(self, out: &mut Vec<u8>, rules: &Rules, grid: &Grid, symbols: &Symbols) {
        assert_eq!(rules.side(), grid.side(), "the rules are for a grid of another side");
        let cells: Vec<_> = grid.values().iter().map(|&value| Candidates::single(value)).collect();
        match self {
            Self::Json => out.extend((json::grid(rules, grid) + "\n").as_bytes()),
            Self::Boxed => Text::new(self, rules, &cells, symbols).write_with_comment(out),
            _ => Text::new(self, rules, &cells, symbols).write_bare(out),
        }
    }
}
