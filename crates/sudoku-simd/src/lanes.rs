//! Each lane's stack of boards, and the sharing of work between lanes.

use std::time::Duration;

use fearless_simd::Simd;

use crate::answer::Answer;
use crate::board::{Board, STEP, Step};
use crate::pack::Places;
use crate::vector::{MAX_LANES, Vector, each_lane};

/// Each level up a stack fixes a value's line in one of the first two boxes of a band, which can happen
/// 9 × 2 × 6 times. Then come the root, a level for twins, and one that keeps the stacks in different
/// cache sets.
const LEVELS: usize = 108 + 3;

/// Every lane's stack. A power of two is the cheapest length to check an index against.
pub(crate) type Stacks = [Board; (MAX_LANES * LEVELS).next_power_of_two()];

/// Depth-first searches, one in each lane. A lane works on its top board; those below wait.
pub(crate) struct Lanes<'a> {
    pub(crate) stacks: &'a mut Stacks,
    all: u32,
    /// The lanes that have work.
    pub(crate) busy: u32,
    pub(crate) tops: Places,
    bottoms: Places,
    /// The index of each lane's puzzle.
    pub(crate) puzzles: [usize; MAX_LANES],
    /// Among lanes on one puzzle, the order in which a lone lane would have done their work.
    pub(crate) ranks: [u32; MAX_LANES],
    /// When the work on each lane's puzzle began, in nanoseconds into the search.
    pub(crate) starts: [u64; MAX_LANES],
    /// The guesses that are not yet in the puzzle's answer.
    guesses: [u16; MAX_LANES],
}

impl<'a> Lanes<'a> {
    pub(crate) fn new(stacks: &'a mut Stacks, all: u32) -> Self {
        let (puzzles, ranks, starts, guesses) = Default::default();
        let tops = std::array::from_fn(floor);
        Self { stacks, all, busy: 0, tops, bottoms: tops, puzzles, ranks, starts, guesses }
    }

    /// A lane's boards, from the bottom up.
    pub(crate) fn boards(&self, lane: usize) -> &[Board] {
        if self.busy >> lane & 1 == 0 {
            return &[];
        }
        &self.stacks[self.bottoms[lane].into()..=self.tops[lane].into()]
    }

    /// Keeps only the first `len` of a lane's [`boards`](Self::boards).
    pub(crate) fn truncate(&mut self, lane: usize, len: usize) {
        match len.checked_sub(1) {
            Some(level) => self.tops[lane] = self.bottoms[lane] + level as u16,
            None => self.busy &= !(1 << lane),
        }
    }

    /// The lanes that work on `puzzle`.
    pub(crate) fn on(&self, puzzle: usize) -> u32 {
        each_lane(self.busy).filter(|&lane| self.puzzles[lane] == puzzle).map(|lane| 1 << lane).sum()
    }

    /// Takes a `pause` off the time that each of `lanes` has spent.
    pub(crate) fn excuse(&mut self, lanes: u32, pause: Duration) {
        each_lane(lanes).for_each(|lane| self.starts[lane] += pause.as_nanos() as u64);
    }

    #[inline(always)]
    pub(crate) fn idle(&self) -> u32 {
        self.all & !self.busy
    }

    /// Puts an idle lane to work, and returns the board to fill in.
    #[inline(always)]
    pub(crate) fn begin(&mut self, lane: usize, puzzle: usize, start: u64) -> &mut Board {
        self.busy |= 1 << lane;
        (self.tops[lane], self.bottoms[lane]) = (floor(lane), floor(lane));
        (self.puzzles[lane], self.ranks[lane], self.starts[lane]) = (puzzle, 0, start);
        &mut self.stacks[usize::from(floor(lane))]
    }

    /// Sets the next step of the first `width` lanes' top boards.
    #[inline(always)]
    pub(crate) fn mark_tops(&mut self, width: usize, step: Step) {
        let boards = self.stacks.len();
        self.tops[..width]
            .iter()
            .for_each(|&top| self.stacks[usize::from(top) % boards].0[STEP] = step as u16);
    }

    /// The tops, but one level higher in `lanes`.
    #[inline(always)]
    pub(crate) fn raised<S: Simd, V: Vector<S>>(&self, simd: S, lanes: u32) -> Places {
        incremented::<S, V>(simd, self.tops, lanes)
    }

    /// Drops the top board of each of `lanes`.
    #[inline(always)]
    pub(crate) fn pop<S: Simd, V: Vector<S>>(&mut self, simd: S, lanes: u32) {
        let tops = V::from_slice(simd, &self.tops[..V::LEN]);
        let emptied = lanes & tops.lanes_with(V::from_slice(simd, &self.bottoms[..V::LEN]));
        (tops + V::ones_in(simd, lanes & !emptied)).store_slice(&mut self.tops[..V::LEN]);
        self.busy &= !emptied;
    }

    /// Counts a guess in each of `lanes`.
    #[inline(always)]
    pub(crate) fn note_guesses<S: Simd, V: Vector<S>>(&mut self, simd: S, lanes: u32) {
        self.guesses = incremented::<S, V>(simd, self.guesses, lanes);
    }

    /// Moves a lane's count of guesses to its answer. It is due before the lane takes other work.
    #[inline(always)]
    pub(crate) fn report_guesses(&mut self, lane: usize, answers: &mut [Answer]) {
        answers[self.puzzles[lane]].guesses += u64::from(std::mem::take(&mut self.guesses[lane]));
    }

    pub(crate) fn report_all_guesses(&mut self, answers: &mut [Answer]) {
        each_lane(self.all).for_each(|lane| self.report_guesses(lane, answers));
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
    #[inline(always)]
    pub(crate) fn share<S: Simd, V: Vector<S>>(&mut self, simd: S, answers: &mut [Answer], ranked: bool) {
        let (tops, bottoms) = (&self.tops[..V::LEN], &self.bottoms[..V::LEN]);
        let mut givers = self.busy & !V::from_slice(simd, tops).lanes_with(V::from_slice(simd, bottoms));
        let mut idle = each_lane(self.idle());
        while givers != 0 {
            for giver in each_lane(givers) {
                let Some(taker) = idle.next() else { return };
                self.report_guesses(taker, answers);
                let (puzzle, board) = (self.puzzles[giver], self.stacks[usize::from(self.bottoms[giver])]);
                self.bottoms[giver] += 1;
                givers &= !(u32::from(self.bottoms[giver] == self.tops[giver]) << giver);
                *self.begin(taker, puzzle, self.starts[giver]) = board;
                if ranked {
                    // The bottom board is the giver's last, so the taker comes right after it.
                    let rank = self.ranks[giver];
                    for (other, &its_puzzle) in self.ranks[..V::LEN].iter_mut().zip(&self.puzzles) {
                        *other += u32::from(its_puzzle == puzzle && *other > rank);
                    }
                    answers[puzzle].ranks.iter_mut().for_each(|kept| *kept += u32::from(*kept > rank));
                    self.ranks[taker] = rank + 1;
                }
            }
        }
    }
}

/// Where a lane's stack begins.
#[inline(always)]
fn floor(lane: usize) -> u16 {
    (lane * LEVELS) as u16
}

#[inline(always)]
fn incremented<S: Simd, V: Vector<S>>(
    simd: S,
    mut numbers: [u16; MAX_LANES],
    lanes: u32,
) -> [u16; MAX_LANES] {
    (V::from_slice(simd, &numbers[..V::LEN]) - V::ones_in(simd, lanes)).store_slice(&mut numbers[..V::LEN]);
    numbers
}
