//! Gathers the pictures of the clues in layers, and keeps them out of each other's way.

use std::collections::{BTreeMap, BTreeSet};

use sudoku_core::Rules;

use super::geometry::{CELL, Place};
use super::small_print::Note;
use crate::Symbols;
use crate::write::drawing::{self, PENCIL, Pen, Point, Shape};

/// From the bottom up. The lines of the grid come between `End` and `Cage`, and the values last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Layer {
    Pill,
    Tint,
    Parity,
    WideLine,
    Line,
    ThinLine,
    End,
    Cage,
    Label,
    Mark,
}

impl Layer {
    /// Its class in SVG.
    pub(super) fn class(self) -> &'static str {
        match self {
            Self::Pill | Self::End => "bulbs",
            Self::Tint | Self::Parity => "tints",
            Self::WideLine | Self::Line => "wide-lines",
            Self::ThinLine => "thin-lines",
            Self::Cage => "outlines",
            Self::Label | Self::Mark => "labels",
        }
    }
}

/// All that a variant adds to the picture of its puzzle.
#[derive(Clone, Debug, Default)]
pub(super) struct Artwork {
    /// Each shape has the index of its clue, unless it is part of a house.
    pub(super) layers: BTreeMap<Layer, Vec<(Option<usize>, Shape)>>,
    pub(super) notes: Vec<Note>,
    /// How far clues reach beyond the top left corner of the grid, and beyond the bottom right.
    pub(super) margins: [Point; 2],
    /// Whether the added houses are drawn here, as a jigsaw.
    pub(super) has_houses: bool,
}

/// Somewhere that several clues may want.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Spot {
    /// Just within the edges of a cell.
    Rim(Place),
    /// The top left corner of a cell.
    Total(Place),
    /// The bottom right corner of a cell.
    Tag(Place),
    /// Between two cells, the earlier first.
    Border(Place, Place),
    /// The point where a cell meets those above it and to its left.
    Vertex(Place),
    Outside(Place),
}

pub(super) struct Canvas<'a> {
    pub(super) rules: &'a Rules,
    pub(super) symbols: &'a Symbols,
    pub(super) artwork: Artwork,
    /// The index of the clue that is being drawn.
    pub(super) clue: Option<usize>,
    taken: BTreeMap<Spot, usize>,
    noted: BTreeSet<String>,
    letters: BTreeMap<String, usize>,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(rules: &'a Rules, symbols: &'a Symbols) -> Self {
        let (artwork, taken, noted, letters) = Default::default();
        Self { rules, symbols, artwork, clue: None, taken, noted, letters }
    }

    pub(super) fn place(&self, cell: usize) -> Place {
        Place::of(cell, self.rules.side())
    }

    pub(super) fn places<C: FromIterator<Place>>(&self, cells: &[usize]) -> C {
        cells.iter().map(|&cell| self.place(cell)).collect()
    }

    pub(super) fn names(&self, cells: &[usize], separator: &str) -> String {
        Vec::from_iter(cells.iter().map(|&cell| self.rules.cell_name(cell).to_string())).join(separator)
    }

    pub(super) fn spell(&self, values: &[u8], separator: &str) -> String {
        Vec::from_iter(values.iter().map(|&value| self.symbols.spell(value))).join(separator)
    }

    pub(super) fn draw(&mut self, layer: Layer, shape: Shape) {
        self.artwork.layers.entry(layer).or_default().push((self.clue, shape));
    }

    /// Widens the margins to hold all within `radius` of a point.
    pub(super) fn include(&mut self, Point(x, y): Point, radius: f64) {
        let size = CELL * self.rules.side() as f64;
        let [before, after] = &mut self.artwork.margins;
        *before = Point(before.0.max(radius - x), before.1.max(radius - y));
        *after = Point(after.0.max(x + radius - size), after.1.max(y + radius - size));
    }

    /// Takes `amount` of a spot, and says how much was gone already.
    pub(super) fn take(&mut self, spot: Spot, amount: usize) -> usize {
        let taken = self.taken.entry(spot).or_default();
        *taken += amount;
        *taken - amount
    }

    /// Adds to the small print, unless it says that already.
    pub(super) fn note(&mut self, words: impl Into<String>) {
        self.key(&[], words.into());
    }

    /// A note beside a sample of a line.
    pub(super) fn key(&mut self, sample: &'static [Pen], words: String) {
        if self.noted.insert(words.clone()) {
            self.artwork.notes.push(Note { sample, words });
        }
    }

    /// A number that is the same for the same `subject`, and its name: a to z, then aa and so on.
    pub(super) fn letter(&mut self, subject: String) -> (usize, String) {
        let next = self.letters.len();
        let index = *self.letters.entry(subject).or_insert(next);
        let (mut name, mut rest) = (String::new(), index + 1);
        while rest > 0 {
            name.insert(0, char::from(b'a' + ((rest - 1) % 26) as u8));
            rest = (rest - 1) / 26;
        }
        (index, name)
    }

    /// Writes a few letters in the bottom right corner of a cell, to the left of any that are there.
    pub(super) fn tag(&mut self, place: Place, tag: &str) {
        let width = 13 * tag.chars().count() + 3;
        let x = 40.0 - self.take(Spot::Tag(place), width) as f64 - width as f64 / 2.0;
        self.draw(Layer::Label, drawing::label(place.centre() + Point(x, 29.0), 22.0, PENCIL, tag));
    }
}
