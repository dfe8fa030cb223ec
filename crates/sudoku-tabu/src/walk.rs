//! The search itself.

use std::fmt;
use std::sync::Arc;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u32x8};
use rand::{RngCore, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use sudoku_core::{ExactCover, Grid, Puzzle};

use crate::packing::Packing;
use crate::tables::{HIGHEST_PRICE, INDEX_BITS, Lanes, NOBODY, Tables, Tag, USUAL_WIDTH, index_of};

/// A tabu search that the caller advances a slice at a time, to take turns with other work.
///
/// It does not [`propagate`](sudoku_core::propagate); doing that first makes it much faster.
///
/// ```
/// use sudoku_core::{Puzzle, Rules};
/// use sudoku_tabu::Walk;
///
/// let empty = Puzzle::empty(Rules::latin(20)?);
/// let mut walk = Walk::new(&empty, 0);
/// let grid = loop {
///     if let Some(grid) = walk.advance(100) {
///         break grid;
///     }
/// };
/// assert!(empty.verify(&grid).is_ok());
/// # Ok::<(), sudoku_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Walk {
    cover: Arc<ExactCover>,
    tables: Arc<Tables>,
    packing: Packing,
    /// Two placements that the last move evicted, and perhaps two of the move before.
    tabu: [Tag; 4],
    /// [`DRAWS`], as they suit this puzzle.
    draws: [u64; 4],
    moves: u64,
    random: Xoshiro256PlusPlus,
}

/// The holes that a move looks at, in quarters, for each spell in turn. More make the search greedier.
/// A tight grid gets stuck under greed, and mild spells shake it loose.
const DRAWS: [u64; 4] = [12, 8, 10, 7];

/// The length of a spell, in moves for each placement.
const SPELL: u64 = 20;

/// With more draws than this, even a huge, loose grid takes longer to settle.
const MOST_DRAWS: u64 = 14;

/// Multipliers that turn one random number into one for each lane.
const STIR: Lanes =
    [0x915f_77f5, 0x93d7_65dd, 0xadb4_a92d, 0xa13f_c965, 0x8664_f205, 0xcf01_9d85, 0xae3c_c725, 0x9fe7_2885];

/// The more members a group has, the more ways there are to go wrong. With fewer draws than this, moves
/// open holes faster than they fill them, and a mild spell would undo all that was done.
fn fewest_draws(cover: &ExactCover) -> u64 {
    let members = cover.groups().iter().map(|group| group.members().len() as u64).sum::<u64>();
    (2 * members / (3 * cover.groups().len().max(1) as u64)).min(MOST_DRAWS)
}

impl Walk {
    /// A search with nothing placed yet. The same puzzle and seed give the same moves.
    pub fn new(puzzle: &Puzzle, seed: u64) -> Self {
        let cover = ExactCover::new(puzzle);
        let fewest = fewest_draws(&cover);
        Self {
            tables: Arc::new(Tables::new(&cover)),
            packing: Packing::empty(cover.groups().len()),
            tabu: [NOBODY; _],
            draws: DRAWS.map(|draws| draws.max(fewest)),
            moves: 0,
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
            cover: Arc::new(cover),
        }
    }

    /// Makes at most `moves` more moves, and stops early with a solution. The call after that starts
    /// afresh, and may come to the same solution or to another.
    pub fn advance(&mut self, moves: u64) -> Option<Grid> {
        dispatch!(Level::new(), simd => match self.tables.width() {
            USUAL_WIDTH => self.make_moves(simd, moves, USUAL_WIDTH),
            width => self.make_moves(simd, moves, width),
        });
        if !self.packing.holes().is_empty() {
            return None;
        }
        let groups = self.cover.groups().len();
        let solved = std::mem::replace(&mut self.packing, Packing::empty(groups));
        Grid::new(self.cover.decode((0..groups as u32).map(|group| index_of(solved.holder(group))))).ok()
    }

    /// Another search from this state, which makes other random choices. The two share their tables.
    #[must_use]
    pub fn fork(&mut self) -> Self {
        let seed = self.random.next_u64();
        Self { random: Xoshiro256PlusPlus::seed_from_u64(seed), ..self.clone() }
    }

