//! The boxed, line, rows and CSV formats.

use sudoku_core::{Candidates, Rules};

use super::evident;
use crate::{Boxes, Format, Symbols, houses};

/// Cells on their way to becoming text.
pub(super) struct Text<'a> {
    format: Format,
    rules: &'a Rules,
    cells: &'a [Candidates],
    symbols: Symbols,
    has_marks: bool,
}

impl<'a> Text<'a> {
    pub(super) fn new(format: Format, rules: &'a Rules, cells: &'a [Candidates], symbols: &Symbols) -> Self {
        let all = Candidates::all(rules.side());
        let has_marks = cells.iter().any(|&cell| cell != all && cell.only().is_none());
        let uses_symbols = matches!(format, Format::Boxed | Format::Line) && !has_marks;
        let symbols = if uses_symbols { symbols.for_side(rules.side()) } else { Symbols::default() };
        Self { format, rules, cells, symbols, has_marks }
    }

    pub(super) fn write_bare(&self, out: &mut Vec<u8>) {
        out.extend(self.body(false).bytes());
        out.push(b'\n');
    }

    pub(super) fn write_with_comment(&self, out: &mut Vec<u8>) {
        let (comment, body) = (self.comment(), self.body(self.could_pass_for_a_row()));
        let text = match self.format {
            _ if comment.is_empty() => format!("{body}\n"),
            Format::Line => format!("{body} #{comment}\n"),
            _ => format!("#{comment}\n{body}\n"),
        };
        out.extend(text.bytes());
    }

    /// What a reader could not tell from the body.
    fn comment(&self) -> String {
        let mut comment = String::new();
        let is_drawn = self.format == Format::Boxed && self.rules.box_shape().is_some();
        if let Some(boxes) = Boxes::if_unusual(self.rules).filter(|_| !is_drawn) {
            comment += &format!(" boxes={boxes}");
        } else if self.rules.side() == 1 && self.format != Format::Boxed {
            // A lone number would pass for a title.
            comment += " boxes=1x1";
        }
        if self.symbols.alphabet().is_some() && !self.are_symbols_evident() {
            comment += &format!(" symbols={}", self.symbols);
        }
        for house in houses::names(self.rules) {
            comment += &format!(" house={}", house.join(","));
        }
        comment
    }

    fn are_symbols_evident(&self) -> bool {
        let cells = self.spell_cells(".");
        // Only a letter near the top shows that the cells of a drawn grid are one character wide.
        let has_early_letter = cells
            .iter()
            .take(3 * self.rules.side())
            .any(|cell| cell.contains(|symbol: char| symbol.is_alphabetic() && !matches!(symbol, 'x' | 'X')));
        evident::symbols(self.cells, &self.symbols) && (self.format != Format::Boxed || has_early_letter)
    }

    /// A line with few givens, or a short one, looks like a row of a larger grid.
    fn could_pass_for_a_row(&self) -> bool {
        let side = self.rules.side();
        let is_short = side <= if self.is_spaced() { 10 } else { 6 };
        is_short && (self.has_marks || self.symbols.alphabet().is_some() || !evident::line(self.cells))
    }

    fn is_spaced(&self) -> bool {
        let side = self.rules.side();
        if self.has_marks { side != 9 } else { side > 9 && self.symbols.alphabet().is_none() }
    }

    fn body(&self, show_row_ends: bool) -> String {
        let join = |empty: &str, between_cells: &str, between_rows: &str| {
            let cells = self.spell_cells(empty);
            let rows: Vec<_> = cells.chunks(self.rules.side()).map(|row| row.join(between_cells)).collect();
            rows.join(between_rows)
        };
        match self.format {
            Format::Boxed => self.boxed(),
            Format::Rows => join("0", " ", "\n"),
            Format::Csv => join("0", ",", "\n"),
            _ if self.is_spaced() => join("0", " ", if show_row_ends { " / " } else { " " }),
            _ if self.has_marks => self.nine_places_a_cell(),
            _ => join(".", "", if show_row_ends { "/" } else { "" }),
        }
    }

    fn nine_places_a_cell(&self) -> String {
        let place =
            |cell: Candidates, value| if cell.contains(value) { char::from(b'0' + value) } else { '.' };
        self.cells.iter().flat_map(|&cell| (1..=9).map(move |value| place(cell, value))).collect()
    }

    fn spell_cells(&self, empty: &str) -> Vec<String> {
        let side = self.rules.side();
        // Forums write the pencil marks of a 9×9 grid as runs of digits, and leave no cell blank.
        let is_drawn = self.has_marks && self.rules.is_classic() && self.format == Format::Boxed;
        let as_runs = is_drawn && self.cells.iter().filter(|cell| cell.len() > 1).count() > 1;
        let spell = |&cell: &Candidates| match cell.only() {
            Some(value) => self.symbols.spell(value),
            None if cell.is_empty() => "!".to_owned(),
            None if cell == Candidates::all(side) && !as_runs => empty.to_owned(),
            None => {
                let values: Vec<_> = cell.iter().map(|value| value.to_string()).collect();
                values.join(if as_runs { "" } else { "+" })
            }
        };
        self.cells.iter().map(spell).collect()
    }

    fn boxed(&self) -> String {
        let side = self.rules.side();
        let (box_rows, box_columns) = self.rules.box_shape().unwrap_or((side, side));
        let cells = self.spell_cells(if self.has_marks { "." } else { "" });
        let widest_value = self.symbols.spell(side as u8).chars().count();
        let width = cells.iter().map(|cell| cell.chars().count()).fold(widest_value, usize::max);
        let rule = format!("+{}", "-".repeat(box_columns * (width + 1) + 1)).repeat(side / box_columns) + "+";
        let mut text = rule.clone();
        for band in cells.chunks(side * box_rows) {
            for row in band.chunks(side) {
                text += "\n|";
                for part in row.chunks(box_columns) {
                    text.extend(part.iter().map(|cell| format!(" {cell:>width$}")));
                    text += " |";
                }
            }
            text += "\n";
            text += &rule;
        }
        text
    }
}
