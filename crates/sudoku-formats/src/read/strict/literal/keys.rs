//! What the other keys of an object do to its puzzles.

use std::collections::HashSet;

use sudoku_core::{Puzzle, Rules};

use super::value::{Field, Value};
use crate::read::names;
use crate::read::span::is_digits;
use crate::{ReadError, Record, houses};

/// Keys whose values may look like puzzles, and are not: those that we write, and those of pandas.
pub(crate) fn is_detail(key: &str) -> bool {
    [
        "candidates",
        "boxes",
        "houses",
        "stats",
        "step",
        "steps",
        "differ",
        "conflict",
        "exact",
        "index",
        "columns",
    ]
    .contains(&key)
}

pub(crate) fn get<'a>(fields: &'a [Field], name: &str) -> Option<&'a Value> {
    fields.iter().find(|(key, value)| key == name && value.start().text != "null").map(|(_, value)| value)
}

/// A rule that cannot be read.
#[derive(Clone, Debug)]
pub(crate) struct Rule {
    pub(crate) refusal: ReadError,
    /// The label of each cell, if it is a map of regions.
    labels: Vec<String>,
}

impl Rule {
    /// The rule that `value` turns on under `key`, or anywhere inside it.
    pub(crate) fn find(key: &str, value: &Value) -> Option<Self> {
        let is_on = match value {
            _ if is_detail(key) => return None,
            Value::Word(_) | Value::String(_) => names::turns_rule_on(key, value.start().text),
            _ if names::is_rule(key) => value.any(&Value::is_scalar),
            _ => {
                names::is_kind(key)
                    && value.any(&|inner| inner.is_scalar() && names::turns_rule_on(key, inner.start().text))
            }
        };
        if !is_on {
            let inside = value.fields().iter().chain(value.items().iter().flat_map(Value::fields));
            return inside.filter(|_| is_settings(value)).find_map(|(key, value)| Self::find(key, value));
        }
        let cells = value.draft(crate::Form::Json).map(|draft| draft.cells).unwrap_or_default();
        let labels = cells.iter().map(|cell| cell.text.to_owned()).collect();
        Some(Self { refusal: value.start().error(names::refusal(key)), labels })
    }

    /// Refuses `record`, unless the rule only repeats its boxes.
    pub(crate) fn apply(&self, record: Record) -> Result<Record, ReadError> {
        let rules = record.puzzle.rules();
        let boxes = rules.houses().iter().filter(|house| house.kind() == sudoku_core::HouseKind::Box);
        let label = |cells: &[usize]| {
            let first = self.labels.get(cells[0])?;
            cells.iter().all(|&cell| self.labels.get(cell) == Some(first)).then_some(first)
        };
        let labels: Option<HashSet<_>> = boxes.map(|house| label(house.cells())).collect();
        if self.labels.len() == rules.cell_count()
            && labels.is_some_and(|labels| labels.len() == rules.side())
        {
            return Ok(Record {
                note: Some("the regions beside the puzzle are its usual boxes".to_owned()),
                ..record
            });
        }
        Err(self.refusal.clone())
    }
}

/// Whether `value` is about the puzzles beside it, as it holds none of its own.
fn is_settings(value: &Value) -> bool {
    !value.any(&|inner| {
        inner
            .fields()
            .iter()
            .any(|(_, value)| value.flat_len() >= 16 || value.items().len() >= 4 && value.has_rows())
    })
}

/// Whether a key that means nothing to us may yet hold a rule: it is a switch, or lists numbers or cells.
pub(crate) fn may_be_rule(key: &str, value: &Value) -> bool {
    let is_place = |item: &Value| is_digits(item.start().text) || houses::starts_with_cell(item.start().text);
    let is_usual = ["", "classic", "standard", "normal", "regular", "sudoku", "null"];
    match value {
        Value::Word(word) => word.text.eq_ignore_ascii_case("true"),
        Value::String(text) => {
            (key.starts_with("rule") || key == "variant")
                && !is_usual.iter().any(|usual| usual.eq_ignore_ascii_case(&text.text))
        }
        _ => value.any(&|inner| inner.items().iter().any(is_place)),
    }
}

/// Adds what our own `houses` and `candidates` say.
pub(crate) fn refine(fields: &[Field], mut record: Record) -> Result<Record, ReadError> {
    let is_names = |value: &&Value| value.any(&|inner| houses::starts_with_cell(inner.start().text));
    if let Some(value) = get(fields, "houses").filter(is_names) {
        let names = value.items().iter().map(|house| house.items().iter().map(|name| name.start().text));
        let with_rules = |rules: Rules| Puzzle::from_candidates(rules, record.puzzle.candidates().to_vec());
        let puzzle = houses::add(record.puzzle.rules().clone(), names).and_then(with_rules);
        record.puzzle = puzzle.map_err(|error| value.start().error(error.to_string()))?;
    }
    if let Some(candidates) = get(fields, "candidates") {
        candidates.restrict(&mut record.puzzle)?;
    }
    Ok(record)
}
