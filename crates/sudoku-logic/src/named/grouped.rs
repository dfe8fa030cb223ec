//! Grouped chains: alternating chains whose ends may be several places of a value, and whose links may
//! run through almost locked sets.

use sudoku_core::{Candidates, Placement};

use super::groups::{Group, Groups, Set};
use crate::board::{Board, Choice};
use crate::sentence::Part::{self, AnyCell, House};
use crate::sentence::sentence;
use crate::step::Visit;
use crate::techniques::single_digit::splits;
use crate::work::Work;
use crate::{Link, Step, Technique};

/// Short chains are sought first. The longest are no easier to follow than a forcing chain.
const LENGTHS: [(usize, usize); 2] = [(2, 3), (4, 8)];

/// Why one of two groups is true.
#[derive(Clone, Copy)]
enum Via {
    Choice(Choice),
    Set(usize),
}

/// A strong link: if `from` is false, `to` is true.
#[derive(Clone, Copy)]
struct Strong {
    from: usize,
    to: usize,
    via: Via,
}

struct Web<'a> {
    board: &'a Board,
    groups: Vec<Group>,
    sets: Vec<Set>,
    /// The links from each group.
    links: Vec<Vec<Strong>>,
    /// The groups that each rules out.
    rivals: Vec<Vec<usize>>,
}

pub(super) fn find(board: &Board, work: &mut Work, with_sets: bool, visit: Visit) -> Option<Step> {
    let web = Web::new(board, with_sets, work)?;
    LENGTHS.into_iter().find_map(|lengths| {
        let mut chains: Vec<Vec<Strong>> =
            (0..web.groups.len()).flat_map(|first| web.chains_from(first, lengths, work)).collect();
        chains.sort_by_cached_key(|chain| {
            (chain.len(), chain.iter().map(|link| web.cells(link).len()).sum::<usize>())
        });
        chains.iter().find_map(|chain| visit(web.step(chain)?))
    })
}

impl<'a> Web<'a> {
    fn new(board: &'a Board, with_sets: bool, work: &mut Work) -> Option<Self> {
        let (mut groups, mut pairs) = (Groups::new(board), Vec::new());
        for cell in board.pairs().take_while(|_| work.spend(board.cells().len())) {
            let ends: Vec<usize> =
                board.candidates(cell).iter().map(|value| groups.number(value, [cell].into_iter())).collect();
            pairs.push((ends[0], ends[1], Via::Choice(Choice::Cell(cell))));
        }
        for (house, value) in board.choices_in_houses() {
            splits(board, house, value, |parts| {
                if work.spend(2 * groups.cost()) {
                    let [a, b] = parts.map(|slots| groups.number(value, board.cells_at(house, slots)));
                    pairs.push((a, b, Via::Choice(Choice::House(house, value))));
                }
            });
        }
        let sets = if with_sets { groups.sets(work) } else { Vec::new() };
        for (number, set) in sets.iter().enumerate() {
            for (index, &a) in set.groups.iter().enumerate() {
                pairs.extend(set.groups[..index].iter().map(|&b| (a, b, Via::Set(number))));
            }
        }
        let groups = groups.all;
        if !work.spend(groups.len().pow(2)) {
            return None;
        }
        let mut links: Vec<Vec<Strong>> = vec![Vec::new(); groups.len()];
        for (from, to, via) in pairs.into_iter().flat_map(|(a, b, via)| [(a, b, via), (b, a, via)]) {
            if links[from].iter().all(|link| link.to != to) {
                links[from].push(Strong { from, to, via });
            }
        }
        let rivals =
            |group: &Group| (0..groups.len()).filter(|&other| group.excludes(&groups[other])).collect();
        let rivals = groups.iter().map(rivals).collect();
        Some(Self { board, groups, sets, links, rivals })
    }

    /// The shortest chain from `first` to each group, if it removes something and is no plain chain.
    fn chains_from(&self, first: usize, (fewest, most): (usize, usize), work: &mut Work) -> Vec<Vec<Strong>> {
        if !work.spend(self.groups.len() / 8) {
            return Vec::new();
        }
        let (mut is_false, mut is_true) = (vec![false; self.groups.len()], vec![false; self.groups.len()]);
        // Each link that was reached, with the one before it, and the length of the chain so far.
        let mut reached: Vec<(Strong, Option<usize>, usize)> = Vec::new();
        let mut rule_out = |group: usize, before, length, reached: &mut Vec<_>| {
            if !std::mem::replace(&mut is_false[group], true) {
                let new =
                    self.links[group].iter().filter(|link| !std::mem::replace(&mut is_true[link.to], true));
                reached.extend(new.map(|&link| (link, before, length + 1)));
            }
        };
        rule_out(first, None, 0, &mut reached);
        let (mut chains, mut next) = (Vec::new(), 0);
        while let Some(&(Strong { to: last, .. }, _, length)) = reached.get(next)
            && work.spend(4 + self.rivals[last].len())
        {
            if length < most {
                self.rivals[last].iter().for_each(|&rival| rule_out(rival, Some(next), length, &mut reached));
            }
            // From its other end, the chain is the same backwards.
            if length >= fewest
                && first <= last
                && self.groups[first].has_victims(&self.groups[last], self.board)
            {
                let mut chain: Vec<Strong> =
                    std::iter::successors(Some(next), |&at| reached[at].1).map(|at| reached[at].0).collect();
                chain.reverse();
                work.spend(16 * length);
                chains.extend(chain.iter().any(|link| self.is_grouped(link)).then_some(chain));
            }
            next += 1;
        }
        chains
    }

