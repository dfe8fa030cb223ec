//! The title and the attempt in a row of a table.

use std::sync::Arc;

use super::columns::Columns;
use crate::read::build::Frame;
use crate::read::input::to_table_text;
use crate::read::names;
use crate::read::span::Span;
use crate::{Attempt, Details, ReadError, ReadOptions};

/// Reads the text of one attempt.
pub(crate) type ReadAttempt = fn(Span, Frame) -> Attempt;

/// The columns that a caller has asked for.
#[derive(Debug)]
pub(crate) struct Wanted {
    header: Option<Arc<str>>,
    title: Option<usize>,
    /// The column of attempts, or why there is none.
    attempt: Option<Result<usize, ReadError>>,
}

impl Wanted {
    /// `header` is the line of `columns` as it was written.
    pub(crate) fn new(columns: &Columns, header: Span, options: &ReadOptions) -> Self {
        let find = |wanted: &str| {
            names::find(wanted, columns.names.iter().map(|name| &**name), "column", header.line)
        };
        Self {
            header: options.keeps_sources.then(|| header.text.into()),
            title: options.keeps_titles.then(|| columns.best(names::title_rank)).flatten(),
            attempt: options.attempt_column.as_deref().map(find),
        }
    }

    pub(crate) fn attempt_column(&self) -> Option<usize> {
        self.attempt.as_ref()?.as_ref().ok().copied()
    }

    /// The details of `row`, as it was written. A damaged record has no `frame`.
    pub(crate) fn details(
        &self,
        columns: &mut Columns,
        row: Span,
        frame: Option<Frame>,
        read: Option<ReadAttempt>,
    ) -> Details {
        let title = self.title.and_then(|column| match columns.field(row, column) {
            // The first field is in its place whatever follows.
            Err(_) if column == 0 => columns.split(row).0.into_iter().next(),
            field => field.ok(),
        });
        let attempt = self.attempt.clone().zip(frame.zip(read)).map(|(column, (frame, read))| {
            match column.and_then(|column| columns.field(row, column)) {
                Ok(field) => {
                    let lines: Vec<_> =
                        field.text.split('\n').map(|line| to_table_text(line.as_bytes())).collect();
                    read(Span { text: &lines.join("\n"), ..field.span() }, frame)
                }
                Err(error) => Attempt::new(row.line, Err(error)),
            }
        });
        let title = title.map(|title| unguarded(title.span(), columns.are_ours()).to_owned());
        Details {
            title: title.filter(|title| !title.is_empty()),
            source: None,
            header: self.header.clone(),
            attempt,
        }
    }
}

/// An apostrophe before a field keeps it text in a spreadsheet. Other writers may pad or quote a field.
fn unguarded(field: Span<'_>, is_ours: bool) -> &str {
    let text = if is_ours { field.text } else { field.text.trim().trim_matches('"') };
    let unquoted =
        text.strip_prefix('\'').map(|rest| rest.strip_suffix('\'').filter(|_| !is_ours).unwrap_or(rest));
    unquoted.unwrap_or(text)
}
