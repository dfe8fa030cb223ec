//! ALS-XZ and ALS-XY-Wing: almost locked sets that share a value which only one of them can hold.

use sudoku_core::{Candidates, Placement};

use super::groups::{Group, Groups, Set};
use crate::board::{Board, Choice};
use crate::sentence::Part::{self, AnyValue};
use crate::sentence::sentence;
use crate::step::Visit;
use crate::work::Work;
use crate::{Link, Step, Technique};

struct Sets<'a> {
    board: &'a Board,
    groups: Vec<Group>,
    sets: Vec<Set>,
    /// For each set, those that are linked to it, each with the values that cannot be in both.
    links: Vec<Vec<(usize, Candidates)>>,
}

impl<'a> Sets<'a> {
    fn new(board: &'a Board, work: &mut Work) -> Self {
        let mut groups = Groups::new(board);
        let sets = groups.sets(work);
        let (groups, mut links) = (groups.all, vec![Vec::new(); sets.len()]);
        for (a, one) in sets.iter().enumerate().take_while(|&(a, _)| work.spend(4 * a)) {
            for (b, other) in sets[..a].iter().enumerate() {
                let is_link = |&x: &u8| groups[one.group(x)].excludes(&groups[other.group(x)]);
                let values: Candidates = (one.values & other.values).iter().filter(is_link).collect();
                if !values.is_empty() {
                    links[a].push((b, values));
                    links[b].push((a, values));
                }
            }
        }
        Self { board, groups, sets, links }
    }

    /// Those of `values` of which something can go, if one of the two sets holds it.
    fn fruitful(&self, a: &Set, b: &Set, values: Candidates) -> Candidates {
        values
            .iter()
            .filter(|&z| self.groups[a.group(z)].has_victims(&self.groups[b.group(z)], self.board))
            .collect()
    }

    fn victims(&self, a: &Set, b: &Set, values: Candidates) -> Vec<Placement> {
        values
            .iter()
            .flat_map(|z| self.groups[a.group(z)].victims(&self.groups[b.group(z)], self.board))
            .collect()
    }

    /// A chain enters each of `sets` by one of `turns`, and leaves it by the next.
    fn step(
        &self,
        technique: Technique,
        sets: &[&Set],
        turns: &[u8],
        removed: Vec<Placement>,
        rest: Vec<Part>,
    ) -> Option<Step> {
        let step = Step::removing(self.board, technique, removed)?;
        let mut reason = sentence!["Each of these can lack only one of its values: "];
        for (index, set) in sets.iter().enumerate() {
            let end = if index + 1 < sets.len() { "; " } else { ". " };
            reason.extend(sentence![set.cells.clone(), " with ", set.values, end]);
        }
        let cells = sets.iter().flat_map(|set| set.cells.iter().copied());
        let ends = sets
            .iter()
            .zip(turns.windows(2))
            .flat_map(|(set, values)| values.iter().map(|&value| self.groups[set.group(value)].marks()));
        Some(
            step.linked(Link::alternating(ends))
                .because(cells.clone(), [reason, rest].concat())
                .given(cells.map(Choice::Cell)),
        )
    }
}

fn conclusion(values: Candidates) -> Vec<Part> {
    sentence![values, ". No cell that sees all their places for ", AnyValue(values), " can hold that value."]
}

pub(super) fn xz(board: &Board, work: &mut Work, visit: Visit) -> Option<Step> {
    let all = Sets::new(board, work);
    let links =
        all.links.iter().enumerate().flat_map(|(a, links)| links.iter().map(move |&(b, x)| (a, b, x)));
    let mut pairs: Vec<_> =
        links.filter(|(a, b, _)| a < b).map(|(a, b, x)| (&all.sets[a], &all.sets[b], x)).collect();
    pairs.sort_by_key(|(a, b, _)| a.cells.len() + b.cells.len());
    pairs.into_iter().take_while(|_| work.spend(board.side())).find_map(|(a, b, linked)| {
        if let Some(x) = linked.only() {
            let values = all.fruitful(a, b, (a.values & b.values) - linked);
            let removed = Some(all.victims(a, b, values)).filter(|removed| !removed.is_empty())?;
            let rest =
                [sentence!["They cannot both hold ", x, ", so one of them holds "], conclusion(values)];
            let z = values.first()?;
            return visit(all.step(Technique::AlsXz, &[a, b], &[z, x, z], removed, rest.concat())?);
        }
        let own = |set: &Set| all.victims(set, set, set.values - linked);
        let rest = sentence![
            "They cannot share ",
            AnyValue(linked),
            ", so each holds one of those and all its other values. \
             A cell that sees all the places of such a value cannot hold it.",
        ];
        let (x, y) = (linked.first()?, linked.iter().nth(1)?);
        visit(all.step(
            Technique::AlsXz,
            &[a, b],
            &[x, y, x],
            [all.victims(a, b, linked), own(a), own(b)].concat(),
            rest,
        )?)
    })
}

pub(super) fn xy_wing(board: &Board, work: &mut Work, visit: Visit) -> Option<Step> {
    let all = Sets::new(board, work);
    let mut wings = Vec::new();
    for (pivot, links) in all.sets.iter().zip(&all.links) {
        let links: Vec<(&Set, u8)> = links
            .iter()
            .flat_map(|&(set, values)| values.iter().map(move |x| (set, x)))
            .map(|(set, x)| (&all.sets[set], x))
            .collect();
        for (index, &(a, x)) in links.iter().enumerate() {
            if !work.spend(4 * index) {
                break;
            }
            for &(b, y) in links[..index].iter().filter(|&&(b, y)| x != y && a.cells != b.cells) {
                let values = all.fruitful(a, b, (a.values & b.values) - [x, y].into_iter().collect());
                if !values.is_empty() && work.spend(64) {
                    wings.push(([a, pivot, b], [x, y], values));
                }
            }
        }
    }
    wings.sort_by_key(|(sets, ..)| sets.iter().map(|set| set.cells.len()).sum::<usize>());
    wings.into_iter().find_map(|(sets, [x, y], values)| {
        let rest = sentence![
            "The first two cannot both hold ",
            x,
            ", nor the last two ",
            y,
            ". So the first lacks ",
            x,
            " or the last lacks ",
            y,
            ", and one of those two holds ",
        ];
        let removed = all.victims(sets[0], sets[2], values);
        let z = values.first()?;
        visit(all.step(
            Technique::AlsXyWing,
            &sets,
            &[z, x, y, z],
            removed,
            [rest, conclusion(values)].concat(),
        )?)
    })
}
