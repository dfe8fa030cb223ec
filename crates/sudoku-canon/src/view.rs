//! One way to look at a grid, settled only as far as its first rows demand.

use std::hint::select_unpredictable;

/// A grid in the top left corner, with 0 for an empty cell.
pub(crate) type Cells = [Row; 9];
/// The room to spare makes any four bits an index.
pub(crate) type Row = [u8; 16];

/// A row as a number, four bits to a cell, so that numbers compare as strings do.
pub(crate) type Key = u64;

/// Stands for a value that has no label yet. Whichever it gets will be the largest so far.
const NEW: u8 = 15;

/// For each count, three cells of four bits with so many of the first in order.
static SORTED: [[u16; 1 << 12]; 4] = {
    let (mut table, mut index) = ([[0; 1 << 12]; 4], 0);
    while index < 4 << 12 {
        let (count, mut cells, mut step) = (index >> 12, [index >> 8 & 15, index >> 4 & 15, index & 15], 0);
        while step < 3 {
            if step % 2 + 1 < count && cells[step % 2] > cells[step % 2 + 1] {
                cells.swap(step % 2, step % 2 + 1);
            }
            step += 1;
        }
        table[count][index & 0xfff] = (cells[0] << 8 | cells[1] << 4 | cells[2]) as u16;
        index += 1;
    }
    table
};

/// A view of a grid whose boxes are `H` high and `W` wide, so that it has `W` bands and `H` stacks.
///
/// Columns that have shown only empty cells are *blank*. Blank columns come first in their stack and blank
/// stacks first in the grid, in no settled order. That keeps a sparse puzzle's views few.
#[derive(Clone, Copy, Debug)]
pub(crate) struct View<const H: usize, const W: usize> {
    /// The index of the grid that it looks at: the puzzle, or its transpose.
    pub(crate) grid: u8,
    /// The grid's column at each place.
    columns: Row,
    /// The number of blank columns in each stack, by its place.
    blank: [u8; 3],
    labels: [u8; 16],
    labelled: u8,
    /// The rows that have been read, a bit each.
    read: u16,
    last: u8,
}

impl<const H: usize, const W: usize> View<H, W> {
    const SIDE: usize = H * W;

    /// A view that has read nothing.
    pub(crate) fn new(grid: usize) -> Self {
        let (columns, labels) = (std::array::from_fn(|column| column as u8), [NEW; 16]);
        let mut view =
            Self { grid: grid as u8, columns, blank: [W as u8; 3], labels, labelled: 0, read: 0, last: 0 };
        view.labels[0] = 0;
        view
    }

    /// A view with all its columns settled.
    pub(crate) fn settled(grid: usize, columns: Row) -> Self {
        Self { columns, blank: [0; 3], ..Self::new(grid) }
    }

    /// The rows that may come next, a bit each: the rest of the band, or else any of another.
    pub(crate) fn next_rows(&self) -> u16 {
        let band = ((1 << H) - 1) << (usize::from(self.last) / H * H);
        let rest = if self.read == 0 { 0 } else { band & !self.read };
        if rest != 0 { rest } else { ((1 << Self::SIDE) - 1) & !self.read }
    }

    /// The best that `row` can look, with all new values alike. Unless it repeats one, these keys are in the
    /// same order as the rows' final strings.
    #[inline]
    pub(crate) fn rank(&self, row: &Row) -> Key {
        let mut stacks: [Key; H] = std::array::from_fn(|stack| {
            let cells =
                (0..W).fold(0, |cells, index| cells << 4 | usize::from(self.label(row, stack * W + index)));
            SORTED[(usize::from(self.blank[stack]) + 3 - W) & 3][cells & 0xfff].into()
        });
        sort_first(&mut stacks, self.blank_stacks());
        stacks.iter().fold(0, |key, stack| key << (4 * W) | stack)
    }

