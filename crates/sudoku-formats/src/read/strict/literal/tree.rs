//! The open brackets. Puzzles leave a long list or object before it closes.

use super::finder::{Finder, Found};
use super::keys::{self, Rule};
use super::scanner::Lexeme;
use super::value::{Field, Value};
use crate::ReadError;
use crate::read::names::Role;
use crate::read::span::{Kept, Span, TOO_MANY_CELLS};

const MAX_DEPTH: usize = 64;

/// The candidates of an empty 100×100 grid are a million values.
const MAX_VALUES: usize = 1_100_000;

/// Up to this many values wait for their object to close, so that keys after them can have their say.
const PATIENCE: usize = 100_000;

#[derive(Debug, Default)]
pub(crate) struct Tree {
    open: Vec<Bracket>,
    /// The values that wait in `open`, and how many of them could not leave at the last try.
    waiting: usize,
    stuck: usize,
    /// Whether puzzles have left the outermost bracket.
    has_yielded: bool,
}

#[derive(Debug)]
struct Bracket {
    start: Kept,
    /// The values of a list. In an object, the key whose value is being read.
    items: Vec<Value>,
    fields: Vec<Field>,
    key: Option<String>,
    /// Whether a key has had no value, or a value no key.
    is_broken: bool,
    /// The items before this are rows that `|` or `;` ended.
    rows: usize,
    has_yielded: bool,
}

/// What a token has completed.
pub(crate) enum Step {
    Nothing,
    /// Some values may be puzzles that need not wait.
    Ripe,
    /// The outermost value, less what has left it.
    Closed(Value),
    Damaged(ReadError),
}

impl Tree {
    pub(crate) fn is_open(&self) -> bool {
        !self.open.is_empty()
    }

    /// Whether cells wait in an open list.
    pub(crate) fn is_inside_grid(&self) -> bool {
        self.open
            .iter()
            .any(|bracket| !bracket.is_object() && bracket.items.iter().any(|item| !item.is_object()))
    }

    pub(crate) fn has_yielded(&self) -> bool {
        self.has_yielded
    }

    /// An error ends the input.
    pub(crate) fn push(&mut self, lexeme: Lexeme, place: Span) -> Result<Step, ReadError> {
        let limit = |cause: String| Err(ReadError::input(Some(place.line), cause));
        let is_too_long =
            self.open.last().is_some_and(|bracket| bracket.items.len() > MAX_VALUES / 10 + PATIENCE / 2);
        if self.waiting > MAX_VALUES + PATIENCE || is_too_long {
            return limit("the brackets hold more values than the largest puzzle has".to_owned());
        }
        Ok(match lexeme {
            Lexeme::Open(_) if self.open.len() == MAX_DEPTH => {
                return limit(format!("brackets nest deeper than the limit of {MAX_DEPTH}"));
            }
            Lexeme::Open(start) => {
                if !self.is_open() {
                    *self = Self::default();
                }
                self.open.push(Bracket::new(start));
                Step::Nothing
            }
            Lexeme::Close(closer) => self.close(closer, place),
            Lexeme::Word(word) => self.add(Value::Word(word)),
            Lexeme::String(text) => self.add(Value::String(text)),
            Lexeme::Colon => self.change(Bracket::colon),
            Lexeme::RowEnd => self.change(Bracket::end_row),
        })
    }

    /// Takes the puzzles out of every bracket that is a collection.
    pub(crate) fn harvest(&mut self, finder: Finder) -> Found {
        let (mut found, mut finder, mut is_aside) = (Found::new(), finder, false);
        let is_pressed = self.waiting - self.stuck >= PATIENCE;
        let last = self.open.iter().rposition(|bracket| bracket.is_collection(is_pressed));
        // A list inside an object may be one of cages or arrows, which must stay with their puzzle.
        let may_be_clues = |bracket: &Bracket| {
            !bracket.has_yielded && !bracket.items.last().is_some_and(|item| finder.holds_sound_puzzles(item))
        };
        if !is_pressed
            && last.is_some_and(|last| {
                self.open[..last].iter().any(Bracket::is_object) && may_be_clues(&self.open[last])
            })
        {
            return found;
        }
        let mut is_keyed = false;
        for bracket in self.open.iter_mut().take(last.map_or(0, |last| last + 1)) {
            if bracket.is_object() {
                finder = finder.inside(&bracket.fields);
                let key = bracket.key.as_deref().unwrap_or_default();
                if key == "candidates" || key == "clues" && keys::get(&bracket.fields, "puzzle").is_some() {
                    break;
                }
                found.extend(finder.object(&bracket.fields, true).into_iter().filter(|_| !is_aside));
                bracket.fields.retain(|(key, value)| {
                    key == "boxes" || key == "columns" || Rule::find(key, value).is_some()
                });
                finder = finder.under(key, &Value::Word(bracket.start.clone()));
                is_aside |= keys::is_detail(key) || finder.role() == Role::Solution;
                is_keyed = true;
            } else if bracket.items.iter().any(|item| !item.is_scalar() || item.is_whole()) {
                found.extend(finder.list(&bracket.items, false).into_iter().filter(|_| !is_aside));
                (bracket.items, bracket.rows) = (Vec::new(), 0);
            } else if is_keyed {
                // Another column of a table.
                bracket.items.clear();
            }
            bracket.has_yielded = true;
        }
        self.has_yielded |= !found.is_empty();
        self.waiting = self.open.iter().map(Bracket::size).sum();
        self.stuck = self.waiting;
        found
    }

