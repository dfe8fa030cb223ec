//! Where a literal starts and ends among the lines, and the names that statements give to literals.

use super::finder::{Finder, Found, is_evident};
use super::keys::Rule;
use super::scanner::{Lexeme, Scanner, starts_tuples};
use super::tree::{Step, Tree};
use super::value::Value;
use crate::read::details::Extent;
use crate::read::names::{self, Role};
use crate::read::records::Records;
use crate::read::span::Span;
use crate::{Form, ReadError, details};

/// A longer run of assignments is a list of puzzles, and not the parts of one.
const MOST_ASSIGNMENTS: usize = 64;

#[derive(Debug, Default)]
pub(crate) struct Literals {
    scanner: Scanner,
    tree: Tree,
    statement: Statement,
    /// The puzzles of a run of assignments, with their names. A later one may give them a rule.
    assigned: Vec<(String, Found, Extent)>,
    rule: Option<Rule>,
    /// The last line stopped where more must follow.
    expects_more: bool,
    /// The last record took one line.
    is_record_a_line: bool,
}

#[derive(Debug, Default)]
struct Statement {
    name: String,
    is_assignment: bool,
    is_dzn: bool,
    /// How its line starts, if another record would start the same way.
    opening: &'static str,
    line: u64,
    /// Whether a value of it has ended. Another may follow on the line.
    has_closed: bool,
}

impl Literals {
    pub(crate) fn is_open(&self) -> bool {
        self.tree.is_open()
    }

    pub(crate) fn is_idle(&self) -> bool {
        !self.is_open() && self.assigned.is_empty() && self.rule.is_none()
    }

    /// Whether a line with this `text` before its comment is ours.
    pub(crate) fn takes(&self, text: &str) -> bool {
        self.is_open()
            || first_bracket(text).is_some()
            || setting(text).is_some_and(|(name, value)| !self.is_idle() || names::turns_rule_on(name, value))
    }

    /// Reads a line, or a piece of one that goes on if `is_cut`.
    pub(crate) fn read(&mut self, line: Span, is_cut: bool, out: &mut Records) -> Result<(), ReadError> {
        if line.column == 1 && self.is_open() && self.starts_next_record(line.text) {
            self.abandon(out);
        }
        let mut rest = line;
        if !self.is_open() && line.column == 1 {
            let Some(at) = self.start(line, out) else { return Ok(()) };
            rest = line.skip(at);
        }
        while !rest.text.is_empty() {
            let (lexeme, length) = self.scanner.next(rest, self.is_open());
            // What follows a damaged record on its line is the rest of that record.
            if let Some(lexeme) = lexeme
                && !self.take(lexeme, rest, out)?
                && !self.is_open()
            {
                break;
            }
            rest = rest.skip(length);
        }
        if !is_cut && let Some(lexeme) = self.scanner.end_line() {
            self.take(lexeme, line, out)?;
        }
        if !line.text.trim().is_empty() {
            self.expects_more = line.text.trim_end().ends_with([',', ':', '[', '{']);
        }
        Ok(())
    }

    /// Gives up on brackets that are still open.
    pub(crate) fn abandon(&mut self, out: &mut Records) {
        if self.is_open() {
            let found = self.tree.abandon(self.statement.finder(out));
            self.release(out);
            self.statement.deliver(found, Extent::Part, out);
        }
    }

    /// Ends a run of assignments.
    pub(crate) fn release(&mut self, out: &mut Records) {
        let rule = self.rule.take();
        if let Some(rule) = rule.as_ref().filter(|_| self.assigned.is_empty()) {
            out.push(Err(rule.refusal.clone()));
        }
        let has_puzzle = self.assigned.iter().flat_map(|(_, found, _)| found).flatten().any(is_evident);
        for (name, mut found, extent) in self.assigned.drain(..) {
            if has_puzzle && Role::of(&name) == Role::Other {
                // Such as `STEPS = [[0, 1], [1, 0]]`.
                found.retain(|record| !record.as_ref().is_ok_and(|record| record.puzzle.side() == 2));
            }
            for record in found {
                out.is_solution_next |= Role::of(&name) == Role::Solution;
                let record = match &rule {
                    Some(rule) => record.and_then(|record| rule.apply(record)),
                    None => record,
                };
                out.push_at(record, extent);
            }
        }
    }

