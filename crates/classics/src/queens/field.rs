//! Several settings side by side, as tables.

use std::io;
use std::time::Duration;

use readout::{Cell, Column, Rows};

use super::compare::measure_each;
use super::{Measurement, Method, Settings, chart, largest_solved};
use crate::Error;

/// Settings to compare. The tables name each by its method and any moves that were chosen, and by its
/// schedule and temperatures where those differ.
///
/// ```
/// use classics::queens::{Field, Method, Schedule, Settings};
///
/// let annealers = Schedule::ALL.iter().map(|&schedule| Settings::new(Method::Annealing).with_schedule(schedule));
/// let comparison = Field::new(annealers).compare(&[8], 10, 0, |_, _| {})?;
/// assert_eq!(comparison.summary().rows()[1][2].to_string(), "linear");
/// # Ok::<(), classics::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Field {
    all: Vec<Settings>,
    /// What tells the settings apart, besides the method.
    marks: Vec<Mark>,
    keeps_each: bool,
}

/// A column's key, and its text for some settings.
type Mark = (&'static str, fn(&Settings) -> Option<String>);

const MOVES: Mark = ("moves", |settings| {
    let kinds = settings.moves().filter(|_| settings.has_chosen_moves)?;
    Some(Vec::from_iter(kinds.iter().map(|kind| kind.name())).join("+"))
});

const COOLING: [Mark; 2] = [
    ("schedule", |settings| anneals(settings).then(|| settings.schedule.name().to_owned())),
    ("temperatures", |settings| {
        settings.temperatures.filter(|_| anneals(settings)).map(|(first, last)| format!("{first} to {last}"))
    }),
];

fn anneals(settings: &Settings) -> bool {
    settings.method() == Method::Annealing
}

/// How a [`Field`] did.
#[derive(Clone, Debug)]
pub struct Comparison {
    summary: Rows,
    each: Rows,
    lines: Vec<(String, Vec<Measurement>)>,
}

impl Field {
    /// These settings, in this order.
    pub fn new(all: impl IntoIterator<Item = Settings>) -> Self {
        let all = Vec::from_iter(all);
        let differs = |(_, text): &Mark| {
            let mut texts = all.iter().filter(|settings| anneals(settings)).map(text);
            texts.next().is_some_and(|first| texts.any(|other| other != first))
        };
        let marks = [MOVES].into_iter().chain(COOLING.into_iter().filter(differs)).collect();
        Self { all, marks, keeps_each: false }
    }

    /// Whether to keep [a row for each run](Comparison::each).
    pub fn with_each(self, keeps_each: bool) -> Self {
        Self { keeps_each, ..self }
    }

    /// [Measures](super::measure) all the settings on each size. `progress` hears the name and the size
    /// after each run. What cannot be run is refused before anything is.
    pub fn compare(
        &self,
        sizes: &[usize],
        runs: u32,
        seed: u64,
        mut progress: impl FnMut(&str, usize),
    ) -> Result<Comparison, Error> {
        self.all.iter().try_for_each(|settings| sizes.iter().try_for_each(|&size| settings.check(size)))?;
        let mut summary = self.table([
            Column::new("size"),
            Column::new("runs"),
            Column::new("mean_seconds").with_heading("mean time"),
            Column::new("mean_conflicts"),
            Column::new("solved_percent").with_heading("solved %"),
        ]);
        let mut each = self.table(
            ["size", "run", "seed", "seconds", "steps", "conflicts", "solved", "timed_out"].map(column),
        );
        let mut lines = Vec::new();
        for settings in &self.all {
            let (name, mut line) = (self.name(settings), Vec::new());
            for &size in sizes {
                let point = measure_each(settings, size, runs, seed, |run, seed, attempt| {
                    if self.keeps_each {
                        let which = [size.into(), u64::from(run).into(), seed.into()];
                        let work = [attempt.time.into(), attempt.steps.into(), attempt.conflicts.into()];
                        let end = [(attempt.conflicts == 0).into(), attempt.timed_out.into()];
                        each.push(self.label(settings).chain(which).chain(work).chain(end));
                    }
                    progress(&name, size);
                })?;
                let counts = [size.into(), u64::from(runs).into(), point.mean_time.into()];
                let means = [Cell::Number(point.mean_conflicts, 2), Cell::Number(point.solved_percent, 1)];
                summary.push(self.label(settings).chain(counts).chain(means));
                line.push(point);
            }
            lines.push((name, line));
        }
        Ok(Comparison { summary, each, lines })
    }

    /// A row for each entry, with its [largest solved](largest_solved) size. `progress` hears how
    /// many are done, and the name and the size that are tried next.
    pub fn limits(
        &self,
        budget: Duration,
        seed: u64,
        mut progress: impl FnMut(usize, &str, usize),
    ) -> Result<Rows, Error> {
        let mut rows = self.table([Column::new("size").with_heading("largest N"), column("seconds")]);
        for (done, settings) in self.all.iter().enumerate() {
            let name = self.name(settings);
            let (size, time) =
                largest_solved(settings, budget, seed, |size| progress(done, &name, size))?.unzip();
            rows.push(self.label(settings).chain([size.unwrap_or(0).into(), time.into()]));
        }
        Ok(rows)
    }

    fn table(&self, columns: impl IntoIterator<Item = Column>) -> Rows {
        let keys = ["method"].into_iter().chain(self.marks.iter().map(|mark| mark.0));
        Rows::new(keys.map(Column::new).chain(columns))
    }

    fn label(&self, settings: &Settings) -> impl Iterator<Item = Cell> {
        [settings.method().name().into()]
            .into_iter()
            .chain(self.marks.iter().map(|(_, text)| text(settings).into()))
    }

    fn name(&self, settings: &Settings) -> String {
        match Vec::from_iter(self.marks.iter().filter_map(|(_, text)| text(settings))).join(", ") {
            marks if marks.is_empty() => settings.method().to_string(),
            marks => format!("{} ({marks})", settings.method()),
        }
    }
}

fn column(key: &str) -> Column {
    if key == "seconds" { Column::new(key).with_heading("time") } else { Column::new(key) }
}

impl Comparison {
    /// A row for each entry on each size.
    pub fn summary(&self) -> &Rows {
        &self.summary
    }

    /// A row for each run, with the seed that repeats it. There are none unless the field
    /// [was to keep them](Field::with_each).
    pub fn each(&self) -> &Rows {
        &self.each
    }

    /// Time and success, as [`chart`] draws them.
    pub fn chart(&self) -> io::Result<String> {
        chart(&self.lines)
    }
}
