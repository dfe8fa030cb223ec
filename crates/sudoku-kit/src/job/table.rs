//! A row of facts about each puzzle.

use readout::Cell;
use sudoku_core::{Grid, Verdict};
use sudoku_formats::{Format, ReadOptions};

use super::contract::{Job, Pace};
use super::study::PACE;
use super::{Canon, Rate, Rated, Solve};
use crate::case::Question;
use crate::{Case, Error, Fault, Origin, Status};

/// Makes a row for each puzzle, and works out only what its columns need.
///
/// ```
/// use sudoku_kit::Kit;
/// use sudoku_kit::job::{Column, Table};
///
/// let table = Table::new([Column::Puzzle, Column::Status, Column::Givens]);
/// let row = Kit::new().run(&table, &".3.2..4..1..3.2.".parse()?)?;
/// assert_eq!(row.to_csv(), ".3.2..4..1..3.2.,unique,6");
/// # Ok::<(), sudoku_kit::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Table {
    columns: Vec<Column>,
}

/// One fact about a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Column {
    /// Its id or title, or else its place among all records.
    Id,
    /// The puzzle on one line, with dots; or as JSON, if it has clues.
    Puzzle,
    /// A solution.
    Solution,
    /// Unique, multiple, unsolvable, invalid or unknown.
    Status,
    /// The number of givens.
    Givens,
    /// The rating of its hardest step.
    Rating,
    /// The band of that rating.
    Difficulty,
    /// The technique of that step.
    Technique,
    /// Its [minlex form](Canon).
    Canon,
}

/// The facts about one record.
#[derive(Debug)]
#[non_exhaustive]
pub struct Row {
    /// One for each column. What does not exist, or was not found, is missing.
    pub cells: Vec<Cell>,
    /// How the search or the rating ended, if a column needed one.
    pub status: Option<Status>,
    /// Why that is unknown.
    pub message: Option<String>,
    /// The first failure that left a cell missing.
    pub error: Option<Error>,
}

/// What the searches found.
#[derive(Default)]
struct Findings {
    status: Option<Status>,
    message: Option<String>,
    solution: Option<Grid>,
    rated: Option<Rated>,
}

impl Table {
    /// A table with these columns, in this order.
    pub fn new(columns: impl IntoIterator<Item = Column>) -> Self {
        Self { columns: columns.into_iter().collect() }
    }

    /// Its columns.
    pub fn columns(&self) -> &[Column] {
        &self.columns
    }

    /// The row that stands for a record that could not be read. A whole input that failed has none.
    pub fn row_of(&self, fault: &Fault) -> Option<Row> {
        let status = fault.status()?;
        let cell = |column: &Column| match column {
            Column::Id => id(fault.title(), &fault.origin),
            Column::Status => status.to_string().into(),
            // A row of nothing but commas would not read back as a record.
            Column::Puzzle if !self.has(&[Column::Id, Column::Status]) => status.to_string().into(),
            _ => Cell::Missing,
        };
        Some(Row {
            cells: self.columns.iter().map(cell).collect(),
            status: Some(status),
            message: None,
            error: None,
        })
    }

    fn has(&self, columns: &[Column]) -> bool {
        columns.iter().any(|column| self.columns.contains(column))
    }

    fn rates(&self) -> bool {
        self.has(&[Column::Rating, Column::Difficulty, Column::Technique])
    }

    fn search(&self, case: &Case, found: &mut Findings) -> Result<(), Error> {
        if self.has(&[Column::Status]) {
            (found.status, found.solution, found.message) = match case.check()?.answer {
                Verdict::Unique(grid) => (Some(Status::Unique), Some(grid), None),
                Verdict::Multiple(grid, _) => (Some(Status::Multiple), Some(grid), None),
                Verdict::Unsolvable => (Some(Status::Unsolvable), None, None),
                Verdict::Unknown(reason) => (Some(Status::Unknown), None, Some(reason.to_string())),
            };
        } else if self.has(&[Column::Solution]) {
            let solved = Solve.run(case)?;
            (found.status, found.solution, found.message) =
                (Some(solved.status), solved.solution, solved.message);
        }
        if self.rates() && matches!(found.status, None | Some(Status::Unique | Status::Solved)) {
            found.rated = Some(Rate.run(case)?);
        }
        Ok(())
    }
}