    /// Begins the statement on `line`, and gives the offset of its bracket if it has one.
    fn start(&mut self, line: Span, out: &mut Records) -> Option<usize> {
        let Some(at) = first_bracket(line.text) else {
            let (name, value) = setting(line.text)?;
            self.rule =
                self.rule.take().or(Rule::find(name, &Value::Word(Span { text: value, ..line }.keep())));
            return None;
        };
        let (before, from) = line.text.split_at(at);
        let name = before
            .split(['=', ':'])
            .next()
            .and_then(|name| name.split_whitespace().last())
            .unwrap_or_default();
        let is_assignment = before.contains('=');
        let is_again = self.assigned.iter().any(|(earlier, ..)| earlier == name);
        if !is_assignment || is_again || self.assigned.len() == MOST_ASSIGNMENTS {
            self.release(out);
        }
        self.statement = Statement {
            name: name.to_owned(),
            is_assignment,
            is_dzn: before.contains("array2d")
                || from.starts_with("[|")
                || out.context.options.form == Some(Form::Dzn),
            opening: ["{\"", "[[[", "[["]
                .into_iter()
                .find(|start| line.text.starts_with(start))
                .unwrap_or(""),
            line: line.line,
            has_closed: false,
        };
        Some(at)
    }

    /// It is false if `lexeme` ends a damaged record.
    fn take(&mut self, lexeme: Lexeme, place: Span, out: &mut Records) -> Result<bool, ReadError> {
        let mut found = match self.tree.push(lexeme, place)? {
            Step::Nothing => return Ok(true),
            Step::Ripe => self.tree.harvest(self.statement.finder(out)),
            Step::Damaged(error) => vec![Err(error)],
            Step::Closed(value) => self.close(&value, out),
        };
        let is_sound = found.last().is_none_or(Result::is_ok);
        if !self.is_open() {
            self.is_record_a_line = self.statement.line == place.line;
        }
        let extent = self.extent(&found, place);
        self.statement.has_closed |= !self.is_open();
        if let ([only], true) =
            (&mut found[..], out.context.options.keeps_titles && self.statement.is_title())
        {
            details::of(only).title.get_or_insert_with(|| self.statement.name.clone());
        }
        match (found.is_empty(), self.statement.is_assignment && !self.is_open()) {
            (true, _) => {}
            (false, true) => self.assigned.push((self.statement.name.clone(), found, extent)),
            (false, false) => {
                self.release(out);
                self.statement.deliver(found, extent, out);
            }
        }
        Ok(is_sound)
    }

    /// Where `found` lies, if the token at `place` completed it. Lines are its own only if no other
    /// record has a share in them.
    fn extent(&self, found: &Found, place: Span) -> Extent {
        let is_last = || !place.text[1..].contains(['[', '{']);
        let is_whole = !self.is_open() && !self.tree.has_yielded() && !self.statement.has_closed;
        match found.len() == 1 && is_whole && place.text.starts_with([']', '}', ')']) && is_last() {
            true => Extent::Lines(self.statement.line, place.line),
            false => Extent::Part,
        }
    }

    fn close(&mut self, value: &Value, out: &Records) -> Found {
        let name = &self.statement.name;
        if self.statement.is_assignment && names::is_rule(name) {
            self.rule = self.rule.take().or(Rule::find(name, value));
            return Found::new();
        }
        let finder = self.statement.finder(out);
        if self.tree.has_yielded() {
            // A rule that comes only now is too late for the puzzles that have left.
            let late = value.fields().iter().find_map(|(key, value)| Rule::find(key, value));
            let rest = match value.is_object() {
                true => finder.inside(value.fields()).object(value.fields(), true),
                false => finder.list(value.items(), false),
            };
            return rest.into_iter().chain(late.map(|rule| Err(rule.refusal))).collect();
        }
        let found = finder.outermost(value);
        if found.is_empty() && value.is_object() {
            return finder
                .described(vec![Err(value.start().error("the object holds no puzzle"))], value.fields());
        }
        found
    }