    /// Adds to `views` this one with each order of columns that gives `row` its [`rank`](Self::rank).
    #[inline]
    pub(crate) fn arrange(mut self, row: &Row, views: &mut Vec<Self>) {
        let first = views.len();
        if self.blank[..H].iter().all(|&blank| blank <= 1) {
            return views.push(self);
        }
        // A cell carries its column through the sorting, and a stack its columns, in the lower bits.
        let mut stacks: [u32; H] = std::array::from_fn(|stack| {
            let cell =
                |place: usize| u32::from(self.label(row, place)) << 16 | u32::from(self.columns[place]);
            let mut cells: [u32; W] = std::array::from_fn(|index| cell(stack * W + index));
            sort_first(&mut cells, self.blank[stack].into());
            cells.iter().fold(0, |all, cell| all << 4 | cell)
        });
        let blank_stacks = self.blank_stacks();
        sort_first(&mut stacks, blank_stacks);

        // Ties among new values decide their labels, so each way to break them is a view of its own.
        let (mut tied_columns, mut tied_stacks) = (0, 0);
        let nibble = |packed: u32, index: usize| (packed >> (4 * (W - 1 - index)) & 15) as u8;
        for (stack, &packed) in stacks.iter().enumerate() {
            let labels = packed >> 16;
            (0..W).for_each(|index| self.columns[stack * W + index] = nibble(packed, index));
            for index in 1..W {
                let (label, is_blank) = (nibble(labels, index), index < self.blank[stack].into());
                tied_columns |= u16::from(is_blank & (label != 0) & (label == nibble(labels, index - 1)))
                    << (stack * W + index);
            }
            tied_stacks |= u16::from(
                stack > 0 && (stack < blank_stacks) & (labels != 0) & (labels == stacks[stack - 1] >> 16),
            ) << stack;
        }
        views.push(self);
        Self::each_order(tied_columns, 1, views, first);
        Self::each_order(tied_stacks, W, views, first);
    }

    /// Multiplies the views from `first` on by every order of some groups of `width` columns. `ties` has a bit
    /// for each group that ties with the one before it.
    #[inline]
    fn each_order(ties: u16, width: usize, views: &mut Vec<Self>, first: usize) {
        for later in members(ties) {
            let (so_far, run) = (first..views.len(), (ties << (15 - later)).leading_ones() as usize);
            for earlier in later - run..later {
                for index in so_far.clone() {
                    let mut view = views[index];
                    (0..width).for_each(|offset| {
                        view.columns.swap(earlier * width + offset, later * width + offset)
                    });
                    views.push(view);
                }
            }
        }
    }

    /// Reads row `index` of `cells` in the present order of columns, and labels its new values.
    #[inline]
    pub(crate) fn read(&mut self, cells: &Cells, index: usize) -> Key {
        (self.read, self.last) = (self.read | 1 << index, index as u8);
        let mut key = 0;
        for stack in 0..H {
            for place in stack * W..(stack + 1) * W {
                let label =
                    &mut self.labels[usize::from(cells[index][usize::from(self.columns[place] & 15)] & 15)];
                self.labelled += u8::from(*label == NEW);
                *label = (*label).min(self.labelled);
                key = key << 4 | Key::from(*label);
            }
            let empty = (key << (64 - 4 * W) | 1).leading_zeros() / 4;
            self.blank[stack] = self.blank[stack].min(empty as u8);
        }
        key
    }

    #[inline]
    fn label(&self, row: &Row, place: usize) -> u8 {
        self.labels[usize::from(row[usize::from(self.columns[place] & 15)] & 15)]
    }

    #[inline]
    fn blank_stacks(&self) -> usize {
        self.blank[..H].iter().filter(|&&blank| usize::from(blank) == W).count()
    }
}

/// Sorts the first `count` of up to three items, with no branch.
#[inline]
fn sort_first<T: Ord + Copy, const N: usize>(items: &mut [T; N], count: usize) {
    for (a, b) in [(0, 1), (1, 2), (0, 1)] {
        if b < N {
            let is_swapped = (b < count) & (items[b] < items[a]);
            (items[a], items[b]) = (
                select_unpredictable(is_swapped, items[b], items[a]),
                select_unpredictable(is_swapped, items[a], items[b]),
            );
        }
    }
}

pub(crate) fn transposed(cells: &Cells) -> Cells {
    let mut turned = Cells::default();
    for (row, cells) in cells.iter().enumerate() {
        turned.iter_mut().zip(cells).for_each(|(column, &value)| column[row] = value);
    }
    turned
}

/// The positions of the bits in `set`.
#[inline]
pub(crate) fn members(mut set: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        first
    })
}
