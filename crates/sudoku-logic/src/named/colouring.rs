//! Simple colouring and Remote Pairs: linked cells take turns, so they fall into two sides.

use sudoku_core::{Candidates, Placement};

use crate::board::{Board, Choice};
use crate::link::{Link, group};
use crate::sentence::sentence;
use crate::step::Visit;
use crate::work::Work;
use crate::{Step, Technique};

/// Fewer cells make a simpler pattern.
const FEWEST: usize = 4;

struct Cluster {
    sides: [Vec<usize>; 2],
    /// The links that reached each cell but the first, each with its house.
    links: Vec<(usize, usize, usize)>,
}

impl Cluster {
    /// Each cluster of `cells`, where `partner` gives the cell that another is linked to in a house.
    fn all(
        board: &Board,
        cells: &[usize],
        partner: impl Fn(usize, usize) -> Option<usize>,
        work: &mut Work,
    ) -> Vec<Self> {
        let (mut is_reached, mut clusters) = (vec![false; board.cells().len()], Vec::new());
        for &first in cells {
            if std::mem::replace(&mut is_reached[first], true) || !work.spend(board.side()) {
                continue;
            }
            let (mut cluster, mut open) =
                (Self { sides: Default::default(), links: Vec::new() }, vec![(first, 0)]);
            while let Some((cell, side)) = open.pop() {
                cluster.sides[side].push(cell);
                for &house in board.rules().houses_of(cell) {
                    if let Some(next) = partner(house, cell)
                        && !std::mem::replace(&mut is_reached[next], true)
                    {
                        cluster.links.push((cell, next, house));
                        open.push((next, 1 - side));
                    }
                }
            }
            cluster.sides.iter_mut().for_each(|side| side.sort_unstable());
            clusters.extend((cluster.links.len() + 1 >= FEWEST).then_some(cluster));
        }
        clusters
    }

    fn cells(&self) -> impl Iterator<Item = usize> {
        self.sides.iter().flatten().copied()
    }

    /// The marks outside the cluster that see both sides.
    fn trapped(&self, board: &Board, values: Candidates, work: &mut Work) -> Vec<Placement> {
        work.spend(board.cells().len() * self.links.len());
        let sees_both = |cell| self.sides.iter().all(|side| side.iter().any(|&own| board.sees(cell, own)));
        let marks = board.cells().flat_map(|cell| board.marks_in(cell, values));
        marks.filter(|mark| sees_both(mark.cell) && self.cells().all(|own| own != mark.cell)).collect()
    }
}

pub(super) fn simple(board: &Board, work: &mut Work, visit: Visit) -> Option<Step> {
    board.values().find_map(|value| {
        let cells: Vec<usize> = board.cells().filter(|&cell| board.has(Placement { cell, value })).collect();
        let partner = |house, cell| {
            board
                .spots(house, value)
                .find(|&other| other != cell)
                .filter(|_| board.places(house, value).len() == 2)
        };
        Cluster::all(board, &cells, partner, work).into_iter().find_map(|cluster| {
            let has_clash = |side: &&Vec<usize>| side.iter().any(|&a| side.iter().any(|&b| board.sees(a, b)));
            let (removed, rest) = match cluster.sides.iter().find(has_clash) {
                Some(side) => (
                    side.iter().map(|&cell| Placement { cell, value }).collect(),
                    sentence![". Two of ", side.clone(), " see each other, so it is in none of those."],
                ),
                None => (
                    cluster.trapped(board, Candidates::single(value), work),
                    sentence![". No cell that sees one of each can be ", value, "."],
                ),
            };
            let step = Step::removing(board, Technique::SimpleColouring, removed)?;
            let [one, other] = cluster.sides.clone();
            let reason = sentence![
                "By the houses where it has two places, ",
                value,
                " is either in ",
                one,
                ", or else in ",
                other
            ];
            let premises = cluster.links.iter().map(|&(.., house)| Choice::House(house, value));
            let links =
                cluster.links.iter().map(|&(a, b, _)| Link::strong(group([a], value), group([b], value)));
            visit(step.because(cluster.cells(), [reason, rest].concat()).given(premises).linked(links))
        })
    })
}

pub(super) fn remote_pairs(board: &Board, work: &mut Work, visit: Visit) -> Option<Step> {
    let cells: Vec<usize> = board.pairs().collect();
    let partner = |house, cell| {
        let pair = board.candidates(cell);
        board.spots(house, pair.first()?).find(|&other| other != cell && board.candidates(other) == pair)
    };
    Cluster::all(board, &cells, partner, work).into_iter().find_map(|cluster| {
        let [one, other] = cluster.sides.clone();
        let pair = board.candidates(one[0]);
        let step = Step::removing(board, Technique::RemotePairs, cluster.trapped(board, pair, work))?;
        let reason = sentence![
            "These cells hold only ",
            pair,
            ", and each sees the next. So ",
            one,
            " take one of the two, ",
            other,
            " take the other, and a cell that sees one of each can be neither.",
        ];
        let links = cluster.links.iter().flat_map(|&(a, b, _)| {
            pair.iter().map(move |value| Link::weak(group([a], value), group([b], value)))
        });
        visit(step.because(cluster.cells(), reason).given(cluster.cells().map(Choice::Cell)).linked(links))
    })
}
