//! What the other keys of an object do to its puzzles.

use std::collections::HashSet;
use std::rc::Rc;

use sudoku_core::{Puzzle, Rules};

use super::value::{Field, Value};
use crate::read::names::{self, Role};
use crate::read::span::is_digits;
use crate::record::Extras;
use crate::variant::parts::{Parsed, Refusal};
use crate::variant::spec::Spec;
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

/// Our own list of clues, if it stands beside a puzzle.
fn clues(fields: &[Field]) -> Option<&Value> {
    let is_list = |value: &&Value| value.items().iter().any(|item| get(item.fields(), "rule").is_some());
    get(fields, "puzzle").and(get(fields, "clues")).filter(is_list)
}

/// The fields that [`refine`] does not read, and that are no details.
pub(crate) fn unread(fields: &[Field]) -> impl Iterator<Item = &Field> {
    let has_clues = clues(fields).is_some();
    fields.iter().filter(move |(key, _)| !(is_detail(key) || has_clues && key == "clues"))
}

pub(crate) fn is_fpuzzles(fields: &[Field]) -> bool {
    let is_cell = |cell: &Value| cell.start().text == "{" && cell.items().is_empty();
    let has_cells = |grid: &Value| grid.items().iter().any(|row| row.items().iter().any(is_cell));
    get(fields, "size").and(get(fields, "grid")).is_some_and(has_cells)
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
            _ if is_detail(key) || names::is_symmetry(key) => return None,
            Value::Word(_) | Value::String(_) => names::turns_rule_on(key, value.start().text),
            Value::Object(..) if names::is_rule(key) => {
                value.any(&|inner| inner.is_scalar() && !names::is_off(inner.start().text))
            }
            _ if names::is_rule(key) => {
                value.any(&|inner| inner.is_scalar() && inner.start().text != "false")
            }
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

/// Whether [`refine`] may find something in `fields`.
pub(crate) fn may_refine(fields: &[Field]) -> bool {
    fields.iter().any(|(key, _)| matches!(&**key, "houses" | "candidates" | "clues"))
}

/// The names in the `columns` of pandas, if they say what the columns hold.
pub(crate) fn columns(fields: &[Field]) -> Option<Rc<[String]>> {
    let names = get(fields, "columns")?.items().iter().map(|name| name.start().text);
    names
        .clone()
        .any(|name| Role::of(name) != Role::Other || names::is_rule(name))
        .then(|| names.map(str::to_owned).collect())
}

/// Adds what our own `houses`, `candidates` and `clues` say.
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
    if let Some(list) = clues(fields) {
        let read = |item: &Value| {
            let spec = serde_json::from_value::<Spec>(item.to_json()).map_err(Refusal::from);
            spec.and_then(|spec| spec.to_clues(record.puzzle.side()))
                .map_err(|refusal| item.start().error(refusal.0))
        };
        let clues = list.items().iter().map(read).collect::<Result<Vec<_>, _>>()?.concat();
        let parsed =
            Parsed::new(record.puzzle.clone(), clues).map_err(|refusal| list.start().error(refusal.0))?;
        record.extras = Some(Box::new(Extras { variant: parsed.variant, stored: None }));
    }
    Ok(record)
}
