//! What is the same for every engine: load the clauses, solve, block the solution, repeat.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_xoshiro::Xoshiro256PlusPlus;
use sudoku_core::model::Model;
use sudoku_core::{Halt, MAX_SIDE, Placement, Run, Stats};

use crate::clauses::{Item, Literal, variable};
use crate::cnf::Cnf;

/// An incremental SAT engine.
pub(crate) trait SatEngine {
    /// Which end the engine takes its decisions from, until conflicts guide it.
    const STARTS_AT_LAST_VARIABLE: bool;

    fn add_clause(&mut self, literals: impl Iterator<Item = Literal>) -> Result<(), Halt>;

    /// Called now and then while clauses are loaded.
    fn rest(&mut self) -> Result<(), Halt> {
        Ok(())
    }

    /// Whether the clauses so far can be satisfied.
    fn solve(&mut self, stats: &mut Stats) -> Result<bool, Halt>;

    /// The value of a variable in the model just found.
    fn is_true(&self, variable: Literal) -> bool;
}

/// Clauses between two looks at the deadline.
const CLAUSES_PER_SLICE: usize = 1 << 15;

/// Finds every solution with the engine that `start` makes for a number of variables.
pub(crate) fn search<E: SatEngine>(
    model: &Model,
    run: &mut Run,
    start: impl FnOnce(usize) -> Result<E, Halt>,
) -> Result<(), Halt> {
    let cnf = Cnf::new(model)?;
    let placements = cnf.cover.placements();
    let size = cnf.encode(|item| if let Item::Heading(_) = item { run.poll() } else { Ok(()) })?;
    let mut numbers = by_value(placements, size.variables, run.request().seed());
    if E::STARTS_AT_LAST_VARIABLE {
        numbers.iter_mut().for_each(|number| *number = size.variables as Literal + 1 - *number);
    }
    let renumber = |literal: &Literal| literal.signum() * numbers[literal.unsigned_abs() as usize - 1];

    let mut engine = start(size.variables)?;
    let mut loaded = 0;
    cnf.encode(|item| {
        let Item::Clause(literals) = item else { return Ok(()) };
        loaded += 1;
        if loaded % CLAUSES_PER_SLICE == 0 {
            run.poll()?;
            engine.rest()?;
        }
        engine.add_clause(literals.iter().map(renumber))
    })?;
    run.encoded(size.variables, size.clauses);

    while engine.solve(run.stats_mut())? {
        let chosen: Vec<usize> =
            (0..placements.len()).filter(|&index| engine.is_true(numbers[index])).collect();
        run.found(cnf.cover.decode(chosen.iter().copied()))?;
        run.poll()?;
        engine.add_clause(chosen.into_iter().map(|index| -numbers[index]))?;
    }
    Ok(())
}

/// The engine's number for each variable: all placements of one value, then all of the next, in an
/// order that the seed picks, and helpers last.
///
/// An engine that has met no conflict goes by number. Filling a sparse grid a value at a time meets
/// far fewer dead ends than filling it a cell at a time.
fn by_value(placements: &[Placement], variables: usize, seed: u64) -> Vec<Literal> {
    let mut with_value = vec![Vec::new(); MAX_SIDE];
    for (index, placement) in placements.iter().enumerate() {
        with_value[usize::from(placement.value) - 1].push(index);
    }
    with_value.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
    let mut numbers: Vec<Literal> = (0..variables).map(variable).collect();
    for (position, index) in with_value.into_iter().flatten().enumerate() {
        numbers[index] = variable(position);
    }
    numbers
}
