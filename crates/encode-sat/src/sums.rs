//! Clauses for a weighted sum: its running totals, in the order encoding.

use std::collections::{BTreeSet, HashMap};

use sudoku_core::Error;
use sudoku_core::model::{Constraint, Model, Sum};

use crate::clauses::{Clauses, FALSE, Item, Literal, TRUE};
use crate::primitives::Cells;

/// The clauses that the sums of one model may take.
const MOST_CLAUSES: u64 = 30_000_000;

/// Refuses a model whose running totals could take too many values.
pub(crate) fn check_size(model: &Model) -> Result<(), Error> {
    let (side, mut clauses) = (model.puzzle().side() as u64, 0);
    for constraint in model.constraints() {
        let Constraint::Sum(Sum { terms, sets: None, .. }) = constraint else { continue };
        let (mut totals, mut range) = (1, 1);
        for &(_, weight) in terms {
            clauses += 2 * totals * side;
            range += u64::from(weight.unsigned_abs()) * (side - 1);
            totals = range.min(totals * side);
        }
    }
    if clauses > MOST_CLAUSES {
        return Err(Error::Unsupported(format!("its sums could take over {MOST_CLAUSES} clauses")));
    }
    Ok(())
}

/// A number with a literal for each "it is at least this".
#[derive(Clone)]
struct Number {
    /// What it can be, in ascending order.
    values: Vec<i32>,
    /// A literal for each of those, from `TRUE`, and then `FALSE`.
    reaches: Vec<Literal>,
}

impl Number {
    /// `values` must not be empty.
    fn new<E>(values: Vec<i32>, out: &mut Clauses<impl FnMut(Item) -> Result<(), E>>) -> Result<Self, E> {
        let helpers = out.helpers(values.len() - 1);
        helpers.windows(2).try_for_each(|pair| out.clause(&[-pair[1], pair[0]]))?;
        Ok(Self { values, reaches: [&[TRUE], &helpers[..], &[FALSE]].concat() })
    }

    fn at_least(&self, bound: i32) -> Literal {
        self.reaches[self.values.partition_point(|&value| value < bound)]
    }

    fn at_most(&self, bound: i32) -> Literal {
        -self.at_least(bound + 1)
    }

    fn times(mut self, weight: i32) -> Self {
        self.values.iter_mut().for_each(|value| *value *= weight);
        if weight < 0 {
            self.values.reverse();
            self.reaches = self.reaches.iter().rev().map(|literal| -literal).collect();
        }
        self
    }
}

pub(crate) struct Sums<'a> {
    cells: &'a Cells<'a>,
    /// The cells that a sum has needed as numbers.
    numbers: HashMap<usize, Number>,
}

impl<'a> Sums<'a> {
    pub(crate) fn new(cells: &'a Cells<'a>) -> Self {
        Self { cells, numbers: HashMap::new() }
    }

    /// Adds the terms one by one. Lower bounds on a running total and a term give one on the next
    /// total, and so do upper bounds. The last total has only one value.
    pub(crate) fn encode<E>(
        &mut self,
        sum: &Sum,
        out: &mut Clauses<impl FnMut(Item) -> Result<(), E>>,
    ) -> Result<(), E> {
        let mut terms = Vec::new();
        for &(cell, weight) in &sum.terms {
            if self.cells.candidates[cell].is_empty() {
                return out.clause(&[]);
            }
            terms.push(self.number(cell, out)?.times(weight));
        }
        // What the running total may be, for the terms still to come to finish the sum.
        let mut lowest = sum.total - terms.iter().map(|term| term.values[term.values.len() - 1]).sum::<i32>();
        let mut highest = sum.total - terms.iter().map(|term| term.values[0]).sum::<i32>();
        let mut total = Number::new(vec![0], out)?;
        for term in &terms {
            lowest += term.values[term.values.len() - 1];
            highest += term.values[0];
            let pairs = || total.values.iter().flat_map(|&a| term.values.iter().map(move |&b| (a, b)));
            let values: BTreeSet<i32> =
                pairs().map(|(a, b)| a + b).filter(|c| (lowest..=highest).contains(c)).collect();
            if values.is_empty() {
                return out.clause(&[]);
            }
            let next = Number::new(Vec::from_iter(values), out)?;
            for (a, b) in pairs() {
                out.simplified([-total.at_least(a), -term.at_least(b), next.at_least(a + b)])?;
                out.simplified([-total.at_most(a), -term.at_most(b), next.at_most(a + b)])?;
            }
            total = next;
        }
        Ok(())
    }

    /// A cell holds a value exactly when it is at least and at most that.
    fn number<E>(
        &mut self,
        cell: usize,
        out: &mut Clauses<impl FnMut(Item) -> Result<(), E>>,
    ) -> Result<Number, E> {
        if !self.numbers.contains_key(&cell) {
            let candidates = self.cells.candidates[cell];
            let number = Number::new(candidates.iter().map(i32::from).collect(), out)?;
            for value in candidates {
                let holds = self.cells.holds(cell, value);
                let (at_least, at_most) = (number.at_least(value.into()), number.at_most(value.into()));
                out.simplified([-holds, at_least])?;
                out.simplified([-holds, at_most])?;
                out.simplified([-at_least, -at_most, holds])?;
            }
            self.numbers.insert(cell, number);
        }
        Ok(self.numbers[&cell].clone())
    }
}
