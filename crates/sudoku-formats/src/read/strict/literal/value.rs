//! The values inside brackets, and which of them have the shape of a puzzle.

use sudoku_core::{Candidates, MAX_SIDE, Puzzle};

use crate::read::build::{Draft, not_square};
use crate::read::loose::word::{self, LONG_WORD};
use crate::read::loose::{Kind, Row, SmallPuzzle};
use crate::read::span::{Kept, Span, TOO_MANY_CELLS, Token, is_square};
use crate::{Boxes, Form, ParseOptionError, ReadError};

/// Each holds its text, or else its opening bracket.
#[derive(Clone, Debug)]
pub(crate) enum Value {
    /// A number or a name.
    Word(Kept),
    String(Kept),
    List(Kept, Vec<Value>),
    Object(Kept, Vec<Field>),
    /// An object whose keys and values do not pair up.
    Broken(Kept),
}

pub(crate) type Field = (String, Value);

impl Value {
    pub(crate) fn start(&self) -> Span<'_> {
        match self {
            Self::Word(start) | Self::String(start) | Self::Broken(start) => start.span(),
            Self::List(start, _) | Self::Object(start, _) => start.span(),
        }
    }

    pub(crate) fn items(&self) -> &[Value] {
        if let Self::List(_, items) = self { items } else { &[] }
    }

    pub(crate) fn fields(&self) -> &[Field] {
        if let Self::Object(_, fields) = self { fields } else { &[] }
    }

    pub(crate) fn is_scalar(&self) -> bool {
        matches!(self, Self::Word(_) | Self::String(_))
    }

    pub(crate) fn is_object(&self) -> bool {
        matches!(self, Self::Object(..) | Self::Broken(_))
    }

    pub(crate) fn to_json(&self) -> serde_json::Value {
        match self {
            Self::Word(word) => {
                serde_json::from_str(&word.text.to_lowercase()).unwrap_or_else(|_| (*word.text).into())
            }
            Self::List(start, items) if start.text != "{" || !items.is_empty() => {
                items.iter().map(Self::to_json).collect()
            }
            Self::List(..) | Self::Object(..) => {
                self.fields().iter().map(|(key, value)| (key, value.to_json())).collect()
            }
            Self::String(text) | Self::Broken(text) => (*text.text).into(),
        }
    }

    /// Whether `test` holds for it or for any value inside it.
    pub(crate) fn any(&self, test: &dyn Fn(&Self) -> bool) -> bool {
        test(self)
            || self
                .items()
                .iter()
                .chain(self.fields().iter().map(|field| &field.1))
                .any(|inner| inner.any(test))
    }

    /// Its cells if it is a row or a whole puzzle without rows, and whether each is one character.
    pub(crate) fn flat(&self) -> Option<(Vec<Span<'_>>, bool)> {
        match self {
            Self::String(text) => cells_of(text.span()),
            Self::List(_, items) => {
                let is_cell = |item: &Self| item.is_scalar() && item.flat().is_none();
                items
                    .iter()
                    .all(is_cell)
                    .then(|| (items.iter().map(|item| item.start().trim()).collect(), false))
            }
            _ => None,
        }
    }

    /// The number of its cells, if it has no rows.
    pub(crate) fn flat_len(&self) -> usize {
        self.flat().map_or(0, |(cells, _)| cells.len())
    }

    /// Whether it is a list of rows, or was meant as one.
    pub(crate) fn has_rows(&self) -> bool {
        let is_row = |item: &&Self| item.flat().is_some_and(|(cells, _)| are_cells(&cells));
        let rows = self.items().iter().filter(is_row).take(2).count();
        let is_tiny = matches!(self.items(), [only] if only.items().len() == 1);
        rows == 2 || rows == 1 && (is_tiny || self.items().iter().any(|item| item.items().len() >= 4))
    }

    /// Whether it is a puzzle, perhaps a damaged one, and cannot be a row of another.
    pub(crate) fn is_whole(&self) -> bool {
        match self.flat() {
            Some((cells, true)) if cells.len() >= LONG_WORD => true,
            Some((cells, _)) => {
                (cells.len() > MAX_SIDE || cells.len() >= 16 && SmallPuzzle::of(&cells).is_sure)
                    && are_cells(&cells)
            }
            None => self.has_rows(),
        }
    }

    /// Whether it holds enough cells to be meant as a puzzle, wherever it stands.
    pub(crate) fn may_be_puzzle(&self) -> bool {
        let fits = |cells: &[Span]| cells.len() >= 15 && are_cells(cells) && SmallPuzzle::of(cells).fits;
        self.is_whole() || self.flat().is_some_and(|(cells, _)| fits(&cells))
    }

    /// Whether it is a list of puzzles, of objects or of more such lists, and so no puzzle itself.
    pub(crate) fn is_collection(&self) -> bool {
        let is_member = |item: &Self| item.is_object() || item.is_collection() || item.is_whole();
        self.items().iter().any(is_member) || self.holds_sparse_puzzles()
    }

    /// Whether it is a list of puzzles without rows, each too sparse to say so alone.
    fn holds_sparse_puzzles(&self) -> bool {
        let count = self.items().len();
        let is_puzzle = |cells: Vec<Span>| {
            cells.len() >= 16
                && is_square(cells.len())
                && 2 * count < cells.len()
                && SmallPuzzle::of(&cells).fits
        };
        count > 0 && self.items().iter().all(|item| item.flat().is_some_and(|(cells, _)| is_puzzle(cells)))
    }

    pub(crate) fn draft(&self, form: Form) -> Result<Draft<'_>, ReadError> {
        if let Some((cells, compact)) = self.flat() {
            return Ok(Draft::new(self.start(), cells, form, compact));
        }
        if self.is_scalar() || self.is_object() {
            return Err(self.start().error(format!("{} is not a puzzle", self.start().quoted())));
        }
        let side = self.items().len();
        let mut draft = Draft::new(self.start(), Vec::new(), form, false);
        for row in self.items() {
            let (cells, compact) =
                row.flat().ok_or_else(|| row.start().error("this is not a row of cells"))?;
            if cells.len() != side {
                let is_alone = self.items().iter().any(|other| other.flat_len() == side);
                return Err(match cells.len() {
                    width if is_alone => row.start().error(format!("the row has {width} cells, not {side}")),
                    width => self.start().error(not_square(side, width)),
                });
            }
            draft.cells.extend(cells);
            draft.compact = compact;
        }
        Ok(draft)
    }

    /// `[2, 3]`, `"2x3"` or `"none"`.
    pub(crate) fn boxes(&self) -> Result<Boxes, ReadError> {
        let text = match self.items() {
            [rows, columns] => format!("{}x{}", rows.start().text, columns.start().text),
            _ => self.start().text.to_owned(),
        };
        text.parse().map_err(|error: ParseOptionError| self.start().error(error.to_string()))
    }

    /// Narrows `puzzle` to these candidates: rows of cells, each a list of values.
    pub(crate) fn restrict(&self, puzzle: &mut Puzzle) -> Result<(), ReadError> {
        let side = puzzle.side();
        if self.items().len() != side || self.items().iter().any(|row| row.items().len() != side) {
            return Err(self.start().error(format!("the candidates are not {side} rows of {side} lists")));
        }
        let value = |item: &Self| match item.start().token() {
            Token::Number(value @ 1..) if value as usize <= side => Ok(value as u8),
            _ => {
                Err(item.start().error(format!("{} is not a value from 1 to {side}", item.start().quoted())))
            }
        };
        for (cell, item) in self.items().iter().flat_map(Self::items).enumerate() {
            let values = if let Self::List(_, items) = item { items } else { std::slice::from_ref(item) };
            let allowed = values.iter().map(value).collect::<Result<Candidates, _>>()?;
            // Some programs list no candidates for a given.
            if !allowed.is_empty() || puzzle.candidates()[cell].len() > 1 || side == 1 {
                puzzle.restrict(cell, allowed);
            }
        }
        Ok(())
    }
}

/// The cells of a string that holds several, and whether each is one character.
fn cells_of(text: Span) -> Option<(Vec<Span>, bool)> {
    if text.len() < 4 || word::is_date(text.text) {
        return None;
    }
    if let Some(cells) = word::spaces_for_blanks(text) {
        return Some((cells, true));
    }
    if text.text.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit()) && text.text.len() >= LONG_WORD {
        return Some((text.characters().take(TOO_MANY_CELLS).collect(), true));
    }
    let row = Row::new(text, &[]);
    let is_cells = word::looks_like_cells(text, &[])
        || matches!(row.kind, Kind::Cells | Kind::Marks(_))
        || row.kind == Kind::Letters && matches!(row.characters, 16 | 25);
    is_cells.then_some(())?;
    let words = text.words(|symbol| " ,;|/".contains(symbol));
    Some(match row.as_line().compact {
        true => (words.flat_map(Span::characters).take(TOO_MANY_CELLS).collect(), true),
        false => (words.take(TOO_MANY_CELLS).collect(), false),
    })
}

/// Whether these are cells, and not a list of names or of measurements.
fn are_cells(cells: &[Span]) -> bool {
    2 * cells.iter().filter(|cell| cell.token() != Token::Bad).count() > cells.len()
}
