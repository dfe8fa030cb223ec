//! A puzzle part of the way through, and its pictures.

use sudoku_core::{Puzzle, Variant};
use sudoku_formats::{Highlight, Picture, Role, Symbols};
use sudoku_logic::Step;

use crate::{Case, picture};

#[derive(Clone, Debug)]
pub(super) struct Position {
    pub(super) variant: Variant,
    pub(super) symbols: Symbols,
    /// What is written in each cell, with 0 for nothing.
    pub(super) values: Vec<u8>,
    /// The pencil marks, if they are to be shown.
    pub(super) candidates: Option<Puzzle>,
}

impl Position {
    pub(super) fn new(case: &Case) -> Self {
        let (variant, symbols) = (case.variant().clone(), case.symbols().clone());
        Self { values: variant.puzzle().givens().collect(), variant, symbols, candidates: None }
    }

    /// The grid as text, with the `changed` cells in `[ ]` and the other `used` ones in `( )`.
    pub(super) fn text(&self, changed: &[usize], used: &[usize]) -> String {
        let rules = self.variant.puzzle().rules();
        picture::grid(rules, |cell| {
            let text = match (&self.candidates, self.values[cell]) {
                (Some(marks), _) => picture::spell(marks.candidates()[cell], rules.side(), &self.symbols),
                (None, 0) => ".".to_owned(),
                (None, value) => self.symbols.spell(value),
            };
            match (changed.contains(&cell), used.contains(&cell)) {
                (true, _) => format!("[{text}]"),
                (_, true) => format!("({text})"),
                _ => format!(" {text} "),
            }
        })
    }

    pub(super) fn picture(&self) -> Picture {
        let picture = Picture::new(&self.variant, &self.symbols).with_entries(self.values.iter().copied());
        match &self.candidates {
            Some(marks) => picture.with_candidates(marks.candidates().iter().copied()),
            None => picture,
        }
    }

    /// The picture with what `steps` use and do.
    pub(super) fn picture_of(&self, steps: &[Step]) -> Picture {
        let mut picture = self.picture();
        for step in steps {
            picture =
                step.houses().into_iter().fold(picture, |picture, house| picture.with_house(house.cells));
            picture = picture.with_cells(Highlight::Used, step.cells().iter().copied());
            picture = picture.with_clues(Highlight::Used, step.clues().iter().copied());
            picture = picture.with_marks(Role::Used, step.candidates().iter().copied());
            for link in step.links() {
                picture = picture.with_link(&link.from, &link.to, link.is_strong);
            }
        }
        // What one step removes stays struck out, though another uses it.
        let removed = steps.iter().flat_map(Step::removed).copied();
        picture
            .with_marks(Role::Removed, removed)
            .with_marks(Role::Placed, steps.iter().filter_map(Step::placed))
    }
}
