//! Minimal 9×9 puzzles, dug many at a time so that the kernel's lanes stay full.

use rand::Rng;
use sudoku_core::{Count, Request};
use sudoku_simd::Simd;

use crate::draft::count;
use crate::error::{GenerateError, poll};
use crate::fill::{self, ALL_VALUES, Used};
use crate::symmetry::{Orbit, Symmetry};

/// A puzzle in the making.
pub(crate) struct Site {
    pub(crate) solution: [u8; 81],
    pub(crate) givens: [u8; 81],
    used: Used,
    /// The orbits still to try, from the last.
    pub(crate) orbits: Vec<Orbit>,
    /// The number of givens that is few enough.
    pub(crate) floor: usize,
}

/// Tries each orbit of each site once. A given that is needed once stays needed, so that is enough.
pub(crate) fn dig(sites: &mut [Site], request: &Request) -> Result<(), GenerateError> {
    let (simd, mut trials) = (Simd::new(), Vec::with_capacity(sites.len()));
    let mut active: Vec<&mut Site> = sites.iter_mut().collect();
    loop {
        poll(request)?;
        trials.clear();
        active.retain_mut(|site| site.next_trial().map(|trial| trials.push(trial)).is_some());
        if active.is_empty() {
            return Ok(());
        }
        let mut waiting = active.iter_mut();
        simd.batch(&trials).count(2, |answers| {
            for (answer, site) in answers.iter().zip(&mut waiting) {
                site.settle(answer.count() == Count::Exactly(1));
            }
        })?;
    }
}

impl Site {
    pub(crate) fn new(symmetry: Symmetry, rng: &mut impl Rng) -> Self {
        let solution = fill::classic(rng);
        Self {
            solution,
            givens: solution,
            used: Used::FULL,
            orbits: symmetry.shuffled_orbits(9, rng),
            floor: 0,
        }
    }

    /// A unique puzzle, with no orbits to try yet.
    pub(crate) fn of(givens: [u8; 81], solution: [u8; 81]) -> Self {
        let mut used = Used::default();
        (0..81).filter(|&cell| givens[cell] != 0).for_each(|cell| used.toggle(cell, givens[cell]));
        Self { solution, givens, used, orbits: Vec::new(), floor: 0 }
    }

    /// The puzzle without the given of `cell`, unless that is plainly needless.
    pub(crate) fn trial_without(&mut self, cell: usize) -> Option<[u8; 81]> {
        self.toggle([cell, cell]);
        let trial = (!self.is_single(cell)).then_some(self.givens);
        self.toggle([cell, cell]);
        trial
    }

    /// Empties orbits until one needs the solver's word, and gives the puzzle without it.
    fn next_trial(&mut self) -> Option<[u8; 81]> {
        loop {
            let orbit =
                *self.orbits.last().filter(|_| self.floor == 0 || count(&self.givens) > self.floor)?;
            self.toggle(orbit);
            if !self.is_single(orbit[0]) || (orbit[0] != orbit[1] && !self.is_single(orbit[1])) {
                return Some(self.givens);
            }
            self.orbits.pop();
        }
    }

    fn settle(&mut self, is_unique: bool) {
        if let Some(orbit) = self.orbits.pop().filter(|_| !is_unique) {
            self.toggle(orbit);
        }
    }

    /// Empties the orbit, or fills it again.
    fn toggle(&mut self, orbit: Orbit) {
        for &cell in &orbit[usize::from(orbit[0] == orbit[1])..] {
            self.givens[cell] ^= self.solution[cell];
            self.used.toggle(cell, self.solution[cell]);
        }
    }

    /// Whether the givens force this empty cell at a glance, as a naked single or a hidden one in its box.
    fn is_single(&self, cell: usize) -> bool {
        let (value, corner) = (1 << self.solution[cell], cell / 27 * 27 + cell % 9 / 3 * 3);
        let is_place = |other: usize| (self.givens[other] == 0) & (self.used.around(other) & value == 0);
        self.used.around(cell) | value == ALL_VALUES
            || [0, 1, 2, 9, 10, 11, 18, 19, 20].iter().filter(|&offset| is_place(corner + offset)).count()
                == 1
    }
}
