//! A column of puzzles under a header.

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::classic::Expected;
use crate::read::build::Draft;
use crate::read::context::Context;
use crate::read::loose::{Row, word};
use crate::read::names::{self, Role};
use crate::read::records::Taken;
use crate::read::span::{Kept, Span, may_be_blank};
use crate::{Form, ReadError, Record};

/// A quote that is still open after so many lines is a stray one.
const MOST_LINES: u64 = 200;

const MOST_COLUMNS: usize = 1000;

#[derive(Debug)]
pub(crate) struct Table {
    splitter: Splitter,
    roles: Vec<Role>,
    /// The columns that may give a puzzle more rules, with their names.
    rule_columns: Vec<(usize, String)>,
    /// A row that a quoted field carries on to the next line. Spaces stand for its line ends.
    unfinished: Option<Kept>,
}

#[derive(Debug)]
struct Splitter {
    delimiter: char,
    csv: Box<csv_core::Reader>,
}

impl Table {
    /// The table that `line` is the header of, if it names a puzzle or a solution.
    pub(crate) fn from_header(line: Span) -> Option<Self> {
        let delimiter = header_delimiter(line)?;
        let csv = Box::new(ReaderBuilder::new().delimiter(delimiter as u8).build());
        let mut splitter = Splitter { delimiter, csv };
        let names: Vec<_> =
            splitter.split(line).0.iter().map(|name| name.span().trim().text.to_owned()).collect();
        let roles = names.iter().map(|name| Role::of(name)).collect();
        let rule_columns =
            names.into_iter().enumerate().filter(|(_, name)| names::is_rule(name) || names::is_kind(name));
        Some(Self { splitter, roles, rule_columns: rule_columns.collect(), unfinished: None })
    }

    /// What the fast path may take for rows of this table.
    pub(crate) fn expected(&self) -> Option<Expected> {
        let (delimiter, column) = (self.splitter.delimiter as u8, self.puzzle_column()?);
        self.rule_columns.is_empty().then_some(Expected::Table {
            delimiter,
            column,
            columns: self.roles.len(),
        })
    }

    pub(crate) fn is_inside_quotes(&self) -> bool {
        self.unfinished.is_some()
    }

    /// Whether `line` shows that the open quote before it is a stray one, by being a row of its own.
    pub(crate) fn is_interrupted_by(&self, line: Span) -> bool {
        self.unfinished.as_ref().is_some_and(|row| {
            let is_row = line.text.matches('"').count().is_multiple_of(2)
                && line.text.contains(self.splitter.delimiter)
                && matches!(word::find(line, &[], Form::Table), Some(Ok(_)));
            is_row || line.line - row.span().line > MOST_LINES
        })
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
    ) -> Taken<Result<Record, ReadError>> {
        let is_continued = self.is_inside_quotes();
        let mut row = self.unfinished.take().unwrap_or_else(|| Span { text: "", ..line }.keep());
        row.text.extend([if is_continued { " " } else { "" }, line.text]);
        let (fields, is_whole) = self.splitter.split(row.span());
        let is_comment = !is_continued && uncommented.text.trim().is_empty();
        if !is_whole && !is_comment {
            self.unfinished = Some(row);
            return Taken::Yes;
        }
        let fields: Vec<_> = fields.iter().map(|field| field.span().trim()).collect();
        if fields.len() > 1 && fields.iter().all(|field| field.text.is_empty()) || self.are_units(&fields) {
            return Taken::Yes;
        }
        if header_delimiter(line).is_some() && word::find(line, &[], Form::Line).is_none() && !is_continued {
            return Taken::No;
        }
        let record = match fields.len() == self.roles.len() {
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
        if row.count(|symbol| symbol.is_ascii_digit() || may_be_blank(symbol) && symbol != '-') == 0
            && fields.iter().all(|field| field.len() < word::LONG_WORD)
        {
            return None;
        }
        let named = self.puzzle_column().map(|column| fields[column]);
        // A name may mislead, so other columns get their turn, but never one of solutions.
        let is_sure = self.roles.contains(&Role::Puzzle);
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
        row.text.contains(self.splitter.delimiter).then_some(())?;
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

impl Splitter {
    /// The fields of `row`, and whether every quote in it is closed.
    fn split(&mut self, row: Span) -> (Vec<Kept>, bool) {
        let text = [row.text, "\n"].concat();
        let (mut fields, mut buffer, mut start) = (Vec::new(), vec![0; text.len()], 0);
        let mut column = row.column;
        self.csv.reset();
        while fields.len() < MOST_COLUMNS {
            let (result, read, written) = self.csv.read_field(&text.as_bytes()[start..], &mut buffer);
            let ReadFieldResult::Field { record_end } = result else { return (fields, row.text.is_empty()) };
            let source = String::from_utf8_lossy(&text.as_bytes()[start..start + read]);
            let field = String::from_utf8_lossy(&buffer[..written]);
            fields.push(
                Span { text: &field, column: column + usize::from(source.starts_with('"')), ..row }.keep(),
            );
            (start, column) = (start + read, column + source.chars().count());
            if record_end {
                break;
            }
        }
        (fields, true)
    }
}

/// The delimiter of `line`, if it has several names and one is that of a puzzle or a solution.
fn header_delimiter(line: Span) -> Option<char> {
    let delimiter = ['\t', ';', ',', '|'].into_iter().find(|&delimiter| line.text.contains(delimiter))?;
    let names =
        || line.words(move |symbol| symbol == delimiter).map(Span::trim).filter(|name| !name.text.is_empty());
    let is_named =
        names().take(MOST_COLUMNS).any(|name| name.len() < 40 && Role::of(name.text) != Role::Other);
    (is_named && names().nth(1).is_some()).then_some(delimiter)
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
