//! Tells rows from titles and borders.

use crate::read::loose::word::is_date;
use crate::read::span::{Span, Token, is_blank_mark, is_digits, may_be_blank};

/// What a line is, judged alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Cells,
    /// Letters: a row if its neighbours are like it, and otherwise a title.
    Letters,
    /// Nothing but this mark: an empty row if its neighbours use the mark, and otherwise a border.
    Marks(char),
    Border,
    Text,
}

impl Kind {
    pub(crate) fn of(line: Span, words: &[Span], alphabet: &[char]) -> Self {
        if words.len() >= 4 && words.iter().all(|word| is_digits(word.text))
            || words.len() >= 9 && pencil_marks(line).is_some_and(|runs| runs.iter().any(|run| run.len() > 2))
        {
            return Self::Cells;
        }
        let count = |test: &dyn Fn(char) -> bool| words.iter().map(|word| word.count(test)).sum::<usize>();
        if count(&char::is_alphanumeric) == 0 {
            return Self::of_punctuation(line, words);
        }
        if is_date(line.text.trim())
            || line.text.contains('=') && count(&char::is_alphabetic) > 0
            || is_size(words)
        {
            return Self::Text;
        }
        let is_letter =
            |symbol: char| symbol.is_alphabetic() && !may_be_blank(symbol) && !alphabet.contains(&symbol);
        let is_plain =
            |symbol: char| symbol.is_ascii_digit() || may_be_blank(symbol) || alphabet.contains(&symbol);
        let (length, plain, letters) = (count(&|_| true), count(&is_plain), count(&is_letter));

        // A cell a word. One short word may be a slip, and in a long row a few.
        let bad: Vec<_> = words.iter().filter(|word| word.token() == Token::Bad).collect();
        let are_slips =
            words.len() >= 4 && (bad.len() == 1 && bad[0].len() <= 2 || 6 * bad.len() <= words.len());
        let is_divider = |symbol| matches!(symbol, '|' | ',' | ';' | '\t');
        let good_fields = line
            .words(is_divider)
            .filter(|field| field.trim().len() > 0 && field.trim().token() != Token::Bad)
            .count();
        if line.count(is_divider) >= 2
            && (bad.is_empty() || line.count(is_divider) >= 8 && good_fields > bad.len())
        {
            return Self::Cells;
        }
        if (words.len() > 1 || length == plain) && (bad.is_empty() || are_slips)
            || words[0].token() == Token::Marks
        {
            return if words.len() < 4 && letters > 0 && plain < length {
                Self::Letters
            } else {
                Self::Cells
            };
        }

        // A cell a character.
        let has_word = words.iter().any(|word| word.text.split(|c| !is_letter(c)).any(|run| run.len() >= 3));
        let is_even = words.iter().all(|word| word.len().abs_diff(words[0].len()) <= 1);
        let is_open = count(&is_blank_mark) >= 2 || length >= 9 && letters <= 2;
        let strays = length - plain - letters;
        if letters == 0 && 4 * strays <= length && length > 1 || !has_word && is_open && 4 * strays <= length
        {
            Self::Cells
        } else if is_even && strays <= 1 && length >= 2 && !words.iter().any(|word| is_capitalised(word.text))
        {
            Self::Letters
        } else {
            Self::Text
        }
    }

    fn of_punctuation(line: Span, words: &[Span]) -> Self {
        let count = |symbols: &str| line.count(|symbol| symbols.contains(symbol));
        let only = |mark: char| words.iter().all(|word| word.count(|symbol| symbol != mark) == 0);
        let is_delimited = count(",;\t") > 0;
        if words.is_empty() {
            let has_cells = count("|") >= 2 || count(",;\t") >= 1;
            return if has_cells { Self::Cells } else { Self::Text };
        }
        match ['-', '_', '*'].into_iter().find(|&mark| only(mark)) {
            Some(_) if is_delimited => Self::Cells,
            Some(mark) if count(":") == 0 => Self::Marks(mark),
            _ if count("-=_~*") > count(".?!") || count("+") > 1 || count("+") > 0 && count(" ") > 2 => {
                Self::Border
            }
            _ if 4 * count(".?!") >= 3 * line.count(|symbol| !ends_word(symbol)) => Self::Cells,
            _ => Self::Text,
        }
    }
}

/// `9x9`, in which the `x` is no empty cell.
fn is_size(words: &[Span]) -> bool {
    let text: String = words.iter().take(4).map(|word| word.text).collect();
    let is_size = |(rows, columns): (&str, &str)| rows == columns && is_digits(rows) && rows.len() <= 2;
    words.len() <= 3 && text.split_once(['x', 'X', '×']).is_some_and(is_size)
}

fn is_capitalised(word: &str) -> bool {
    let mut symbols = word.chars();
    symbols.next().is_some_and(char::is_uppercase)
        && symbols.take_while(|symbol| symbol.is_lowercase()).count() >= 3
}

pub(crate) fn ends_word(symbol: char) -> bool {
    matches!(
        symbol,
        ' ' | '\t' | ',' | ';' | ':' | '|' | '"' | '\'' | '`' | '[' | ']' | '(' | ')' | '{' | '}' | '/'
    )
}

/// The nine runs of digits in a row of pencil marks, without the letters and signs that people point
/// at them with. `_` or `!` is a cell with no candidate, but `!` may also be a border.
pub(crate) fn pencil_marks(line: Span) -> Option<Vec<Span>> {
    let mut words: Vec<_> = line.words(ends_word).take(14).collect();
    if words.len() > 9 {
        words.retain(|word| word.text != "!");
    }
    for word in words.iter_mut().filter(|word| word.len() > 1) {
        let run = word.skip(usize::from(word.text.starts_with('u')));
        *word = Span {
            text: run.text.trim_end_matches(|c: char| c.is_ascii_alphabetic() || "*+-^@".contains(c)),
            ..run
        };
    }
    (words.len() == 9 && words.iter().all(|word| word.is_digit_run(9) || matches!(word.text, "!" | "_")))
        .then_some(words)
}
