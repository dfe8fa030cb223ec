//! Each lane's stack of boards, and the sharing of work between lanes.

use crate::answer::Answer;
use crate::board::Board;

/// The lanes of the widest vector.
pub(crate) const MAX_LANES: usize = 32;

/// Each level up a stack has one more cell solved, so 82 would do. A power of two is cheaper to check.
pub(crate) const LEVELS: usize = 128;

/// The spare board keeps the stacks from all falling in the same cache sets.
pub(crate) type Stack = [Board; LEVELS + 1];
pub(crate) type Stacks = [Stack; MAX_LANES];

/// Depth-first searches, one in each lane. A lane works on its top board; those below wait.
pub(crate) struct Lanes<'a> {
    pub(crate) stacks: &'a mut Stacks,
    width: usize,
    /// A bit for each lane that has work.
    pub(crate) busy: u32,
    pub(crate) tops: [usize; MAX_LANES],
    bottoms: [usize; MAX_LANES],
    /// The index of each lane's puzzle.
    pub(crate) puzzles: [usize; MAX_LANES],
    /// Among lanes on one puzzle, the order in which a lone lane would have done their work.
    pub(crate) ranks: [u32; MAX_LANES],
    /// When the work on each lane's puzzle began, in nanoseconds into the search.
    pub(crate) starts: [u64; MAX_LANES],
}

/// The positions of the set bits.
#[inline(always)]
pub(crate) fn each_lane(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (bits != 0).then(|| bits.trailing_zeros() as usize % MAX_LANES);
        bits &= bits.wrapping_sub(1);
        lane
    })
}

impl<'a> Lanes<'a> {
    pub(crate) fn new(stacks: &'a mut Stacks, width: usize) -> Self {
        let (tops, bottoms, puzzles, ranks, starts) = Default::default();
        Self { stacks, width, busy: 0, tops, bottoms, puzzles, ranks, starts }
    }

    #[inline(always)]
    pub(crate) fn top(&self, lane: usize) -> &Board {
        &self.stacks[lane][self.tops[lane]]
    }

    /// A lane's boards, from the bottom up.
    pub(crate) fn boards(&self, lane: usize) -> &[Board] {
        if self.busy >> lane & 1 == 0 {
            &[]
        } else {
            &self.stacks[lane][self.bottoms[lane]..=self.tops[lane]]
        }
    }

    /// Keeps only the first `len` of a lane's [`boards`](Self::boards).
    pub(crate) fn truncate(&mut self, lane: usize, len: usize) {
        self.tops[lane] = self.bottoms[lane] + len;
        self.pop(lane);
    }

    /// The lanes that work on `puzzle`.
    pub(crate) fn on(&self, puzzle: usize) -> u32 {
        each_lane(self.busy).filter(|&lane| self.puzzles[lane] == puzzle).map(|lane| 1 << lane).sum()
    }

    #[inline(always)]
    pub(crate) fn idle(&self) -> u32 {
        !self.busy & u32::MAX >> (MAX_LANES - self.width)
    }

    /// Puts an idle lane to work, and returns the board to fill in.
    #[inline(always)]
    pub(crate) fn begin(&mut self, lane: usize, puzzle: usize, start: u64) -> &mut Board {
        self.busy |= 1 << lane;
        (self.tops[lane], self.bottoms[lane]) = (0, 0);
        (self.puzzles[lane], self.ranks[lane], self.starts[lane]) = (puzzle, 0, start);
        &mut self.stacks[lane][0]
    }

    /// Guesses the lowest candidate of `cell`. The board without that candidate waits below.
    #[inline(always)]
    pub(crate) fn split(&mut self, lane: usize, cell: usize) {
        let (stack, top) = (&mut self.stacks[lane], self.tops[lane]);
        let mask = stack[top].0[cell];
        stack[top + 1] = stack[top];
        stack[top].0[cell] = mask & (mask - 1);
        stack[top + 1].0[cell] = mask & mask.wrapping_neg();
        self.tops[lane] += 1;
    }

    /// Drops the top board.
    #[inline(always)]
    pub(crate) fn pop(&mut self, lane: usize) {
        let last = self.tops[lane] == self.bottoms[lane];
        self.busy &= !(u32::from(last) << lane);
        self.tops[lane] -= usize::from(!last);
    }

    /// Stops the lanes on `puzzle` from `rank` on.
    #[inline(always)]
    pub(crate) fn abandon(&mut self, puzzle: usize, rank: u32) {
        for lane in each_lane(self.busy) {
            self.busy &= !(u32::from(self.puzzles[lane] == puzzle && self.ranks[lane] >= rank) << lane);
        }
    }

    /// Gives idle lanes the bottom boards of busy ones, which are the largest pieces of work.
    /// With `ranked`, it keeps the ranks of lanes and of kept solutions true.
    pub(crate) fn share(&mut self, answers: &mut [Answer], ranked: bool) {
        let mut idle = each_lane(self.idle());
        let mut givers = self.busy;
        while givers != 0 {
            for giver in each_lane(givers) {
                if self.bottoms[giver] == self.tops[giver] {
                    givers &= !(1 << giver);
                    continue;
                }
                let Some(taker) = idle.next() else { return };
                let (puzzle, board) = (self.puzzles[giver], self.stacks[giver][self.bottoms[giver]]);
                self.bottoms[giver] += 1;
                *self.begin(taker, puzzle, self.starts[giver]) = board;
                if ranked {
                    // The bottom board is the giver's last, so the taker comes right after it.
                    let rank = self.ranks[giver];
                    for (other, &its_puzzle) in self.ranks.iter_mut().zip(&self.puzzles) {
                        *other += u32::from(its_puzzle == puzzle && *other > rank);
                    }
                    answers[puzzle].ranks.iter_mut().for_each(|kept| *kept += u32::from(*kept > rank));
                    self.ranks[taker] = rank + 1;
                }
            }
        }
    }
}