impl Job for Table {
    type Result = Row;

    fn run(&self, case: &Case) -> Result<Row, Error> {
        let mut found = Findings::default();
        let mut error = self.search(case, &mut found).err();
        let or_missing = |column| {
            found.cell(column, case).unwrap_or_else(|failure| {
                error.get_or_insert(failure);
                Cell::Missing
            })
        };
        let cells = self.columns.iter().copied().map(or_missing).collect();
        let (status, message) = match found.rated {
            Some(rated) if rated.rating.is_none() => (Some(rated.status), rated.message),
            _ => (found.status, found.message),
        };
        Ok(Row { cells, status, message, error })
    }

    fn pace(&self) -> Pace {
        match () {
            () if self.rates() => PACE,
            () if self.has(&[Column::Status]) => Pace::Together(Question::Check),
            () if self.has(&[Column::Solution]) => Pace::Together(Question::Solve),
            () => Pace::Each(256),
        }
    }

    fn reading(&self, options: ReadOptions) -> ReadOptions {
        options.with_titles(self.has(&[Column::Id]))
    }
}

impl Findings {
    fn cell(&self, column: Column, case: &Case) -> Result<Cell, Error> {
        let rated = self.rated.as_ref();
        Ok(match column {
            Column::Id => id(case.title(), case.origin()),
            Column::Puzzle => case.one_line()?.into(),
            Column::Solution => self.solution.as_ref().map(|grid| line(case, grid)).into(),
            Column::Status => self.status.unwrap_or(Status::Unknown).to_string().into(),
            Column::Givens => case.puzzle().givens().filter(|&given| given != 0).count().into(),
            Column::Rating => rated.and_then(|rated| Some(Cell::Number(rated.rating?.value(), 1))).into(),
            Column::Difficulty => rated.and_then(|rated| Some(rated.difficulty?.name())).into(),
            Column::Technique => rated.and_then(|rated| Some(rated.technique?.name())).into(),
            Column::Canon => Canon.run(case)?.to_string().into(),
        })
    }
}

fn id(title: Option<&str>, origin: &Origin) -> Cell {
    title.map_or_else(|| origin.number().to_string(), str::to_owned).into()
}

fn line(case: &Case, grid: &Grid) -> String {
    let mut line = Vec::new();
    Format::Line.write_grid(&mut line, case.puzzle().rules(), grid, case.symbols());
    String::from_utf8_lossy(line.trim_ascii_end()).into_owned()
}

impl Row {
    /// The row as a line of CSV, with no line feed. No field reads as a formula in a spreadsheet.
    pub fn to_csv(&self) -> String {
        let line = Vec::from_iter(self.cells.iter().map(Cell::to_csv)).join(",");
        // A blank line would be no row at all.
        if line.is_empty() { "\"\"".to_owned() } else { line }
    }
}

impl Column {
    /// Every column.
    pub const ALL: &[Self] = &[
        Self::Id,
        Self::Puzzle,
        Self::Solution,
        Self::Status,
        Self::Givens,
        Self::Rating,
        Self::Difficulty,
        Self::Technique,
        Self::Canon,
    ];

    /// Its name in the header.
    pub fn name(self) -> &'static str {
        match self {
            Self::Id => "id",
            Self::Puzzle => "puzzle",
            Self::Solution => "solution",
            Self::Status => "status",
            Self::Givens => "givens",
            Self::Rating => "rating",
            Self::Difficulty => "difficulty",
            Self::Technique => "technique",
            Self::Canon => "canon",
        }
    }
}
