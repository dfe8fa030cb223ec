//! The constraints of a variant's clues, and the helper variables that they need.

use sudoku_core::Candidates;
use sudoku_core::model::{self, Automaton, Model};

use crate::model::{Constraint, Variable};

/// The constraints of one clue.
pub(crate) struct Part<'a> {
    pub(crate) name: &'a str,
    /// For each helper that it adds, how many values it has. They count from 1.
    pub(crate) helpers: Vec<usize>,
    pub(crate) constraints: Vec<Constraint>,
    pub(crate) first_helper: Variable,
    candidates: &'a [Candidates],
}

/// The clues of `model`, one at a time.
pub(crate) fn parts(model: &Model) -> impl Iterator<Item = Part<'_>> {
    let candidates = model.puzzle().candidates();
    let mut first_helper = candidates.len();
    model.parts().map(move |(name, primitives)| {
        let mut part = Part { name, helpers: Vec::new(), constraints: Vec::new(), first_helper, candidates };
        primitives.iter().for_each(|primitive| part.add(primitive));
        first_helper += part.helpers.len();
        part
    })
}

impl Part<'_> {
    fn add(&mut self, primitive: &model::Constraint) {
        match primitive {
            model::Constraint::Distinct(distinct) => {
                self.constraints.push(Constraint::AllDifferent(distinct.cells.clone()));
                if let Some(sets) = &distinct.sets {
                    self.one_of_sets(&distinct.cells, sets);
                }
            }
            model::Constraint::Sum(sum) => {
                self.constraints.push(Constraint::Linear(sum.terms.clone(), sum.total));
                if let Some(sets) = &sum.sets {
                    self.one_of_sets(&sum.cells(), sets);
                }
            }
            model::Constraint::Table(table) => {
                let [first, second] = table.cells().map(|cell| self.candidates[cell]);
                let rows_of =
                    |a: u8| (table.partners(0, a) & second).iter().map(move |b| vec![a.into(), b.into()]);
                let rows = first.iter().flat_map(rows_of).collect();
                self.constraints.push(Constraint::Table(table.cells().to_vec(), rows));
            }
            model::Constraint::Automaton(automaton) => self.automaton(automaton),
        }
    }

    fn helper(&mut self, values: usize) -> Variable {
        self.helpers.push(values.max(1));
        self.first_helper + self.helpers.len() - 1
    }

    /// A helper picks the set. Its values appear, and a value that appears is in it.
    fn one_of_sets(&mut self, cells: &[usize], sets: &[Candidates]) {
        let (choice, candidates) = (self.helper(sets.len()), self.candidates);
        let places = |value: u8| {
            let cells = cells.iter().filter(move |&&cell| candidates[cell].contains(value));
            cells.map(move |&cell| (cell, i32::from(value)))
        };
        for (set, number) in sets.iter().zip(1..) {
            let appears = |value| Constraint::Implies((choice, number), places(value).collect());
            self.constraints.extend(set.iter().map(appears));
        }
        for (cell, value) in cells.iter().flat_map(|&cell| candidates[cell].iter().map(move |v| (cell, v))) {
            let users = sets.iter().zip(1..).filter(|(set, _)| set.contains(value));
            let choices = users.map(|(_, number)| (choice, number)).collect();
            self.constraints.push(Constraint::Implies((cell, value.into()), choices));
        }
    }

    /// A helper for the state between each two cells, and a table for each step.
    fn automaton(&mut self, automaton: &Automaton) {
        let mut before = self.helper(1);
        for (cell, transitions) in automaton.layers() {
            let after = self.helper(transitions.iter().map(|way| way.to + 1).max().unwrap_or(0));
            let rows = transitions.iter().flat_map(|way| {
                way.values.iter().map(|value| vec![way.from as i32 + 1, value.into(), way.to as i32 + 1])
            });
            self.constraints.push(Constraint::Table(vec![before, cell, after], rows.collect()));
            before = after;
        }
    }
}
