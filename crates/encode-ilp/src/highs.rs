//! The adapter for HiGHS.

use std::iter;

use sudoku_core::model::Model;
use sudoku_core::{Engine, Halt, Puzzle, Reason, Run};

use crate::attempt::{Effort, End, attempt};
use crate::model::{Form, model};
use crate::part::Part;
use crate::program::Program;

/// The `ilp` solver: the [0/1 program](crate) on HiGHS, a branch-and-cut engine.
///
/// It reports the nodes of the search tree.
///
/// Each grid that it finds is checked exactly. That there is none, or no other, is the word of an
/// engine that works in floating point, and is not a proof.
///
/// It does not stop promptly. HiGHS sees the deadline and the cancel token only between the steps of
/// its work, which at 25×25 can take several seconds each, and longer above. A hard limit needs a
/// process that can be killed.
///
/// ```
/// use encode_ilp::Highs;
/// use sudoku_core::{Count, Puzzle, Request, Solver};
///
/// let puzzle: Puzzle = "1234 .... .... ....".parse()?;
/// assert_eq!(Highs::new().count(&puzzle, &Request::new(), 100)?.answer, Count::Exactly(12));
/// # Ok::<(), sudoku_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Highs;

impl Highs {
    /// The solver.
    pub const fn new() -> Self {
        Self
    }
}

/// A program with fewer variables, which any 9×9 is, goes straight to branch and cut.
const SMALL_PROGRAM: f64 = 750.0;

/// Enough for a local search of a few seconds.
const MOST_BALLAST: usize = 400_000;

/// Keeps the runs of one seed apart from those of the next.
const SEED_STRIDE: u64 = 1009;

impl Engine for Highs {
    const NAME: &str = "ilp";
    const TAKES_VARIANTS: bool = true;

    fn search(&self, puzzle: &Puzzle, run: &mut Run) -> Result<(), Halt> {
        self.search_model(puzzle.clone().into(), run)
    }

    fn search_model(&self, model: Model, run: &mut Run) -> Result<(), Halt> {
        let program = Program::new(&model);
        let cover = &program.cover;
        let rows = cover.groups().len() + program.clue_rows().count();
        run.encoded(program.variables, rows);
        // HiGHS calls a model with no variables neither feasible nor infeasible.
        if program.variables == 0 {
            return if rows == 0 { run.found(cover.decode([])) } else { Ok(()) };
        }
        let mut parts = vec![Part::default()];
        while let Some(mut part) = parts.pop() {
            if let Some(chosen) = next_solution(&program, &part, run)? {
                run.found(cover.decode(chosen.iter().copied()))?;
                part.known.push(chosen);
                parts.extend(part.split_if_full());
            }
        }
        Ok(())
    }
}

/// The placements of a solution in `part` that is not yet known.
fn next_solution(program: &Program, part: &Part, run: &mut Run) -> Result<Option<Vec<usize>>, Halt> {
    let request = run.request();
    let placements = program.cover.placements().len();
    // The local search is made for houses alone.
    let size = if program.parts.is_empty() { placements } else { 0 };
    for (index, (form, effort)) in plan(size).enumerate() {
        run.poll()?;
        let seed = request.seed().wrapping_mul(SEED_STRIDE).wrapping_add(index as u64);
        let (end, nodes) = attempt(|| model(program, part, form), effort, seed, request)?;
        *run.stats_mut().nodes.get_or_insert(0) += nodes;
        match end {
            End::Feasible(mut chosen) => {
                chosen.retain(|&variable| variable < placements);
                return Ok(Some(chosen));
            }
            End::Infeasible => return Ok(None),
            End::Stopped => {}
        }
    }
    Err(request.interrupted().unwrap_or(Reason::GaveUp).into())
}

/// The runs to try in turn, for a program of this many variables.
///
/// Branch and cut copes with about a thousand variables, and soon becomes hopeless above that. So
/// the larger the program, the more tries the engine's local search gets before it.
fn plan(variables: usize) -> impl Iterator<Item = (Form, Effort)> {
    let jumps = (variables as f64 / SMALL_PROGRAM).powi(4) as usize;
    let root = (jumps > 0).then_some((Form::Equations, Effort::Root));
    let ballasts = iter::successors(Some(MOST_BALLAST / 4), |ballast| Some(MOST_BALLAST.min(ballast * 2)));
    let jumps = ballasts.take(jumps).map(|ballast| (Form::Clashes { ballast }, Effort::Jump));
    root.into_iter().chain(jumps).chain([(Form::Equations, Effort::Full)])
}