    fn is_grouped(&self, link: &Strong) -> bool {
        matches!(link.via, Via::Set(_))
            || self.groups[link.from].cells.len() + self.groups[link.to].cells.len() > 2
    }

    fn cells(&self, link: &Strong) -> Vec<usize> {
        match link.via {
            Via::Set(set) => self.sets[set].cells.clone(),
            Via::Choice(_) => [&self.groups[link.from].cells[..], &self.groups[link.to].cells].concat(),
        }
    }

    fn step(&self, chain: &[Strong]) -> Option<Step> {
        let (board, groups) = (self.board, &self.groups);
        let (first, last) = (&groups[chain[0].from], &groups[chain[chain.len() - 1].to]);
        let says = |group: &Group| sentence![group.value, " is in ", AnyCell(group.cells.clone())];
        let (mut removed, mut reason) = (first.victims(last, board), self.describe(chain));
        reason.extend([sentence![". So "], says(first)].concat());
        if std::ptr::eq(first, last) {
            reason.push(" either way.".into());
            if let [cell] = first.cells[..] {
                removed
                    .extend(board.marks_in(cell, board.candidates(cell) - Candidates::single(first.value)));
            }
        } else if first.excludes(last) {
            reason.extend([sentence![", or "], says(last)].concat());
            reason.push(", and not both. That closes a loop, in which one end of every link is true.".into());
            removed.extend(
                chain.windows(2).flat_map(|two| groups[two[0].to].victims(&groups[two[1].from], board)),
            );
            let locked: Vec<Placement> = chain.iter().flat_map(|link| self.locked(link)).collect();
            reason.extend(
                locked.first().map(|_| " Each set of cells in it then holds all its other values.".into()),
            );
            removed.extend(locked);
        } else {
            reason.extend(
                [sentence![", or "], says(last), sentence![", and either rules out what is removed."]]
                    .concat(),
            );
        }
        let premises = chain.iter().flat_map(|link| match link.via {
            Via::Choice(choice) => vec![choice],
            Via::Set(set) => self.sets[set].cells.iter().map(|&cell| Choice::Cell(cell)).collect(),
        });
        let ends = chain.iter().flat_map(|link| [link.from, link.to]).map(|end| groups[end].marks());
        let step = Step::removing(board, Technique::GroupedChain, removed)?;
        Some(
            step.because(chain.iter().flat_map(|link| self.cells(link)), reason)
                .given(premises)
                .linked(Link::alternating(ends)),
        )
    }

    /// What a link's set rules out, if just one end of the link is true.
    fn locked(&self, link: &Strong) -> Vec<Placement> {
        let Via::Set(set) = link.via else { return Vec::new() };
        let others = self.sets[set].groups.iter().filter(|&&group| group != link.from && group != link.to);
        others.flat_map(|&group| self.groups[group].victims(&self.groups[group], self.board)).collect()
    }

    fn describe(&self, chain: &[Strong]) -> Vec<Part> {
        let mut parts = Vec::new();
        for (index, link) in chain.iter().enumerate() {
            let (from, to) = (&self.groups[link.from], &self.groups[link.to]);
            let (opening, so) = if index == 0 { ("If ", ", ") } else { ("; then ", ", so ") };
            parts.extend(sentence![opening, from.value, " is not in ", AnyCell(from.cells.clone()), so]);
            parts.extend(match link.via {
                Via::Choice(Choice::Cell(cell)) => sentence![cell, " is ", to.value],
                Via::Choice(Choice::House(house, _)) => {
                    sentence![House(house), " has it in ", AnyCell(to.cells.clone())]
                }
                Via::Set(set) => {
                    let Set { cells, values, .. } = &self.sets[set];
                    let left = *values - Candidates::single(from.value);
                    sentence![
                        cells.clone(),
                        " have just ",
                        left,
                        " left, with ",
                        to.value,
                        " in ",
                        AnyCell(to.cells.clone())
                    ]
                }
            });
        }
        parts
    }
}
