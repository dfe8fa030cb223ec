//! One grid as SVG elements.

mod arrows;
mod cages;
mod canvas;
mod clues;
mod geometry;
mod jigsaw;
mod lines;
mod marks;
mod outside;
mod shading;
mod small_print;
mod svg;
mod wording;

use sudoku_core::clue::Clue;
use sudoku_core::{Candidates, Grid, Puzzle, Variant};

use canvas::{Artwork, Layer};
use geometry::{CELL, Point};
pub(super) use small_print::SmallPrint;
use svg::TINTS;
pub(super) use svg::{LETTER, text};

use crate::{Symbols, houses};

#[derive(Clone, Debug)]
pub(super) struct Figure {
    pub(super) puzzle: Puzzle,
    pub(super) caption: String,
    solution: Option<Grid>,
    symbols: Symbols,
    artwork: Artwork,
    has_cages: bool,
}

/// The widths of a thin line and a thick one. They grow with the grid, but more slowly, so that
/// they print alike at any side.
fn line_widths(side: usize) -> (f64, f64) {
    let thin = 0.6 * (side as f64).sqrt();
    (thin, 3.0 * thin)
}

impl Figure {
    pub(super) fn new(puzzle: &Puzzle, solution: Option<&Grid>, symbols: &Symbols, caption: &str) -> Self {
        assert!(solution.is_none_or(|grid| grid.side() == puzzle.side()), "the solution has another side");
        let (puzzle, solution, symbols) = (puzzle.clone(), solution.cloned(), symbols.clone());
        Self {
            puzzle,
            caption: caption.to_owned(),
            solution,
            symbols,
            artwork: Artwork::default(),
            has_cages: false,
        }
    }

    /// Adds the clues of `variant`, which has this figure's puzzle.
    pub(super) fn with_clues(self, variant: &Variant) -> Self {
        let artwork = clues::artwork(variant, &self.symbols, line_widths(self.puzzle.side()).1);
        let has_cages = variant.clues().iter().any(|clue| matches!(clue, Clue::Cage(_)));
        Self { artwork, has_cages, ..self }
    }

    /// The size of the square that holds the grid and the clues around it, in cells.
    pub(super) fn span(&self) -> f64 {
        let [before, after] = self.artwork.margins;
        let Point(across, down) = before + after;
        self.puzzle.side() as f64 + across.max(down) / CELL
    }

    /// The notes, to fit a space. `size` is the largest font size.
    pub(super) fn small_print(&self, size: f64, width: f64, height: f64) -> SmallPrint {
        SmallPrint::new(&self.artwork.notes, size, width, height)
    }

    /// Appends the grid and the clues around it, in a square of `size` with its corner at `x` and `y`.
    pub(super) fn draw(&self, svg: &mut String, x: f64, y: f64, size: f64) {
        let scale = size / (CELL * self.span());
        let [before, after] = self.artwork.margins;
        let spare = CELL * (self.span() - self.puzzle.side() as f64);
        let Point(x, y) = Point(x, y) + (Point(spare, spare) + before - after) * (scale / 2.0);
        *svg += &format!("<g transform=\"translate({x:.2} {y:.2}) scale({scale:.5})\">\n");
        let layers = &self.artwork.layers;
        svg.extend(layers.range(..Layer::Tint).map(|(_, elements)| elements.as_str()));
        if !self.artwork.has_houses {
            self.draw_houses(svg);
        }
        svg.extend(layers.range(Layer::Tint..Layer::Cage).map(|(_, elements)| elements.as_str()));
        self.draw_lines(svg);
        svg.extend(layers.range(Layer::Cage..).map(|(_, elements)| elements.as_str()));
        self.draw_values(svg);
        *svg += "</g>\n";
    }

