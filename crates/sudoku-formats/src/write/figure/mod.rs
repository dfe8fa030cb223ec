//! One grid as shapes.

mod arrows;
mod cages;
mod canvas;
mod clues;
mod geometry;
mod jigsaw;
mod keypad;
mod lines;
mod marks;
mod outside;
mod shading;
mod small_print;
mod wording;

use std::ops::RangeBounds;

use sudoku_core::clue::Clue;
use sudoku_core::{Candidates, Grid, Placement, Puzzle, Variant};

use canvas::{Artwork, Layer};
pub(super) use geometry::{CELL, Outline};
pub(super) use keypad::Keypad;
pub(super) use small_print::{Note, SmallPrint};

use super::drawing::{self, Colour, FAINT, Font, INK, PENCIL, Pen, Point, Shape, TINTS, prose};
use crate::{Symbols, houses};

/// The colour of values that are not given.
pub(super) const ENTRY: Colour = Colour::named("entry", 0x4a6299);

#[derive(Clone, Debug)]
pub(super) struct Figure {
    pub(super) puzzle: Puzzle,
    pub(super) keypad: Keypad,
    solution: Option<Grid>,
    artwork: Artwork,
}

/// The widths of a thin line and a thick one. They grow with the grid, but more slowly, so that
/// they print alike at any side.
fn line_widths(side: usize) -> (f64, f64) {
    let thin = 0.6 * (side as f64).sqrt();
    (thin, 3.0 * thin)
}

impl Figure {
    pub(super) fn new(puzzle: &Puzzle, solution: Option<&Grid>, symbols: &Symbols) -> Self {
        assert!(solution.is_none_or(|grid| grid.side() == puzzle.side()), "the solution has another side");
        let keypad = Keypad::new(puzzle.side(), symbols, false);
        Self { puzzle: puzzle.clone(), keypad, solution: solution.cloned(), artwork: Artwork::default() }
    }

    pub(super) fn of_variant(variant: &Variant, solution: Option<&Grid>, symbols: &Symbols) -> Self {
        let side = variant.puzzle().side();
        let has_cages = variant.clues().iter().any(|clue| matches!(clue, Clue::Cage(_)));
        Self {
            keypad: Keypad::new(side, symbols, has_cages),
            artwork: clues::artwork(variant, symbols, line_widths(side).1),
            ..Self::new(variant.puzzle(), solution, symbols)
        }
    }

    /// How far clues reach beyond the top left corner of the grid, and beyond the bottom right.
    pub(super) fn margins(&self) -> [Point; 2] {
        self.artwork.margins
    }

    /// The size of the square that holds the grid and the clues around it, in cells.
    pub(super) fn span(&self) -> f64 {
        let [before, after] = self.margins();
        let Point(across, down) = before + after;
        self.puzzle.side() as f64 + across.max(down) / CELL
    }

    /// What the picture alone does not tell someone who knows the usual clues.
    pub(super) fn notes(&self) -> &[Note] {
        &self.artwork.notes
    }

    /// The notes, to fit a space in SVG. `size` is the largest font size.
    pub(super) fn small_print(&self, size: f64, width: f64, height: f64) -> SmallPrint {
        SmallPrint::new(self.notes(), size, Point(width, height), prose::estimate)
    }

    /// Each shape that is part of a clue, with the index of that.
    pub(super) fn clue_shapes(&self) -> impl Iterator<Item = (usize, &Shape)> {
        self.artwork.layers.values().flatten().filter_map(|(clue, shape)| Some(((*clue)?, shape)))
    }

    /// The grid and the clues around it, in a square of `size` with its top left at `corner`.
    pub(super) fn draw(&self, corner: Point, size: f64) -> Shape {
        let scale = size / (CELL * self.span());
        let [before, after] = self.margins();
        let spare = CELL * (self.span() - self.puzzle.side() as f64);
        let origin = corner + (Point(spare, spare) + before - after) * (scale / 2.0);
        Shape::from_iter([self.board(&|_, shape| shape), self.givens(), self.open_cells()])
            .placed(origin, scale)
    }

