//! Works out which symbols a puzzle is written in.

use crate::Symbols;
use crate::read::span::Token;

/// How to read the cells of one puzzle.
#[derive(Debug, Default)]
pub(crate) struct Alphabet {
    pub(crate) symbols: Symbols,
    /// The cells are numbers that count from 0.
    pub(crate) from_zero: bool,
    pub(crate) note: Option<String>,
}

/// What the cells of a puzzle use.
struct Census {
    side: usize,
    zeros: usize,
    largest: usize,
    /// Some cell is empty, and not written as 0.
    has_other_blank: bool,
    /// A program that writes `null` has no use for 0 as an empty cell.
    has_null: bool,
    /// In upper case, with repeats.
    letters: Vec<char>,
    is_lower_case: bool,
}

const DIGITS_AND_LETTERS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

impl Alphabet {
    /// `compact` says that nothing stands between the cells, so that each is one character.
    pub(crate) fn detect(tokens: &[Token], side: usize, compact: bool) -> Self {
        let census = Census::of(tokens, side);
        let has_letters = census.letters.iter().any(|&letter| letter != 'X');
        let digits = tokens.iter().filter(|token| matches!(token, Token::Number(1..))).count();
        if census.largest > 9 || !(has_letters || compact && side > 9) {
            census.numbers()
        } else if side <= 9 && digits > 0 {
            Self::default()
        } else if digits == 0 && has_letters || census.letters_outside(1, side) > digits {
            census.letters_alone()
        } else {
            census.digits_then_letters()
        }
    }

    fn noting(self, doubt: Option<impl AsRef<str>>) -> Self {
        Self { note: doubt.map(|doubt| format!("{}; --symbols decides", doubt.as_ref())), ..self }
    }
}

impl Census {
    fn of(tokens: &[Token], side: usize) -> Self {
        let mut census = Self {
            side,
            zeros: 0,
            largest: 0,
            has_other_blank: false,
            has_null: false,
            letters: Vec::new(),
            is_lower_case: true,
        };
        for &token in tokens {
            match token {
                Token::Number(0) => census.zeros += 1,
                Token::Number(number) => census.largest = census.largest.max(number as usize),
                Token::Blank(mark) => {
                    (census.has_other_blank, census.has_null) = (true, census.has_null || mark == 'n')
                }
                Token::Letter('x' | 'X') if side < 24 => census.has_other_blank = true,
                Token::Letter(letter) => {
                    census.is_lower_case &= letter.is_lowercase();
                    census.letters.push(letter.to_ascii_uppercase());
                }
                Token::Marks | Token::Bad => {}
            }
        }
        census.is_lower_case &= !census.letters.is_empty();
        census
    }

    /// The letters that are not among `count` symbols from `first` on.
    fn letters_outside(&self, first: usize, count: usize) -> usize {
        let symbols = &DIGITS_AND_LETTERS[first..DIGITS_AND_LETTERS.len().min(first + count)];
        self.letters.iter().filter(|&&letter| !symbols.contains(letter)).count()
    }

    fn spelled(&self, symbols: impl Iterator<Item = char>) -> Alphabet {
        let case = |symbol: char| if self.is_lower_case { symbol.to_ascii_lowercase() } else { symbol };
        Alphabet { symbols: Symbols::new(symbols.take(self.side).map(case)), ..Alphabet::default() }
    }

    fn numbers(&self) -> Alphabet {
        let may_count_from_zero = self.zeros > 0 && self.has_other_blank && self.largest < self.side;
        let from_zero = may_count_from_zero && (self.side > 9 || self.has_null) && self.zeros <= self.side;
        let doubt = match (may_count_from_zero, from_zero) {
            (true, true) => Some("0 was read as the first value, so each value is one more than written"),
            (true, false) => Some("0 was read as an empty cell, but it may be a value"),
            _ => None,
        };
        Alphabet { from_zero, ..Alphabet::default() }.noting(doubt)
    }

    fn letters_alone(&self) -> Alphabet {
        let mut distinct = self.letters.clone();
        distinct.sort_unstable();
        distinct.dedup();
        if self.letters_outside(10, self.side) > 0 && distinct.len() == self.side {
            let doubt = "the letters were taken as values in alphabetical order";
            return self.spelled(distinct.into_iter()).noting(Some(doubt));
        }
        let could_follow_digits = self.letters_outside(1, self.side) == 0;
        let doubt = could_follow_digits.then_some("A was read as 1, but the symbols may start with digits");
        self.spelled('A'..='Z').noting(doubt)
    }

    fn digits_then_letters(&self) -> Alphabet {
        let side = self.side;
        // The one letter that counting from 1 needs and counting from 0 does not: G, for side 16.
        let has_last = self.letters_outside(0, side) > self.letters_outside(1, side);
        let zero_is_value = self.zeros > 0 && (self.has_other_blank || self.zeros == side);
        let from_zero = zero_is_value && !has_last || side == DIGITS_AND_LETTERS.len();
        let doubt = match (from_zero, has_last) {
            (false, false) => Some("the symbols were read as starting at 1, but they may start at 0"),
            (false, true) if self.zeros > 0 && self.has_other_blank => {
                Some("0 was read as an empty cell, but it may be a value")
            }
            _ => None,
        };
        self.spelled(DIGITS_AND_LETTERS.chars().skip(usize::from(!from_zero))).noting(doubt)
    }
}
