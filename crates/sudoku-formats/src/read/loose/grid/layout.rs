//! Decides, for the rows of a grid together, where one cell ends and the next begins.

use super::inset::Inset;
use super::kind::pencil_marks;
use super::row::{Row, content, has_empty_fields};
use super::spacing::Spacing;
use super::vote::{commonest, most};
use crate::read::span::TOO_MANY_CELLS;
use crate::read::span::{Span, Token};

#[derive(Clone, Debug)]
pub(crate) enum Layout {
    /// A cell a word.
    Words,
    /// A cell a character.
    Characters,
    /// Nine runs of pencil marks.
    Marks,
    /// Cells between delimiters, where an empty cell may be nothing.
    Fields(char),
    /// The same, with empty columns beside the grid.
    Inset(Inset),
    /// A bar between each two cells, and outside them if `framed`.
    Lattice { framed: bool },
    /// Cells at fixed columns, where an empty cell may be spaces.
    Columns(Spacing),
}

impl Layout {
    /// The layout and the side of the grid that `rows` start with. There must be a row.
    pub(crate) fn of_first_grid(rows: &[Row], has_alphabet: bool) -> (Self, usize) {
        let empty = rows.iter().take(100).take_while(|row| row.words == 0).count();
        // Where spaces are empty cells, one sparse band says little.
        let is_drawn_alike =
            |row: &&Row| row.has_bars() && row.span().len().abs_diff(rows[0].span().len()) <= 2;
        let mut sample =
            rows.len().min(empty + 3).max(rows.iter().take(9).take_while(is_drawn_alike).count());
        // The first rows suggest a side, and then that many rows have their say.
        loop {
            let layout = Self::of(&rows[..sample], has_alphabet);
            let counted = rows[..sample].iter().filter(|row| row.words > 0 || layout.has_empty_rows());
            let widths: Vec<_> = counted.map(|row| layout.width(row)).filter(|&width| width > 0).collect();
            let side = commonest(&widths).unwrap_or(1);
            let wanted = side.min(rows.len()).min(100);
            if wanted <= sample {
                return (layout, side);
            }
            sample = wanted;
        }
    }

    pub(crate) fn of(rows: &[Row], has_alphabet: bool) -> Self {
        let filled: Vec<&Row> = rows.iter().filter(|row| row.words > 0).collect();
        let plain = if most(&filled, |row| row.is_compact) { Self::Characters } else { Self::Words };
        let voters = if filled.is_empty() { rows.iter().collect() } else { filled };
        if let Some(Some(delimiter)) = commonest(&voters.iter().map(|row| row.delimiter).collect::<Vec<_>>())
        {
            return if has_empty_fields(&voters, delimiter) { Self::Fields(delimiter) } else { plain };
        }
        let marks = || voters.iter().filter_map(|row| pencil_marks(row.span()));
        let is_pencilled = 2 * marks().count() > voters.len();
        if is_pencilled && marks().flatten().any(|run| run.len() > 2) {
            return Self::Marks;
        }
        let has_blanks = most(&voters, |row| row.has_blanks);
        if !most(&voters, |row| row.has_bars()) {
            return Spacing::without_bars(&voters).map_or(plain, Self::Columns);
        }
        let has_word = |test: fn(Span) -> bool| voters.iter().any(|row| row.word_spans().any(test));
        if has_word(|word| word.token() == Token::Marks && word.len() > 1) {
            return Self::Words;
        }
        let is_open =
            |row: &&Row| !(row.span().trim().text.starts_with('|') && row.span().trim().text.ends_with('|'));
        let framed = rows.iter().filter(is_open).count() <= rows.len() / 4;
        let lattice = Self::Lattice { framed };
        let is_one_cell = |field: &Span| {
            field.len() <= 1
                || field.len() <= 3 && field.token() != Token::Bad && !field.text.starts_with('0')
        };
        let is_lattice = most(rows, |row| {
            Some(lattice.cells(row)).is_some_and(|cells| cells.len() >= 4 && cells.iter().all(is_one_cell))
        });
        let is_markdown = rows.iter().take(2).any(|row| row.gap.is_markdown);
        let single = has_alphabet
            || voters.iter().filter(|row| row.has_letters).count()
                > usize::from(has_word(|word| word.len() > 1));
        match Spacing::regular(rows, framed, single) {
            _ if is_lattice && is_markdown => lattice,
            Some(spacing) => Self::Columns(spacing),
            None if has_blanks => plain,
            None if is_lattice => lattice,
            None if is_pencilled => Self::Marks,
            None => Spacing::regular(rows, framed, true)
                .filter(|spacing| rows.iter().all(|row| spacing.cells(row).is_some()))
                .or_else(|| Spacing::guess(rows, framed))
                .map_or(plain, Self::Columns),
        }
    }

    pub(crate) fn is_compact(&self) -> bool {
        matches!(self, Self::Characters)
    }

    pub(crate) fn is_sheet(&self) -> bool {
        matches!(self, Self::Fields(_) | Self::Inset(_))
    }

    /// Whether a row with nothing written in it is a row of empty cells.
    pub(crate) fn has_empty_rows(&self) -> bool {
        !matches!(self, Self::Words | Self::Characters | Self::Marks)
    }

    pub(crate) fn width(&self, row: &Row) -> usize {
        match self {
            Self::Words => row.words,
            Self::Characters => row.characters,
            Self::Columns(spacing) if spacing.cells(row).is_none() => 0,
            _ => self.cells(row).len(),
        }
    }

    /// The cells of `row`. There are none if it is out of line with the columns.
    pub(crate) fn cells<'a>(&self, row: &'a Row) -> Vec<Span<'a>> {
        match *self {
            Self::Words => row.cells(false),
            Self::Characters => row.cells(true),
            Self::Marks => pencil_marks(row.span()).unwrap_or_else(|| row.cells(false)),
            Self::Fields(delimiter) => row.fields(delimiter),
            Self::Inset(inset) => inset.cells(row),
            Self::Lattice { framed } => {
                let mut fields: Vec<_> =
                    row.span().split(|symbol| symbol == '|').take(TOO_MANY_CELLS).collect();
                if framed && fields.len() >= 2 {
                    fields.pop_if(|last| last.trim().text.is_empty());
                    fields.drain(..usize::from(fields[0].trim().text.is_empty()));
                }
                // Among padded cells, `||` is the thick line between two boxes.
                if fields.iter().all(|field| field.len() != 1) {
                    fields.retain(|field| !field.text.is_empty());
                }
                fields.into_iter().map(content).collect()
            }
            Self::Columns(ref spacing) => spacing.cells(row).unwrap_or_default(),
        }
    }
}
