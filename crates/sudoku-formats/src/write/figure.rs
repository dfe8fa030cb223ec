//! One grid as SVG elements.

use sudoku_core::{Candidates, Grid, Puzzle};

use crate::{Symbols, houses};

/// The side of a cell, in the figure's own units. Every other length is relative to it.
const CELL: f64 = 100.0;

/// How far below the middle of a line of text its baseline is, in font sizes.
/// Not every renderer honours `dominant-baseline`.
const BASELINE: f64 = 0.36;

/// Okabe and Ito's colours, which most eyes can tell apart.
const TINTS: [&str; 7] = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#f0e442"];

#[derive(Clone, Debug)]
pub(super) struct Figure {
    pub(super) puzzle: Puzzle,
    pub(super) solution: Option<Grid>,
    pub(super) symbols: Symbols,
    pub(super) caption: String,
}

impl Figure {
    /// Appends the grid as a square of `size` with its corner at `x` and `y`.
    pub(super) fn draw(&self, svg: &mut String, x: f64, y: f64, size: f64) {
        let scale = size / (CELL * self.puzzle.side() as f64);
        *svg += &format!("<g transform=\"translate({x:.2} {y:.2}) scale({scale:.5})\">\n");
        self.draw_houses(svg);
        self.draw_lines(svg);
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
        // Lines grow with the grid, but more slowly, so that they print alike at any side.
        let thin = 0.6 * (side as f64).sqrt();
        *svg += &format!("<path d=\"M0 0{}\" stroke=\"#888\" stroke-width=\"{thin:.1}\"/>\n", lines(1, 1));
        *svg += &format!(
            "<path d=\"M0 0h{size}v{size}h-{size}z{}\" fill=\"none\" stroke=\"#000\" stroke-width=\"{:.1}\"/>\n",
            lines(rows, columns),
            3.0 * thin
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
        let (pitch_x, pitch_y) = (0.88 * CELL / across as f64, 0.88 * CELL / down.max(2) as f64);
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
                    marks += &text(x, y, small, &symbols.spell(value));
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

/// A `text` element whose middle is at `x` and `y`, if its font has this `size`.
pub(super) fn text(x: f64, y: f64, size: f64, content: &str) -> String {
    let mut escaped = String::new();
    for symbol in content.chars() {
        match symbol {
            '&' => escaped += "&amp;",
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            // XML has no way at all to write most of these.
            _ if symbol.is_control() || matches!(symbol, '\u{FFFE}' | '\u{FFFF}') => escaped.push(' '),
            _ => escaped.push(symbol),
        }
    }
    format!("<text x=\"{x:.1}\" y=\"{:.1}\">{escaped}</text>\n", y + BASELINE * size)
}
