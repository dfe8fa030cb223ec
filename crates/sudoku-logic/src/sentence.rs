//! Sentences that are spelled out only when somebody reads them.

use sudoku_core::Candidates;

use crate::names::{Names, list};

/// A piece of a sentence. In [`sentence!`], a `usize` is a cell and a `u8` is a value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Words(&'static str),
    Text(String),
    Cell(usize),
    /// `r1c1, r1c2 and r1c3`.
    Cells(Vec<usize>),
    /// `r1c1, r1c2 or r1c3`.
    AnyCell(Vec<usize>),
    Value(u8),
    Values(Candidates),
    AnyValue(Candidates),
    House(usize),
    /// `row 2 and row 7`.
    Houses(Vec<usize>),
    /// `rows 2 and 7`.
    Area(Vec<usize>),
}

macro_rules! sentence {
    ($($part:expr),* $(,)?) => { vec![$($crate::sentence::Part::from($part)),*] };
}
pub(crate) use sentence;

macro_rules! part_from {
    ($($source:ty => $variant:ident),*) => {
        $(impl From<$source> for Part {
            fn from(source: $source) -> Self {
                Self::$variant(source)
            }
        })*
    };
}
part_from!(&'static str => Words, usize => Cell, Vec<usize> => Cells, u8 => Value, Candidates => Values);

impl Part {
    pub(crate) fn write(&self, names: &Names, spell: &dyn Fn(u8) -> String) -> String {
        let cell = |&cell: &usize| names.rules().cell_name(cell).to_string();
        let house = |&house: &usize| names.house(house);
        match self {
            Self::Words(words) => (*words).to_owned(),
            Self::Text(text) => text.clone(),
            Self::Area(all) => names.houses(all),
            Self::Cell(one) => cell(one),
            Self::Cells(all) => list(all.iter().map(cell), "and"),
            Self::AnyCell(all) => list(all.iter().map(cell), "or"),
            Self::Value(value) => spell(*value),
            Self::Values(all) => list(all.iter().map(spell), "and"),
            Self::AnyValue(all) => list(all.iter().map(spell), "or"),
            Self::House(one) => house(one),
            Self::Houses(all) => list(all.iter().map(house), "and"),
        }
    }

    /// The houses that it names.
    pub(crate) fn houses(&self) -> &[usize] {
        match self {
            Self::House(one) => std::slice::from_ref(one),
            Self::Houses(all) | Self::Area(all) => all,
            _ => &[],
        }
    }
}

/// `items` with commas between them, but for the `last` gap.
pub(crate) fn joined(mut items: Vec<Vec<Part>>, last: &'static str) -> Vec<Part> {
    let end = items.pop().unwrap_or_default();
    let gap = if items.is_empty() { Vec::new() } else { sentence![last] };
    [items.join(&Part::from(", ")), gap, end].concat()
}
