//! The variables and rows of a model: the exact cover, and what a variant's clues add to it.

use sudoku_core::model::{Automaton, Constraint, Model, Table};
use sudoku_core::{Candidates, ExactCover, Placement};

/// A 0/1 program. Its variables are the placements, and then the helpers.
pub(crate) struct Program<'a> {
    pub(crate) cover: ExactCover,
    pub(crate) variables: usize,
    /// The rows beyond the cover's, under the name of the clue that they stand for.
    pub(crate) parts: Vec<(&'a str, Vec<Row>)>,
    candidates: &'a [Candidates],
}

/// The variables, each times its weight, make exactly the bound, or at most that.
pub(crate) struct Row {
    pub(crate) terms: Vec<(usize, i32)>,
    pub(crate) is_equation: bool,
    pub(crate) bound: i32,
}

impl<'a> Program<'a> {
    pub(crate) fn new(model: &'a Model) -> Self {
        let (cover, candidates) = (ExactCover::new(model.puzzle()), model.puzzle().candidates());
        let mut program = Self { variables: cover.placements().len(), cover, parts: Vec::new(), candidates };
        for (name, constraints) in model.parts() {
            let mut rows = Vec::new();
            constraints.iter().for_each(|constraint| program.add(constraint, &mut rows));
            // A row without variables stays only if it is false.
            rows.retain(|row| !row.terms.is_empty() || row.bound < 0 || (row.is_equation && row.bound > 0));
            program.parts.push((name, rows));
        }
        program
    }

    #[cfg(feature = "highs")]
    pub(crate) fn clue_rows(&self) -> impl Iterator<Item = &Row> {
        self.parts.iter().flat_map(|(_, rows)| rows)
    }

    fn add(&mut self, constraint: &Constraint, rows: &mut Vec<Row>) {
        match constraint {
            Constraint::Distinct(distinct) => {
                for value in self.values(&distinct.cells) {
                    rows.push(self.row(distinct.cells.iter().map(|&cell| (cell, value, 1)), false, 1));
                }
                if let Some(sets) = &distinct.sets {
                    self.one_of_sets(&distinct.cells, sets, rows);
                }
            }
            Constraint::Sum(sum) => {
                let terms = sum.terms.iter().flat_map(|&(cell, weight)| {
                    self.candidates[cell].iter().map(move |value| (cell, value, weight * i32::from(value)))
                });
                rows.push(self.row(terms, true, sum.total));
                if let Some(sets) = &sum.sets {
                    self.one_of_sets(&sum.cells(), sets, rows);
                }
            }
            Constraint::Table(table) => self.table(table, rows),
            Constraint::Automaton(automaton) => self.flow(automaton, rows),
        }
    }

    /// A row over cells, values and weights. A given that has no variable moves into the bound.
    fn row(&self, terms: impl Iterator<Item = (usize, u8, i32)>, is_equation: bool, bound: i32) -> Row {
        let mut row = Row { terms: Vec::new(), is_equation, bound };
        for (cell, value, weight) in terms.filter(|&(cell, value, _)| self.candidates[cell].contains(value)) {
            match self.cover.placements().binary_search(&Placement { cell, value }) {
                Ok(placement) => row.terms.push((placement, weight)),
                Err(_) => row.bound -= weight,
            }
        }
        row
    }

    fn values(&self, cells: &[usize]) -> Candidates {
        cells.iter().fold(Candidates::NONE, |values, &cell| values | self.candidates[cell])
    }

    /// Gives each of `items` a helper.
    fn helpers<T>(&mut self, items: impl Iterator<Item = T>) -> Vec<(T, usize)> {
        let helpers = Vec::from_iter(items.zip(self.variables..));
        self.variables += helpers.len();
        helpers
    }

    /// One set is chosen, and a value is in the cells as often as it is in that set.
    fn one_of_sets(&mut self, cells: &[usize], sets: &[Candidates], rows: &mut Vec<Row>) {
        let values = self.values(cells);
        let sets = self.helpers(sets.iter().filter(|&&set| (set - values).is_empty()));
        rows.push(Row {
            terms: sets.iter().map(|&(_, chosen)| (chosen, 1)).collect(),
            is_equation: true,
            bound: 1,
        });
        for value in values {
            let mut row = self.row(cells.iter().map(|&cell| (cell, value, 1)), true, 0);
            row.terms
                .extend(sets.iter().filter(|(set, _)| set.contains(value)).map(|&(_, chosen)| (chosen, -1)));
            rows.push(row);
        }
    }

    /// The values of one cell whose partners lie in a set are no more likely than that set in the other.
    /// For an ordering, as on a thermometer, that is as tight as linear rows can be.
    fn table(&self, table: &Table, rows: &mut Vec<Row>) {
        for end in 0..2 {
            let (cell, other) = (table.cells()[end], table.cells()[1 - end]);
            let partners = |value| table.partners(end, value) & self.candidates[other];
            let mut done = vec![self.candidates[other]];
            for set in self.candidates[cell].iter().map(partners) {
                if !done.contains(&set) {
                    done.push(set);
                    let needing =
                        self.candidates[cell].iter().filter(|&value| (partners(value) - set).is_empty());
                    let terms = needing
                        .map(|value| (cell, value, 1))
                        .chain(set.iter().map(|value| (other, value, -1)));
                    rows.push(self.row(terms, false, 0));
                }
            }
        }
    }

    /// A unit of flow through the automaton, with an arc for each value of each transition. What enters a
    /// state leaves it, and the flow on a value's arcs is that value's variable.
    fn flow(&mut self, automaton: &Automaton, rows: &mut Vec<Row>) {
        let balance = |bound| Row { terms: Vec::new(), is_equation: true, bound };
        let mut states = vec![balance(-1)];
        for (cell, transitions) in automaton.layers() {
            let arcs = self
                .helpers(transitions.iter().flat_map(|way| way.values.iter().map(move |value| (way, value))));
            let mut next = Vec::new();
            next.resize_with(transitions.iter().map(|way| way.to + 1).max().unwrap_or(0), || balance(0));
            for &((way, _), arc) in &arcs {
                states[way.from].terms.push((arc, -1));
                next[way.to].terms.push((arc, 1));
            }
            rows.extend(std::mem::replace(&mut states, next));
            for value in self.candidates[cell] {
                let mut row = self.row([(cell, value, 1)].into_iter(), true, 0);
                row.terms
                    .extend(arcs.iter().filter(|((_, label), _)| *label == value).map(|&(_, arc)| (arc, -1)));
                rows.push(row);
            }
        }
    }
}
