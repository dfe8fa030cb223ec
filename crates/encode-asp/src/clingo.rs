//! The adapter for clingo.

use std::sync::{Mutex, MutexGuard, TryLockError};
use std::thread;
use std::time::Duration;

use clingo::{ClingoError, Control, Part, ShowType, SolveHandle, SolveMode, SolveResult};
use sudoku_core::model::Model;
use sudoku_core::{Engine, Error, Halt, Puzzle, Run};

use crate::program::Program;

/// The `asp` solver: the [logic program](crate) on clingo.
///
/// It reports decisions and conflicts. The size of its model is the `holds` atoms, and the ground
/// instances of the two rules; a variant adds one for each of its constraints.
///
/// The search runs on a thread of clingo's while the caller's sleeps, and stops within milliseconds
/// of the deadline or the cancel token. Grounding cannot be stopped: it takes a fraction of a second
/// at 25×25, and many seconds on the largest grids. Threads of one process take turns to ground.
///
/// ```
/// use encode_asp::Clingo;
/// use sudoku_core::{Count, Puzzle, Request, Solver};
///
/// let puzzle: Puzzle = "1234 .... .... ....".parse()?;
/// assert_eq!(Clingo::new().count(&puzzle, &Request::new(), 100)?.answer, Count::Exactly(12));
/// # Ok::<(), sudoku_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Clingo;

impl Clingo {
    /// The solver.
    pub const fn new() -> Self {
        Self
    }
}

/// The wait between two looks at the deadline.
const POLL: Duration = Duration::from_millis(5);

/// clingo has one table of symbols for the process, and reads an entry after it has let go of its lock. So a
/// thread that makes a symbol can crash another.
static SYMBOLS: Mutex<()> = Mutex::new(());

/// Waits until no other thread can be making symbols. Only the search itself makes none.
fn own_symbols(run: &mut Run) -> Result<MutexGuard<'static, ()>, Halt> {
    loop {
        match SYMBOLS.try_lock() {
            Ok(guard) => return Ok(guard),
            Err(TryLockError::Poisoned(guard)) => return Ok(guard.into_inner()),
            Err(TryLockError::WouldBlock) => run.poll()?,
        }
        thread::sleep(POLL / 10);
    }
}

impl Engine for Clingo {
    const NAME: &str = "asp";
    const TAKES_VARIANTS: bool = true;

    fn search(&self, puzzle: &Puzzle, run: &mut Run) -> Result<(), Halt> {
        self.search_model(puzzle.clone().into(), run)
    }

    fn search_model(&self, model: Model, run: &mut Run) -> Result<(), Halt> {
        let (puzzle, program) = (model.puzzle(), Program(&model).to_string());
        let symbols = own_symbols(run)?;
        let mut control = clingo::control(arguments(run.request().seed())).map_err(failure)?;
        control.add("base", &[], &program).map_err(failure)?;
        drop(program);
        run.poll()?;
        control.ground(&[Part::new("base", Vec::new()).map_err(failure)?]).map_err(failure)?;
        let (rules, side) = (puzzle.rules(), puzzle.side());
        let atoms = puzzle.candidates().iter().map(|cell| cell.len()).sum();
        run.encoded(atoms, rules.cell_count() + rules.houses().len() * side + model.constraints().count());
        run.poll()?;

        let mut handle = control.solve(SolveMode::ASYNC | SolveMode::YIELD, &[]).map_err(failure)?;
        drop(symbols);
        let end = visit_models(&mut handle, side, run);
        // Dropping the handle would not stop the search, so nothing may return before this.
        let control = handle.close().map_err(failure)?;
        run.stats_mut().decisions = statistic(&control, "choices");
        run.stats_mut().conflicts = statistic(&control, "conflicts");
        end
    }
}

fn arguments(seed: u64) -> Vec<String> {
    let mut arguments = vec!["--models=0".into(), "--warn=none".into()];
    if seed != 0 {
        // clingo draws no random numbers unless it is asked to.
        arguments.extend([format!("--seed={}", seed % i32::MAX as u64), "--rand-freq=0.005".into()]);
    }
    arguments
}

fn visit_models(handle: &mut SolveHandle, side: usize, run: &mut Run) -> Result<(), Halt> {
    loop {
        run.poll()?;
        if !handle.wait(POLL) {
            continue;
        }
        let Some(model) = handle.model().map_err(failure)? else { break };
        let values = own_symbols(run).and_then(|_symbols| decode(model, side).map_err(failure))?;
        run.found(values)?;
        handle.resume().map_err(failure)?;
    }
    if handle.get().map_err(failure)?.contains(SolveResult::EXHAUSTED) {
        Ok(())
    } else {
        Err(Error::Engine("clingo stopped before its search was done".into()).into())
    }
}

fn decode(model: &clingo::Model, side: usize) -> Result<Vec<u8>, ClingoError> {
    let mut values = vec![0; side * side];
    for atom in model.symbols(ShowType::SHOWN)? {
        if let [row, column, value] = atom.arguments()?[..] {
            let cell = (row.number()? as usize - 1) * side + column.number()? as usize - 1;
            values[cell] = value.number()? as u8;
        }
    }
    Ok(values)
}

fn statistic(control: &Control, name: &str) -> Option<u64> {
    let tree = control.statistics().ok()?;
    let mut path = ["solving", "solvers", name].into_iter();
    let leaf = path.try_fold(tree.root().ok()?, |node, step| tree.map_at(node, step).ok())?;
    Some(tree.value_get(leaf).ok()? as u64)
}

fn failure(error: ClingoError) -> Halt {
    Error::Engine(format!("clingo: {error}")).into()
}

#[cfg(test)]
mod tests {
    use sudoku_core::{Outcome, Request, Rules, Solver};

    use super::*;

    #[test]
    fn it_waits_for_a_thread_that_makes_symbols_but_not_past_its_deadline() {
        let empty = Puzzle::empty(Rules::for_side(4).unwrap());
        let solve = |request: Request| Clingo::new().solve(&empty, &request).unwrap();
        let other = SYMBOLS.lock().unwrap();
        let report = solve(Request::new().with_timeout(Duration::from_millis(200)));
        assert!(matches!(report.answer, Outcome::Unknown(_)) && report.stats.variables.is_none());
        drop(other);
        assert!(matches!(solve(Request::new()).answer, Outcome::Solved(_)));
    }
}
