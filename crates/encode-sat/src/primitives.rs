//! Clauses for distinct cells, tables and automata.

use std::iter;

use sudoku_core::model::{Automaton, Distinct, Table};
use sudoku_core::{Candidates, ExactCover, Placement};

use crate::clauses::{Clauses, FALSE, Item, Literal, TRUE, variable};

/// The cells, as literals.
pub(crate) struct Cells<'a> {
    pub(crate) candidates: &'a [Candidates],
    pub(crate) cover: &'a ExactCover,
}

impl Cells<'_> {
    /// True when `cell` holds `value`.
    pub(crate) fn holds(&self, cell: usize, value: u8) -> Literal {
        match self.cover.placements().binary_search(&Placement { cell, value }) {
            Ok(placement) => variable(placement),
            Err(_) if self.candidates[cell].contains(value) => TRUE,
            Err(_) => FALSE,
        }
    }

    fn holds_any(&self, cell: usize, values: Candidates) -> impl Iterator<Item = Literal> {
        (self.candidates[cell] & values).iter().map(move |value| self.holds(cell, value))
    }

    fn places(&self, cells: &[usize], value: u8) -> Vec<Literal> {
        cells.iter().map(|&cell| self.holds(cell, value)).filter(|&place| place != FALSE).collect()
    }

    fn values(&self, cells: &[usize]) -> Candidates {
        cells.iter().fold(Candidates::NONE, |values, &cell| values | self.candidates[cell])
    }

    /// Each value is in at most one of the cells.
    pub(crate) fn distinct<E>(
        &self,
        distinct: &Distinct,
        out: &mut Clauses<impl FnMut(Item) -> Result<(), E>>,
    ) -> Result<(), E> {
        for value in self.values(&distinct.cells) {
            let mut places = self.places(&distinct.cells, value);
            match places.iter().position(|&place| place == TRUE) {
                Some(settled) => {
                    places.remove(settled);
                    places.iter().try_for_each(|&other| out.simplified([-other]))?;
                }
                None => out.at_most_one(&places)?,
            }
        }
        match &distinct.sets {
            Some(sets) => self.one_of_sets(&distinct.cells, sets, out),
            None => Ok(()),
        }
    }

    /// A helper for each set, of which one is true, and one for each value that says that the cells use it.
    pub(crate) fn one_of_sets<E>(
        &self,
        cells: &[usize],
        sets: &[Candidates],
        out: &mut Clauses<impl FnMut(Item) -> Result<(), E>>,
    ) -> Result<(), E> {
        let values = self.values(cells);
        let sets = Vec::from_iter(sets.iter().filter(|&&set| (set - values).is_empty()));
        let chosen = out.helpers(sets.len());
        out.clause(&chosen)?;
        for (value, used) in values.iter().zip(out.helpers(values.len())) {
            let places = self.places(cells, value);
            places.iter().try_for_each(|&place| out.simplified([-place, used]))?;
            out.simplified(iter::once(-used).chain(places))?;
            let mut users = vec![-used];
            for (set, &chosen) in sets.iter().zip(&chosen) {
                out.clause(&[-chosen, if set.contains(value) { used } else { -used }])?;
                users.extend(set.contains(value).then_some(chosen));
            }
            out.clause(&users)?;
        }
        for (&&set, &chosen) in sets.iter().zip(&chosen) {
            // These follow, and let unit propagation drop a set that one cell has nothing of.
            for &cell in cells {
                out.simplified(iter::once(-chosen).chain(self.holds_any(cell, set)))?;
            }
        }
        Ok(())
    }

    /// The support encoding: a value of either cell implies one of its partners in the other.
    pub(crate) fn table<E>(
        &self,
        table: &Table,
        out: &mut Clauses<impl FnMut(Item) -> Result<(), E>>,
    ) -> Result<(), E> {
        for end in 0..2 {
            let (cell, other) = (table.cells()[end], table.cells()[1 - end]);
            for value in self.candidates[cell] {
                let partners = table.partners(end, value);
                if !(self.candidates[other] - partners).is_empty() {
                    out.simplified(
                        iter::once(-self.holds(cell, value)).chain(self.holds_any(other, partners)),
                    )?;
                }
            }
        }
        Ok(())
    }

    /// A helper for each state and each transition. A transition needs its two states and one of its
    /// values. A state needs a way in and a way out, and a value needs a transition.
    pub(crate) fn automaton<E>(
        &self,
        automaton: &Automaton,
        out: &mut Clauses<impl FnMut(Item) -> Result<(), E>>,
    ) -> Result<(), E> {
        let mut before = vec![TRUE];
        for (cell, transitions) in automaton.layers() {
            let after = out.helpers(transitions.iter().map(|way| way.to + 1).max().unwrap_or(0));
            let unless = |states: &[Literal]| Vec::from_iter(states.iter().map(|&state| vec![-state]));
            let (mut ways_out, mut ways_in) = (unless(&before), unless(&after));
            let taken = out.helpers(transitions.len());
            for (way, &taken) in transitions.iter().zip(&taken) {
                out.simplified([-taken, before[way.from]])?;
                out.clause(&[-taken, after[way.to]])?;
                out.simplified(iter::once(-taken).chain(self.holds_any(cell, way.values)))?;
                ways_out[way.from].push(taken);
                ways_in[way.to].push(taken);
            }
            ways_out.into_iter().chain(ways_in).try_for_each(|clause| out.simplified(clause))?;
            for value in self.candidates[cell] {
                let ways = transitions.iter().zip(&taken).filter(|(way, _)| way.values.contains(value));
                out.simplified(iter::once(-self.holds(cell, value)).chain(ways.map(|(_, &taken)| taken)))?;
            }
            before = after;
        }
        Ok(())
    }
}
