//! Which of the values in a tree are its puzzles.

use std::collections::HashSet;
use std::rc::Rc;

use super::describe::describe;
use super::keys::{self, Rule};
use super::value::{Field, Value};
use crate::read::context::Context;
use crate::read::names::{self, Role};
use crate::read::records::{count_givens, is_full};
use crate::read::span::is_digits;
use crate::read::strict::variants;
use crate::variant::fpuzzles;
use crate::{Boxes, Form, ReadError, Record, details};

pub(crate) type Found = Vec<Result<Record, ReadError>>;

/// A place in a tree, and what the objects around it have said.
#[derive(Clone)]
pub(crate) struct Finder<'a> {
    context: &'a Context,
    form: Form,
    /// What the nearest key says.
    role: Role,
    boxes: Option<Result<Boxes, ReadError>>,
    rule: Option<Rule>,
    /// The names of the items of each row.
    columns: Option<Rc<[String]>>,
}

/// A field of an object, and the records that it would give.
struct Entry<'a> {
    key: &'a str,
    role: Role,
    /// Whether the value is one puzzle, and no collection.
    is_single: bool,
    found: Found,
}

impl<'a> Finder<'a> {
    pub(crate) fn new(context: &'a Context, form: Form, role: Role) -> Self {
        Self { context, form, role, boxes: None, rule: None, columns: None }
    }

    /// The records of a value that stands alone.
    pub(crate) fn outermost(&self, value: &Value) -> Found {
        let is_named = self.role < Role::Other || self.form == Form::Dzn;
        if value.is_object() || value.is_collection() {
            self.members(value, false)
        } else if value.has_rows() || value.flat_len() >= if is_named { 4 } else { 15 } {
            vec![self.record(value, &[])]
        } else {
            Vec::new()
        }
    }

    /// The place among these `fields`. Their boxes and rules hold for every puzzle there.
    pub(crate) fn inside(&self, fields: &[Field]) -> Self {
        let is_category = |(key, value): &&Field| names::is_rule(key) && self.holds_sound_puzzles(value);
        let rule = self
            .open(fields)
            .filter(|field| !is_category(field))
            .find_map(|(key, value)| Rule::find(key, value));
        let boxes = keys::get(fields, "boxes").map(Value::boxes);
        Self {
            columns: keys::columns(fields),
            boxes: boxes.or(self.boxes.clone()),
            rule: rule.or(self.rule.clone()),
            ..self.clone()
        }
    }

    /// The place of the value of `key`. A number says nothing, as in `{"puzzle": {"0": …, "1": …}}`.
    pub(crate) fn under(&self, key: &str, value: &Value) -> Self {
        let rule = names::is_rule(key).then(|| Rule::find(key, value)).flatten();
        let role = if is_digits(key) { self.role } else { Role::of(key) };
        Self { role, rule: self.rule.clone().or(rule), ..self.clone() }
    }

    pub(crate) fn role(&self) -> Role {
        self.role
    }

    pub(crate) fn holds_sound_puzzles(&self, value: &Value) -> bool {
        let plain = Self::new(self.context, self.form, Role::Other);
        plain.outermost(value).iter().flatten().any(is_evident)
    }

    fn members(&self, value: &Value, is_row: bool) -> Found {
        match value {
            Value::Object(start, fields) if keys::is_fpuzzles(fields) => {
                let mut seen = HashSet::new();
                if let Some((_, again)) = fields.iter().find(|(key, _)| !seen.insert(key)) {
                    return vec![Err(again.start().error("this key has had a value already"))];
                }
                let reading = fpuzzles::read(&value.to_json(), self.context.options.ignores_drawings);
                self.described(
                    vec![variants::record(start.span(), Form::Fpuzzles, reading, self.context)],
                    fields,
                )
            }
            Value::Object(_, fields) => self.described(self.inside(fields).object(fields, false), fields),
            Value::Broken(start) => {
                vec![Err(start.span().error("the keys and values of the object do not pair up"))]
            }
            Value::List(_, items)
                if let Some(names) =
                    self.columns.as_ref().filter(|names| is_row && names.len() == items.len()) =>
            {
                let fields = Vec::from_iter(names.iter().cloned().zip(items.iter().cloned()));
                self.described(self.inside(&fields).object(&fields, false), &fields)
            }
            _ => self.list(value.items(), is_row),
        }
    }

