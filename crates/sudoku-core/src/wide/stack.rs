//! The boards that one thread has yet to search, and a round of its search.

use fearless_simd::{Level, dispatch};

use super::chooser::Chooser;
use super::plane::{BOARDS, Plane, transpose, word_of};
use super::sweep::Boards;
use crate::Grid;
use crate::circuit::Circuit;

/// A board that loses more candidates than this in a sweep gets another before it is split.
const SETTLED: u32 = 8;

const ROUNDS_PER_RANKING: u64 = 4;

/// What is known of a board besides its candidates.
#[derive(Clone, Copy)]
struct Note {
    /// The variable of its latest guess.
    guessed: u32,
    /// The number of its candidates before that guess, and now.
    before: u32,
    now: u32,
    /// Its part of the whole search, if the parts of a split are equal.
    share: f32,
}

#[derive(Clone)]
pub(super) struct Stack<'a> {
    circuit: &'a Circuit,
    level: Level,
    /// A row of `width` words for each board, with a bit for each candidate.
    rows: Vec<u64>,
    width: usize,
    notes: Vec<Note>,
    /// The boards of the round, their notes, and room for one row.
    boards: Boards,
    in_hand: Vec<Note>,
    row: Vec<u64>,
    chooser: Chooser,
    rounds: u64,
    pub(super) found: Vec<Grid>,
    /// The shares of the boards that have failed or been solved.
    pub(super) done: f64,
    pub(super) nodes: u64,
    pub(super) conflicts: u64,
}

impl<'a> Stack<'a> {
    /// An empty stack. See [`Chooser::new`] for `weights`.
    pub(super) fn new(circuit: &'a Circuit, weights: &[f32], level: Level) -> Self {
        let width = circuit.candidate_count().div_ceil(64);
        Self {
            circuit,
            level,
            rows: Vec::new(),
            width,
            notes: Vec::new(),
            boards: Boards::new(circuit),
            in_hand: Vec::new(),
            row: vec![0; width],
            chooser: Chooser::new(circuit, weights),
            rounds: 0,
            found: Vec::new(),
            done: 0.0,
            nodes: 0,
            conflicts: 0,
        }
    }

    pub(super) fn len(&self) -> usize {
        self.notes.len()
    }

    pub(super) fn clear(&mut self) {
        self.rows.clear();
        self.notes.clear();
        self.done = 0.0;
    }

    /// Adds the board that has every candidate.
    pub(super) fn push_root(&mut self) {
        let count = self.circuit.candidate_count() as u32;
        self.rows.extend((0..count).step_by(64).map(|first| !u64::MAX.unbounded_shl(count - first)));
        self.notes.push(Note { guessed: 0, before: count, now: count, share: 1.0 });
    }

    /// Moves the first board and every second one to `idle`, so that both have boards of every depth.
    pub(super) fn share_with(&mut self, idle: &mut Self) {
        let (rows, notes) = (std::mem::take(&mut self.rows), std::mem::take(&mut self.notes));
        for (place, (row, note)) in rows.chunks(self.width).zip(notes).enumerate() {
            let taker = if place % 2 == 0 { &mut *idle } else { &mut *self };
            taker.rows.extend(row);
            taker.notes.push(note);
        }
    }

    /// Searches until it has done so much `work`, has a solution, or is empty. Gives the work done.
    pub(super) fn advance(&mut self, work: u64) -> u64 {
        let mut spent = 0;
        while spent < work && self.found.is_empty() && self.len() > 0 {
            if self.rounds.is_multiple_of(ROUNDS_PER_RANKING) {
                self.chooser.rank();
            }
            self.rounds += 1;
            self.gather();
            self.transpose();
            spent += self.boards.sweep(self.level, self.circuit);
            dispatch!(self.level, simd => self.chooser.pick(simd, self.circuit, &self.boards));
            self.transpose();
            // For the instruction that counts bits.
            dispatch!(self.level, _simd => self.scatter());
        }
        spent
    }

    /// Takes a round of boards off the top.
    fn gather(&mut self) {
        let first = self.len().saturating_sub(BOARDS);
        let top = &self.rows[first * self.width..];
        for (word, block) in self.boards.planes.as_chunks_mut().0.iter_mut().enumerate() {
            for (board, row) in top.chunks_exact(self.width).enumerate() {
                *word_of(block, board) = row[word];
            }
        }
        self.rows.truncate(first * self.width);
        self.in_hand.clear();
        self.in_hand.extend(self.notes.drain(first..));
        self.boards.alive = Plane::first(self.in_hand.len());
        self.nodes += self.in_hand.len() as u64;
    }

    #[inline(never)]
    fn transpose(&mut self) {
        for block in self.boards.planes.as_chunks_mut().0 {
            dispatch!(self.level, simd => transpose(simd, block));
        }
    }

    /// Puts back what has become of each board.
    #[inline(always)]
    fn scatter(&mut self) {
        for board in 0..self.in_hand.len() {
            let note = self.in_hand[board];
            if !self.boards.alive.has(board) {
                self.conflicts += 1;
                self.done += f64::from(note.share);
                self.chooser.note_failure(note.guessed);
                continue;
            }
            let mut now = 0;
            for (word, block) in self.row.iter_mut().zip(self.boards.planes.as_chunks_mut().0) {
                *word = *word_of(block, board);
                now += word.count_ones();
            }
            match self.chooser.picks[board] {
                Some(variable) if note.now - now <= SETTLED => {
                    self.chooser.note_survival(note.guessed, note.before - now);
                    self.split(variable, now, note.share);
                }
                None if note.now == now => {
                    let holds = |candidate| self.row[candidate as usize / 64] >> (candidate % 64) & 1 == 1;
                    self.found.push(self.circuit.grid(holds));
                    self.done += f64::from(note.share);
                }
                _ => {
                    self.rows.extend_from_slice(&self.row);
                    self.notes.push(Note { now, ..note });
                }
            }
        }
    }

    /// Pushes a copy of the row in hand, which has `count` candidates, for each value of `variable`.
    #[inline(always)]
    fn split(&mut self, variable: u32, count: u32, share: f32) {
        let candidates = &self.circuit.variables[variable as usize].candidates;
        // They lie in one word, or in two.
        let (low, high) = (candidates.start as usize / 64, (candidates.end as usize - 1) / 64);
        let span = ((1u128 << candidates.len()) - 1) << (candidates.start % 64);
        let mut values = (u128::from(self.row[low]) | u128::from(self.row[high]) << 64) & span;
        self.row[low] &= !values as u64;
        self.row[high] &= (!values >> 64) as u64;
        let size = values.count_ones();
        let note =
            Note { guessed: variable, before: count, now: count + 1 - size, share: share / size as f32 };
        while let Some(bit) = values.checked_ilog2() {
            values ^= 1 << bit;
            let word = self.rows.len() + low + bit as usize / 64;
            self.rows.extend_from_slice(&self.row);
            self.rows[word] |= 1 << (bit % 64);
            self.notes.push(note);
        }
    }
}
