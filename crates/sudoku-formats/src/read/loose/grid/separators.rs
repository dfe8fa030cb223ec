//! A spreadsheet saves the blank row between two grids as empty fields, just like an empty row of a grid.
//!
//! A grid that is a row out of place mostly has a clash in some box. It has more empty rows, and leaves
//! the gaps uneven. So the way to cut the next few grids is the one with the fewest of these faults.

use super::row::Row;

/// The grids that are looked at, to place the first.
pub(crate) const GRIDS_AHEAD: usize = 4;

pub(crate) fn is_empty(row: &Row) -> bool {
    row.words == 0
}

pub(crate) fn count_empty(rows: &[Row]) -> usize {
    rows.iter().take_while(|row| is_empty(row)).count()
}

pub(crate) struct Cutter<'a> {
    pub(crate) side: usize,
    /// Whether the rows end where they seem to.
    pub(crate) is_final: bool,
    pub(crate) is_sound: &'a dyn Fn(&[Row]) -> bool,
}

impl Cutter<'_> {
    /// How many of the empty rows that `rows` start with come before the grid, and whether that is sure.
    /// `usual` is how many stood before the last grid, and `is_first` says that there was none.
    pub(crate) fn skip(&self, rows: &[Row], usual: Option<usize>, is_first: bool) -> (usize, bool) {
        let mut ways: Vec<_> = self.ways(rows, usual, is_first, GRIDS_AHEAD).collect();
        ways.sort_unstable();
        let Some(&(faults, skip)) = ways.first() else { return (0, false) };
        let is_fenced = || rows.get(skip + self.side).is_none_or(is_empty) || is_first;
        let is_even = usual.is_none_or(|usual| (usual == 0) == (skip == 0))
            && (skip == 0 || is_fenced() && (self.is_sound)(&rows[skip..skip + self.side]));
        (skip, is_even && ways.get(1).is_none_or(|&(more, _)| more > faults))
    }

    /// For each count of rows to skip, the faults that follow from it.
    fn ways(
        &self,
        rows: &[Row],
        usual: Option<usize>,
        is_first: bool,
        grids: usize,
    ) -> impl Iterator<Item = (usize, usize)> {
        let empty = count_empty(rows);
        // No grid starts with more empty rows than a band has.
        let skips = (empty.saturating_sub(3)..=empty).filter(move |skip| skip + self.side <= rows.len());
        skips.map(move |skip| {
            let (grid, rest) = rows[skip..].split_at(self.side);
            let unevenness = usual
                .map_or(0, |usual| usize::from(usual != skip) + usize::from((usual == 0) != (skip == 0)));
            let later = match grids == 1 || count_empty(rest) == rest.len() {
                true => 0,
                false => {
                    let best = self.ways(rest, (!is_first).then_some(skip), false, grids - 1).min();
                    best.map_or(if self.is_final { 20 } else { 0 }, |(faults, _)| faults)
                }
            };
            let empty_rows = grid.iter().filter(|row| is_empty(row)).count();
            (4 * usize::from(!(self.is_sound)(grid)) + 2 * unevenness + empty_rows + later, skip)
        })
    }
}