    /// Whether `text` starts a record, so that the one before it lacks a bracket.
    fn starts_next_record(&self, text: &str) -> bool {
        let opening = self.statement.opening;
        let is_assignment =
            text.starts_with(char::is_alphabetic) && text.contains('=') && first_bracket(text).is_some();
        let starts_alike = !opening.is_empty() && text.starts_with(opening);
        is_assignment
            || starts_alike && (self.is_record_a_line || !self.expects_more || self.tree.is_inside_grid())
    }
}

impl Statement {
    fn finder<'a>(&self, out: &'a Records) -> Finder<'a> {
        let role = Role::of(&self.name).min(Role::Other);
        Finder::new(&out.context, if self.is_dzn { Form::Dzn } else { Form::Json }, role)
    }

    /// Whether its name says more than that it is a puzzle.
    fn is_title(&self) -> bool {
        self.is_assignment
            && self.name.len() > 1
            && Role::of(&self.name) == Role::Other
            && !self.name.contains('[')
    }

    fn deliver(&self, found: Found, extent: Extent, out: &mut Records) {
        for record in found {
            out.is_solution_next |= Role::of(&self.name) == Role::Solution;
            out.push_at(record, extent);
        }
    }
}

/// The name and the value in `n = 9;`.
fn setting(text: &str) -> Option<(&str, &str)> {
    let (name, value) = text.split_once('=')?;
    let (name, value) = (name.trim(), value.split(';').next()?.trim().trim_matches(['"', '\'']));
    let is_word =
        |word: &str| (1..15).contains(&word.len()) && word.chars().all(|c| c.is_alphanumeric() || c == '_');
    (name.starts_with(char::is_alphabetic) && !name.contains(' ') && is_word(value)).then_some((name, value))
}

/// The offset of the bracket in `text` that starts a literal, if there is one.
///
/// One flat list on a line does not: it may be a row, and `[Puzzle]` is a title.
fn first_bracket(text: &str) -> Option<usize> {
    if !text.bytes().any(|byte| matches!(byte, b'[' | b'{' | b'(')) {
        return None;
    }
    // Brackets before `=` belong to a type, as in `int grid[9][9] = {`.
    let is_bare = text.trim_start().starts_with(['[', '{']);
    let after =
        text.find(['=', '"']).filter(|&at| !is_bare && text[at..].starts_with('=')).map_or(0, |at| at + 1);
    let is_tuples = starts_tuples(&text[after..]);
    let at =
        after + text[after..].find(|symbol| matches!(symbol, '[' | '{') || is_tuples && symbol == '(')?;
    let (before, inside) = (text[..at].trim(), text[at + 1..].trim());
    let is_named = before.ends_with(['=', '('])
        || before.contains("array2d")
        || before.contains('(') && before.ends_with(',') && text[at..].starts_with("[[");
    if !is_named && !before.is_empty() && !before.ends_with(':') {
        return None;
    }
    let is_closed = inside.contains([']', '}']);
    let is_flat = is_closed && !inside.contains(['[', '{', '(', '"', '\'', ';', '|']);
    let is_quoted_row = is_closed
        && text[at..].starts_with('[')
        && inside.len() < 130
        && !inside.contains(['[', '{', ';', '|'])
        && inside.split(',').all(|cell| cell.trim().len() <= 5);
    let is_prose = inside.starts_with(char::is_alphabetic) && !inside.contains([':', ',', '('])
        || is_closed && !inside.contains([',', ':', '[', '"', ';', '|']);
    (is_named && !is_prose || !(is_flat || is_quoted_row || is_prose)).then_some(at)
}
