//! Builds the smallest form row by row, and keeps only the views that tie for it so far.

use crate::full;
use crate::view::{Cells, Key, View, members, transposed};

/// The minlex form of a grid whose boxes are `H` high and `W` wide, in reading order.
pub(crate) fn smallest<const H: usize, const W: usize>(cells: Cells) -> [u8; 81] {
    let (side, both) = (H * W, [cells, transposed(&cells)]);
    let grids = &both[..if H == W { 2 } else { 1 }];
    let (has_repeats, twins, mut keys) = (repeats(&cells), both.each_ref().map(twins::<H>), [0; 9]);
    let (mut views, done) = if side == 9 && !has_repeats && full::is_solved(&cells) {
        (full::first_two_rows(&both, &mut keys), 2)
    } else {
        (Vec::from_iter((0..grids.len()).map(View::<H, W>::new)), 0)
    };

    let (mut ranked, mut next) = (Vec::with_capacity(64), Vec::with_capacity(24));
    for key in &mut keys[done..side] {
        let mut best = Key::MAX;
        for (index, view) in views.iter().enumerate() {
            let (grid, rows) = (usize::from(view.grid), view.next_rows());
            for row in members(rows & !(rows << 1 & twins[grid])) {
                // A row that repeats a value can beat one of a better rank, so then all must be read.
                let rank = if has_repeats { 0 } else { view.rank(&grids[grid][row]) };
                best = best.min(rank);
                ranked.push((rank, index as u32, row as u8));
            }
        }

        *key = Key::MAX;
        for (_, index, row) in ranked.drain(..).filter(|&(rank, ..)| rank == best) {
            let (view, row, first) = (views[index as usize], usize::from(row), next.len());
            let cells = &grids[usize::from(view.grid)];
            view.arrange(&cells[row], &mut next);
            read_and_sift(cells, row, key, &mut next, first);
        }
        std::mem::swap(&mut views, &mut next);
        next.clear();
    }

    let mut values = [0; 81];
    for (row, key) in values.chunks_exact_mut(side).zip(&keys[..side]) {
        row.iter_mut().rev().enumerate().for_each(|(place, value)| *value = (key >> (4 * place) & 15) as u8);
    }
    values
}

/// Has the views from `first` on read `row`, and leaves in `views` only those that tie for the `best`.
#[inline]
fn read_and_sift<const H: usize, const W: usize>(
    cells: &Cells,
    row: usize,
    best: &mut Key,
    views: &mut Vec<View<H, W>>,
    first: usize,
) {
    let mut kept = first;
    for index in first..views.len() {
        let key = views[index].read(cells, row);
        if key < *best {
            (*best, kept) = (key, 0);
        }
        if key == *best {
            if kept != index {
                views[kept] = views[index];
            }
            kept += 1;
        }
    }
    views.truncate(kept);
}

/// The rows, a bit each, that equal the one before them in their band, as empty rows often do.
fn twins<const H: usize>(cells: &Cells) -> u16 {
    (1..9).fold(0, |all, row| all | u16::from(row % H != 0 && cells[row] == cells[row - 1]) << row)
}

/// Whether a row or a column holds a value twice.
fn repeats(cells: &Cells) -> bool {
    const BITS: [u16; 16] = [0, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];
    let (mut columns, mut twice) = ([0; 9], 0);
    for cells in cells {
        let mut row = 0;
        for (column, value) in columns.iter_mut().zip(cells) {
            let bit = BITS[usize::from(value & 15)];
            twice |= (row | *column) & bit;
            (row, *column) = (row | bit, *column | bit);
        }
    }
    twice != 0
}
