//! From a model to a circuit.

use super::diagram::Diagram;
use super::gates::{Circuit, Variable};
use crate::filters::{OverlapFilter, cliques};
use crate::model::{Automaton, Constraint, Distinct, IMPLIED, Model, Peers, Sum, Table};
use crate::{Candidates, Request, Rules};

/// No larger grid has a circuit.
const LARGEST_SIDE: usize = 16;

/// No variable has more values. A cage with more sets is wired as any other sum.
pub(crate) const MOST_VALUES: usize = 31;

/// A cage of more cells has too many subsets for a diagram.
const MOST_CELLS_IN_DIAGRAM: usize = 5;

/// The transitions to try for a sum that knows which of its cells differ, and for one that does not.
const MOST_TRIED_TOGETHER: usize = 20_000;
const MOST_TRIED_APART: usize = 300_000;

/// The most inputs of all gates together, which keeps a sweep to a few milliseconds.
const LARGEST_SIZE: usize = 1_000_000;

impl Circuit {
    /// The circuit of `model` with only the candidates in `cells`. There is none if it would be too large, or
    /// if `request` interrupts.
    pub(crate) fn new(model: &Model, cells: &[Candidates], request: &Request) -> Option<Self> {
        let rules = Some(model.puzzle().rules()).filter(|rules| rules.side() <= LARGEST_SIDE)?;
        let circuit = Self { cell_count: cells.len(), ..Self::default() };
        let mut wiring = Wiring { rules, peers: model.peers(), circuit, values: Vec::new(), edge_count: 0 };
        for (cell, &values) in cells.iter().enumerate() {
            wiring.variable(values, vec![cell]);
        }
        for (name, constraints) in model.parts() {
            for constraint in constraints {
                if request.interrupted().is_some() || wiring.size() > LARGEST_SIZE {
                    return None;
                }
                let is_implied = name == IMPLIED;
                if !is_implied {
                    wiring.constraint(constraint, is_implied)?;
                } else if wiring.size() < LARGEST_SIZE / 4 {
                    wiring.constraint(constraint, is_implied);
                }
            }
        }
        wiring.houses();
        wiring.circuit.diagrams.sort_by_key(|diagram| (diagram.is_implied, diagram.edge_count));
        Some(wiring.circuit)
    }
}

struct Wiring<'a> {
    rules: &'a Rules,
    peers: Peers,
    circuit: Circuit,
    /// Those of each variable.
    values: Vec<Candidates>,
    edge_count: usize,
}

/// A cell and its weight.
type Term = (usize, i32);

