//! An exact cover problem in flat arrays.
//!
//! ```text
//! groups   placement → [group, group, group, group]
//! entries  group     → [8 tags] [8 other groups] [8 other groups] [8 other groups], [8 tags] ...
//! ```
//!
//! So all that is needed to weigh eight members of a hole at once lies side by side.

use sudoku_core::{ExactCover, MAX_SIDE};

use crate::odds::{MOST_MERIT, merits};

/// A cell, a row, a column and a box. Only added houses make a placement wider.
pub(crate) const USUAL_WIDTH: usize = 4;

/// A number for each of the placements that are weighed at once.
pub(crate) type Lanes = [u32; LANES];

/// The same on every CPU, so that a seed gives the same moves everywhere.
const LANES: usize = 8;

/// A placement's index, with the price of evicting it in the high bits.
pub(crate) type Tag = u32;

/// The holder of a hole, which is free to evict. It also fills spare lanes.
pub(crate) const NOBODY: Tag = 0;

pub(crate) const INDEX_BITS: u32 = 20;

/// The part of the price that all placements share. It outweighs merit, which only breaks ties.
const BASE_PRICE: u32 = 1024;

pub(crate) const HIGHEST_PRICE: u32 = BASE_PRICE + MOST_MERIT;

const _: () = assert!(MAX_SIDE.pow(3) <= 1 << INDEX_BITS && HIGHEST_PRICE <= u32::MAX >> INDEX_BITS);

#[inline]
pub(crate) fn index_of(placement: Tag) -> usize {
    (placement & ((1 << INDEX_BITS) - 1)) as usize
}

/// Methods take the [`width`](Self::width) from the caller, a constant where it can be, so that loops unroll.
pub(crate) struct Tables {
    /// The most groups that a placement has. One that has fewer repeats its last.
    width: usize,
    groups: Vec<u32>,
    entries: Vec<Lanes>,
    /// Where each group's entries begin, and where the last group's end.
    starts: Vec<u32>,
}

impl Tables {
    pub(crate) fn new(cover: &ExactCover) -> Self {
        let mut counts = vec![0; cover.placements().len()];
        cover.groups().iter().flat_map(|group| group.members()).for_each(|&member| counts[member] += 1);
        let width = counts.iter().copied().fold(USUAL_WIDTH, usize::max);

        let mut groups = vec![0; counts.len() * width];
        counts.fill(0);
        for (index, group) in (0..).zip(cover.groups()) {
            for &member in group.members() {
                groups[member * width..][counts[member]..width].fill(index);
                counts[member] += 1;
            }
        }

        let batches: usize = cover.groups().iter().map(|group| group.members().len().div_ceil(LANES)).sum();
        let (merits, mut entries, mut starts) = (merits(cover), Vec::with_capacity(batches * width), vec![0]);
        for (index, group) in (0..).zip(cover.groups()) {
            for members in group.members().chunks(LANES) {
                let first = entries.len();
                entries.push([NOBODY; LANES]);
                entries.resize(first + width, [index; LANES]);
                for (lane, &member) in members.iter().enumerate() {
                    entries[first][lane] = (BASE_PRICE + merits[member]) << INDEX_BITS | member as u32;
                    let others = groups[member * width..][..width].iter().filter(|&&other| other != index);
                    entries[first + 1..].iter_mut().zip(others).for_each(|(row, &other)| row[lane] = other);
                }
            }
            starts.push(entries.len() as u32);
        }
        Self { width, groups, entries, starts }
    }

    pub(crate) fn width(&self) -> usize {
        self.width
    }

    /// The members of `group`, some lanes at a time, with their other groups.
    #[inline]
    pub(crate) fn members(&self, group: u32, width: usize) -> impl Iterator<Item = (&Lanes, &[Lanes])> {
        let [start, end] = [group, group + 1].map(|group| self.starts[group as usize] as usize);
        self.entries[start..end].chunks_exact(width).map(|rows| (&rows[0], &rows[1..]))
    }

    #[inline]
    pub(crate) fn groups(&self, placement: Tag, width: usize) -> &[u32] {
        &self.groups[index_of(placement) * width..][..width]
    }
}