    /// What was `found` among `fields`, with its details if it is one record.
    pub(crate) fn described(&self, mut found: Found, fields: &[Field]) -> Found {
        if let ([Ok(only)], None) = (&found[..], &self.context.options.attempt_column)
            && self.context.unread_field.get().is_none()
            && only.form == Form::Json
            && !is_full(&only.puzzle)
            && let Some((_, key)) =
                fields.iter().filter_map(|(key, _)| Some((names::answer_rank(key)?, key))).min()
        {
            self.context.unread_field.get_or_init(|| key.to_string());
        }
        if let ([only], true) = (&mut found[..], self.context.options.wants_details()) {
            describe(only, fields, self.boxes.is_none(), &self.context.options);
        }
        found
    }

    /// The fields that may hold a puzzle or a rule.
    fn open<'f>(&self, fields: &'f [Field]) -> impl Iterator<Item = &'f Field> {
        let attempt = self.context.options.attempt_column.as_deref();
        keys::unread(fields)
            .filter(move |(key, _)| !attempt.is_some_and(|name| name.eq_ignore_ascii_case(key)))
    }

    /// The records of a collection. One that `is_row` of a table has other columns too.
    pub(crate) fn list(&self, items: &[Value], is_row: bool) -> Found {
        let has_puzzles =
            items.iter().any(|item| !item.is_object() && !item.is_collection() && item.may_be_puzzle());
        let is_puzzle = |item: &Value| match is_row {
            true => item.may_be_puzzle(),
            false => {
                has_puzzles
                    && (item.has_rows()
                        || item.flat_len() >= 9
                        || matches!(item.start().text, "" | "null" | "None"))
            }
        };
        let mut found = Found::new();
        for item in items {
            if item.is_object() || item.is_collection() || !is_row && self.columns.is_some() {
                found.extend(self.members(item, true));
            } else if is_puzzle(item) {
                found.push(self.record(item, &[]));
            }
        }
        let is_tiny = |item: &Value| (2..=3).contains(&item.items().len()) && item.has_rows();
        if items.len() > 1
            && items.iter().all(is_tiny)
            && found.iter().any(Result::is_err)
            && (is_row || self.role == Role::Other)
        {
            let cause = "these look like the boxes of a larger grid, which must be given row by row";
            return vec![Err(items[0].start().error(cause))];
        }
        if is_row
            && let [Ok(first), Ok(second)] = &found[..]
            && items.iter().all(|item| !item.is_object())
        {
            match (solves(first, second), solves(second, first)) {
                (true, _) => drop(found.remove(0)),
                (_, true) => drop(found.remove(1)),
                _ => {}
            }
        }
        found
    }

    /// The records among `fields`, which are only some of their object's if it `has_more`.
    pub(crate) fn object(&self, fields: &[Field], has_more: bool) -> Found {
        let (mut entries, mut unread) = (Vec::new(), Vec::new());
        // Each puzzle looks through these, and an object may hold a great many.
        let beside = if keys::may_refine(fields) { fields } else { &[] };
        for (key, value) in self.open(fields) {
            match self.under(key, value).entry(key, value, beside) {
                Some(entry) => entries.push(entry),
                None if keys::may_be_rule(key, value) && Role::of(key) == Role::Other && !is_digits(key) => {
                    unread.push(&**key)
                }
                None => {}
            }
        }
        mark_solutions(&mut entries);
        let Some(best) = entries.iter().map(|entry| entry.role).min().filter(|&role| role != Role::Solution)
        else {
            return if has_more { Found::new() } else { self.without_puzzle(fields, entries, &unread) };
        };

        if self.context.options.keeps_titles
            && entries.iter().filter(|entry| entry.role == Role::Other).count() > 1
        {
            for entry in entries.iter_mut().filter(|entry| entry.role == Role::Other) {
                if let [only] = &mut entry.found[..] {
                    details::of(only).title.get_or_insert_with(|| entry.key.to_owned());
                }
            }
        }
        let mut found = Found::new();
        let first = entries.iter().position(|entry| entry.role == best);
        let main = first.and_then(|first| entries[first].found[0].clone().ok());
        for (index, entry) in
            entries.into_iter().enumerate().filter(|(_, entry)| entry.role != Role::Solution)
        {
            // Where no name marks one out, as in `{"easy": …, "hard": …}`, each is a puzzle.
            let is_main =
                Some(index) == first || entry.role == best && (best == Role::Other || is_digits(entry.key));
            match (&entry.found[..], &main) {
                _ if is_main => found.extend(entry.found),
                ([Ok(same)], Some(main)) if entry.is_single && same.puzzle == main.puzzle => {}
                ([Ok(state)], Some(main))
                    if entry.is_single && (extends(state, main) || extends(main, state)) =>
                {
                    unread.push(entry.key)
                }
                (records, _) if records.iter().flatten().any(is_evident) => found.extend(entry.found),
                _ => unread.push(entry.key),
            }
        }
        noting(found, &unread)
    }

    fn entry<'k>(&self, key: &'k str, value: &Value, fields: &[Field]) -> Option<Entry<'k>> {
        let is_single = !value.is_object() && !value.is_collection();
        let is_puzzle = || match self.role {
            Role::Puzzle => {
                is_digits(key) || value.items().len() >= 4 || value.flat_len() >= 9 || value.may_be_puzzle()
            }
            _ => value.may_be_puzzle(),
        };
        let found = match is_single {
            true if is_puzzle() => vec![self.record(value, fields)],
            false if self.role != Role::Solution => self.members(value, false),
            _ => Found::new(),
        };
        (!found.is_empty()).then_some(Entry { key, role: self.role, is_single, found })
    }

    /// A damaged puzzle is reported, and only where there is none does a solution stand in.
    fn without_puzzle(&self, fields: &[Field], solutions: Vec<Entry>, unread: &[&str]) -> Found {
        let has_solution = !solutions.is_empty();
        let is_damaged = |(key, value): &&Field| match Role::of(key) {
            Role::Puzzle => has_solution || !value.is_object(),
            Role::Grid => has_solution && (value.start().len() >= 16 || value.items().len() >= 4),
            _ => false,
        };
        match (fields.iter().find(is_damaged), solutions.into_iter().next()) {
            (Some((_, value)), _) => vec![self.record(value, fields)],
            (None, Some(solution)) => noting(solution.found, unread),
            (None, None) => Found::new(),
        }
    }

    fn record(&self, value: &Value, fields: &[Field]) -> Result<Record, ReadError> {
        let mut draft = value.draft(self.form)?;
        draft.boxes = self.boxes.clone().transpose()?;
        let record = keys::refine(fields, draft.build(self.context)?)?;
        match &self.rule {
            Some(rule) => rule.apply(record),
            None => Ok(record),
        }
    }
}

