//! One value in a table, and how each format spells it.

use std::fmt;
use std::time::Duration;

use serde::{Serialize, Serializer};
use serde_json::Value;

/// One value in a [`Table`](crate::Table). It prints as people read it, such as `2.50 ms`.
///
/// Make one with `from`, out of text, an integer, a `bool`, a [`Duration`], or an `Option` of these.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Cell {
    /// No value: `-` for people, an empty field in CSV, and no field in JSON.
    Missing,
    /// Text, which every format escapes so that it stays text.
    Text(String),
    /// Yes or no.
    Flag(bool),
    /// A count.
    Integer(u64),
    /// A number, and how many decimals people see. Programs get all of them.
    Number(f64, usize),
    /// A time. People see three digits and a unit, and programs get seconds.
    Time(Duration),
}

impl Cell {
    pub(crate) fn is_numeric(&self) -> bool {
        matches!(self, Self::Integer(_) | Self::Number(..) | Self::Time(_))
    }

    fn to_json(&self) -> Value {
        match self {
            Self::Missing => Value::Null,
            Self::Text(text) => text.as_str().into(),
            Self::Flag(flag) => (*flag).into(),
            Self::Integer(integer) => (*integer).into(),
            Self::Number(number, _) => (*number).into(),
            Self::Time(time) => (time.as_nanos() as f64 / 1e9).into(),
        }
    }

    /// The cell as one field of a CSV line. Text is quoted if need be, and never reads as a formula.
    pub fn to_csv(&self) -> String {
        match self.to_json() {
            Value::Null => String::new(),
            Value::String(text) => csv_field(&text),
            other => other.to_string(),
        }
    }
}

/// Cells under their keys. It serialises as a row of a JSON table does: in order, less the missing ones.
#[derive(Clone, Debug)]
pub struct Object<'a>(pub Vec<(&'a str, Cell)>);

impl Serialize for Object<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = self.0.iter().map(|(key, cell)| (key, cell.to_json()));
        serializer.collect_map(fields.filter(|(_, value)| !value.is_null()))
    }
}

fn csv_field(text: &str) -> String {
    let mut text = printable(text);
    // A spreadsheet would run such a field as a formula. A lone dash names standard input.
    if text != "-" && text.trim_start().starts_with(['=', '+', '-', '@']) {
        text.insert(0, '\'');
    }
    if text.contains([',', ';', '"']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}

/// Spells out the characters that would move a terminal's cursor or reorder the line.
pub(crate) fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}') {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
    safe
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Missing => f.write_str("-"),
            Self::Text(text) => f.write_str(&printable(text)),
            Self::Flag(flag) => f.write_str(if *flag { "yes" } else { "no" }),
            Self::Integer(integer) => write!(f, "{integer}"),
            Self::Number(number, decimals) => write!(f, "{number:.decimals$}"),
            Self::Time(time) => {
                let (amount, unit) = in_best_unit(time.as_secs_f64());
                let decimals = usize::from(amount < 99.95) + usize::from(amount < 9.995);
                write!(f, "{amount:.decimals$} {unit}")
            }
        }
    }
}

/// The largest unit in which `seconds` rounds to at least 1.
pub(crate) fn in_best_unit(seconds: f64) -> (f64, &'static str) {
    let units = [(seconds, "s"), (seconds * 1e3, "ms")];
    units.into_iter().find(|&(amount, _)| amount >= 0.9995).unwrap_or((seconds * 1e6, "µs"))
}

macro_rules! cell_from {
    ($($type:ty => $make:expr,)*) => {$(
        impl From<$type> for Cell {
            fn from(value: $type) -> Self {
                $make(value)
            }
        }
    )*};
}

cell_from! {
    String => Cell::Text,
    &str => |text: &str| Cell::Text(text.to_owned()),
    bool => Cell::Flag,
    u64 => Cell::Integer,
    usize => |count| Cell::Integer(count as u64),
    Duration => Cell::Time,
}

impl<T: Into<Cell>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Missing, Into::into)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_has_three_digits_even_where_it_rounds_up() {
        for (nanoseconds, text) in [
            (250, "0.25 µs"),
            (9_996, "10.0 µs"),
            (999_400, "999 µs"),
            (999_600, "1.00 ms"),
            (99_960_000, "100 ms"),
            (30_000_000_000, "30.0 s"),
        ] {
            assert_eq!(Cell::from(Duration::from_nanos(nanoseconds)).to_string(), text);
        }
    }

    #[test]
    fn text_is_never_a_formula_or_a_second_field() {
        for (text, field) in [
            ("=1+1", "'=1+1"),
            (" @sum", "' @sum"),
            ("-2", "'-2"),
            ("-", "-"),
            ("\t=1", "\\t=1"),
            ("a;=1", "\"a;=1\""),
            ("a,\"b\"\n", "\"a,\"\"b\"\"\\n\""),
        ] {
            assert_eq!(Cell::from(text).to_csv(), field);
        }
        assert_eq!(Cell::Number(-2.5, 0).to_csv(), "-2.5");
    }
}