    /// Gives up on the open brackets: the puzzles that are whole in them, and then an error.
    pub(crate) fn abandon(&mut self, finder: Finder) -> Found {
        self.stuck = 0;
        self.waiting += PATIENCE;
        let mut found = self.harvest(finder);
        if let Some(bracket) = self.open.iter().find(|bracket| !bracket.has_yielded).or(self.open.first()) {
            let start = bracket.start.span();
            found.push(Err(start.error(format!("this `{}` is never closed", start.text))));
        }
        self.open.clear();
        found
    }

    fn change(&mut self, change: fn(&mut Bracket)) -> Step {
        self.open.last_mut().into_iter().for_each(change);
        Step::Nothing
    }

    fn close(&mut self, closer: char, place: Span) -> Step {
        let Some(bracket) = self.open.pop() else { return Step::Nothing };
        let opener = match closer {
            '}' => "{",
            ']' => "[",
            _ => "(",
        };
        if bracket.start.text == opener {
            return self.add(bracket.into_value());
        }
        // Carry on after the innermost bracket that it does close.
        let matching = self.open.iter().rposition(|bracket| bracket.start.text == opener);
        self.open.truncate(matching.unwrap_or(self.open.len().saturating_sub(1)));
        self.open.last_mut().into_iter().for_each(|parent| parent.key = None);
        Step::Damaged(
            place.error(format!("`{closer}` does not close the `{}` before it", bracket.start.text)),
        )
    }

    fn add(&mut self, value: Value) -> Step {
        let is_outermost = self.open.len() == 1;
        let Some(parent) = self.open.last_mut() else { return Step::Closed(value) };
        self.waiting += 1 + value.start().text.len() / 32;
        let is_ripe = is_outermost && !parent.is_object() && is_member(&value);
        match parent.key.take() {
            Some(key) => parent.fields.push((key, value)),
            None => parent.items.push(value),
        }
        if is_ripe || self.waiting - self.stuck >= PATIENCE { Step::Ripe } else { Step::Nothing }
    }
}

/// Whether `value` shows that the list it is in is a collection. A tiny grid may be a box of a larger one.
fn is_member(value: &Value) -> bool {
    value.is_object()
        || (value.is_collection() || value.is_whole()) && !(2..=3).contains(&value.items().len())
        || value.items().iter().any(|item| item.is_scalar() && item.is_whole())
}

impl Bracket {
    fn new(start: Kept) -> Self {
        let (items, fields, key, is_broken, rows, has_yielded) = Default::default();
        Self { start, items, fields, key, is_broken, rows, has_yielded }
    }

    fn is_object(&self) -> bool {
        self.key.is_some()
            || !self.fields.is_empty()
            || self.has_yielded && self.start.text == "{" && self.items.len() <= 1
    }

    /// Whether its values can be judged before it closes.
    fn is_collection(&self, is_pressed: bool) -> bool {
        match self.is_object() {
            true => is_pressed && self.fields.len() > 100,
            false if is_pressed => {
                self.items.len() > TOO_MANY_CELLS
                    || self.items.iter().any(|item| is_member(item) || item.is_whole())
            }
            false => self.items.last().is_some_and(is_member),
        }
    }

    fn size(&self) -> usize {
        fn size(value: &Value) -> usize {
            let inner = value.items().iter().chain(value.fields().iter().map(|field| &field.1));
            1 + value.start().text.len() / 32 + inner.map(size).sum::<usize>()
        }
        self.items.iter().chain(self.fields.iter().map(|field| &field.1)).map(size).sum()
    }

    fn colon(&mut self) {
        if self.start.text == "{" {
            self.is_broken |= self.items.len() != 1 || self.key.is_some();
            self.key = Some(self.items.pop().map(|key| key.start().text.to_owned()).unwrap_or_default());
            self.items.clear();
        }
    }

    fn end_row(&mut self) {
        if !self.is_object() && self.items.len() > self.rows {
            let cells = self.items.split_off(self.rows);
            self.items.push(Value::List(cells[0].start().keep(), cells));
            self.rows += 1;
        }
    }

    fn into_value(mut self) -> Value {
        if self.rows > 0 {
            self.end_row();
        }
        match self.items.len() {
            left if self.is_object() && (self.is_broken || left > 0 || self.key.is_some()) => {
                Value::Broken(self.start)
            }
            _ if self.is_object() => Value::Object(self.start, self.fields),
            // The argument of a call, as in `array([1, 2])`.
            1 if self.start.text == "(" && self.items[0].start().text == "[" => self.items.remove(0),
            _ => Value::List(self.start, self.items),
        }
    }
}
