//! Drawings, which may be clues to a rule that is only in the prose.

use serde_json::{Map, Value};

use super::keys::{COLOURS, DRAWINGS, LINES};

pub(super) fn is_empty(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::String(text) => text.trim().is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(fields) => fields.is_empty(),
        _ => false,
    }
}

/// The name and text of a `cage` that is no drawing, but holds metadata such as `rules: …`.
pub(super) fn metadata(cage: &Value) -> Option<(&str, &str)> {
    let (name, text) = cage["value"].as_str()?.split_once(':')?;
    (name.len() > 2 && name.chars().all(char::is_alphabetic)).then_some((name, text))
}

/// The kinds of drawing in `puzzle` that no rule of it explains.
pub(super) fn unexplained(puzzle: &Map<String, Value>) -> Vec<&'static str> {
    let has = |key: &str| puzzle.get(key).is_some_and(|value| !is_empty(value));
    let redraws = |item: &Value| match item["fromConstraint"].as_str() {
        Some(rule) => {
            let rule = rule.replace([' ', '-'], "").to_ascii_lowercase();
            let is_named = |key: &&String| {
                key.len() > 3 && (rule.contains(&**key) || rule.len() > 3 && key.starts_with(&rule))
            };
            puzzle.keys().filter(is_named).any(|key| has(key) && !DRAWINGS.contains(&&**key))
        }
        None if item["isLLConstraint"] == true => has("lockout"),
        None => {
            item["isNewConstraint"] == true
                && LINES.iter().any(|&(key, _, colour)| colour.is_some() && has(key))
        }
    };
    let is_explained = |key: &str, item: &Value| {
        redraws(item) || key == "cage" && (metadata(item).is_some() || item["value"] == "FOW")
    };
    let items = |key: &str| puzzle.get(key).and_then(Value::as_array).into_iter().flatten();
    let mut kinds: Vec<_> =
        DRAWINGS.into_iter().filter(|key| items(key).any(|item| !is_explained(key, item))).collect();
    let is_coloured = |cell: &Value| {
        COLOURS.iter().any(|&key| !is_empty(&cell[key]) && cell[key] != "#FFFFFF" && cell[key] != 0)
    };
    if items("grid").filter_map(Value::as_array).flatten().any(is_coloured) {
        kinds.push("cell colours");
    }
    kinds
}
