//! Searches for the 9×9 that costs a solver most, by simulated annealing on its counted work:
//! dead ends for `prop`, and nodes for `simd`.
//!
//! ```sh
//! cargo run --release -p sudoku-simd --example worst -- simd|prop givens|marks SEED CLIMBS [START]
//! ```
//!
//! It prints each new record: the work needed to count to two, the count, and the puzzle. Pencil marks
//! are nine characters a cell. Climbs begin at `START`, in either form, or else at random. The same
//! arguments find the same puzzles, on one [`CodePath`](sudoku_simd::CodePath).

use std::error::Error;

use rand::prelude::*;
use rand_xoshiro::Xoshiro256PlusPlus;
use sudoku_core::{Candidates, Prop, Puzzle, Request, Rules, Solver};
use sudoku_simd::Simd;

const USAGE: &str = "usage: worst simd|prop givens|marks SEED CLIMBS [START]";

const TRIALS_PER_CLIMB: u32 = 10_000;

/// A change that costs the solver this much less, as a fraction, is kept about one time in three.
const TEMPERATURE: f64 = 0.1;

type Cells = [Candidates; 81];

#[derive(Clone, Copy)]
struct Trial {
    cells: Cells,
    work: u64,
    solutions: u64,
}

struct Climber<'a> {
    solver: &'a dyn Solver,
    change: fn(&mut Cells, &mut Xoshiro256PlusPlus),
    rng: Xoshiro256PlusPlus,
    record: u64,
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [solver, kind, seed, climbs, start @ ..] = &arguments[..] else { return Err(USAGE.into()) };
    let solver: &dyn Solver = match solver.as_str() {
        "simd" => &Simd::new(),
        "prop" => &Prop::new(),
        _ => return Err(USAGE.into()),
    };
    let change = match kind.as_str() {
        "givens" => change_givens,
        "marks" => change_marks,
        _ => return Err(USAGE.into()),
    };
    let mut climber = Climber { solver, change, rng: SeedableRng::seed_from_u64(seed.parse()?), record: 0 };
    for climb in 0..climbs.parse::<u32>()? {
        let start = match start {
            [] => climber.at_random(climb % 2 == 1)?,
            [text] => climber
                .attempt(sudoku_formats::read_str(text)?.first().ok_or(USAGE)?.candidates().try_into()?)?,
            _ => return Err(USAGE.into()),
        };
        climber.climb(start)?;
    }
    Ok(())
}

impl Climber<'_> {
    fn attempt(&mut self, cells: Cells) -> Result<Trial, sudoku_core::Error> {
        let puzzle = Puzzle::from_candidates(Rules::classic(), cells.to_vec())?;
        let report = self.solver.count(&puzzle, &Request::new(), 2)?;
        let work = report.stats.conflicts.or(report.stats.nodes).unwrap_or(0).max(1);
        let solutions = report.answer.found();
        if work > self.record {
            self.record = work;
            println!("{work}\t{solutions}\t{}", spell(&cells));
        }
        Ok(Trial { cells, work, solutions })
    }

    /// A puzzle on one side or the other of the change that leaves it with no solution.
    fn at_random(&mut self, solvable: bool) -> Result<Trial, sudoku_core::Error> {
        let mut last = self.attempt([Candidates::all(9); 81])?;
        loop {
            let mut cells = last.cells;
            (self.change)(&mut cells, &mut self.rng);
            let size = |cells: &Cells| cells.iter().map(|cell| cell.len()).sum::<usize>();
            if size(&cells) < size(&last.cells) {
                let next = self.attempt(cells)?;
                match (next.solutions, next.work) {
                    (1.., _) => last = next,
                    // A plain clash is a flat start, with no way up.
                    (0, 1) if last.solutions > 1 => {}
                    (0, _) => return Ok(if solvable { last } else { next }),
                }
            }
        }
    }

    /// Stays on one side, or every climb would drift to the empty grid, which is deep but easy.
    fn climb(&mut self, mut current: Trial) -> Result<(), sudoku_core::Error> {
        for _ in 0..TRIALS_PER_CLIMB {
            let mut cells = current.cells;
            (0..self.rng.random_range(1..=3)).for_each(|_| (self.change)(&mut cells, &mut self.rng));
            let next = self.attempt(cells)?;
            let chance = (next.work as f64 / current.work as f64).powf(1.0 / TEMPERATURE);
            if (next.solutions == 0) == (current.solutions == 0) && self.rng.random::<f64>() < chance {
                current = next;
            }
        }
        Ok(())
    }
}

/// Takes a given away, or adds one.
fn change_givens(cells: &mut Cells, rng: &mut Xoshiro256PlusPlus) {
    let given = (0..81).filter(|&cell| cells[cell].len() == 1).choose(rng);
    match given.filter(|_| rng.random()) {
        Some(cell) => cells[cell] = Candidates::all(9),
        None => cells[rng.random_range(0..81)] = Candidates::single(rng.random_range(1..=9)),
    }
}

/// Toggles a candidate, or gives a cell the marks of another, which is how pigeonholes arise.
fn change_marks(cells: &mut Cells, rng: &mut Xoshiro256PlusPlus) {
    let (cell, value) = (rng.random_range(0..81), rng.random_range(1..=9));
    match rng.random_range(0..4) {
        0 => cells[cell] = cells[rng.random_range(0..81)],
        _ if cells[cell].contains(value) => cells[cell] -= Candidates::single(value),
        _ => cells[cell] |= Candidates::single(value),
    }
}

fn spell(cells: &Cells) -> String {
    let symbol = |value: Option<u8>| value.map_or('.', |value| char::from(b'0' + value));
    if cells.iter().all(|cell| matches!(cell.len(), 1 | 9)) {
        return cells.iter().map(|cell| symbol(cell.only())).collect();
    }
    cells.iter().flat_map(|cell| (1..=9).map(|value| symbol(cell.contains(value).then_some(value)))).collect()
}
