//! One condition, and what it rules out.

use sudoku_core::Candidates;
use sudoku_core::model::{Automaton, Table};

use super::group::Group;
use super::sum::Sum;
use crate::work::Work;

#[derive(Clone)]
pub(crate) struct Condition {
    pub(crate) cells: Vec<usize>,
    pub(crate) shape: Shape,
    pub(crate) source: Source,
}

#[derive(Clone)]
pub(crate) enum Shape {
    /// One cell holds one of these.
    Only(Candidates),
    Group(Group),
    Sum(Sum),
    /// Each cell is at least so much above the one before.
    Rising(u8),
    /// The first cell restricts each of the others. They do not restrict it: each has a star of its own.
    Star(Vec<Arm>),
    Automaton(Automaton),
}

#[derive(Clone)]
pub(crate) struct Arm {
    /// A table, and which end of it the centre is.
    pub(super) table: Option<(Table, usize)>,
    pub(super) differs: bool,
}

#[derive(Clone)]
pub(crate) enum Source {
    Clue(usize),
    /// The rule of 45: the total of some houses, less those of some clues.
    Houses {
        houses: Vec<usize>,
        inside: Vec<usize>,
        sticking_out: Vec<usize>,
        clue_total: i32,
    },
}

/// How closely a person looks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Way {
    /// At the least and the most of a sum, and at which values a group's combinations have.
    Rough,
    /// At each way to fill the cells.
    Exact,
}

impl Condition {
    /// Takes out of `values`, which has the candidates of each cell, what cannot be. It gives the values
    /// that all of a group's combinations have, and `None` if the condition cannot be met.
    pub(crate) fn narrow(&self, way: Way, values: &mut [Candidates], work: &mut Work) -> Option<Candidates> {
        work.spend(2 * values.len());
        let mut needed = Candidates::NONE;
        match &self.shape {
            Shape::Only(allowed) => values[0] &= *allowed,
            Shape::Group(group) => needed = group.narrow(way, values, work)?,
            Shape::Sum(sum) => sum.narrow(way, values, work)?,
            Shape::Rising(gap) => rise(*gap, values)?,
            Shape::Star(arms) => radiate(arms, values),
            Shape::Automaton(automaton) => follow(automaton, values, work),
        }
        values.iter().all(|values| !values.is_empty()).then_some(needed)
    }

    /// What the cells add up to, if it is a sum or a group with a total.
    pub(crate) fn total(&self) -> Option<i32> {
        match &self.shape {
            Shape::Group(group) => group.total,
            Shape::Sum(sum) => Some(sum.total),
            _ => None,
        }
    }

    /// Each cell, with how often it counts towards the total.
    pub(crate) fn terms(&self) -> impl Iterator<Item = (usize, i32)> + Clone {
        self.cells.iter().enumerate().map(|(place, &cell)| match &self.shape {
            Shape::Sum(sum) => (cell, sum.weights[place]),
            _ => (cell, 1),
        })
    }

    /// The clues that it comes from.
    pub(crate) fn clues(&self) -> Vec<usize> {
        match &self.source {
            Source::Clue(clue) => vec![*clue],
            Source::Houses { inside, sticking_out, .. } => [&inside[..], sticking_out].concat(),
        }
    }

    pub(crate) fn is_clue(&self) -> bool {
        matches!(self.source, Source::Clue(_))
    }
}

fn rise(gap: u8, values: &mut [Candidates]) -> Option<()> {
    for place in 1..values.len() {
        values[place] -= Candidates::all(usize::from(values[place - 1].first()? + gap - 1));
    }
    for place in (1..values.len()).rev() {
        values[place - 1] &= Candidates::all(usize::from(values[place].iter().last()? - gap));
    }
    Some(())
}

fn radiate(arms: &[Arm], values: &mut [Candidates]) {
    let centre = values[0];
    for (arm, values) in arms.iter().zip(&mut values[1..]) {
        *values &= centre.iter().fold(Candidates::NONE, |allowed, value| {
            let partners = arm.table.as_ref().map_or(*values, |(table, end)| table.partners(*end, value));
            allowed | if arm.differs { partners - Candidates::single(value) } else { partners }
        });
    }
}

/// Keeps the values that lie on a path through the automaton.
fn follow(automaton: &Automaton, values: &mut [Candidates], work: &mut Work) {
    let (mut reached, mut open_ways) = (vec![true], Vec::with_capacity(values.len()));
    for ((_, ways), &values) in automaton.layers().zip(&*values) {
        work.spend(ways.len());
        let open = ways.iter().filter(|way| reached[way.from] && !(way.values & values).is_empty());
        let open = Vec::from_iter(open);
        let states = std::mem::take(&mut reached).len();
        reached.resize(ways.iter().map(|way| way.to + 1).max().unwrap_or(0), false);
        open.iter().for_each(|way| reached[way.to] = true);
        open_ways.push((states, open));
    }
    for ((states, open), values) in open_ways.into_iter().zip(values).rev() {
        let (mut leads_on, mut used) = (vec![false; states], Candidates::NONE);
        for way in open.into_iter().filter(|way| reached[way.to]) {
            leads_on[way.from] = true;
            used |= way.values;
        }
        (reached, *values) = (leads_on, *values & used);
    }
}
