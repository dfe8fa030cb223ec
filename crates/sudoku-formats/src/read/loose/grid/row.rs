//! A line that may be a row of a grid, or a short puzzle of its own.

use sudoku_core::MAX_SIDE;

use super::kind::{Kind, ends_word};
use super::vote::{commonest, most};
use crate::Form;
use crate::read::build::Draft;
use crate::read::loose::small::SmallPuzzle;
use crate::read::loose::word::LONG_WORD;
use crate::read::span::{Kept, TOO_MANY_CELLS};
use crate::read::span::{Span, Token, is_digits, may_be_blank};

/// The lines between a row and the one before it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Gap {
    pub(crate) blanks: usize,
    pub(crate) rules: usize,
    /// One of them is the line under the header of a Markdown table.
    pub(crate) is_markdown: bool,
}

impl Gap {
    pub(crate) fn lines(self) -> usize {
        self.blanks + self.rules
    }
}

/// The lines between most rows. It is not 0 if they are double-spaced, or each has a border.
pub(crate) fn usual_gap(rows: &[Row]) -> usize {
    let gaps: Vec<_> = rows.iter().skip(1).take(5).map(|row| row.gap.lines()).collect();
    commonest(&gaps).filter(|&usual| most(&gaps, |&gap| gap == usual)).unwrap_or(0)
}

#[derive(Clone, Debug)]
pub(crate) struct Row {
    kept: Kept,
    pub(crate) gap: Gap,
    pub(crate) kind: Kind,
    pub(crate) delimiter: Option<char>,
    pub(crate) words: usize,
    /// The characters of all the words.
    pub(crate) characters: usize,
    /// The words are groups of cells, such as `53. .7. ...`.
    pub(crate) is_compact: bool,
    pub(crate) has_blanks: bool,
    pub(crate) has_letters: bool,
}

impl Row {
    /// `alphabet` holds the characters that are known to be values.
    pub(crate) fn new(line: Span, alphabet: &[char]) -> Self {
        let words: Vec<_> = line.words(ends_word).take(TOO_MANY_CELLS).collect();
        let is_compact = are_groups(&words);
        let has_letters = words.iter().any(|word| {
            word.count(|c| c.is_alphabetic() && !may_be_blank(c)) > 0
                && !matches!(word.token(), Token::Blank(_))
        });
        let is_blank = |word: &Span| match word.token() {
            _ if is_compact => word.count(|c| may_be_blank(c) && !(has_letters && c.is_alphabetic())) > 0,
            Token::Letter('x' | 'X') => !has_letters,
            token => matches!(token, Token::Blank(_) | Token::Number(0)),
        };
        Self {
            kept: line.keep(),
            gap: Gap::default(),
            kind: Kind::of(line, &words, alphabet),
            delimiter: [';', ',', '\t'].into_iter().find(|&delimiter| line.text.contains(delimiter)),
            words: words.len(),
            characters: words.iter().map(|word| word.len()).sum(),
            is_compact,
            has_blanks: words.iter().any(is_blank),
            has_letters,
        }
    }

    pub(crate) fn is_sure(&self) -> bool {
        self.kind == Kind::Cells
    }

