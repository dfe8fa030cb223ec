//! A table that is kept, to be read or written later.

use serde::{Serialize, Serializer};

use crate::{Cell, Column, Object, Table, TableFormat};

/// Rows of [`Cell`]s under their columns. It serialises as a list of [`Object`]s.
///
/// ```
/// use readout::{Column, Rows, TableFormat};
///
/// let mut rows = Rows::new(["step", "cost"].map(Column::new));
/// rows.push([0_u64.into(), 7_u64.into()]);
/// assert_eq!(rows.to_text(TableFormat::Csv), "step,cost\n0,7\n");
/// ```
#[derive(Clone, Debug)]
pub struct Rows {
    columns: Vec<Column>,
    rows: Vec<Vec<Cell>>,
}

impl Rows {
    /// No rows yet.
    pub fn new(columns: impl IntoIterator<Item = Column>) -> Self {
        Self { columns: columns.into_iter().collect(), rows: Vec::new() }
    }

    /// Adds a row.
    ///
    /// # Panics
    /// If it does not have one cell for each column.
    pub fn push(&mut self, row: impl IntoIterator<Item = Cell>) {
        let row = Vec::from_iter(row);
        assert_eq!(row.len(), self.columns.len(), "a row needs one cell for each column");
        self.rows.push(row);
    }

    /// The key of each column.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.columns.iter().map(|column| column.key.as_str())
    }

    /// The rows.
    pub fn rows(&self) -> &[Vec<Cell>] {
        &self.rows
    }

    /// What a [`Table`] of these rows writes.
    pub fn to_text(&self, format: TableFormat) -> String {
        let written = Table::new(Vec::new(), format, self.columns.clone()).and_then(|mut table| {
            self.rows.iter().try_for_each(|row| table.push(row.clone()))?;
            table.finish()
        });
        String::from_utf8(written.expect("memory takes every write")).expect("a table is text")
    }
}

impl Serialize for Rows {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows.iter().map(|row| Object(self.keys().zip(row.clone()).collect())))
    }
}
