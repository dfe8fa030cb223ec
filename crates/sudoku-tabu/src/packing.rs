//! A set of placements that do not clash.

use fearless_simd::prelude::*;
use fearless_simd::u32x8;

use crate::tables::{INDEX_BITS, Lanes, NOBODY, Tag};

/// Who holds each group, and which groups are holes.
#[derive(Clone)]
pub(crate) struct Packing {
    /// Its length is a power of two, so that a mask can stand in for the check of an index.
    holders: Vec<Tag>,
    holes: Vec<u32>,
    /// Where each hole is in `holes`.
    positions: Vec<u32>,
}

impl Packing {
    pub(crate) fn empty(groups: usize) -> Self {
        let all = || (0..groups as u32).collect();
        Self { holders: vec![NOBODY; groups.next_power_of_two()], holes: all(), positions: all() }
    }

    #[inline]
    pub(crate) fn holes(&self) -> &[u32] {
        &self.holes
    }

    #[inline]
    pub(crate) fn holder(&self, group: u32) -> Tag {
        self.holders[group as usize]
    }

    #[inline(always)]
    fn holders<S: Simd>(&self, simd: S, groups: &Lanes) -> u32x8<S> {
        assert!(!self.holders.is_empty());
        let mask = self.holders.len() - 1;
        u32x8::from_fn(simd, |lane| self.holders[groups[lane] as usize & mask])
    }

    /// For each lane, the price of evicting all who hold any of its `groups`.
    #[inline(always)]
    pub(crate) fn prices<S: Simd>(&self, simd: S, groups: &[Lanes]) -> u32x8<S> {
        let zero = u32x8::splat(simd, 0);
        let mut sum = zero;
        for (index, row) in groups.iter().enumerate() {
            let holders = self.holders(simd, row);
            let mut price = holders >> INDEX_BITS;
            for earlier in &groups[..index] {
                price = self.holders(simd, earlier).simd_eq(holders).select(zero, price);
            }
            sum += price;
        }
        sum
    }

    /// One who holds any of `groups`.
    #[inline]
    pub(crate) fn any_holder(&self, groups: &[u32]) -> Option<Tag> {
        groups.iter().map(|&group| self.holder(group)).max().filter(|&holder| holder != NOBODY)
    }

    #[inline]
    pub(crate) fn insert(&mut self, placement: Tag, groups: &[u32]) {
        for &group in groups {
            if std::mem::replace(&mut self.holders[group as usize], placement) == NOBODY {
                let position = self.positions[group as usize];
                self.positions[self.holes[self.holes.len() - 1] as usize] = position;
                self.holes.swap_remove(position as usize);
            }
        }
    }

    #[inline]
    pub(crate) fn remove(&mut self, groups: &[u32]) {
        for &group in groups {
            if std::mem::replace(&mut self.holders[group as usize], NOBODY) != NOBODY {
                self.positions[group as usize] = self.holes.len() as u32;
                self.holes.push(group);
            }
        }
    }
}
