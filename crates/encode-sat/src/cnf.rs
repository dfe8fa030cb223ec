//! The formula for a model: the houses, and then the clues.

use std::collections::{BTreeMap, HashMap};

use sudoku_core::model::{Constraint, Model};
use sudoku_core::{Error, ExactCover, Group, HouseKind, Need, Rules};

use crate::clauses::{Clauses, Heading, Item, Literal, Size, variable};
use crate::primitives::Cells;
use crate::sums::{self, Sums};

/// The largest group of a line or a box that is not cut into segments.
const LARGEST_UNCUT: usize = 4;

pub(crate) struct Cnf<'a> {
    pub(crate) cover: ExactCover,
    model: &'a Model,
    rules: &'a Rules,
}

impl<'a> Cnf<'a> {
    pub(crate) fn new(model: &'a Model) -> Result<Self, Error> {
        sums::check_size(model)?;
        Ok(Self { cover: ExactCover::new(model.puzzle()), model, rules: model.puzzle().rules() })
    }

    /// Passes the formula to `emit`, piece by piece.
    pub(crate) fn encode<E>(&self, emit: impl FnMut(Item) -> Result<(), E>) -> Result<Size, E> {
        let size = Size { variables: self.cover.placements().len(), clauses: 0 };
        let mut encoder = Encoder { cnf: self, segments: HashMap::new(), out: Clauses { size, emit } };
        self.cover.groups().iter().try_for_each(|group| encoder.group(group))?;

        let cells = Cells { candidates: self.model.puzzle().candidates(), cover: &self.cover };
        let (out, mut sums) = (&mut encoder.out, Sums::new(&cells));
        for (name, constraints) in self.model.parts() {
            (out.emit)(Item::Heading(Heading::Clue(name)))?;
            for constraint in constraints {
                match constraint {
                    Constraint::Distinct(distinct) => cells.distinct(distinct, out)?,
                    Constraint::Sum(sum) => match &sum.sets {
                        Some(sets) => cells.one_of_sets(&sum.cells(), sets, out)?,
                        None => sums.encode(sum, out)?,
                    },
                    Constraint::Table(table) => cells.table(table, out)?,
                    Constraint::Automaton(automaton) => cells.automaton(automaton, out)?,
                }
            }
        }
        Ok(out.size)
    }

    /// The kinds of house that cut `house` into segments.
    fn cutters(&self, house: usize) -> &'static [HouseKind] {
        match self.rules.houses()[house].kind() {
            HouseKind::Box => &[HouseKind::Row, HouseKind::Column],
            HouseKind::Row | HouseKind::Column if self.rules.box_shape().is_some() => &[HouseKind::Box],
            _ => &[],
        }
    }

    /// The variables of `group`, by the house of this `kind` that their cells lie in.
    fn cut(&self, group: &Group, kind: HouseKind) -> BTreeMap<usize, Vec<Literal>> {
        let mut segments = BTreeMap::<usize, Vec<Literal>>::new();
        for &member in group.members() {
            let houses = self.rules.houses_of(self.cover.placements()[member].cell);
            for &house in houses.iter().filter(|&&house| self.rules.houses()[house].kind() == kind) {
                segments.entry(house).or_default().push(variable(member));
            }
        }
        segments
    }
}

/// A value in the cells that a line shares with a box: the two houses, lower first, and the value.
type Segment = (usize, usize, u8);

struct Encoder<'a, F> {
    cnf: &'a Cnf<'a>,
    segments: HashMap<Segment, Literal>,
    out: Clauses<F>,
}

impl<E, F: FnMut(Item) -> Result<(), E>> Encoder<'_, F> {
    fn group(&mut self, group: &Group) -> Result<(), E> {
        (self.out.emit)(Item::Heading(Heading::Group(group.need())))?;
        if let Need::Value(house, value) = group.need()
            && group.members().len() > LARGEST_UNCUT
            && let cutters @ [_, ..] = self.cnf.cutters(house)
        {
            // Nothing here keeps a value from being twice in one segment of a line. The box does.
            for &kind in cutters {
                let mut helpers = Vec::new();
                for (other, places) in self.cnf.cut(group, kind) {
                    helpers.push(self.segment((house.min(other), house.max(other), value), places)?);
                }
                self.out.exactly_one(&helpers)?;
            }
            return Ok(());
        }
        self.out.exactly_one(&group.members().iter().copied().map(variable).collect::<Vec<_>>())
    }

    /// A variable that is true when one of the segment's `places` is.
    fn segment(&mut self, segment: Segment, mut places: Vec<Literal>) -> Result<Literal, E> {
        if let [only] = places[..] {
            return Ok(only);
        }
        if let Some(&helper) = self.segments.get(&segment) {
            return Ok(helper);
        }
        let helper = self.out.helpers(1)[0];
        self.segments.insert(segment, helper);
        places.iter().try_for_each(|&place| self.out.clause(&[-place, helper]))?;
        places.push(-helper);
        self.out.clause(&places)?;
        Ok(helper)
    }
}

#[cfg(test)]
mod tests {
    use sudoku_core::Puzzle;

    use super::*;

    #[test]
    fn clauses_grow_with_the_candidates_and_not_with_their_pairs() {
        for rules in [Rules::for_side(49), Rules::latin(49)] {
            let model = Puzzle::empty(rules.unwrap()).into();
            let size = Cnf::new(&model).unwrap().encode(|_| Ok::<(), ()>(())).unwrap();
            assert!(size.clauses < 9 * 49 * 49 * 49, "{}", size.clauses);
        }
    }
}
