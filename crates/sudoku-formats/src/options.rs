//! Overrides for what the reader detects.

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};
use sudoku_core::{MAX_SIDE, Rules};

use crate::{ParseOptionError, Symbols};

/// What a [`Reader`](crate::Reader) is told. It detects the rest.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    pub(crate) form: Option<Form>,
    pub(crate) symbols: Option<Symbols>,
    pub(crate) boxes: Option<Boxes>,
    pub(crate) ignores_drawings: bool,
    pub(crate) keeps_titles: bool,
    pub(crate) keeps_sources: bool,
    pub(crate) attempt_column: Option<String>,
}

impl ReadOptions {
    /// Detects everything.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads the input as this form only.
    #[must_use]
    pub fn with_form(self, form: Form) -> Self {
        Self { form: Some(form), ..self }
    }

    /// Reads values as these symbols.
    #[must_use]
    pub fn with_symbols(self, symbols: Symbols) -> Self {
        Self { symbols: Some(symbols), ..self }
    }

    /// Gives every puzzle these boxes. One whose side they do not fit is a damaged record.
    #[must_use]
    pub fn with_boxes(self, boxes: Boxes) -> Self {
        Self { boxes: Some(boxes), ..self }
    }

    /// Whether to read an f-puzzles file in spite of drawings that no rule explains.
    #[must_use]
    pub fn with_drawings_ignored(self, ignores_drawings: bool) -> Self {
        Self { ignores_drawings, ..self }
    }

    /// Whether to find each record's [title](crate::Details::title). A one-line puzzle under a title
    /// then waits for the next record, which shows whether the title is that of a list.
    #[must_use]
    pub fn with_titles(self, keeps_titles: bool) -> Self {
        Self { keeps_titles, ..self }
    }

    /// Whether to keep each record's [text](crate::Details::source). A grid then waits for the next
    /// record, as its bottom border may follow.
    #[must_use]
    pub fn with_sources(self, keeps_sources: bool) -> Self {
        Self { keeps_sources, ..self }
    }

    /// Reads this column or JSON field as an [attempt](crate::Details::attempt) at the puzzle beside it.
    /// The input fails if its first puzzle has no such column.
    #[must_use]
    pub fn with_attempt_column(self, name: impl Into<String>) -> Self {
        Self { attempt_column: Some(name.into()), ..self }
    }

    pub(crate) fn wants_details(&self) -> bool {
        self.keeps_titles || self.keeps_sources || self.attempt_column.is_some()
    }

    /// The options for a puzzle that is written inside another record.
    pub(crate) fn nested(&self, boxes: Option<Boxes>) -> Self {
        Self { boxes, symbols: self.symbols.clone(), ignores_drawings: self.ignores_drawings, ..Self::new() }
    }
}

/// How puzzles are laid out in an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Form {
    /// A puzzle a line.
    Line,
    /// A row a line, with or without spaces and borders.
    Grid,
    /// A row a line, with commas, semicolons or tabs. As an override it allows a `Table` too.
    Csv,
    /// A column of puzzles under a header, beside other columns.
    Table,
    /// JSON, or the lists of Python and its like.
    Json,
    /// MiniZinc data.
    Dzn,
    /// OpenSudoku XML.
    Xml,
    /// The JSON of f-puzzles, or a link that holds it.
    Fpuzzles,
    /// The text of the Interactive Sudoku Solver.
    Iss,
    /// A killer on one line.
    Killer,
    /// A jigsaw on one line.
    Jigsaw,
    /// A game ID of Simon Tatham's Solo.
    Solo,
    /// Rules that are typed on lines that start with `@`.
    Typed,
}

impl Form {
    /// Whether this form is made for a puzzle a line.
    pub fn is_one_line(self) -> bool {
        matches!(self, Self::Line | Self::Table | Self::Killer | Self::Jigsaw | Self::Solo)
    }

    pub(crate) fn is_for_variants(self) -> bool {
        matches!(self, Self::Fpuzzles | Self::Iss | Self::Killer | Self::Jigsaw | Self::Solo | Self::Typed)
    }
}

impl FromStr for Form {
    type Err = ParseOptionError;