impl Wiring<'_> {
    fn size(&self) -> usize {
        self.circuit.list_size() + self.edge_count
    }

    fn variable(&mut self, values: Candidates, cells: Vec<usize>) -> usize {
        let first = self.circuit.candidate_count() as u32;
        self.circuit.variables.push(Variable {
            values,
            candidates: first..first + values.len() as u32,
            cells,
        });
        self.values.push(values);
        self.values.len() - 1
    }

    fn options(&self, variable: usize) -> impl Iterator<Item = (u8, u32)> + use<> {
        self.circuit.variables[variable].options()
    }

    /// The candidates of `variable` whose values are `wanted`.
    fn among(&self, variable: usize, wanted: impl Fn(u8) -> bool) -> Vec<u32> {
        self.options(variable).filter(|option| wanted(option.0)).map(|option| option.1).collect()
    }

    /// The candidates for `value` in `cells`.
    fn places(&self, cells: &[usize], value: u8) -> Vec<u32> {
        let below = Candidates::all(usize::from(value) - 1);
        let variables = cells.iter().map(|&cell| &self.circuit.variables[cell]);
        let holders = variables.filter(|cell| cell.values.contains(value));
        holders.map(|cell| cell.candidates.start + (cell.values & below).len() as u32).collect()
    }

    fn union(&self, cells: &[usize]) -> Candidates {
        cells.iter().fold(Candidates::NONE, |union, &cell| union | self.values[cell])
    }

    /// Each of `targets` needs one of `sources`.
    fn need(&mut self, targets: &[u32], sources: &[u32]) {
        if !targets.is_empty() {
            self.circuit.targets.push(targets.iter().copied());
            self.circuit.sources.push(sources.iter().copied());
        }
    }

    /// One of the first list holds exactly if one of the other does.
    fn together(&mut self, one: &[u32], other: &[u32]) {
        self.need(one, other);
        self.need(other, one);
    }

    /// Value by value, for then a sweep works on a part of the candidates that fits the nearest cache.
    fn houses(&mut self) {
        let overlaps = OverlapFilter::all(self.rules);
        for value in Candidates::all(self.rules.side()) {
            for cells in self.rules.houses().iter().map(|house| house.cells()) {
                let places = self.places(cells, value);
                if places.len() != 1 || cells.iter().all(|&cell| self.values[cell].only() != Some(value)) {
                    self.circuit.places.push(places);
                }
            }
            for (one, other) in overlaps.iter().map(OverlapFilter::halves) {
                self.together(&self.places(one, value), &self.places(other, value));
            }
        }
    }

    /// It fails, and adds nothing, if the constraint is too large.
    fn constraint(&mut self, constraint: &Constraint, is_implied: bool) -> Option<()> {
        match constraint {
            Constraint::Table(table) => self.table(table),
            Constraint::Distinct(Distinct { cells, sets }) => {
                self.distinct(cells);
                if let Some(sets) = sets {
                    self.cage(cells, sets)?;
                }
            }
            Constraint::Sum(sum) => {
                if sum.sets.as_ref().and_then(|sets| self.cage(&sum.cells(), sets)).is_none() {
                    self.sum(sum, is_implied)?;
                }
            }
            Constraint::Automaton(automaton) => self.diagram(automaton.within(&self.values), is_implied)?,
        }
        Some(())
    }

    fn distinct(&mut self, cells: &[usize]) {
        let holds_all = |house: &usize| cells.iter().all(|&cell| self.rules.houses_of(cell).contains(house));
        if !self.rules.houses_of(cells[0]).iter().any(holds_all) {
            for value in self.union(cells) {
                let places = self.places(cells, value);
                if places.len() > 1 {
                    self.circuit.rivals.push(places);
                }
            }
        }
    }

    fn table(&mut self, table: &Table) {
        let [first, second] = table.cells();
        let differ = self.peers.differ(first, second);
        for (end, cell, other) in [(0, first, second), (1, second, first)] {
            for (value, candidate) in self.options(cell) {
                let partners = table.partners(end, value);
                if !(self.values[other] - partners).is_empty() {
                    let is_partner = |theirs| partners.contains(theirs) && !(differ && theirs == value);
                    self.need(&[candidate], &self.among(other, is_partner));
                }
            }
        }
    }

    /// Cells that differ hold one of `sets`. Which one is a variable, to deduce and to guess like a cell.
    fn cage(&mut self, cells: &[usize], sets: &[Candidates]) -> Option<()> {
        let union = self.union(cells);
        let fits = |&set: &Candidates| {
            (set - union).is_empty() && cells.iter().all(|&cell| !(self.values[cell] & set).is_empty())
        };
        let sets = Some(Vec::from_iter(sets.iter().copied().filter(fits)))
            .filter(|sets| sets.len() <= MOST_VALUES)?;
        let set = |number: u8| sets[usize::from(number) - 1];
        let choice = self.variable(Candidates::all(sets.len()), cells.to_vec());

        if cells.len() <= MOST_CELLS_IN_DIAGRAM {
            // The state is the values that are still to place.
            let read = |&left: &Candidates, place, value| match place {
                0 => Some(set(value)),
                _ => left.contains(value).then(|| left - Candidates::single(value)),
            };
            let line = [&[choice], cells].concat();
            self.diagram(Automaton::unroll(line, &self.values, Candidates::NONE, read, |_| true), false)?;
        } else {
            for (number, candidate) in self.options(choice) {
                for &cell in cells {
                    self.need(&[candidate], &self.among(cell, |value| set(number).contains(value)));
                }
            }
            for value in union {
                let having = self.among(choice, |number| set(number).contains(value));
                self.together(&having, &self.places(cells, value));
            }
        }

        // A value is in the rest of a house exactly if the cage lacks it, or has it outside the house.
        for house in self.rules.houses().iter().map(|house| house.cells()) {
            let (inside, outside): (Vec<_>, Vec<_>) = cells.iter().partition(|cell| house.contains(cell));
            if inside.len() > 1 {
                let rest = Vec::from_iter(house.iter().copied().filter(|cell| !inside.contains(cell)));
                for value in self.union(&inside) {
                    let lacking = self.among(choice, |number| !set(number).contains(value));
                    self.together(
                        &[lacking, self.places(&outside, value)].concat(),
                        &self.places(&rest, value),
                    );
                }
            }
        }
        Some(())
    }

    fn sum(&mut self, sum: &Sum, is_implied: bool) -> Option<()> {
        let apart = || Vec::from_iter(sum.terms.iter().map(|&term| vec![term]));
        // Implied sums are many, and knowing what differs makes them dearer by more than it helps.
        let together = (!is_implied).then(|| cliques(sum, self.rules, &self.peers));
        together
            .and_then(|groups| self.adder(&groups, sum.total, MOST_TRIED_TOGETHER, false))
            .or_else(|| self.adder(&apart(), sum.total, MOST_TRIED_APART, is_implied))
    }

    /// A diagram that adds up groups of terms, and in each group takes no value twice. It fails after trying
    /// `most` transitions.
    fn adder(&mut self, groups: &[Vec<Term>], total: i32, most: usize, is_implied: bool) -> Option<()> {
        let terms = groups.concat();
        let to_go = Vec::from_iter(groups.iter().flat_map(|group| (0..group.len()).rev()));
        // The least and the most that the terms after each can add.
        let mut bounds = vec![(0, 0); terms.len()];
        for (place, &(cell, weight)) in terms.iter().enumerate().skip(1).rev() {
            let products = || self.values[cell].iter().map(|value| weight * i32::from(value));
            bounds[place - 1] = (bounds[place].0 + products().min()?, bounds[place].1 + products().max()?);
        }
        let mut tried = 0;
        let read = |&(left, used): &(i32, u16), place: usize, value: u8| {
            tried += 1;
            let (left, bit) = (left - terms[place].1 * i32::from(value), 1 << (value - 1));
            let goes_on = used & bit == 0 && (bounds[place].0..=bounds[place].1).contains(&left);
            (goes_on && tried <= most).then_some((left, if to_go[place] == 0 { 0 } else { used | bit }))
        };
        let cells = terms.iter().map(|&(cell, _)| cell).collect();
        let automaton = Automaton::unroll(cells, &self.values, (total, 0), read, |_| true);
        if tried <= most { self.diagram(automaton, is_implied) } else { None }
    }

    /// No automaton means that nothing is accepted.
    fn diagram(&mut self, automaton: Option<Automaton>, is_implied: bool) -> Option<()> {
        match automaton {
            Some(automaton) => {
                let diagram = Diagram::new(&automaton, |variable| self.options(variable), is_implied)?;
                self.edge_count += diagram.edge_count;
                self.circuit.diagrams.push(diagram);
            }
            None => self.circuit.places.push([]),
        }
        Some(())
    }
}
