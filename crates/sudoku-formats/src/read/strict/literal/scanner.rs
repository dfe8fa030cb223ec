//! Cuts the text of literals into tokens.

use crate::read::span::{Kept, Span, TOO_MANY_CELLS};

pub(crate) enum Lexeme {
    Open(Kept),
    Close(char),
    Colon,
    /// `|` or `;`, which end a row in MiniZinc and in MATLAB.
    RowEnd,
    Word(Kept),
    String(Kept),
}

#[derive(Debug, Default)]
pub(crate) struct Scanner {
    /// A string that the last piece of a long line left open, and its quote.
    string: Option<(Kept, char)>,
    in_comment: bool,
}

impl Scanner {
    /// What `rest` starts with, if that means anything, and its length in bytes.
    /// Outside brackets, only what opens one does.
    pub(crate) fn next(&mut self, rest: Span, is_inside: bool) -> (Option<Lexeme>, usize) {
        let text = rest.text;
        if self.in_comment {
            let end = text.find("*/");
            self.in_comment = end.is_none();
            return (None, end.map_or(text.len(), |at| at + 2));
        }
        if let Some((string, quote)) = self.string.take() {
            return self.continue_string(string, quote, text);
        }
        let first = text.chars().next().unwrap_or_default();
        let start = |length| Span { text: &text[..length], ..rest }.keep();
        let lexeme = match first {
            '#' | '%' => return (None, text.len()),
            '/' if text.starts_with("//") => return (None, text.len()),
            '/' if text.starts_with("/*") => {
                self.in_comment = true;
                None
            }
            '[' | '{' => Some(Lexeme::Open(start(1))),
            '(' if is_inside || starts_tuples(text) => Some(Lexeme::Open(start(1))),
            _ if !is_inside => None,
            ']' | '}' | ')' => Some(Lexeme::Close(first)),
            ':' => Some(Lexeme::Colon),
            '|' | ';' => Some(Lexeme::RowEnd),
            ',' | ' ' | '\t' => None,
            '"' | '\'' => {
                self.string = Some((Span { text: "", ..rest.skip(1) }.keep(), first));
                None
            }
            _ => {
                let length = text.find(|symbol| "[]{}():|;, \t\"#%".contains(symbol)).unwrap_or(text.len());
                // The name of a call, as in `array([1, 2])`, is no value.
                let is_call = text[length..].starts_with('(');
                return ((!is_call).then(|| Lexeme::Word(start(length))), length);
            }
        };
        (lexeme, first.len_utf8())
    }

    /// No string goes on beyond its line.
    pub(crate) fn end_line(&mut self) -> Option<Lexeme> {
        self.string.take().map(|(string, _)| Lexeme::String(string))
    }

    fn continue_string(&mut self, mut string: Kept, quote: char, text: &str) -> (Option<Lexeme>, usize) {
        let mut is_escaped = false;
        let end = text.find(|symbol| {
            let is_end = symbol == quote && !is_escaped;
            is_escaped = symbol == '\\' && !is_escaped;
            is_end
        });
        // The end of a very long string is dropped. What is kept is still too long for a puzzle.
        let room = (8 * TOO_MANY_CELLS).saturating_sub(string.text.len());
        string.text += &text[..text.floor_char_boundary(end.unwrap_or(text.len()).min(room))];
        let Some(end) = end else {
            self.string = Some((string, quote));
            return (None, text.len());
        };
        if string.text.contains('\\')
            && let Ok(unescaped) = serde_json::from_str::<String>(&format!("\"{}\"", string.text))
        {
            // The line end between two rows is as good as a space.
            string.text = unescaped.replace(char::is_whitespace, " ");
        }
        (Some(Lexeme::String(string)), end + 1)
    }
}

/// Whether `text` starts with a parenthesis that holds others, and so is no remark.
pub(crate) fn starts_tuples(text: &str) -> bool {
    text.trim_start()
        .strip_prefix('(')
        .is_some_and(|rest| rest.trim_start().starts_with('(') || rest.trim().is_empty())
}
