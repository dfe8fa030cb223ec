//! A line as text, with the characters of word processors and drawn grids made ASCII.

use std::borrow::Cow;

use encoding_rs::WINDOWS_1252;

pub(crate) fn to_text(line: &[u8]) -> Cow<'_, str> {
    // Inside straight quotes, as in `"Bob’s"`, a curly one must not end the string.
    simple(line, || if line.contains(&b'"') { '\'' } else { '"' })
}

/// The same where a curly quote never opens or closes a field.
pub(crate) fn to_table_text(line: &[u8]) -> Cow<'_, str> {
    simple(line, || '\'')
}

/// The line with its own characters, but no byte order mark.
pub(crate) fn as_written(line: &[u8]) -> Cow<'_, str> {
    let line = line.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(line);
    str::from_utf8(line).map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(line).0, Cow::Borrowed)
}

fn simple(line: &[u8], quote: impl Fn() -> char) -> Cow<'_, str> {
    let is_plain = line.iter().fold(true, |plain, byte| plain & matches!(byte, b' '..=b'~' | b'\t'));
    let text = as_written(line);
    if is_plain { text } else { simplify(&text, quote()).into() }
}

fn simplify(line: &str, quote: char) -> String {
    let mut text = String::with_capacity(line.len());
    for symbol in line.chars() {
        match symbol {
            // Byte order marks, invisible joiners, direction marks and the end-of-file mark of DOS.
            '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{AD}' | '\u{1A}' => {}
            // Word processors do this to three dots.
            '…' => text.push_str("..."),
            '\t' => text.push('\t'),
            _ => text.push(match symbol {
                _ if symbol.is_whitespace() => ' ',
                '·' | '•' | '∙' | '⋅' | '□' | '・' => '.',
                '‐'..='―' | '−' => '-',
                '‘'..='‟' => quote,
                '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => '|',
                '─' | '━' | '═' | '┄' | '┅' | '┈' | '┉' | '╌' | '╍' => '=',
                '\u{2500}'..='\u{257F}' => '+',
                '！'..='～' => char::from((symbol as u32 - 0xFEE0) as u8),
                _ => symbol,
            }),
        }
    }
    text
}
