//! Which variable to split each board on.

use std::cmp::Reverse;

use fearless_simd::Simd;

use super::plane::{BOARDS, Plane, is_empty};
use super::sweep::Boards;
use crate::circuit::{Circuit, MOST_VALUES};

/// The binary digits of a number of values.
const DIGITS: usize = MOST_VALUES.ilog2() as usize + 1;

/// The failures that the mean weight of a cell is worth at the start.
const HEAD_START: f32 = 30.0;

/// A guess that removes so many candidates is taken to leave a quarter of the search.
const TELLING: f32 = 50.0;

/// What is kept of a record at each ranking.
const FADE: f32 = 0.97;

/// The powers of a variable's failures, and of its number of values, in its score. A higher power of
/// failures locks the search into whatever it tried first.
const POWER_OF_FAILURES: f32 = 0.12;
const POWER_OF_SIZE: f32 = -1.75;

/// What guesses in one variable have lately led to.
#[derive(Clone)]
struct Record {
    guesses: f32,
    failures: f32,
    /// For each guess that did not fail, a share that is smaller the more candidates it removed.
    remains: f32,
}

impl Record {
    /// It is high if guesses leave little. Two imagined guesses that leave half give a new variable its chance.
    fn merit(&self) -> f32 {
        let left = (self.remains + 1.0) / (self.guesses + 2.0);
        (self.failures + 0.01).powf(POWER_OF_FAILURES) / (left + 0.01)
    }

    fn fade(&mut self) {
        for figure in [&mut self.guesses, &mut self.failures, &mut self.remains] {
            // Far below this, floats turn slow.
            *figure = (*figure * FADE).max(1e-6);
        }
    }
}

#[derive(Clone)]
pub(super) struct Chooser {
    records: Vec<Record>,
    /// A score for each variable with each number of values that it may have left, the best first.
    ranking: Vec<(f32, u32, u32)>,
    /// For each variable, the digits of that number in each board, once they are counted in this round.
    sizes: Vec<[Plane; DIGITS]>,
    is_counted: Vec<bool>,
    /// The variable for each board, unless none is open.
    pub(super) picks: [Option<u32>; BOARDS],
}

impl Chooser {
    /// The `weights` of the cells say where to begin.
    pub(super) fn new(circuit: &Circuit, weights: &[f32]) -> Self {
        let (mut records, mut ranking) = (Vec::new(), Vec::new());
        let mean = weights.iter().sum::<f32>() / weights.len() as f32;
        for (index, variable) in (0..).zip(&circuit.variables) {
            let weight =
                variable.cells.iter().map(|&cell| weights[cell]).sum::<f32>() / variable.cells.len() as f32;
            records.push(Record { guesses: 0.0, failures: HEAD_START * weight / mean, remains: 0.0 });
            ranking.extend((2..=variable.values.len() as u32).map(|size| (0.0, index, size)));
        }
        let (sizes, is_counted) = (vec![[Plane::NONE; DIGITS]; records.len()], vec![false; records.len()]);
        Self { records, ranking, sizes, is_counted, picks: [None; BOARDS] }
    }

    #[inline(always)]
    pub(super) fn note_failure(&mut self, variable: u32) {
        let record = &mut self.records[variable as usize];
        record.guesses += 1.0;
        record.failures += 1.0;
    }

    /// A guess in `variable` and its consequences `removed` so many candidates.
    #[inline(always)]
    pub(super) fn note_survival(&mut self, variable: u32, removed: u32) {
        let record = &mut self.records[variable as usize];
        record.guesses += 1.0;
        record.remains += (1.0 + removed as f32 / TELLING).powi(-2);
    }

    /// Ranks the variables by their records, which then fade.
    pub(super) fn rank(&mut self) {
        let merits = Vec::from_iter(self.records.iter().map(Record::merit));
        self.records.iter_mut().for_each(Record::fade);
        let handicaps: [f32; MOST_VALUES + 1] = std::array::from_fn(|size| (size as f32).powf(POWER_OF_SIZE));
        for (score, variable, size) in &mut self.ranking {
            *score = merits[*variable as usize] * handicaps[*size as usize];
        }
        self.ranking.sort_unstable_by_key(|&(score, ..)| Reverse(score.to_bits()));
    }

    /// Picks for each board the first entry of the ranking that fits it.
    #[inline(always)]
    pub(super) fn pick<S: Simd>(&mut self, simd: S, circuit: &Circuit, boards: &Boards) {
        let mut wanting = boards.alive.get(simd);
        self.picks.fill(None);
        self.is_counted.fill(false);
        for &(_, variable, size) in &self.ranking {
            let digits = &mut self.sizes[variable as usize];
            if !std::mem::replace(&mut self.is_counted[variable as usize], true) {
                let candidates = &circuit.variables[variable as usize].candidates;
                *digits = count(simd, &boards.planes[candidates.start as usize..candidates.end as usize]);
            }
            let mut fitting = wanting;
            for (place, digit) in digits.iter().enumerate() {
                fitting &= digit.get(simd) ^ u64::from(size >> place & 1).wrapping_sub(1);
            }
            if !is_empty(fitting) {
                Plane::of(fitting).for_each(|board| self.picks[board] = Some(variable));
                wanting &= !fitting;
                if is_empty(wanting) {
                    break;
                }
            }
        }
    }
}

/// How many of `planes` each board is in, in binary.
#[inline(always)]
fn count<S: Simd>(simd: S, planes: &[Plane]) -> [Plane; DIGITS] {
    let mut digits = [Plane::NONE; DIGITS];
    for plane in planes {
        let mut carry = plane.get(simd);
        for digit in &mut digits {
            (*digit, carry) = (Plane::of(digit.get(simd) ^ carry), digit.get(simd) & carry);
        }
    }
    digits
}
