//! How the types of other crates stand in the promised JSON.

use std::fmt::Display;

use serde::ser::{Error, SerializeMap};
use serde::{Serialize, Serializer};
use sudoku_core::{CellName, Grid, Placement, Rules, Stats, Variant};
use sudoku_formats::{Format, Symbols};
use sudoku_logic::{Rating, Step};

/// Whatever prints as its JSON string.
pub(crate) struct Text<T>(pub(crate) T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

pub(crate) fn text<S: Serializer>(value: &Option<impl Display>, serializer: S) -> Result<S::Ok, S::Error> {
    value.as_ref().map(Text).serialize(serializer)
}

pub(crate) fn cells<S: Serializer>(cells: &[CellName], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(cells.iter().map(Text))
}

pub(crate) fn grid<S: Serializer>(grid: &Option<Grid>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(grid.iter().flat_map(Grid::rows))
}

/// What `item` makes of each cell, as rows.
pub(crate) fn rows<T>(side: usize, item: impl Fn(usize) -> T) -> Vec<Vec<T>> {
    (0..side).map(|row| (row * side..(row + 1) * side).map(&item).collect()).collect()
}

/// The fields of a puzzle file.
pub(crate) fn variant<S: Serializer>(variant: &Variant, serializer: S) -> Result<S::Ok, S::Error> {
    let mut text = Vec::new();
    crate::text::write(variant, Format::Json, &Symbols::default(), &mut text).map_err(S::Error::custom)?;
    serde_json::from_slice::<serde_json::Value>(&text).map_err(S::Error::custom)?.serialize(serializer)
}

pub(crate) fn some_variant<S: Serializer>(some: &Option<Variant>, serializer: S) -> Result<S::Ok, S::Error> {
    match some {
        Some(some) => variant(some, serializer),
        None => serializer.serialize_none(),
    }
}

pub(crate) fn rating<S: Serializer>(rating: &Option<Rating>, serializer: S) -> Result<S::Ok, S::Error> {
    rating.map(|rating| rating.value()).serialize(serializer)
}

/// The figures that a solver measured, and no others.
pub(crate) fn stats<S: Serializer>(stats: &Option<Stats>, serializer: S) -> Result<S::Ok, S::Error> {
    let mut map = serializer.serialize_map(None)?;
    if let Some(stats) = stats {
        map.serialize_entry("seconds", &stats.time.as_secs_f64())?;
        if let Some(time) = stats.encode_time {
            map.serialize_entry("encode_seconds", &time.as_secs_f64())?;
        }
        let counts = [
            ("variables", stats.variables),
            ("constraints", stats.constraints),
            ("nodes", stats.nodes),
            ("decisions", stats.decisions),
            ("conflicts", stats.conflicts),
            ("revisions", stats.revisions),
            ("moves", stats.moves),
        ];
        for (name, count) in counts.into_iter().filter_map(|(name, count)| Some((name, count?))) {
            map.serialize_entry(name, &count)?;
        }
    }
    map.end()
}

#[derive(Serialize)]
pub(crate) struct StepObject {
    technique: &'static str,
    rating: f64,
    cells: Vec<Text<CellName>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<Mark>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    remove: Vec<Mark>,
    reason: String,
}

#[derive(Serialize)]
struct Mark {
    cell: Text<CellName>,
    value: u8,
}

impl StepObject {
    pub(crate) fn new(rules: &Rules, step: &Step) -> Self {
        let name = |&cell: &usize| Text(rules.cell_name(cell));
        let mark = |mark: &Placement| Mark { cell: name(&mark.cell), value: mark.value };
        Self {
            technique: step.technique().name(),
            rating: step.rating().value(),
            cells: step.cells().iter().map(name).collect(),
            place: step.placed().as_ref().map(mark),
            remove: step.removed().iter().map(mark).collect(),
            reason: step.reason(|value| value.to_string()),
        }
    }
}
