//! Rows under named columns.

use std::io::{self, Write};

use crate::{Cell, Object, layout};

/// How a [`Table`] is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TableFormat {
    /// Columns lined up with spaces, for a terminal.
    Aligned,
    /// A GitHub Markdown table.
    Markdown,
    /// A line of keys, then a line a row.
    Csv,
    /// An object a line.
    Json,
    /// A `<table>`, for a page or a notebook.
    Html,
}

impl TableFormat {
    /// Whether this is for reading, and not for parsing.
    pub fn is_for_people(self) -> bool {
        matches!(self, Self::Aligned | Self::Markdown | Self::Html)
    }
}

/// A column: its key in CSV and JSON, and its heading for people.
#[derive(Clone, Debug)]
pub struct Column {
    pub(crate) key: String,
    heading: String,
}

impl Column {
    /// A column whose heading is its key, with spaces for underscores.
    pub fn new(key: impl Into<String>) -> Self {
        let key = key.into();
        Self { heading: key.replace('_', " "), key }
    }

    /// The same column under another heading.
    #[must_use]
    pub fn with_heading(self, heading: impl Into<String>) -> Self {
        Self { heading: heading.into(), ..self }
    }
}

/// Writes rows of [`Cell`]s.
///
/// CSV and JSON rows go out as they come. The formats for people wait for [`finish`](Self::finish),
/// put numbers on the right, and leave out a column in which every cell is missing.
#[derive(Debug)]
#[must_use = "call `finish`"]
pub struct Table<W> {
    out: W,
    format: TableFormat,
    columns: Vec<Column>,
    waiting: Vec<Vec<Cell>>,
}

impl<W: Write> Table<W> {
    /// Starts a table on `out`.
    pub fn new(out: W, format: TableFormat, columns: impl IntoIterator<Item = Column>) -> io::Result<Self> {
        let mut table = Self { out, format, columns: columns.into_iter().collect(), waiting: Vec::new() };
        if format == TableFormat::Csv {
            let keys: Vec<Cell> = table.columns.iter().map(|column| column.key.as_str().into()).collect();
            table.push(keys)?;
        }
        Ok(table)
    }

    /// Adds a row.
    ///
    /// # Panics
    /// If it does not have one cell for each column.
    pub fn push(&mut self, row: impl IntoIterator<Item = Cell>) -> io::Result<()> {
        let row: Vec<Cell> = row.into_iter().collect();
        assert_eq!(row.len(), self.columns.len(), "a row needs one cell for each column");
        let line = match self.format {
            TableFormat::Aligned | TableFormat::Markdown | TableFormat::Html => {
                self.waiting.push(row);
                return Ok(());
            }
            TableFormat::Csv => row.iter().map(Cell::to_csv).collect::<Vec<_>>().join(","),
            TableFormat::Json => {
                let keys = self.columns.iter().map(|column| column.key.as_str());
                serde_json::to_string(&Object(keys.zip(row).collect()))?
            }
        };
        // One write, so that an interrupted program leaves whole lines.
        self.out.write_all((line + "\n").as_bytes())
    }

    /// The writer.
    pub fn get_mut(&mut self) -> &mut W {
        &mut self.out
    }

    /// Writes what is left, and gives the writer back.
    pub fn finish(mut self) -> io::Result<W> {
        if !self.waiting.is_empty() {
            let headings = self.columns.iter().map(|column| column.heading.as_str());
            let text = match self.format {
                TableFormat::Html => layout::html(headings, &self.waiting),
                format => layout::lay_out(headings, &self.waiting, format == TableFormat::Markdown),
            };
            self.out.write_all(text.as_bytes())?;
        }
        self.out.flush()?;
        Ok(self.out)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::*;

    fn written(format: TableFormat, name: &str) -> String {
        let columns = ["name", "hit_rate", "unused", "ok"].map(Column::new);
        let mut table = Table::new(Vec::new(), format, columns).unwrap();
        table.push([name.into(), Cell::Number(0.125, 1), Cell::Missing, true.into()]).unwrap();
        table.push(["数独".into(), Cell::Missing, Cell::Missing, false.into()]).unwrap();
        String::from_utf8(table.finish().unwrap()).unwrap()
    }

    #[test]
    fn each_format_writes_the_same_rows() {
        let lines = |format| written(format, "a").lines().map(str::to_owned).collect::<Vec<_>>();
        assert_eq!(
            lines(TableFormat::Aligned),
            ["name  hit rate  ok", "a          0.1  yes", "数独         -  no"]
        );
        assert_eq!(
            lines(TableFormat::Markdown),
            [
                "| name | hit rate | ok  |",
                "| ---- | -------: | --- |",
                "| a    |      0.1 | yes |",
                "| 数独 |        - | no  |"
            ]
        );
        assert_eq!(lines(TableFormat::Csv), ["name,hit_rate,unused,ok", "a,0.125,,true", "数独,,,false"]);
        assert_eq!(
            lines(TableFormat::Json),
            [r#"{"name":"a","hit_rate":0.125,"ok":true}"#, r#"{"name":"数独","ok":false}"#]
        );
    }

    #[test]
    fn text_cannot_break_out_of_its_cell() {
        let name = "a|<b>\n\x1b[2J";
        assert!(written(TableFormat::Aligned, name).contains(r"a|<b>\n\u{1b}[2J"));
        assert!(written(TableFormat::Markdown, name).contains(r"| a\|\<b>\\n\\u{1b}\[2J |"));
        let html = written(TableFormat::Html, name);
        assert!(html.contains(r">a|&lt;b&gt;\n\u{1b}[2J</td>") && !html.contains("unused"), "{html}");
        let json = written(TableFormat::Json, name);
        assert_eq!(serde_json::from_str::<Value>(json.lines().next().unwrap()).unwrap()["name"], name);
    }
}
