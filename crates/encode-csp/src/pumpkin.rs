//! The adapter for Pumpkin.

use pumpkin_solver::conflict_resolvers::resolvers::ResolutionResolver;
use pumpkin_solver::core::options::SolverOptions;
use pumpkin_solver::core::predicates::PredicateConstructor;
use pumpkin_solver::core::rand::SeedableRng;
use pumpkin_solver::core::results::{ProblemSolution, SatisfactionResult};
use pumpkin_solver::core::termination::TerminationCondition;
use pumpkin_solver::core::variables::{DomainId, TransformableVariable};
use sudoku_core::model::Model;
use sudoku_core::{Engine, Halt, Puzzle, Reason, Request, Run};

use crate::branching::brancher;
use crate::clues::parts;
use crate::model::{Constraint, Variable, constraints};

/// The `csp` solver: the [constraint model](crate) on Pumpkin, which learns clauses as it propagates.
///
/// It reports decisions and conflicts. It looks at the deadline and the cancel token after each
/// house that it encodes and at each step of its search, so it stops within milliseconds; on the
/// largest grids, within about a second.
///
/// ```
/// use encode_csp::Pumpkin;
/// use sudoku_core::{Count, Puzzle, Request, Solver};
///
/// let puzzle: Puzzle = "1234 .... .... ....".parse()?;
/// assert_eq!(Pumpkin::new().count(&puzzle, &Request::new(), 100)?.answer, Count::Exactly(12));
/// # Ok::<(), sudoku_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Pumpkin;

impl Pumpkin {
    /// The solver.
    pub const fn new() -> Self {
        Self
    }
}

impl Engine for Pumpkin {
    const NAME: &str = "csp";
    const TAKES_VARIANTS: bool = true;

    fn search(&self, puzzle: &Puzzle, run: &mut Run) -> Result<(), Halt> {
        self.search_model(puzzle.clone().into(), run)
    }

    fn search_model(&self, model: Model, run: &mut Run) -> Result<(), Halt> {
        let puzzle = model.puzzle();
        let request = run.request();
        let mut engine = pumpkin_solver::Solver::with_options(SolverOptions {
            random_generator: SeedableRng::seed_from_u64(request.seed()),
            // In megabytes. The default is far more than most puzzles need.
            memory_preallocated: 1,
            ..SolverOptions::default()
        });
        let domains = puzzle.candidates().iter().map(|set| set.iter().map(i32::from).collect::<Vec<_>>());
        let cells: Vec<DomainId> = domains.map(|domain| engine.new_sparse_integer(domain)).collect();
        let (variables, posted) = post_constraints(&mut engine, cells.clone(), &model, run)?;
        run.encoded(variables, posted);

        // Ties between cells go to the first, so the seed picks where the list begins.
        let mut order = cells.clone();
        order.rotate_left((request.seed() % cells.len() as u64) as usize);
        let (mut brancher, mut resolver) = (brancher(&order), ResolutionResolver::default());
        loop {
            let values = match engine.satisfy(&mut brancher, &mut Limits(request), &mut resolver) {
                SatisfactionResult::Satisfiable(found) => Ok(Some(
                    cells.iter().map(|&cell| found.solution().get_integer_value(cell)).collect::<Vec<_>>(),
                )),
                SatisfactionResult::Unsatisfiable(..) => Ok(None),
                SatisfactionResult::Unknown(..) => Err(request.interrupted().unwrap_or(Reason::GaveUp)),
            };
            run.stats_mut().decisions = Some(brancher.decisions);
            run.stats_mut().conflicts = Some(brancher.conflicts);
            let Some(values) = values? else { return Ok(()) };
            run.found(values.iter().map(|&value| value as u8).collect())?;
            let tag = engine.new_constraint_tag();
            engine.add_clause(
                cells.iter().zip(values).map(|(cell, value)| cell.disequality_predicate(value)),
                tag,
            );
        }
    }
}

/// Gives the engine the helpers and the constraints, and counts all variables and constraints.
fn post_constraints(
    engine: &mut pumpkin_solver::Solver,
    mut variables: Vec<DomainId>,
    model: &Model,
    run: &Run,
) -> Result<(usize, usize), Halt> {
    let mut count = 0;
    for house in model.puzzle().rules().houses() {
        run.poll()?;
        for constraint in constraints(model.puzzle(), house) {
            count += 1;
            post(engine, &variables, constraint);
        }
    }
    for part in parts(model) {
        // The engine takes no new variable once it has met a contradiction.
        if engine.is_inconsistent() {
            break;
        }
        variables.extend(part.helpers.iter().map(|&size| engine.new_bounded_integer(1, size as i32)));
        for constraint in part.constraints {
            run.poll()?;
            count += 1;
            post(engine, &variables, constraint);
        }
    }
    Ok((variables.len(), count))
}

fn post(engine: &mut pumpkin_solver::Solver, variables: &[DomainId], constraint: Constraint) {
    if engine.is_inconsistent() {
        return;
    }
    let tag = engine.new_constraint_tag();
    let list = |listed: Vec<Variable>| Vec::from_iter(listed.into_iter().map(|variable| variables[variable]));
    let is = |(variable, value): (Variable, i32)| variables[variable].equality_predicate(value);
    match constraint {
        Constraint::AllDifferent(cells) => {
            engine.add_constraint(pumpkin_solver::all_different(list(cells), tag)).post();
        }
        Constraint::Appears(value, cells) => {
            engine.add_clause(cells.into_iter().map(|cell| is((cell, value.into()))), tag);
        }
        Constraint::Linear(terms, total) => {
            let terms =
                Vec::from_iter(terms.iter().map(|&(variable, weight)| variables[variable].scaled(weight)));
            engine.add_constraint(pumpkin_solver::equals(terms, total, tag)).post();
        }
        Constraint::Table(listed, rows) => {
            engine.add_constraint(pumpkin_solver::table(list(listed), rows, tag)).post();
        }
        Constraint::Implies(condition, options) => {
            engine.add_clause(options.into_iter().map(is).chain([!is(condition)]), tag);
        }
    }
}

struct Limits<'a>(&'a Request);

impl TerminationCondition for Limits<'_> {
    fn should_stop(&mut self) -> bool {
        self.0.interrupted().is_some()
    }
}