    /// All but the values. Each shape of a clue goes through `dress`, with the index of that.
    pub(super) fn board(&self, dress: &dyn Fn(usize, Shape) -> Shape) -> Shape {
        Shape::from_iter([
            self.layers(..Layer::Tint, dress),
            self.houses(),
            self.layers(Layer::Tint..Layer::Cage, dress),
            self.lines(),
            self.layers(Layer::Cage.., dress),
        ])
    }

    fn layers(&self, range: impl RangeBounds<Layer>, dress: &dyn Fn(usize, Shape) -> Shape) -> Shape {
        let dressed = |(clue, shape): &(Option<usize>, Shape)| match *clue {
            Some(index) => dress(index, shape.clone()),
            None => shape.clone(),
        };
        let layers = self.artwork.layers.range(range);
        layers
            .map(|(layer, shapes)| Shape::from_iter(shapes.iter().map(dressed)).named(layer.class()))
            .collect()
    }

    /// Each added house is a tint on its cells, with an outline around them.
    fn houses(&self) -> Shape {
        let added = houses::added(self.puzzle.rules()).filter(|_| !self.artwork.has_houses);
        let houses = added.zip(TINTS.into_iter().cycle()).map(|(house, colour)| {
            let Outline { loops, .. } = Outline::of(house.cells(), self.puzzle.side(), 0.0);
            let outline = drawing::polygons(&loops, None, Pen::new(INK, 4.0).sharp());
            Shape::from_iter([drawing::tint(&loops, colour), outline]).named("house")
        });
        houses.collect()
    }

    fn lines(&self) -> Shape {
        let side = self.puzzle.side();
        let size = CELL * side as f64;
        let (rows, columns) = self.puzzle.rules().box_shape().unwrap_or((side, side));
        let lines = |every_row: usize, every_column: usize, pen: Pen| {
            let places = |step| (step..side).step_by(step).map(|index| CELL * index as f64);
            let across = places(every_row).map(|y| vec![Point(0.0, y), Point(size, y)]);
            let down = places(every_column).map(|x| vec![Point(x, 0.0), Point(x, size)]);
            drawing::strokes(across.chain(down), pen)
        };
        let (thin, thick) = line_widths(side);
        let (thin, thick) = (Pen::new(FAINT, thin).sharp(), Pen::new(INK, thick).sharp());
        let frame = drawing::rectangle(Point(size, size) * 0.5, size, size, None, Some(thick));
        Shape::from_iter([lines(1, 1, thin), lines(rows, columns, thick), frame]).named("grid")
    }

    pub(super) fn givens(&self) -> Shape {
        let givens = self.puzzle.givens().enumerate().filter(|&(_, value)| value != 0);
        let lines = givens.map(|(cell, value)| (self.keypad.centre(cell), self.keypad.spell(value)));
        Font::new(self.keypad.value_size, INK).bold().write_all(lines).named("givens")
    }

    /// The solution, or else the puzzle's own pencil marks.
    fn open_cells(&self) -> Shape {
        let keypad = &self.keypad;
        let (mut solved, mut marks) = (Vec::new(), Vec::new());
        for (cell, &candidates) in self.puzzle.candidates().iter().enumerate() {
            if candidates.only().is_some() {
                continue;
            } else if let Some(solution) = &self.solution {
                solved.push((keypad.centre(cell), keypad.spell(solution.values()[cell])));
            } else if candidates.is_empty() {
                solved.push((keypad.centre(cell), "×".to_owned()));
            } else if candidates != Candidates::all(self.puzzle.side()) {
                marks.extend(
                    candidates
                        .iter()
                        .map(|value| (keypad.spot(Placement { cell, value }), keypad.spell(value))),
                );
            }
        }
        Shape::from_iter([
            Font::new(keypad.value_size, ENTRY).write_all(solved).named("solution"),
            Font::new(keypad.mark_size, PENCIL).write_all(marks).named("marks"),
        ])
    }
}
