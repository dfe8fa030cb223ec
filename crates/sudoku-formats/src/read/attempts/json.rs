//! Attempts in a line of JSON: an object with an answer, or a list of attempts.

use serde_json::Value;

use crate::read::names::{self, Role};

/// The text of each attempt in `line`. It is `None` if the line is not such JSON.
pub(super) fn attempts(line: &str, side: usize) -> Option<Vec<String>> {
    line.starts_with(['{', '[']).then_some(())?;
    match serde_json::from_str(line.trim_end_matches(',')).ok()? {
        Value::Array(items) if items.iter().any(|item| is_whole(item, side)) => {
            Some(items.iter().map(text).collect())
        }
        object @ Value::Object(_) => Some(vec![text(&object)]),
        _ => None,
    }
}

/// Whether `value` is more than a row.
fn is_whole(value: &Value, side: usize) -> bool {
    match value {
        Value::String(text) => text.chars().filter(|symbol| !symbol.is_whitespace()).count() > 3 * side,
        Value::Array(items) => items.len() > 2 * side || items.iter().any(Value::is_array),
        _ => value.is_object(),
    }
}

fn text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Object(fields) => {
            let answer = fields.iter().filter_map(|(key, value)| Some((names::answer_rank(key)?, value)));
            let grid = || fields.iter().find(|(key, _)| Role::of(key) < Role::Other).map(|(_, value)| value);
            answer
                .min_by_key(|&(rank, _)| rank)
                .map(|(_, value)| value)
                .or_else(grid)
                .map(text)
                .unwrap_or_default()
        }
        _ => value.to_string().replace("\"\"", "0"),
    }
}
