//! The header of a table, and the fields of its rows.

use csv_core::{ReadFieldResult, ReaderBuilder};

use crate::ReadError;
use crate::read::names::{self, Role};
use crate::read::span::{Kept, Span};

const MOST_COLUMNS: usize = 1000;

/// The columns that the command `table` writes.
const OURS: [&str; 9] =
    ["id", "puzzle", "solution", "status", "givens", "rating", "difficulty", "technique", "canon"];

#[derive(Debug)]
pub(crate) struct Columns {
    pub(crate) delimiter: char,
    pub(crate) names: Vec<String>,
    csv: Box<csv_core::Reader>,
}

impl Columns {
    /// The columns of `line`, if it has several names and one is that of a puzzle or a solution, or `wanted`.
    pub(crate) fn of_puzzles(line: Span, wanted: Option<&str>) -> Option<Self> {
        if line.text == "puzzle" {
            return Some(Self::new(line, ','));
        }
        let is_known = |name: &str| Role::of(name) != Role::Other || wanted == Some(name);
        Some(Self::new(line, header_delimiter(line, is_known)?))
    }

    /// The columns of `line` and the one that holds answers, if it is names alone and one says so.
    pub(crate) fn of_answers(line: Span) -> Option<(Self, usize)> {
        let columns = Self::new(line, delimiter(line).unwrap_or(','));
        let is_name = |name: &String| {
            name.len() < 40 && name.split(' ').count() <= 2 && !name.contains([':', '.', '!'])
        };
        columns.names.iter().all(is_name).then_some(())?;
        let column = columns
            .best(names::answer_rank)
            .or_else(|| columns.best(|name| (Role::of(name) < Role::Other).then_some(0)))?;
        // `Answer 1` and `Solution` are titles.
        let is_title =
            matches!(&columns.names[..], [only] if only.contains(|c: char| c == ' ' || c.is_uppercase()));
        (!is_title).then_some((columns, column))
    }

    fn new(line: Span, delimiter: char) -> Self {
        let csv = Box::new(ReaderBuilder::new().delimiter(delimiter as u8).build());
        let mut columns = Self { delimiter, names: Vec::new(), csv };
        columns.names = columns.split(line).0.iter().map(|name| name.span().trim().text.to_owned()).collect();
        columns
    }

    /// Whether the command `table` may have written this header.
    pub(crate) fn are_ours(&self) -> bool {
        self.has("puzzle") && self.names.iter().all(|name| OURS.contains(&&**name))
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.names.iter().any(|other| other == name)
    }

    /// The first column of the lowest `rank`.
    pub(crate) fn best(&self, rank: impl Fn(&str) -> Option<usize>) -> Option<usize> {
        let ranked = self.names.iter().enumerate().filter_map(|(column, name)| Some((rank(name)?, column)));
        ranked.min().map(|(_, column)| column)
    }

    /// The field of `row` in `column`. With a field too many or too few, nothing says which that is.
    pub(crate) fn field(&mut self, row: Span, column: usize) -> Result<Kept, ReadError> {
        let (mut fields, wanted) = (self.split(row).0, self.names.len());
        match fields.len() {
            count if count == wanted => Ok(fields.swap_remove(column)),
            _ if wanted == 1 => Ok(row.keep()),
            count => Err(row.error(format!("the header has {wanted} fields, and the row has {count}"))),
        }
    }

    /// The fields of `row`, and whether every quote in it is closed.
    pub(crate) fn split(&mut self, row: Span) -> (Vec<Kept>, bool) {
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

/// Whether `line` has several names, and one is that of a puzzle or a solution.
pub(crate) fn is_header(line: Span) -> bool {
    header_delimiter(line, |name| Role::of(name) != Role::Other).is_some()
}

fn delimiter(line: Span) -> Option<char> {
    ['\t', ';', ',', '|'].into_iter().find(|&delimiter| line.text.contains(delimiter))
}

fn header_delimiter(line: Span, is_known: impl Fn(&str) -> bool) -> Option<char> {
    let delimiter = delimiter(line)?;
    let names =
        || line.words(move |symbol| symbol == delimiter).map(Span::trim).filter(|name| !name.text.is_empty());
    let is_named = names().take(MOST_COLUMNS).any(|name| name.len() < 40 && is_known(name.text));
    (is_named && names().nth(1).is_some()).then_some(delimiter)
}