    pub(crate) fn span(&self) -> Span<'_> {
        self.kept.span()
    }

    pub(crate) fn word_spans(&self) -> impl Iterator<Item = Span<'_>> {
        self.span().words(ends_word)
    }

    /// The number of cells, if none is written as nothing.
    pub(crate) fn width(&self) -> usize {
        if self.is_compact { self.characters } else { self.words }
    }

    pub(crate) fn has_value(&self) -> bool {
        self.word_spans().any(|word| word.len() == 1 && matches!(word.token(), Token::Number(1..)))
    }

    pub(crate) fn has_bars(&self) -> bool {
        self.kept.text.contains('|')
    }

    /// A cell a word, or if `compact` a cell a character.
    pub(crate) fn cells(&self, compact: bool) -> Vec<Span<'_>> {
        match compact {
            true => self.word_spans().flat_map(Span::characters).take(TOO_MANY_CELLS).collect(),
            false => self.word_spans().take(TOO_MANY_CELLS).collect(),
        }
    }

    pub(crate) fn fields(&self, delimiter: char) -> Vec<Span<'_>> {
        self.span().split(|symbol| symbol == delimiter).take(TOO_MANY_CELLS).map(content).collect()
    }

    /// The row as a whole puzzle.
    pub(crate) fn as_line(&self) -> Draft<'_> {
        match self.delimiter.filter(|&delimiter| !self.has_blanks && has_empty_fields(&[self], delimiter)) {
            Some(delimiter) => Draft::new(self.span(), self.fields(delimiter), Form::Line, false),
            None => Draft::new(self.span(), self.cells(self.is_compact), Form::Line, self.is_compact),
        }
    }

    /// Whether this is a whole puzzle whatever its neighbours are.
    pub(crate) fn is_surely_a_line(&self, alphabet: &[char]) -> bool {
        let longest_row = if self.is_compact { alphabet.len().max(LONG_WORD - 1) } else { MAX_SIDE };
        let may_have_sixteen_cells =
            self.width() >= 16 || self.delimiter.is_some() && self.kept.text.len() >= 16;
        self.width() > longest_row || may_have_sixteen_cells && SmallPuzzle::of(&self.as_line().cells).is_sure
    }
}

/// Whether `words` are groups of one-character cells, and not a cell each.
fn are_groups(words: &[Span]) -> bool {
    let count = words.len();
    let is_group = |word: &&Span| match word.token() {
        Token::Bad => word.len() > 1,
        Token::Number(_) => {
            word.len() > 2 && is_digits(word.text) && word.text != "100" && !word.is_digit_run(count)
        }
        _ => false,
    };
    let is_one_cell = |word: &Span| match word.token() {
        Token::Marks => true,
        Token::Blank(_) => word.text.starts_with("-1") || word.text.starts_with(char::is_alphabetic),
        Token::Number(_) => {
            word.text.contains(".0") || word.text.contains('+') || count >= 4 && word.is_digit_run(count)
        }
        _ => false,
    };
    // No grid this narrow has numbers of two digits.
    let is_narrow_and_even =
        (1..=8).contains(&count) && words.iter().all(|word| word.len() == words[0].len().max(2));
    2 * words.iter().filter(is_group).count() > count || is_narrow_and_even && !words.iter().all(is_one_cell)
}

/// A field without its padding, quotes and brackets.
pub(crate) fn content(field: Span) -> Span {
    let rest = field.skip(field.text.len() - field.text.trim_start_matches(ends_word).len());
    Span { text: rest.text.trim_end_matches(ends_word), ..rest }
}

/// Whether an empty field is a cell. It is not if delimiters only pad rows or end them.
pub(crate) fn has_empty_fields(rows: &[&Row], delimiter: char) -> bool {
    let fields = |row: &Row| row.span().count(|symbol| symbol == delimiter) + 1;
    let is_one_word = |field: Span| field.words(ends_word).nth(1).is_none();
    let words = commonest(&rows.iter().map(|row| row.words).collect::<Vec<_>>()).unwrap_or(0);
    let ends_with_delimiter = |row: &Row| row.span().text.trim_end_matches(' ').ends_with(delimiter);
    let is_padded = |row: &&Row| {
        let is_only_ended = fields(row) == words + 1 && ends_with_delimiter(row) && words >= 4;
        let is_group = row.is_compact && row.characters >= 4 && (row.has_blanks || fields(row) <= words + 1);
        row.words == words
            && (is_group || fields(row) > words && (row.has_blanks && words >= 2 || is_only_ended))
    };
    most(rows, |row| row.span().split(|symbol| symbol == delimiter).all(is_one_word))
        && !most(rows, is_padded)
}
