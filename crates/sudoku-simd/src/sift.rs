//! The way in for a batch: givens go straight into lanes, and only what propagation leaves open is searched.
//!
//! A pack is left once most of its lanes are settled, and the stragglers are gathered into packs of their
//! own. A board is queued as it was after its first pass that solved nothing, whatever its neighbours needed.
//! That includes the boards with no solution: to look for those here would slow every pass.

use fearless_simd::Simd;

use crate::answer::{Answer, Wanted};
use crate::board::{Board, STEP, Step, TALLY};
use crate::job::Queue;
use crate::pack::{Pack, gather, scatter};
use crate::vector::{MAX_LANES, Vector, each_lane};
use crate::{propagate, values};

/// Resets each answer, and either completes it or puts the puzzle in `queue`.
#[inline(never)]
pub(crate) fn sift<S: Simd, V: Vector<S>>(
    simd: S,
    givens: &[[u8; 81]],
    wanted: Wanted,
    answers: &mut [Answer],
    queue: &mut Queue,
) {
    queue.boards.clear();
    queue.puzzles.clear();
    let (saved, stragglers) = ([Board::BLANK; _], [Board::BLANK; _]);
    let mut sieve = Sieve {
        wanted,
        answers,
        queue,
        saved,
        stragglers,
        owners: [0; _],
        straggling: 0,
        grids: [[0; _]; _],
    };
    simd.vectorize(
        #[inline(always)]
        || sieve.run::<S, V>(simd, givens),
    );
}

struct Sieve<'a> {
    wanted: Wanted,
    answers: &'a mut [Answer],
    queue: &'a mut Queue,
    /// A board for each lane, and spares to scatter unwanted ones to.
    saved: [Board; 2 * MAX_LANES],
    /// Boards that were still making progress, their puzzles, and their number.
    stragglers: [Board; 2 * MAX_LANES],
    owners: [usize; 2 * MAX_LANES],
    straggling: usize,
    /// Room for the solutions of a pack.
    grids: [[u8; 81]; MAX_LANES],
}

impl Sieve<'_> {
    #[inline(always)]
    fn run<S: Simd, V: Vector<S>>(&mut self, simd: S, givens: &[[u8; 81]]) {
        let zero = V::splat(simd, 0);
        let (mut pack, mut puzzles, mut begun) = (Pack::filled_with(zero), [0; MAX_LANES], 0);
        let mut cells = [zero; 81];
        while begun < givens.len() || self.straggling > 0 {
            let taken;
            if begun < givens.len() && self.straggling < V::LEN {
                taken = V::LEN.min(givens.len() - begun);
                values::load_givens(simd, &givens[begun..begun + taken], &mut cells, &mut pack);
                propagate::advance(simd, &mut pack);
                propagate::advance(simd, &mut pack);
                puzzles.iter_mut().zip(begun..).for_each(|(puzzle, index)| *puzzle = index);
                begun += taken;
            } else {
                taken = V::LEN.min(self.straggling);
                self.straggling -= taken;
                let places = std::array::from_fn(|lane| (self.straggling + lane) as u16);
                gather(simd, &self.stragglers, &places, &mut pack);
                puzzles.copy_from_slice(&self.owners[self.straggling..][..MAX_LANES]);
            }
            let is_last = begun == givens.len() && self.straggling == 0;
            let spared = if is_last { 0 } else { V::LEN * 3 / 8 };
            self.settle(simd, &mut pack, &puzzles[..taken], spared);
        }
    }

    /// Propagates until at most `spared` lanes are making progress, and sends each board on its way.
    #[inline(always)]
    fn settle<S: Simd, V: Vector<S>>(
        &mut self,
        simd: S,
        pack: &mut Pack<V>,
        puzzles: &[usize],
        spared: usize,
    ) {
        let used = V::LANES >> (V::LEN - puzzles.len());
        pack.slots[STEP] = V::splat(simd, Step::Split as u16);
        let mut moving = used;
        let solved = loop {
            let before = pack.slots[TALLY];
            let solved = propagate::advance(simd, pack);
            let open = moving & !solved;
            moving = open & !before.lanes_with(pack.slots[TALLY]);
            if moving.count_ones() as usize <= spared {
                self.save(simd, pack, open);
                break solved & used;
            }
            self.save(simd, pack, open & !moving);
        };

        for (lane, &puzzle) in puzzles.iter().enumerate() {
            self.answers[puzzle].reset_to(solved >> lane & 1 == 1, self.wanted);
        }
        if self.wanted.are_kept && solved != 0 {
            values::store_solved(simd, pack, solved, &mut self.grids, |lane, values| {
                self.answers[puzzles[lane]].solutions[0] = *values;
            });
        }
        for lane in each_lane(moving) {
            (self.stragglers[self.straggling], self.owners[self.straggling]) =
                (self.saved[lane], puzzles[lane]);
            self.straggling += 1;
        }
        for lane in each_lane(used & !(moving | solved)) {
            self.queue.boards.push(self.saved[lane]);
            self.queue.puzzles.push(puzzles[lane]);
        }
    }

    /// Copies out the boards in `lanes`.
    #[inline(always)]
    fn save<S: Simd, V: Vector<S>>(&mut self, simd: S, pack: &Pack<V>, lanes: u32) {
        // Transposing the whole pack costs as much as picking out an eighth of its boards.
        if lanes.count_ones() as usize > V::LEN / 8 {
            let places =
                std::array::from_fn(|lane| if lanes >> lane & 1 == 1 { lane } else { MAX_LANES } as u16);
            return scatter(simd, pack, &mut self.saved, &places);
        }
        for lane in each_lane(lanes) {
            for (slot, vector) in self.saved[lane].0.iter_mut().zip(&pack.slots) {
                *slot = vector[lane % V::LEN];
            }
        }
    }
}
