//! Pieces of text that know where they stand, and what they mean as a cell.

use sudoku_core::MAX_SIDE;

use crate::ReadError;

/// No record has more cells than a puzzle and its solution. Forms collect no more than this.
pub(crate) const TOO_MANY_CELLS: usize = 2 * MAX_SIDE * MAX_SIDE + 1;

/// A cell, a word or a whole line, with its place in the input.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Span<'a> {
    pub(crate) text: &'a str,
    pub(crate) line: u64,
    pub(crate) column: usize,
}

/// What the text of one cell says, before the symbols of its puzzle are known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token {
    /// An empty cell, and the mark used for it. A space stands for nothing at all, and `n` for a word
    /// such as `null`.
    Blank(char),
    /// Zero is here too, as it may be a value.
    Number(u32),
    Letter(char),
    /// Pencil marks such as `1+2+10`, or `!` for none.
    Marks,
    Bad,
}

/// Whether `symbol` always means an empty cell. `0`, `x` and `?` do only in some puzzles.
pub(crate) fn is_blank_mark(symbol: char) -> bool {
    matches!(symbol, '.' | '_' | '-' | '*')
}

pub(crate) fn may_be_blank(symbol: char) -> bool {
    is_blank_mark(symbol) || matches!(symbol, '0' | 'x' | 'X' | '?')
}

pub(crate) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The side of the smallest square that has `count` cells or more.
pub(crate) fn side_for(count: usize) -> usize {
    count.saturating_sub(1).isqrt() + 1
}

pub(crate) fn is_square(count: usize) -> bool {
    side_for(count).pow(2) == count
}

/// Text that is kept beyond its line.
#[derive(Clone, Debug)]
pub(crate) struct Kept {
    pub(crate) text: String,
    line: u64,
    column: usize,
}

impl Kept {
    pub(crate) fn span(&self) -> Span<'_> {
        Span { text: &self.text, line: self.line, column: self.column }
    }
}

impl<'a> Span<'a> {
    pub(crate) fn keep(self) -> Kept {
        Kept { text: self.text.to_owned(), line: self.line, column: self.column }
    }

    pub(crate) fn line(line: u64, text: &'a str) -> Self {
        Self { text, line, column: 1 }
    }

    /// The length in characters.
    pub(crate) fn len(self) -> usize {
        if self.text.is_ascii() { self.text.len() } else { self.text.chars().count() }
    }

    pub(crate) fn count(self, test: impl Fn(char) -> bool) -> usize {
        self.text.chars().filter(|&symbol| test(symbol)).count()
    }

    /// The parts between separators, empty ones included.
    pub(crate) fn split(self, is_separator: impl Fn(char) -> bool) -> impl Iterator<Item = Span<'a>> {
        self.text.split(is_separator).scan(self.column, move |column, text| {
            let part = Span { text, line: self.line, column: *column };
            *column += part.len() + 1;
            Some(part)
        })
    }

    pub(crate) fn words(self, is_separator: impl Fn(char) -> bool) -> impl Iterator<Item = Span<'a>> {
        self.split(is_separator).filter(|word| !word.text.is_empty())
    }

    pub(crate) fn characters(self) -> impl Iterator<Item = Span<'a>> {
        let characters = self.text.split_inclusive(|_| true).zip(self.column..);
        characters.map(move |(text, column)| Span { text, line: self.line, column })
    }

    /// What is left without the first `bytes`.
    pub(crate) fn skip(self, bytes: usize) -> Self {
        let column = self.column + self.text[..bytes].chars().count();
        Self { text: &self.text[bytes..], column, ..self }
    }

    /// Without the spaces and quotes around it.
    pub(crate) fn trim(self) -> Self {
        let is_padding = |symbol| matches!(symbol, ' ' | '"' | '\'');
        let rest = self.skip(self.text.len() - self.text.trim_start_matches(is_padding).len());
        Self { text: rest.text.trim_end_matches(is_padding), ..rest }
    }

    pub(crate) fn token(self) -> Token {
        let mut symbols = self.text.chars();
        match (symbols.next(), symbols.next()) {
            (None, _) => Token::Blank(' '),
            (Some(digit @ '0'..='9'), None) => Token::Number(digit as u32 - '0' as u32),
            (Some(mark), None) if is_blank_mark(mark) || mark == '?' => Token::Blank(mark),
            (Some('!'), None) => Token::Marks,
            (Some(letter), None) if letter.is_alphanumeric() => Token::Letter(letter),
            (Some(mark), Some(again)) if mark == again && is_blank_mark(mark) && self.text.len() == 2 => {
                Token::Blank(mark)
            }
            _ => self.long_token(),
        }
    }

    fn long_token(self) -> Token {
        if is_digits(self.text) {
            return self.text.parse().map_or(Token::Bad, Token::Number);
        }
        // Spreadsheets and NumPy write 5 as `5.0` or `5.`.
        let whole = match self.text.split_once('.') {
            Some((whole, zeros)) if zeros.bytes().all(|byte| byte == b'0') => whole,
            _ => self.text,
        };
        let is_nothing = |word: &&str| word.eq_ignore_ascii_case(self.text);
        match whole.parse() {
            Ok(number) if is_digits(whole) => Token::Number(number),
            _ if whole == "-1" => Token::Blank('-'),
            _ if ["null", "none", "nil", "nan", "na", "<>"].iter().any(is_nothing) => Token::Blank('n'),
            _ if self.text.contains('+') && self.text.split('+').all(is_digits) => Token::Marks,
            _ => self.with_exponent().unwrap_or(Token::Bad),
        }
    }

    /// NumPy saves 5 as `5.000000000000000000e+00`.
    fn with_exponent(self) -> Option<Token> {
        let number: f64 = self
            .text
            .split_once('+')
            .filter(|(_, exponent)| exponent.starts_with('0'))
            .and_then(|_| self.text.parse().ok())?;
        (number.fract() == 0.0 && number >= -1.0).then_some(if number < 0.0 {
            Token::Blank('-')
        } else {
            Token::Number(number as u32)
        })
    }

    /// Whether this is pencil marks as forums write them: rising digits, none above `side`.
    pub(crate) fn is_digit_run(self, side: usize) -> bool {
        let digits = self.text.as_bytes();
        let fits = |digit: &u8| (1..=side.min(9)).contains(&usize::from(digit.wrapping_sub(b'0')));
        !digits.is_empty() && digits.iter().all(fits) && digits.is_sorted_by(|a, b| a < b)
    }

    /// Whether this is a number with a fraction, such as a rating.
    pub(crate) fn is_decimal(self) -> bool {
        self.text
            .split_once('.')
            .is_some_and(|(whole, part)| whole.len() < 8 && is_digits(whole) && is_digits(part))
    }

    /// The text for a message: quoted, cut short, and with control characters escaped.
    pub(crate) fn quoted(self) -> String {
        let start: String = self.text.chars().take(20).collect();
        format!("{start:?}{}", if start.len() < self.text.len() { "…" } else { "" })
    }

    pub(crate) fn error(self, cause: impl Into<String>) -> ReadError {
        ReadError::record(self.line, self.column, cause)
    }
}
