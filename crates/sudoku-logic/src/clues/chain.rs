//! Chains through clues: if this, then that, and then a contradiction.

use sudoku_core::{Candidates, Grid, Placement};

use super::proof::Proof;
use super::statement::mention;
use super::trial::{Inference, Spot, Trial};
use super::view::View;
use crate::area::sorted;
use crate::board::{Board, Choice};
use crate::conditions::Conditions;
use crate::sentence::Part::{self, AnyValue, House};
use crate::sentence::{joined, sentence};
use crate::work::Work;
use crate::{Link, Rating, Step, Technique};

/// A search for a step to show ends once it has so many chains to choose from.
const ENOUGH: usize = 6;

/// How far a search goes.
#[derive(Clone, Copy)]
pub(crate) struct Reach {
    /// The most inferences one after another, and in all.
    depth: usize,
    size: usize,
}

pub(crate) const SHORT: Reach = Reach { depth: 3, size: 3 };
pub(crate) const MEDIUM: Reach = Reach { depth: 5, size: 8 };
pub(crate) const LONG: Reach = Reach { depth: usize::MAX, size: usize::MAX };

/// A chain that rates from `base`. With an `allowance`, the effects of all chains up to that rating, or
/// else of all the easiest, as one step with no reason. The solution only tells what is not worth trying.
pub(crate) fn find(
    board: &Board,
    solution: Option<&Grid>,
    allowance: Option<Rating>,
    (base, reach): (Rating, Reach),
    work: &mut Work,
) -> Option<Step> {
    let conditions = board.conditions()?;
    let may_be_false = |mark: &Placement| solution.is_none_or(|grid| grid.values()[mark.cell] != mark.value);
    let mut marks = Vec::from_iter(board.marks().filter(may_be_false));
    // To refute one of few candidates gets a person furthest.
    marks.sort_by_key(|mark| board.candidates(mark.cell).len());
    let (mut trial, mut found, mut most, mut refuted) =
        (Trial::new(board, conditions), Vec::new(), reach.size, 0);
    for mark in marks {
        if most == 0 || !work.spend(1) || allowance.is_none() && refuted >= ENOUGH && !found.is_empty() {
            break;
        }
        let Some(broken) = trial.refute(mark, reach.depth.min(most.saturating_mul(2)), work) else {
            continue;
        };
        refuted += usize::from(!found.is_empty());
        let Some(proof) = Proof::new(&trial, broken, most, work) else { continue };
        most = allowance.map_or(proof.size - 1, |allowance| {
            base.longest_within(base.lengthened(proof.size).max(allowance)).min(most)
        });
        found.push((mark, proof));
    }
    let (mark, proof) = found.iter().min_by_key(|(_, proof)| proof.size)?;
    let step = match allowance {
        None => explain(board, conditions, *mark, proof)?,
        Some(_) => {
            let wanted = found.iter().filter(|(_, proof)| proof.size <= most);
            Step::removing(board, Technique::ClueChain, wanted.map(|&(mark, _)| mark))?
        }
    };
    Some(step.rated(base.lengthened(proof.size)))
}

fn explain(board: &Board, conditions: &Conditions, assumed: Placement, proof: &Proof) -> Option<Step> {
    let name = |index: usize| mention(&View::new(board, conditions, &conditions.all[index]));
    let (mut said, mut links, mut spots) = (Vec::new(), Vec::new(), vec![proof.broken]);
    let mut left = Vec::from_iter(board.cells().map(|cell| board.candidates(cell)));
    let mut is_known = vec![false; left.len()];
    for (inference, gone) in &proof.uses {
        gone.iter().for_each(|mark| left[mark.cell] -= Candidates::single(mark.value));
        let mut effects = |why: Vec<Part>| {
            let each = sorted(gone.iter().map(|mark| mark.cell)).into_iter().map(|cell| {
                let lost = gone.iter().filter(|mark| mark.cell == cell).map(|mark| mark.value);
                is_known[cell] = left[cell].len() == 1;
                match left[cell].only() {
                    Some(value) => sentence![cell, " is ", value],
                    None => sentence![cell, " is not ", AnyValue(lost.collect())],
                }
            });
            [joined(each.collect(), " and "), sentence![" ("], why, sentence![")"]].concat()
        };
        let (words, spot) = match *inference {
            Inference::Assumed(_) => (Vec::new(), None),
            Inference::Last(mark, choice) => {
                let words = match choice {
                    _ if is_known[mark.cell] => Vec::new(),
                    Choice::Cell(cell) => sentence![cell, " is ", mark.value, " (last value)"],
                    Choice::House(house, value) => {
                        sentence![mark.cell, " is ", value, " (last place in ", House(house), ")"]
                    }
                };
                links.push(Link::strong(
                    board.options(choice).filter(|&other| other != mark).collect(),
                    vec![mark],
                ));
                (words, Some(Spot::Choice(choice)))
            }
            Inference::Pointing(house, value) => (
                effects(sentence!["seen by every place for ", value, " in ", House(house)]),
                Some(Spot::Choice(Choice::House(house, value))),
            ),
            Inference::Narrows(index, _) => (effects(name(index)), Some(Spot::Condition(index))),
            Inference::Needs(index, value) => (
                effects([sentence![value, " is needed for "], name(index)].concat()),
                Some(Spot::Condition(index)),
            ),
        };
        if let Inference::Assumed(mark) | Inference::Last(mark, _) = *inference {
            links.extend(sorted(gone).into_iter().map(|&other| Link::weak(vec![mark], vec![other])));
        }
        said.extend((!words.is_empty()).then_some(words));
        spots.extend(spot);
    }
    let end = match proof.broken {
        Spot::Choice(Choice::Cell(cell)) => sentence!["no value is left for ", cell],
        Spot::Choice(Choice::House(house, value)) => sentence![House(house), " has no place for ", value],
        Spot::Condition(index) => [sentence!["nothing fits "], name(index)].concat(),
    };
    let but = if said.is_empty() { "" } else { ". But then " };
    let start = sentence!["If ", assumed.cell, " is ", assumed.value, ", then "];
    let reason = [start, said.join(&Part::from("; ")), sentence![but], end, sentence!["."]].concat();

    let (mut premises, mut clues) = (Vec::new(), Vec::new());
    for spot in spots {
        match spot {
            Spot::Choice(choice) => premises.push(choice),
            Spot::Condition(index) => {
                premises.extend(conditions.all[index].cells.iter().map(|&cell| Choice::Cell(cell)));
                clues.extend(conditions.all[index].clues());
            }
        }
    }
    let cells = proof.uses.iter().flat_map(|(_, gone)| gone).chain(links.iter().flat_map(|link| &link.from));
    let cells = Vec::from_iter(cells.chain([&assumed]).map(|mark| mark.cell));
    let step = Step::removing(board, Technique::ClueChain, [assumed])?;
    Some(step.because(cells, reason).given(premises).linked(links).using(clues))
}
