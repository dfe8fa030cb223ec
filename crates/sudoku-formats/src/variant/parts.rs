//! What the readers of variants share.

use std::collections::BTreeMap;
use std::fmt::Display;

use sudoku_core::clue::{Cage, Clue};
use sudoku_core::{MAX_SIDE, Puzzle, Rules, Variant};

/// More than any puzzle that is set has.
const MOST_CLUES: usize = 20_000;

/// Why a text is no puzzle.
#[derive(Debug)]
pub(crate) struct Refusal(pub(crate) String);

impl<T: Display> From<T> for Refusal {
    fn from(cause: T) -> Self {
        Self(cause.to_string())
    }
}

pub(crate) type Reading<T = Parsed> = Result<T, Refusal>;

#[derive(Debug)]
pub(crate) struct Parsed {
    pub(crate) variant: Variant,
    /// The solution that the file stores, with 0 for a cell that it leaves out.
    pub(crate) stored: Option<Vec<u8>>,
    pub(crate) notes: Vec<String>,
    pub(crate) title: Option<String>,
}

impl Parsed {
    pub(crate) fn new(puzzle: Puzzle, clues: Vec<Clue>) -> Reading {
        require(
            clues.len() <= MOST_CLUES,
            format_args!("the puzzle has more clues than the limit of {MOST_CLUES}"),
        )?;
        Ok(Self {
            variant: Variant::new(puzzle).with_all(clues)?,
            stored: None,
            notes: Vec::new(),
            title: None,
        })
    }
}

pub(crate) fn require(condition: bool, otherwise: impl Display) -> Reading<()> {
    if condition { Ok(()) } else { Err(otherwise.into()) }
}

/// Text from a file for a message: quoted, cut short, and with control characters escaped.
pub(crate) fn quoted(text: &str) -> String {
    format!("{:?}", text.chars().take(40).collect::<String>())
}

pub(crate) fn number<T: std::str::FromStr>(text: &str) -> Reading<T> {
    text.trim().parse().map_err(|_| format!("{} is not a number that fits here", quoted(text)).into())
}

/// The row and column of `r4c7`, in either case.
pub(crate) fn place(name: &str) -> Option<(usize, usize)> {
    let (row, column) = name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    Some((row.parse().ok()?, column.parse().ok()?))
}

pub(crate) fn cell(name: &str, side: usize) -> Reading<usize> {
    match place(name) {
        Some((row @ 1.., column @ 1..)) if row <= side && column <= side => Ok((row - 1) * side + column - 1),
        _ => Err(format!("{} is not a cell of a {side}×{side} grid", quoted(name)).into()),
    }
}

/// The cells of each label, in the order of their first cells. `None` is no label.
pub(crate) fn groups<L: Ord>(labels: impl IntoIterator<Item = Option<L>>) -> Vec<Vec<usize>> {
    let mut groups = BTreeMap::<L, Vec<usize>>::new();
    for (cell, label) in labels.into_iter().enumerate() {
        label.into_iter().for_each(|label| groups.entry(label).or_default().push(cell));
    }
    let mut groups = Vec::from_iter(groups.into_values());
    groups.sort_unstable();
    groups
}

/// The groups of cells that `is_joined` links, which is asked of each two neighbours.
pub(crate) fn connected(side: usize, is_joined: impl Fn(usize, usize) -> bool) -> Vec<Vec<usize>> {
    let mut labels = vec![None; side * side];
    for start in 0..side * side {
        let mut open = vec![start];
        while let Some(cell) = open.pop() {
            if labels[cell].is_none() {
                labels[cell] = Some(start);
                let (row, column) = (cell / side, cell % side);
                let sides = [
                    (row > 0, cell.wrapping_sub(side)),
                    (column > 0, cell.wrapping_sub(1)),
                    (column + 1 < side, cell + 1),
                    (row + 1 < side, cell + side),
                ];
                open.extend(
                    sides
                        .into_iter()
                        .filter(|&(exists, other)| exists && is_joined(cell.min(other), cell.max(other)))
                        .map(|(_, other)| other),
                );
            }
        }
    }
    groups(labels)
}

/// Rows, columns and these regions. Regions that are rectangles alike are boxes.
pub(crate) fn with_regions(side: usize, regions: &[Vec<usize>]) -> Reading<Rules> {
    require((1..=MAX_SIDE).contains(&side), sudoku_core::Error::Side(side))?;
    if let Some(region) = regions.iter().find(|region| region.len() != side) {
        let name = Rules::latin(side)?.cell_name(region[0]);
        return Err(format!("the region of {name} has {} cells, not {side}", region.len()).into());
    }
    for rows in (1..=side).filter(|&rows| side.is_multiple_of(rows)) {
        if regions == boxes(side, rows) {
            return Ok(Rules::boxes(rows, side / rows)?);
        }
    }
    Ok(regions
        .iter()
        .try_fold(Rules::latin(side)?, |rules, region| rules.with_house(region.iter().copied()))?)
}

/// The number of the box that holds `cell`, among boxes of so many `rows`.
pub(crate) fn box_of(side: usize, rows: usize, cell: usize) -> usize {
    cell / side / rows * rows + cell % side / (side / rows)
}

pub(crate) fn boxes(side: usize, rows: usize) -> Vec<Vec<usize>> {
    groups((0..side * side).map(|cell| Some(box_of(side, rows, cell))))
}

/// The height of the boxes that a grid has unless it says otherwise. It is 1 for a prime side.
pub(crate) fn usual_height(side: usize) -> usize {
    (1..=side.isqrt()).rfind(|&rows| side.is_multiple_of(rows)).unwrap_or(1)
}

/// A total of 0 is none.
pub(crate) fn cage(cells: Vec<usize>, total: u32) -> Clue {
    Cage { cells, total: Some(total).filter(|&total| total > 0) }.into()
}
