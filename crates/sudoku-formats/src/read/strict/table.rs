//! A column of puzzles under a header.

use super::block::ReadNested;
use super::classic::Expected;
use super::columns::{Columns, is_header};
use super::table_details::{ReadAttempt, Wanted};
use crate::read::build::{Draft, Frame};
use crate::read::context::{Context, Declared};
use crate::read::input::MAX_LINE_BYTES;
use crate::read::loose::{Row, markup, word};
use crate::read::names::{self, Role};
use crate::read::records::Taken;
use crate::read::span::{Kept, Span, may_be_blank};
use crate::{Details, Form, ReadError, ReadOptions, Record};

/// A quote that is still open after so many lines is a stray one, unless it may hold an attempt.
const MOST_LINES: u64 = 200;

#[derive(Debug)]
pub(crate) struct Table {
    columns: Columns,
    wanted: Wanted,
    roles: Vec<Role>,
    /// The columns that may give a puzzle more rules, with their names.
    rule_columns: Vec<(usize, String)>,
    /// A row that a quoted field carries on to the next line. Spaces stand for its line ends.
    unfinished: Option<Kept>,
    /// The first and last lines of the latest row.
    lines: (u64, u64),
}

impl Table {
    /// The table that `line` is the header of, if it names a puzzle or a solution.
    pub(crate) fn from_header(line: Span, as_written: &str, options: &ReadOptions) -> Option<Self> {
        let columns = Columns::of_puzzles(line, options.attempt_column.as_deref())?;
        let wanted = Wanted::new(&columns, Span { text: as_written, ..line }, options);
        let names = || columns.names.iter().cloned().enumerate();
        let is_attempt = |column| wanted.attempt_column() == Some(column);
        let roles = names()
            .map(|(column, name)| if is_attempt(column) { Role::Solution } else { Role::of(&name) })
            .collect();
        let rule_columns = names()
            .filter(|(column, name)| !is_attempt(*column) && (names::is_rule(name) || names::is_kind(name)))
            .collect();
        Some(Self { columns, wanted, roles, rule_columns, unfinished: None, lines: (0, 0) })
    }

    /// Its header may as well be a title, so only a line in quotes is taken for a row.
    pub(crate) fn is_one_column(&self) -> bool {
        self.roles.len() == 1
    }

    pub(crate) fn has_attempts(&self) -> bool {
        self.wanted.attempt_column().is_some()
    }

    pub(crate) fn unread_answers(&self) -> Option<&str> {
        let column = self.columns.best(names::answer_rank).filter(|_| !self.has_attempts())?;
        Some(&self.columns.names[column])
    }

    pub(crate) fn lines(&self) -> (u64, u64) {
        self.lines
    }

    /// The details of `row`, as it was written. A damaged record has no `frame`.
    pub(crate) fn details(&mut self, row: Span, frame: Option<Frame>, read: Option<ReadAttempt>) -> Details {
        self.wanted.details(&mut self.columns, row, frame, read)
    }

    /// What the fast path may take for rows of this table.
    pub(crate) fn expected(&self) -> Option<Expected> {
        if self.is_one_column() {
            return Some(Expected::Line);
        }
        let (delimiter, column) = (self.columns.delimiter as u8, self.puzzle_column()?);
        self.rule_columns.is_empty().then_some(Expected::Table {
            delimiter,
            column,
            columns: self.roles.len(),
        })
    }

    pub(crate) fn is_inside_quotes(&self) -> bool {
        self.unfinished.is_some()
    }

    /// Whether `line` is a row, though another form might take it for brackets, a rule or a comment.
    pub(crate) fn owns(&mut self, line: Span, context: &Context) -> bool {
        if self.is_inside_quotes() || self.is_one_column() {
            return self.is_inside_quotes() || is_quoted(line);
        }
        let Some(column) = self.puzzle_column() else { return false };
        if ["{\"", "[[", "[\"", "[{"].iter().any(|start| line.text.starts_with(start)) {
            return false;
        }
        let (fields, is_whole) = self.columns.split(line);
        let is_commented = markup::split_comment(line.text).0.is_empty();
        if !is_whole || fields.len() != self.roles.len() {
            return !is_whole && (!is_commented || line.text.starts_with('"') || line.text.contains(",\""));
        }
        let field = fields[column].span().trim();
        // A declaration at the end of the line is for the router to read.
        let is_declared =
            !field.text.contains('#') && Declared::parse(markup::split_comment(line.text).1).is_some();
        let is_puzzle = || is_written_whole(field) || read_field(field, context).is_some();
        !(is_commented && column == 0)
            && (!is_declared || self.columns.are_ours() && !fields[fields.len() - 1].text.contains(" #"))
            && if field.text.is_empty() {
                self.columns.are_ours() || self.has_attempts()
            } else {
                is_puzzle()
            }
    }

