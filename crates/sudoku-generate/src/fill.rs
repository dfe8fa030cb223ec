//! Full grids, each found by a random search of its own.

use rand::Rng;
use rand::seq::SliceRandom;
use sudoku_core::{Error, Grid, Outcome, Prop, Puzzle, Request, Rules, Variant};
use sudoku_tabu::Walk;

use crate::error::{GenerateError, poll};

const MOVES_PER_POLL: u64 = 1000;

pub(crate) fn any(rules: &Rules, rng: &mut impl Rng, request: &Request) -> Result<Grid, GenerateError> {
    if rules.is_classic() {
        return Ok(Grid::new(classic(rng).to_vec())?);
    }
    let mut walk = Walk::new(&Puzzle::empty(rules.clone()), rng.random());
    // Far more than any grid with boxes needs.
    let patience = 2_000_000 + 50_000 * rules.cell_count() as u64;
    for _ in 0..patience / MOVES_PER_POLL {
        poll(request)?;
        if let Some(grid) = walk.advance(MOVES_PER_POLL) {
            return Ok(grid);
        }
    }
    Err(GenerateError::NoGrid)
}

/// A solution of a small variant whose clues treat all values alike.
pub(crate) fn variant(frame: &Variant, rng: &mut impl Rng, request: &Request) -> Result<Grid, GenerateError> {
    let request = request.clone().with_threads(1).with_seed(rng.random());
    match frame.solve(&Prop::new(), &request)?.answer {
        Outcome::Solved(grid) => Ok(relabelled(&grid, rng)?),
        Outcome::Unsolvable => Err(GenerateError::NoGrid),
        Outcome::Unknown(reason) => Err(GenerateError::Interrupted(reason)),
    }
}

/// `grid` with its values traded at random.
pub(crate) fn relabelled(grid: &Grid, rng: &mut impl Rng) -> Result<Grid, Error> {
    let mut labels = Vec::from_iter(1..=grid.side() as u8);
    labels.shuffle(rng);
    Grid::new(grid.values().iter().map(|&value| labels[usize::from(value) - 1]).collect())
}

/// The values in each row, column and box of a 9×9 grid, as bits 1 to 9.
#[derive(Clone, Default)]
pub(crate) struct Used([u16; 27]);

pub(crate) const ALL_VALUES: u16 = 0x3fe;

/// The row, column and box of each cell.
const HOUSES: [[u8; 3]; 81] = {
    let (mut houses, mut cell) = ([[0; 3]; 81], 0);
    while cell < 81 {
        houses[cell as usize] = [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3];
        cell += 1;
    }
    houses
};

impl Used {
    pub(crate) const FULL: Self = Self([ALL_VALUES; 27]);

    /// The values that `cell` sees.
    #[inline]
    pub(crate) fn around(&self, cell: usize) -> u16 {
        HOUSES[cell].iter().fold(0, |seen, &house| seen | self.0[usize::from(house)])
    }

    /// Notes that `value` was put in `cell`, or taken from it.
    #[inline]
    pub(crate) fn toggle(&mut self, cell: usize, value: u8) {
        HOUSES[cell].iter().for_each(|&house| self.0[usize::from(house)] ^= 1 << value);
    }
}

/// Backtracking in reading order, with each value drawn at random.
pub(crate) fn classic(rng: &mut impl Rng) -> [u8; 81] {
    let (mut values, mut untried, mut used) = ([0; 81], [ALL_VALUES; 81], Used::default());
    let mut cell = 0;
    loop {
        if untried[cell] == 0 {
            // The first cell is never exhausted: every first value has grids.
            cell -= 1;
            used.toggle(cell, values[cell]);
            continue;
        }
        let skipped = rng.random_range(0..untried[cell].count_ones());
        let value = (0..skipped).fold(untried[cell], |left, _| left & (left - 1)).trailing_zeros() as u8;
        untried[cell] ^= 1 << value;
        values[cell] = value;
        if cell == 80 {
            return values;
        }
        used.toggle(cell, value);
        cell += 1;
        untried[cell] = ALL_VALUES & !used.around(cell);
    }
}