    fn from_str(name: &str) -> Result<Self, ParseOptionError> {
        match name.to_ascii_lowercase().as_str() {
            "line" | "lines" | "sdm" => Ok(Self::Line),
            "grid" | "rows" | "boxed" | "sdk" | "ss" => Ok(Self::Grid),
            "csv" | "tsv" => Ok(Self::Csv),
            "table" => Ok(Self::Table),
            "json" | "python" => Ok(Self::Json),
            "dzn" | "minizinc" => Ok(Self::Dzn),
            "xml" | "opensudoku" => Ok(Self::Xml),
            "fpuzzles" | "sudokupad" => Ok(Self::Fpuzzles),
            "iss" => Ok(Self::Iss),
            "killer" => Ok(Self::Killer),
            "jigsaw" => Ok(Self::Jigsaw),
            "solo" => Ok(Self::Solo),
            "typed" => Ok(Self::Typed),
            _ => Err(ParseOptionError("the forms are line, grid, csv, table, json, dzn, xml, fpuzzles, iss, killer, jigsaw, solo and typed".into())),
        }
    }
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Line => "line",
            Self::Grid => "grid",
            Self::Csv => "csv",
            Self::Table => "table",
            Self::Json => "json",
            Self::Dzn => "dzn",
            Self::Xml => "xml",
            Self::Fpuzzles => "fpuzzles",
            Self::Iss => "iss",
            Self::Killer => "killer",
            Self::Jigsaw => "jigsaw",
            Self::Solo => "solo",
            Self::Typed => "typed",
        })
    }
}

/// The shape of the boxes. As text it is rows by columns, such as `2x3`, or `none`.
/// It serialises as `[2, 3]` or `"none"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Boxes {
    /// No boxes: a Latin square of any side.
    None,
    /// Rectangles. The side of the grid is the product.
    Shape {
        /// The height of a box.
        rows: usize,
        /// The width of a box.
        columns: usize,
    },
}

impl Boxes {
    /// The boxes of `rules`.
    pub fn of(rules: &Rules) -> Self {
        rules.box_shape().map_or(Self::None, |(rows, columns)| Self::Shape { rows, columns })
    }

    /// The boxes of `rules`, unless they are the ones that a reader assumes for that side.
    pub fn if_unusual(rules: &Rules) -> Option<Self> {
        let usual = rules.is_classic()
            || Rules::for_side(rules.side()).is_ok_and(|usual| usual.box_shape() == rules.box_shape());
        (!usual).then(|| Self::of(rules))
    }

    /// The side that these boxes imply, if they imply one.
    pub fn side(self) -> Option<usize> {
        match self {
            Self::None => None,
            Self::Shape { rows, columns } => Some(rows.saturating_mul(columns)),
        }
    }

    /// The rules of a grid of `side` with these boxes. It is an error if they do not fit.
    pub fn rules(self, side: usize) -> Result<Rules, sudoku_core::Error> {
        match self {
            Self::None => Rules::latin(side),
            Self::Shape { rows, columns } if self.side() == Some(side) => Rules::boxes(rows, columns),
            _ => {
                Err(sudoku_core::Error::Malformed(format!("boxes of {self} do not fit a {side}×{side} grid")))
            }
        }
    }
}

impl FromStr for Boxes {
    type Err = ParseOptionError;

    fn from_str(text: &str) -> Result<Self, ParseOptionError> {
        if text.eq_ignore_ascii_case("none") {
            return Ok(Self::None);
        }
        let shape = || {
            let (rows, columns) = text.split_once(['x', 'X', '×'])?;
            Some(Self::Shape { rows: rows.trim().parse().ok()?, columns: columns.trim().parse().ok()? })
        };
        shape().filter(|shape| matches!(shape.side(), Some(1..=MAX_SIDE))).ok_or_else(|| {
            ParseOptionError(format!(
                "boxes are `none`, or rows by columns such as `2x3`, of 1 to {MAX_SIDE} cells"
            ))
        })
    }
}

impl fmt::Display for Boxes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => f.write_str("none"),
            Self::Shape { rows, columns } => write!(f, "{rows}x{columns}"),
        }
    }
}

impl Serialize for Boxes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::None => "none".serialize(serializer),
            Self::Shape { rows, columns } => [rows, columns].serialize(serializer),
        }
    }
}