    /// The moves made so far.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    pub(crate) fn cover(&self) -> &ExactCover {
        &self.cover
    }

    #[inline(always)]
    fn make_moves<S: Simd>(&mut self, simd: S, moves: u64, width: usize) {
        let (end, spell) =
            (self.moves.saturating_add(moves), SPELL * self.cover.placements().len().max(1) as u64);
        while self.moves < end && !self.packing.holes().is_empty() {
            let spells = self.moves / spell;
            let (quarters, pause) =
                (self.draws[spells as usize % DRAWS.len()], end.min((spells + 1) * spell));
            while self.moves < pause && !self.packing.holes().is_empty() {
                self.moves += 1;
                let placement = self.choose(simd, (quarters + self.moves % 4) / 4, width);
                self.age_tabu();
                if let Some(placement) = placement {
                    self.place(placement, width);
                }
            }
        }
    }

    /// Of the placements that fill a few random holes and are not tabu, one that evicts fewest. Ties go
    /// by chance, with a lean towards placing the likely and evicting the unlikely.
    #[inline(always)]
    fn choose<S: Simd>(&mut self, simd: S, draws: u64, width: usize) -> Option<Tag> {
        let holes = self.packing.holes();
        let (mut best, mut lowest) = (u32x8::splat(simd, NOBODY), u32x8::splat(simd, u32::MAX));
        for _ in 0..draws {
            let random = self.random.next_u64();
            let hole = holes[(((random >> 32) * holes.len() as u64) >> 32) as usize];
            let mut noise = u32x8::splat(simd, random as u32 | 1);
            for (placements, others) in self.tables.members(hole, width) {
                // One multiplication is random enough, and far cheaper than the generator.
                noise *= u32x8::load_array(simd, STIR);
                let placements = u32x8::load_array_ref(simd, placements);
                let cost = self.packing.prices(simd, others) + HIGHEST_PRICE - (placements >> INDEX_BITS);
                let mut is_barred = placements.simd_eq(NOBODY);
                for tabu in self.tabu {
                    is_barred |= placements.simd_eq(tabu);
                }
                let cost = is_barred.select(lowest, cost + (noise >> 24));
                best = cost.simd_lt(lowest).select(placements, best);
                lowest = lowest.min(cost);
            }
        }
        let best = lowest.simd_eq(lowest.reduce_min()).select(best, u32x8::splat(simd, NOBODY)).reduce_max();
        (best != NOBODY).then_some(best)
    }

    /// An evicted placement is tabu for one move or, on the toss of a coin, for two.
    #[inline(always)]
    fn age_tabu(&mut self) {
        let ([a, b, ..], coins) = (self.tabu, self.random.next_u32());
        self.tabu = [NOBODY, NOBODY, a * (coins & 1), b * (coins >> 1 & 1)];
    }

    #[inline(always)]
    fn place(&mut self, placement: Tag, width: usize) {
        let groups = self.tables.groups(placement, width);
        while let Some(holder) = self.packing.any_holder(groups) {
            self.packing.remove(self.tables.groups(holder, width));
            (self.tabu[0], self.tabu[1]) = (holder, self.tabu[0]);
        }
        self.packing.insert(placement, groups);
    }
}

impl fmt::Debug for Walk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let holes = self.packing.holes().len();
        f.debug_struct("Walk").field("moves", &self.moves).field("holes", &holes).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use sudoku_core::Rules;

    use super::*;

    #[test]
    fn only_a_loose_grid_is_spared_the_mild_spells() {
        let draws = |side| Walk::new(&Puzzle::empty(Rules::latin(side).unwrap()), 0).draws;
        assert_eq!(draws(9), DRAWS);
        assert_eq!(draws(15), [12, 10, 10, 10]);
        assert_eq!(draws(40), [MOST_DRAWS; 4]);
    }

    #[test]
    fn the_moves_do_not_depend_on_the_instruction_set() {
        let mut fast = Walk::new(&Puzzle::empty(Rules::for_side(25).unwrap()), 3);
        let mut plain = fast.clone();
        assert_eq!(fast.advance(500), None);
        dispatch!(Level::baseline(), simd => plain.make_moves(simd, 500, USUAL_WIDTH));
        assert_eq!(fast.packing.holes(), plain.packing.holes());
    }
}
