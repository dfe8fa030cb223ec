//! The start of a solved 9×9 grid's form, found without trying all 1,296 orders of its columns.
//!
//! The first row is always `123456789`. The second then says, for each column, which column has that value in
//! the first row: call that its *image*. It can always begin with `45`, so once the first two columns are
//! chosen, each later place goes to the first image that still needs one.

use crate::view::{Cells, Key, Row, View, members};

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

/// The first column of each column's stack.
const STACK: [u8; 16] = [0, 0, 0, 3, 3, 3, 6, 6, 6, 0, 0, 0, 0, 0, 0, 0];

/// The other two lines of each line's band or stack.
const BESIDE: [[u8; 2]; 9] = [[1, 2], [0, 2], [0, 1], [4, 5], [3, 5], [3, 4], [7, 8], [6, 8], [6, 7]];

/// The image of each column.
struct Images(Row);

/// The views that tie for the best first two rows, which go in `keys`.
pub(crate) fn first_two_rows<const H: usize, const W: usize>(
    grids: &[Cells; 2],
    keys: &mut [Key; 9],
) -> Vec<View<H, W>> {
    let (mut best, mut winners) = (Key::MAX, Vec::with_capacity(64));
    for (grid, cells) in grids.iter().enumerate() {
        for first in 0..9 {
            let mut column_of = [0; 16];
            (0..9).zip(cells[first]).for_each(|(column, value)| column_of[usize::from(value & 15)] = column);
            for second in BESIDE[first].map(usize::from) {
                let mut images = Images([0; 16]);
                images.0[..9]
                    .iter_mut()
                    .zip(cells[second])
                    .for_each(|(image, value)| *image = column_of[usize::from(value & 15)]);
                images.orders(images.starts(best), |key, columns| {
                    if key < best {
                        best = key;
                        winners.clear();
                    }
                    winners.extend((key == best).then_some((grid, [first, second], columns)));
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

impl Images {
    #[inline]
    fn of(&self, column: u8) -> u8 {
        self.0[usize::from(column & 15)]
    }

    #[inline]
    fn stack(&self, column: u8) -> u8 {
        STACK[usize::from(self.of(column) & 15)]
    }

    /// The columns, a bit each, that may start a row as good as `best`.
    #[inline]
    fn starts(&self, best: Key) -> u16 {
        let is_pure = self.stack(0) == self.stack(1) && self.stack(0) == self.stack(2);
        match best >> 20 {
            _ if is_pure => 0x1ff,
            // After `456`, only a pair that keeps its triples together will do.
            ..0x3460 => 0,
            // After `4571`, only a column that is the image of its image.
            0x3460 => {
                (0..9).fold(0, |all, column| all | u16::from(self.of(self.of(column)) == column) << column)
            }
            _ => 0x1ff,
        }
    }

    /// Shows `visit` each order of columns that begins with one of `starts` and could be the best, and the
    /// second row that it gives, counted from 0.
    #[inline]
    fn orders(&self, starts: u16, mut visit: impl FnMut(Key, Row)) {
        for first in members(starts) {
            let ([a, b], first) = (BESIDE[first], first as u8);
            for [second, third] in [[a, b], [b, a]] {
                if self.stack(second) != self.stack(first) {
                    continue;
                }
                let (middle, images) = (self.stack(first), [self.of(first), self.of(second)]);
                let (sixth, right) =
                    (3 * middle + 3 - images[0] - images[1], 9 - STACK[usize::from(first)] - middle);
                let mut columns = Row::default();
                columns[..6].copy_from_slice(&[first, second, third, images[0], images[1], sixth]);
                let mut placed = 6;
                for place in 2..6 {
                    columns[placed] = self.of(columns[place]);
                    placed += usize::from(self.stack(columns[place]) == right);
                }
                let mut places = [0; 16];
                (0..9).zip(columns).for_each(|(place, column)| places[usize::from(column & 15)] = place);
                visit(
                    columns[..9]
                        .iter()
                        .fold(0, |key, &column| key << 4 | places[usize::from(self.of(column) & 15)]),
                    columns,
                );
            }
        }
    }
}
