//! The title, the attempt and the text of an object that holds one puzzle.

use super::value::{Field, Value};
use crate::read::build::Frame;
use crate::read::names;
use crate::{Attempt, ReadError, ReadOptions, Record, details};

/// Gives `record` what the `fields` around it say. Those of an inner object have come first.
pub(super) fn describe(
    record: &mut Result<Record, ReadError>,
    fields: &[Field],
    stands_alone: bool,
    options: &ReadOptions,
) {
    let attempt = options.attempt_column.as_deref().zip(record.as_ref().ok());
    let attempt = attempt.map(|(name, record)| attempt_of(record, name, fields));
    let details = details::of(record);
    let is_found = |attempt: &Attempt| attempt.values.as_ref().err().is_none_or(ReadError::is_record);
    details.attempt = details.attempt.take().filter(is_found).or(attempt);
    if options.keeps_titles {
        details.title = details.title.take().or_else(|| title(fields));
    }
    if options.keeps_sources {
        details.source = stands_alone.then(|| object_text(fields) + "\n");
    }
}

fn title(fields: &[Field]) -> Option<String> {
    let has_text = |value: &Value| match value {
        Value::String(text) => !text.text.is_empty(),
        Value::Word(word) => !matches!(&*word.text, "null" | "None" | "NaN"),
        _ => false,
    };
    let named = fields.iter().filter(|(key, value)| !key.is_empty() && has_text(value));
    let ranked = named.filter_map(|(key, value)| Some((names::title_rank(key)?, value)));
    ranked.min_by_key(|&(rank, _)| rank).map(|(_, value)| value.start().text.to_owned())
}

fn attempt_of(record: &Record, name: &str, fields: &[Field]) -> Attempt {
    let frame = Frame { side: record.puzzle.side(), symbols: &record.symbols };
    let value = match names::find(name, fields.iter().map(|(key, _)| &**key), "field", record.line) {
        Ok(index) => &fields[index].1,
        Err(error) => return Attempt::new(record.line, Err(error)),
    };
    let start = value.start();
    let cells = match value {
        Value::Word(word) if matches!(&*word.text, "null" | "None") => {
            Err(start.error("the attempt is empty"))
        }
        Value::Word(_) | Value::String(_) => frame.read(start),
        _ => value.draft(record.form).and_then(|draft| frame.cells(start, &draft.cells, draft.compact)),
    };
    Attempt::new(start.line, cells)
}

/// JSON on one line. Unlike `serde_json`, this keeps the order of keys and the digits of numbers.
fn object_text(fields: &[Field]) -> String {
    let field = |(key, value): &Field| format!("{}:{}", serde_json::Value::from(&**key), text(value));
    format!("{{{}}}", Vec::from_iter(fields.iter().map(field)).join(","))
}

fn text(value: &Value) -> String {
    match value {
        Value::Word(word) => word.text.clone(),
        Value::List(start, items) if start.text != "{" || !items.is_empty() => {
            format!("[{}]", Vec::from_iter(items.iter().map(text)).join(","))
        }
        Value::List(..) | Value::Object(..) => object_text(value.fields()),
        Value::String(_) | Value::Broken(_) => value.to_json().to_string(),
    }
}
