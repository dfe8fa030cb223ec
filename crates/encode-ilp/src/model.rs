//! The program for `good_lp`, in two forms that have the same 0/1 solutions.

use std::collections::BTreeSet;

use good_lp::{Constraint, Expression, ProblemVariables, SolverModel, Variable, variable};
use sudoku_core::ExactCover;

use crate::part::Part;
use crate::program::Program;

/// How much worse the local search should find a clash than an unmet group.
const CLASH_WEIGHT: f64 = 4.0;

/// The largest group whose "at most one" is a row for each pair.
const LARGEST_PAIRWISE: usize = 12;

/// How the groups are put to the engine.
#[derive(Clone, Copy)]
pub(crate) enum Form {
    /// An equation for each group, as exported.
    Equations,
    /// The form that suits feasibility jump, which learns a weight for each row. "At least one" is
    /// a row, and each clashing pair is a heavier row of its own.
    ///
    /// HiGHS has no option for how long that search runs, but lets it work in proportion to the
    /// entries of the matrix. So there are `ballast` more entries, in rows that have no bound.
    Clashes { ballast: usize },
}

/// The program whose solutions are those of `part` that are not yet known.
pub(crate) fn model(program: &Program, part: &Part, form: Form) -> highs::Model {
    let cover = &program.cover;
    let mut problem = ProblemVariables::new();
    let x = problem.add_vector(variable().binary(), program.variables);
    let mut rows = match form {
        Form::Equations => cover.groups().iter().map(|group| sum(&x, group.members()).eq(1)).collect(),
        Form::Clashes { ballast } => clash_rows(cover, &x, ballast),
    };
    rows.extend(program.clue_rows().map(|row| {
        let sum: Expression = row.terms.iter().map(|&(variable, weight)| x[variable] * weight).sum();
        if row.is_equation { sum.eq(row.bound) } else { sum.leq(row.bound) }
    }));
    rows.extend(part.fixed.iter().map(|&(index, value)| sum(&x, &[index]).eq(u8::from(value))));
    rows.extend(part.known.iter().map(|chosen| sum(&x, chosen).leq(chosen.len() as f64 - 1.0)));
    problem.minimise(0).using(good_lp::highs).with_all(rows).into_inner()
}

fn clash_rows(cover: &ExactCover, x: &[Variable], ballast: usize) -> Vec<Constraint> {
    let at_most_one = |members: &[usize]| (sum(x, members) * CLASH_WEIGHT).leq(CLASH_WEIGHT);
    let (mut rows, mut pairs) = (Vec::new(), BTreeSet::new());
    for members in cover.groups().iter().map(|group| group.members()) {
        rows.push(sum(x, members).geq(1));
        if members.len() > LARGEST_PAIRWISE {
            rows.push(at_most_one(members));
            continue;
        }
        for (index, &member) in members.iter().enumerate() {
            pairs.extend(members[..index].iter().map(|&other| [other, member]));
        }
    }
    rows.extend(pairs.iter().map(|pair| at_most_one(pair)));
    rows.extend((0..ballast / x.len()).map(|_| x.iter().sum::<Expression>().leq(f64::INFINITY)));
    rows
}

fn sum(x: &[Variable], members: &[usize]) -> Expression {
    members.iter().map(|&member| x[member]).sum()
}

#[cfg(test)]
mod tests {
    use sudoku_core::{Grid, Puzzle, Request, Rules};

    use super::*;
    use crate::attempt::{Effort, End, attempt};

    fn jump(puzzle: &Puzzle) -> (ExactCover, End) {
        let plain = puzzle.clone().into();
        let program = Program::new(&plain);
        let model = || model(&program, &Part::default(), Form::Clashes { ballast: 10_000 });
        let (end, _) = attempt(model, Effort::Jump, 0, &Request::new()).unwrap();
        (program.cover, end)
    }

    #[test]
    fn the_local_search_alone_finds_solutions() {
        // One side has pairs, and the other has groups too large for them.
        for side in [9, 16] {
            let puzzle = Puzzle::empty(Rules::for_side(side).unwrap());
            let (cover, End::Feasible(chosen)) = jump(&puzzle) else { panic!("no solution") };
            assert_eq!(puzzle.verify(&Grid::new(cover.decode(chosen)).unwrap()), Ok(()));
        }
    }

    #[test]
    fn a_failed_local_search_stops_before_the_linear_program() {
        // Four cells share three values, which the relaxation would refute.
        let mut puzzle = Puzzle::empty(Rules::classic());
        [0, 1, 3, 6].into_iter().for_each(|cell| puzzle.restrict(cell, (1..=3).collect()));
        let plain = puzzle.into();
        let program = Program::new(&plain);
        let end = |effort| {
            attempt(|| model(&program, &Part::default(), Form::Equations), effort, 0, &Request::new())
        };
        assert!(matches!(end(Effort::Jump), Ok((End::Stopped, _))));
        assert!(matches!(end(Effort::Root), Ok((End::Infeasible, _))));
    }
}