    /// Whether `line` shows that the open quote before it is a stray one, by being a row of its own.
    pub(crate) fn is_interrupted_by(&mut self, line: Span) -> bool {
        let Some(row) = &self.unfinished else { return false };
        let has_puzzle = |text: Span| matches!(word::find(text, &[], Form::Table), Some(Ok(_)));
        let is_even = line.text.matches('"').count().is_multiple_of(2);
        if !self.has_attempts() {
            let is_row = is_even && line.text.contains(self.columns.delimiter) && has_puzzle(line);
            return is_row || line.line - row.span().line > MOST_LINES;
        }
        // An attempt may be pages of prose, with commas and grids in it.
        let field = self.puzzle_column().and_then(|column| self.columns.field(line, column).ok());
        let is_open_puzzle = |field: Kept| {
            has_puzzle(field.span())
                && field.span().trim().words(word::ends_field).count() == 1
                && field.span().count(may_be_blank) > 0
        };
        row.text.len() > MAX_LINE_BYTES || is_even && field.is_some_and(is_open_puzzle)
    }

    /// Reads the unfinished row as it is.
    pub(crate) fn finish(&mut self, context: &Context) -> Option<Result<Record, ReadError>> {
        let row = self.unfinished.take()?;
        self.read_ragged(row.span(), context)
            .or_else(|| Some(Err(row.span().error("a quote is never closed"))))
    }

    /// `uncommented` is `line` up to what would be a comment in loose text.
    pub(crate) fn read(
        &mut self,
        line: Span,
        uncommented: Span,
        context: &Context,
        read_nested: ReadNested,
    ) -> Taken<Result<Record, ReadError>> {
        if self.is_one_column() && !is_quoted(line) {
            return Taken::No;
        }
        let is_continued = self.is_inside_quotes();
        let mut row = self.unfinished.take().unwrap_or_else(|| Span { text: "", ..line }.keep());
        row.text.extend([if is_continued { " " } else { "" }, line.text]);
        self.lines = (row.span().line, line.line);
        // A long attempt is split once, and not again for each of its lines.
        if is_continued && self.has_attempts() && line.text.matches('"').count().is_multiple_of(2) {
            self.unfinished = Some(row);
            return Taken::Yes;
        }
        let (fields, is_whole) = self.columns.split(row.span());
        let is_comment = !is_continued && uncommented.text.trim().is_empty();
        if !is_whole && !is_comment {
            self.unfinished = Some(row);
            return Taken::Yes;
        }
        let fields: Vec<_> = fields.iter().map(|field| field.span().trim()).collect();
        let named = self
            .puzzle_column()
            .filter(|_| fields.len() == self.roles.len() && !is_comment)
            .map(|column| fields[column]);
        if let Some(field) = named.filter(|field| field.text.is_empty() && self.is_kept_place(&fields)) {
            return Taken::Record(Err(no_puzzle(field)));
        }
        if fields.len() > 1 && fields.iter().all(|field| field.text.is_empty()) || self.are_units(&fields) {
            return Taken::Yes;
        }
        let whole = named
            .filter(|&field| is_written_whole(field))
            .and_then(|field| read_whole(field, context, read_nested));
        let has_puzzle = || {
            whole.is_some()
                || word::find(line, &[], Form::Line).is_some()
                || named.is_some_and(|field| read_field(field, context).is_some())
        };
        if is_header(line) && !is_continued && !has_puzzle() {
            return Taken::No;
        }
        let record = match fields.len() == self.roles.len() {
            _ if whole.is_some() => whole,
            // A name may start with `#`, but a puzzle that does is commented out.
            true if is_comment => self
                .puzzle_column()
                .filter(|&column| column > 0)
                .and_then(|column| read_field(fields[column], context)),
            true => self.read_row(row.span(), &fields, context),
            false if is_comment => None,
            false => self.read_ragged(row.span(), context),
        };
        let rule = self.rule_columns.iter().find_map(|(column, name)| {
            let field = fields.get(*column).filter(|field| names::turns_rule_on(name, field.text))?;
            Some(field.error(names::refusal(name)))
        });
        record.map_or(Taken::No, |record| Taken::Record(rule.map_or(record, Err)))
    }

    /// Whether `fields`, which have no puzzle, stand for a damaged record. A spreadsheet's blank row does not.
    fn is_kept_place(&self, fields: &[Span]) -> bool {
        let has_text = fields.iter().any(|field| !matches!(field.text, "" | "-"));
        let is_only_ours = self.is_one_column()
            || ["givens", "canon", "technique"].iter().any(|name| self.columns.has(name));
        self.columns.are_ours() && (has_text || is_only_ours) || self.has_attempts() && has_text
    }

