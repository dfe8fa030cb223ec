//! Builds the smallest form row by row, and keeps only the views that tie for it so far.

use crate::full;
use crate::view::{Cells, Key, Row, View, keep_best, transposed};

/// The minlex form of a grid whose boxes are `H` high and `W` wide.
pub(crate) fn smallest<const H: usize, const W: usize>(cells: Cells) -> Cells {
    let (side, both) = (H * W, [cells, transposed(&cells)]);
    let grids = &both[..if H == W { 2 } else { 1 }];
    let has_repeats = grids.as_flattened().iter().any(repeats);
    let mut keys = [0; 9];
    let (mut views, done) = if side == 9 && !has_repeats && full::is_solved(&cells) {
        (full::first_two_rows(&both, &mut keys), 2)
    } else {
        (Vec::from_iter((0..grids.len()).map(View::<H, W>::new)), 0)
    };

    let (mut winners, mut next) = (Vec::with_capacity(64), Vec::with_capacity(64));
    for key in &mut keys[done..side] {
        let mut best = Key::MAX;
        for (index, view) in views.iter().enumerate() {
            let cells = &grids[usize::from(view.grid)];
            for row in distinct_rows::<H>(cells, view.next_rows()) {
                // A row that repeats a value can beat one of a better rank, so then all must be read.
                let rank = if has_repeats { 0 } else { view.rank(&cells[row]) };
                keep_best(&mut best, rank, &mut winners, (index, row));
            }
        }

        *key = Key::MAX;
        for &(index, row) in &winners {
            let (cells, first) = (&grids[usize::from(views[index].grid)], next.len());
            views[index].arrange(&cells[row], &mut next);
            read_and_sift(cells, row, key, &mut next, first);
        }
        std::mem::swap(&mut views, &mut next);
        next.clear();
    }
    keys.map(|key| std::array::from_fn(|place| (key << (4 * (9 - side)) >> (4 * (8 - place)) & 15) as u8))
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
            views.swap(kept, index);
            kept += 1;
        }
    }
    views.truncate(kept);
}

/// The rows in `set`, less those that equal the one before them in their band, as empty rows often do.
#[inline]
fn distinct_rows<const H: usize>(cells: &Cells, set: u16) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(set), |rest| Some(rest & (rest - 1)).filter(|&rest| rest != 0));
    rests
        .map(|rest| rest.trailing_zeros() as usize)
        .filter(move |&row| row % H == 0 || set >> (row - 1) & 1 == 0 || cells[row] != cells[row - 1])
}

fn repeats(row: &Row) -> bool {
    let bits = row.map(|value| 1u16 << value >> 1);
    bits.iter().sum::<u16>() != bits.iter().fold(0, |all, bit| all | bit)
}