/// A full grid that agrees with a puzzle near it is that one's solution, whatever its name. So is the
/// `other` that we write beside a `solution`.
fn mark_solutions(entries: &mut [Entry]) {
    for index in 0..entries.len() {
        let near = &entries[index.saturating_sub(4)..entries.len().min(index + 5)];
        let Some(grid) = entries[index].single().filter(|record| is_full(&record.puzzle)) else { continue };
        let is_second =
            entries[index].key == "other" && near.iter().any(|entry| entry.role == Role::Solution);
        if is_second || near.iter().filter_map(Entry::single).any(|puzzle| solves(grid, puzzle)) {
            entries[index].role = Role::Solution;
        }
    }
}

impl Entry<'_> {
    fn single(&self) -> Option<&Record> {
        self.found[0].as_ref().ok().filter(|_| self.is_single)
    }
}

/// Whether `state` has every given of `puzzle`.
fn extends(state: &Record, puzzle: &Record) -> bool {
    let (state, puzzle) = (&state.puzzle, &puzzle.puzzle);
    state.side() == puzzle.side()
        && state.givens().zip(puzzle.givens()).all(|(value, given)| given == 0 || given == value)
}

fn solves(grid: &Record, puzzle: &Record) -> bool {
    is_full(&grid.puzzle)
        && !is_full(&puzzle.puzzle)
        && count_givens(&puzzle.puzzle) > 0
        && extends(grid, puzzle)
}

/// Whether it is a puzzle whatever its name. A mask, a map or a list of moves or places hardly ever is.
pub(crate) fn is_evident(record: &Record) -> bool {
    record.puzzle.side() > 3 && count_givens(&record.puzzle) > 0 && record.puzzle.clash().is_none()
}

fn noting(mut found: Found, unread: &[&str]) -> Found {
    if let Some(record) = found.iter_mut().flatten().next().filter(|_| !unread.is_empty()) {
        let keys: Vec<_> = unread
            .iter()
            .take(5)
            .map(|key| format!("{:?}", key.chars().take(40).collect::<String>()))
            .collect();
        let note = format!("beside the puzzle, {} was not read", keys.join(", "));
        record.note = Some(record.note.take().map_or(note.clone(), |first| format!("{first}; {note}")));
    }
    found
}