    /// Whether `fields` are a row such as `-,-,ms`, with no digit and nothing for a puzzle.
    fn are_units(&self, fields: &[Span]) -> bool {
        let is_unit = |field: &Span| {
            field.len() < word::SHORT_WORD
                && field.count(|symbol| symbol.is_ascii_digit() || symbol == '.') == 0
        };
        fields.len() == self.roles.len()
            && self.puzzle_column().is_some_and(|column| matches!(fields[column].text, "" | "-"))
            && fields.iter().all(is_unit)
    }

    /// The column whose name says that it holds the puzzles.
    fn puzzle_column(&self) -> Option<usize> {
        (0..self.roles.len()).filter(|&i| self.roles[i] < Role::Other).min_by_key(|&i| self.roles[i])
    }

    fn read_row(&self, row: Span, fields: &[Span], context: &Context) -> Option<Result<Record, ReadError>> {
        let named = self.puzzle_column().map(|column| fields[column]);
        let is_sure = self.roles.contains(&Role::Puzzle);
        if row.count(|symbol| symbol.is_ascii_digit() || may_be_blank(symbol) && symbol != '-') == 0
            && fields.iter().all(|field| field.len() < word::LONG_WORD)
        {
            // A word such as `TODO` or `#N/A` stands for a puzzle, unless it is in a sentence with commas.
            let is_prose = row.text.contains(", ") && row.text.split(' ').count() > 2 * fields.len();
            return named
                .filter(|field| is_sure && !is_prose && field.text.contains(char::is_alphabetic))
                .map(|field| Err(no_puzzle(field)));
        }
        // A name may mislead, so other columns get their turn, but never one of solutions.
        let is_open = |field: &Span| field.count(may_be_blank) > 0 && field.len() > 32;
        let others = fields.iter().zip(&self.roles).filter(|(_, role)| **role != Role::Solution);
        let others = others.map(|(&field, _)| field).filter(|field| !is_sure || is_open(field));
        named.into_iter().chain(others).find_map(|field| read_field(field, context)).or_else(|| {
            let has_solution = fields.iter().any(|&field| word::looks_like_cells(field, context.alphabet()));
            (is_sure || has_solution).then(|| Err(no_puzzle(named.unwrap_or(row))))
        })
    }

    /// With a field too many or too few, only its blanks tell a puzzle from a solution.
    fn read_ragged(&self, row: Span, context: &Context) -> Option<Result<Record, ReadError>> {
        row.text.contains(self.columns.delimiter).then_some(())?;
        Some(word::find(row, context.alphabet(), Form::Table)?.and_then(|draft| {
            if draft.start.count(may_be_blank) == 0 && self.roles.contains(&Role::Solution) {
                let columns = self.roles.len();
                return Err(draft
                    .start
                    .error(format!("the row has a full grid, and not the {columns} fields of the header")));
            }
            draft.build(context)
        }))
    }
}

fn is_quoted(line: Span) -> bool {
    let inside = line.text.strip_prefix('"').and_then(|text| text.strip_suffix('"'));
    inside.is_some_and(|text| text.is_empty() || is_written_whole(Span { text, ..line }))
}

/// Whether `field` is more than cells: it has slashes between rows or a declaration, or is a variant.
fn is_written_whole(field: Span) -> bool {
    let (text, comment) = markup::split_comment(field.text);
    let is_cell = |symbol: char| symbol.is_alphanumeric() || "./+! ".contains(symbol);
    text.starts_with("{\"")
        || Declared::parse(comment).is_some()
        || text.contains('/')
            && text.contains(['.', '0', '1', 'A'])
            && text.chars().all(is_cell)
            && !word::is_date(text)
}

/// The one puzzle that `field` would be as a file of its own.
fn read_whole(field: Span, context: &Context, read: ReadNested) -> Option<Result<Record, ReadError>> {
    let [record] = read(field, context.options.nested(context.options.boxes)).try_into().ok()?;
    match record {
        Ok(record) => Some(Ok(Record { form: Form::Table, ..record })),
        Err(error) => error.is_record().then(|| Err(field.error(error.to_string()))),
    }
}

fn read_field(field: Span, context: &Context) -> Option<Result<Record, ReadError>> {
    if let Some(found) = word::find(field, context.alphabet(), Form::Table) {
        return Some(found.and_then(|draft| draft.build(context)));
    }
    let row = Row::new(field, context.alphabet());
    let is_puzzle = row.is_sure() && row.characters >= word::SHORT_WORD && !field.is_decimal();
    is_puzzle.then(|| Draft { form: Form::Table, ..row.as_line() }.build(context))
}

fn no_puzzle(field: Span) -> ReadError {
    match field.text {
        "" => field.error("the puzzle column is empty"),
        _ => field.error(format!("{} is not a puzzle", field.quoted())),
    }
}
