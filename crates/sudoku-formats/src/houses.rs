//! Houses beyond rows, columns and boxes, as the names of their cells.

use sudoku_core::{Error, House, HouseKind, Rules};

/// More than any puzzle has. Each costs a copy of the rules' tables.
const MOST: usize = 400;

/// The houses that [`Rules::with_house`] added.
pub(crate) fn added(rules: &Rules) -> impl Iterator<Item = &House> {
    rules.houses().iter().filter(|house| house.kind() == HouseKind::Region)
}

pub(crate) fn names(rules: &Rules) -> Vec<Vec<String>> {
    let names = |house: &House| house.cells().iter().map(|&cell| rules.cell_name(cell).to_string()).collect();
    added(rules).map(names).collect()
}

/// `rules` with the houses that have these [`names`].
pub(crate) fn add<'a>(
    mut rules: Rules,
    houses: impl ExactSizeIterator<Item = impl Iterator<Item = &'a str>>,
) -> Result<Rules, Error> {
    if houses.len() > MOST {
        return Err(Error::Malformed(format!("the puzzle adds more houses than the limit of {MOST}")));
    }
    let side = rules.side();
    let cell = |name: &str| {
        let (row, column) = name.strip_prefix('r')?.split_once('c')?;
        let index = |text: &str| text.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < side);
        Some(index(row)? * side + index(column)?)
    };
    for names in houses {
        // `with_house` refuses a cell outside the grid.
        rules = rules.with_house(names.map(|name| cell(name).unwrap_or(usize::MAX)))?;
    }
    Ok(rules)
}

/// Whether `text` starts as `r4c7` does.
pub(crate) fn starts_with_cell(text: &str) -> bool {
    matches!(text.as_bytes(), [b'r' | b'R', b'0'..=b'9', ..]) && text.contains(['c', 'C'])
}
