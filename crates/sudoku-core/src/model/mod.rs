//! A variant as an engine gets it: a puzzle, and constraints of four kinds.
//!
//! Some thirty [named rules](crate::clue) come down to these four, so that is all an engine encodes.

mod implied;
mod merged;
mod peers;
mod sets;

pub use crate::primitive::{Automaton, Constraint, Distinct, Sum, Table, Transition};
pub(crate) use peers::Peers;

use crate::primitive::Lowering;
use crate::{Candidates, Error, Halt, Puzzle, Request, Variant};

/// The name of a part that adds nothing to the others but speed.
pub(crate) const IMPLIED: &str = "the sums that the totals of the houses imply";

/// A [`Variant`] with its clues lowered to primitives. It has the same solutions.
///
/// ```
/// use sudoku_core::clue::{Cage, Diagonal};
/// use sudoku_core::model::{Constraint, Model};
/// use sudoku_core::{Puzzle, Rules, Variant};
///
/// let cage = Cage { cells: vec![0, 1], total: Some(4) };
/// let variant = Variant::new(Puzzle::empty(Rules::classic())).with(Diagonal::Rising)?.with(cage)?;
/// let model = Model::new(&variant)?;
/// assert_eq!(model.puzzle().rules().houses().len(), 28);
/// assert!(matches!(model.constraints().last(), Some(Constraint::Sum(sum)) if sum.total == 4));
/// # Ok::<(), sudoku_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Model {
    puzzle: Puzzle,
    /// The constraints, under the name of what they stand for.
    parts: Vec<(String, Vec<Constraint>)>,
}

/// A model with no constraints but the houses.
impl From<Puzzle> for Model {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, parts: Vec::new() }
    }
}

impl Model {
    /// Lowers `variant`. Tables and automata of over 20 million entries in all are
    /// [`Error::Unsupported`], which takes a grid well above 25×25.
    pub fn new(variant: &Variant) -> Result<Self, Error> {
        match Self::within(variant, &Request::new()) {
            Ok(model) => Ok(model),
            Err(Halt::Failed(error)) => Err(error),
            Err(_) => unreachable!("nothing interrupts the default request"),
        }
    }

    /// The same, but it stops when `request` says so.
    pub(crate) fn within(variant: &Variant, request: &Request) -> Result<Self, Halt> {
        let rules = variant.puzzle().rules();
        let (mut lowering, mut parts) = (Lowering::new(variant.puzzle(), request), Vec::new());
        for clue in variant.clues() {
            clue.definition().lower(&mut lowering);
            if let Some(reason) = request.interrupted() {
                return Err(reason.into());
            }
            let name = clue.describe(rules);
            if lowering.is_cut_short() {
                return Err(
                    Error::Unsupported(format!("with {name}, the clues are too large to encode")).into()
                );
            }
            if !lowering.constraints.is_empty() {
                parts.push((name, std::mem::take(&mut lowering.constraints)));
            }
        }
        let rules = rules.with_houses(lowering.houses)?;
        let mut model = Self { puzzle: Puzzle::from_candidates(rules, lowering.candidates)?, parts };
        if model.constraints().any(|constraint| matches!(constraint, Constraint::Sum(_))) {
            model.add_sets(&model.peers());
        }
        Ok(model)
    }

    /// The candidates and the houses. Clues add to both: an odd cell has only odd candidates here, and
    /// a diagonal is a house. So a model with no [constraints](Self::constraints) is just this puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// What a solution must keep besides the puzzle.
    pub fn constraints(&self) -> impl Iterator<Item = &Constraint> {
        self.parts.iter().flat_map(|(_, constraints)| constraints)
    }

    /// The same constraints in groups, each with the name of the clue that it stands for.
    pub fn parts(&self) -> impl Iterator<Item = (&str, &[Constraint])> {
        self.parts.iter().map(|(name, constraints)| (name.as_str(), constraints.as_slice()))
    }

    pub(crate) fn peers(&self) -> Peers {
        Peers::new(self.puzzle.rules(), self.constraints())
    }

    /// Adds sums that follow from the houses and the other sums, and that no engine would find itself.
    pub(crate) fn add_implied_sums(&mut self, peers: &Peers) {
        let sums = self.constraints().filter_map(|constraint| match constraint {
            Constraint::Sum(sum) => Some(sum),
            _ => None,
        });
        let sums = Vec::from_iter(sums);
        let implied = [implied::sums(&self.puzzle, &sums), merged::sums(self.puzzle.rules(), &sums)].concat();
        let request = Request::new();
        let mut lowering = Lowering::new(&self.puzzle, &request);
        implied.into_iter().for_each(|sum| lowering.sum(sum.terms, sum.total.into()));
        let Lowering { candidates, constraints, .. } = lowering;
        candidates.into_iter().enumerate().for_each(|(cell, allowed)| self.puzzle.restrict(cell, allowed));
        if !constraints.is_empty() {
            self.parts.push((IMPLIED.to_owned(), constraints));
            self.add_sets(peers);
        }
    }

    fn add_sets(&mut self, peers: &Peers) {
        for constraint in self.parts.iter_mut().flat_map(|(_, constraints)| constraints) {
            if let Constraint::Sum(sum @ Sum { sets: None, .. }) = constraint
                && sum.terms.iter().all(|&(_, weight)| weight == 1)
                && peers.all_differ(&sum.cells())
            {
                sum.sets = sets::with_total(self.puzzle.side(), sum.terms.len(), sum.total);
            }
        }
    }

    /// The model with only these of its candidates, less the parts of automata that they rule out.
    pub(crate) fn narrowed(mut self, candidates: &[Candidates]) -> Option<Self> {
        candidates.iter().enumerate().for_each(|(cell, &allowed)| self.puzzle.restrict(cell, allowed));
        for constraint in self.parts.iter_mut().flat_map(|(_, constraints)| constraints) {
            if let Constraint::Automaton(automaton) = constraint {
                *automaton = automaton.within(candidates)?;
            }
        }
        Some(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::clue::Pairwise;
    use crate::{Reason, Rules};

    #[test]
    fn clues_too_large_are_refused_and_lowering_stops_when_told_to() {
        let line = Pairwise { cells: (0..1000).collect(), allowed: vec![[1, 2]], all_pairs: true };
        let variant = Variant::new(Puzzle::empty(Rules::latin(100).unwrap())).with(line).unwrap();
        assert!(matches!(Model::new(&variant), Err(Error::Unsupported(why)) if why.contains("custom line")));
        let late = Request::new().with_deadline(std::time::Instant::now());
        assert!(matches!(Model::within(&variant, &late), Err(Halt::Unknown(Reason::Timeout))));
    }
}
