//! The values in the text of one attempt, whose size is known.

use sudoku_core::Candidates;

use super::draft::counted;
use super::values;
use crate::read::span::{Span, TOO_MANY_CELLS, Token, may_be_blank};
use crate::{ReadError, Symbols};

/// What an attempt must fit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame<'a> {
    pub(crate) side: usize,
    pub(crate) symbols: &'a Symbols,
}

impl Frame<'_> {
    /// The values in `text`, if it is a digit or a dot for each cell. Most attempts are, so this is quick.
    pub(crate) fn read_plain(self, text: Span) -> Option<Vec<u8>> {
        let is_cell =
            |byte: u8| byte == b'.' || byte.is_ascii_digit() && usize::from(byte - b'0') <= self.side;
        let is_plain = text.text.len() == self.side * self.side
            && self.symbols.alphabet().is_none()
            && text.text.bytes().all(is_cell);
        is_plain.then(|| text.text.bytes().map(|byte| byte.saturating_sub(b'0')).collect())
    }

    /// The last grid in `text`, which may have prose around it.
    pub(crate) fn read(self, text: Span) -> Result<Vec<Candidates>, ReadError> {
        let count = self.side * self.side;
        let words = self.words(text);
        let characters = |run: &[Span]| run.iter().map(|word| word.len()).sum::<usize>();
        let runs = || words.split(|&word| !self.is_cells(word)).filter(|run| !run.is_empty());
        let run = runs().rfind(|run| 2 * characters(run) > count);
        let Some(run) = run.or_else(|| runs().next().filter(|run| run.len() == words.len())) else {
            return Err(match text.trim().text {
                "" => text.error("the attempt is empty"),
                _ => text.error(format!("{} is not a {1}×{1} grid", text.trim().quoted(), self.side)),
            });
        };
        // Beside a word that long, the others are ids, scores or the puzzle.
        let whole = run.iter().rfind(|word| word.len() > self.side.max(count / 2));
        let run = whole.map_or(run, std::slice::from_ref);
        let is_spaced = whole.is_none() && (run.len() == count || 2 * run.len() > count.max(self.side * 4));
        if is_spaced {
            return self.cells(text, run, false);
        }
        let cells: Vec<_> = run.iter().flat_map(|word| word.characters()).take(TOO_MANY_CELLS).collect();
        self.cells(text, &cells, true)
    }

    /// What each of the `cells` at `start` holds.
    pub(crate) fn cells(
        self,
        start: Span,
        cells: &[Span],
        compact: bool,
    ) -> Result<Vec<Candidates>, ReadError> {
        let count = self.side * self.side;
        if self.side == 9
            && cells.len() == 729
            && let Some(marks) = values::read_places(cells)
        {
            return Ok(marks?.candidates);
        }
        if cells.len() != count {
            return Err(start.error(format!("the attempt has {}, not {count}", counted(cells.len(), "cell"))));
        }
        Ok(values::read(cells, compact, self.known_symbols())?.candidates)
    }

    /// A large puzzle in numbers may be answered in letters.
    pub(crate) fn known_symbols(&self) -> Option<&Symbols> {
        Some(self.symbols).filter(|symbols| self.side <= 9 || symbols.alphabet().is_some())
    }

    /// The words of `text`, without borders, emphasis and the full stop of a sentence.
    fn words(self, text: Span) -> Vec<Span> {
        let words = || text.words(|symbol| symbol.is_whitespace() || ",;:|\"'`[](){}/<>&\\".contains(symbol));
        let is_mixed = |word: Span| word.text.contains('-') && word.len() > 2 && self.is_cells(word);
        let has_dash_blanks = words().any(|word| is_mixed(word) && word.text.contains(char::is_alphanumeric));
        let is_border = |word: &Span| {
            !word.text.contains(char::is_alphanumeric)
                && (word.text.contains(['+', '=']) || word.text.contains("--") && !has_dash_blanks)
        };
        let count = self.side * self.side;
        let bare = |text| match str::trim_matches(text, ['*', '_', '.']) {
            inside if inside.len() == count && count > 4 => inside,
            _ => text,
        };
        let words = words().filter(|word| !is_border(word));
        words.map(|word| Span { text: bare(word.text), ..word }).collect()
    }

    /// Whether `word` is a cell or several, perhaps with a slip.
    fn is_cells(self, word: Span) -> bool {
        let alphabet = self.symbols.alphabet().unwrap_or_default();
        let is_value = |symbol: char| match self.known_symbols() {
            Some(_) => alphabet.iter().any(|known| known.eq_ignore_ascii_case(&symbol)),
            None => symbol.is_ascii_uppercase(),
        };
        let cells = word.count(|symbol| symbol.is_ascii_digit() || may_be_blank(symbol) || is_value(symbol));
        4 * cells >= 3 * word.len() || matches!(word.token(), Token::Blank(_) | Token::Marks)
    }
}