    /// Each added house is a tint on its cells, with an outline around them.
    fn draw_houses(&self, svg: &mut String) {
        let side = self.puzzle.side();
        for (index, house) in houses::added(self.puzzle.rules()).enumerate() {
            let (mut area, mut outline) = (String::new(), String::new());
            let holds = |row: usize, column: usize| {
                column < side && house.cells().binary_search(&(row * side + column)).is_ok()
            };
            for &cell in house.cells() {
                let (row, column) = (cell / side, cell % side);
                let (x, y) = (CELL * column as f64, CELL * row as f64);
                area += &format!("M{x} {y}h{CELL}v{CELL}h-{CELL}z");
                let edges = [
                    (row > 0 && holds(row - 1, column), format!("M{x} {y}h{CELL}")),
                    (holds(row + 1, column), format!("M{x} {}h{CELL}", y + CELL)),
                    (column > 0 && holds(row, column - 1), format!("M{x} {y}v{CELL}")),
                    (holds(row, column + 1), format!("M{} {y}v{CELL}", x + CELL)),
                ];
                outline.extend(edges.into_iter().filter(|(is_inner, _)| !is_inner).map(|(_, edge)| edge));
            }
            let colour = TINTS[index % TINTS.len()];
            *svg += &format!("<path class=\"house\" d=\"{area}\" fill=\"{colour}\" fill-opacity=\"0.2\"/>\n");
            *svg += &format!(
                "<path d=\"{outline}\" stroke=\"#000\" stroke-width=\"4\" stroke-linecap=\"square\"/>\n"
            );
        }
    }

    fn draw_lines(&self, svg: &mut String) {
        let side = self.puzzle.side();
        let size = CELL * side as f64;
        let (rows, columns) = self.puzzle.rules().box_shape().unwrap_or((side, side));
        let lines = |every_row: usize, every_column: usize| {
            let places = |step| (step..side).step_by(step).map(|index| CELL * index as f64);
            let across = places(every_row).map(|y| format!("M0 {y}h{size}"));
            across.chain(places(every_column).map(|x| format!("M{x} 0v{size}"))).collect::<String>()
        };
        let (thin, thick) = line_widths(side);
        *svg += &format!("<path d=\"M0 0{}\" stroke=\"#888\" stroke-width=\"{thin:.1}\"/>\n", lines(1, 1));
        *svg += &format!(
            "<path d=\"M0 0h{size}v{size}h-{size}z{}\" fill=\"none\" stroke=\"#000\" stroke-width=\"{thick:.1}\"/>\n",
            lines(rows, columns)
        );
    }

    fn draw_values(&self, svg: &mut String) {
        let side = self.puzzle.side();
        let symbols = self.symbols.for_side(side);
        let digits = symbols.spell(side as u8).chars().count();
        let size = CELL * [0.64, 0.54, 0.44][digits - 1];
        // Each pencil mark has its own place in the cell, as on a keypad.
        let across = (side - 1).isqrt() + 1;
        let down = side.div_ceil(across);
        // They keep clear of the dashes and the totals of cages.
        let (spread, drop) = if self.has_cages { (0.56, 6.0) } else { (0.88, 0.0) };
        let (pitch_x, pitch_y) = (spread * CELL / across as f64, spread * CELL / down.max(2) as f64);
        let small = pitch_x.min(0.3 * CELL) * [0.85, 0.68, 0.5][digits - 1];

        let (mut givens, mut solved, mut marks) = (String::new(), String::new(), String::new());
        for (cell, &candidates) in self.puzzle.candidates().iter().enumerate() {
            let (x, y) = (CELL * ((cell % side) as f64 + 0.5), CELL * ((cell / side) as f64 + 0.5));
            if let Some(value) = candidates.only() {
                givens += &text(x, y, size, &symbols.spell(value));
            } else if let Some(solution) = &self.solution {
                solved += &text(x, y, size, &symbols.spell(solution.values()[cell]));
            } else if candidates.is_empty() {
                solved += &text(x, y, size, "×");
            } else if candidates != Candidates::all(side) {
                for value in candidates {
                    let (row, column) = (usize::from(value - 1) / across, usize::from(value - 1) % across);
                    let offset = |index: usize, count: usize| index as f64 - (count - 1) as f64 / 2.0;
                    let (x, y) = (x + pitch_x * offset(column, across), y + pitch_y * offset(row, down));
                    marks += &text(x, y + drop, small, &symbols.spell(value));
                }
            }
        }
        let groups = [
            ("givens", size, "font-weight=\"bold\"", givens),
            ("solution", size, "fill=\"#5a6b8c\"", solved),
            ("marks", small, "fill=\"#444\"", marks),
        ];
        for (class, size, style, texts) in groups.into_iter().filter(|group| !group.3.is_empty()) {
            *svg += &format!("<g class=\"{class}\" font-size=\"{size:.1}\" {style}>\n{texts}</g>\n");
        }
    }
}
