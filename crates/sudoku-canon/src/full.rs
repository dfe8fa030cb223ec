//! The start of a solved 9×9 grid's form, found without trying all 1,296 orders of its columns.
//!
//! The first row is always `123456789`. The second then says, for each column, which column has that value in
//! the first row: call that its *image*. It can always begin with `45`, so once the first two columns are
//! chosen, each later place goes to the first image that still needs one.

use crate::view::{Cells, Key, Row, View, keep_best};

/// Whether a grid that repeats no value in a row or a column is full, and repeats none in a box.
pub(crate) fn is_solved(cells: &Cells) -> bool {
    let values = |band: usize, stack: usize| {
        cells[band..band + 3]
            .iter()
            .flat_map(|row| &row[stack..stack + 3])
            .fold(0u16, |all, value| all | 1 << value)
    };
    (0..9).all(|index| values(index / 3 * 3, index % 3 * 3) == 0b11_1111_1110)
}

/// The views that tie for the best first two rows, which go in `keys`.
pub(crate) fn first_two_rows<const H: usize, const W: usize>(
    grids: &[Cells; 2],
    keys: &mut [Key; 9],
) -> Vec<View<H, W>> {
    let (mut best, mut winners) = (Key::MAX, Vec::with_capacity(64));
    for (grid, cells) in grids.iter().enumerate() {
        for first in 0..9 {
            let mut column_of = [0; 16];
            (0..9).for_each(|column| column_of[usize::from(cells[first][column] & 15)] = column as u8);
            for second in beside(first as u8).map(usize::from) {
                let images = cells[second].map(|value| column_of[usize::from(value & 15)]);
                orders(&images, |key, columns| {
                    keep_best(&mut best, key, &mut winners, (grid, [first, second], columns));
                });
            }
        }
    }
    let read = |(grid, rows, columns): (usize, [usize; 2], Row)| {
        let mut view = View::settled(grid, columns);
        [keys[0], keys[1]] = rows.map(|row| view.read(&grids[grid], row));
        view
    };
    winners.into_iter().map(read).collect()
}

/// Shows `visit` each order of columns that could be the best, and a key for the second row that it gives.
#[inline]
fn orders(images: &Row, mut visit: impl FnMut(Key, Row)) {
    let image = |column: u8| images[usize::from(column)];
    for left in [0, 3, 6] {
        // Of three images in two stacks, either all share one, or exactly one pair does.
        for third in left..left + 3 {
            let [a, b] = beside(third);
            if image(a) / 3 != image(b) / 3 {
                continue;
            }
            let middle = image(a) / 3 * 3;
            let (sixth, right) = (3 * middle + 3 - image(a) - image(b), 9 - left - middle);
            for [a, b] in [[a, b], [b, a]] {
                let mut columns = [a, b, third, image(a), image(b), sixth, 0, 0, 0, 0];
                let mut placed = 6;
                for place in 2..6 {
                    columns[placed] = image(columns[place]);
                    placed += usize::from(columns[placed].wrapping_sub(right) < 3);
                }
                let columns: Row = std::array::from_fn(|place| columns[place]);
                let places =
                    (0..).zip(columns).fold(0, |all: Key, (place, column)| all | place << (4 * column));
                visit(
                    columns[2..8]
                        .iter()
                        .fold(0, |key, &column| key << 4 | places >> (4 * image(column)) & 15),
                    columns,
                );
            }
        }
    }
}

/// The other two lines of a band or a stack.
#[inline]
fn beside(line: u8) -> [u8; 2] {
    [[1, 2], [0, 2], [0, 1]][usize::from(line % 3)].map(|offset| line / 3 * 3 + offset)
}
