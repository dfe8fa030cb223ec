//! Short chains on one value: Skyscraper, two-string kite, Turbot Fish and X-Chains, with groups.

use std::cell::OnceCell;

use sudoku_core::HouseKind;

use crate::bits::{self, BitRows};
use crate::board::{Board, Choice};
use crate::layout::Slots;
use crate::link::{self, Link};
use crate::sentence::Part::{AnyCell, House};
use crate::sentence::sentence;
use crate::step::Easiest;
use crate::work::Work;
use crate::{Rating, Step, Technique};

/// One of two parts that make up the value's places in a house. Groups `2n` and `2n + 1` are such a
/// pair: if the value is not in one, it is in the other. A link is named by the group that it starts from.
#[derive(Clone, Copy)]
struct Group {
    house: usize,
    slots: Slots,
}

/// The links on one value.
struct Search<'a> {
    board: &'a Board,
    value: u8,
    groups: Vec<Group>,
    /// For each link, the links whose start its far end rules out.
    next: BitRows,
    /// For each link, those that would end a chain from it: its start and their far end see a common place.
    ends: BitRows,
}

/// The links of a position, which serve the searches for every length.
#[derive(Default)]
pub(crate) struct Links<'a>(OnceCell<Vec<Search<'a>>>);

impl<'a> Links<'a> {
    /// Finds a chain of `length` links.
    pub(crate) fn find(&self, board: &'a Board, work: &mut Work, length: usize) -> Option<Step> {
        let searches = self
            .0
            .get_or_init(|| board.values().filter_map(|value| Search::new(board, value, work)).collect());
        let mut easiest = Easiest::default();
        searches.iter().for_each(|search| search.run(length, work, &mut easiest));
        easiest.0
    }
}

/// Shows `visit` each way to split the value's places in two, so that each part lies in another house as well.
pub(crate) fn splits(board: &Board, house: usize, value: u8, mut visit: impl FnMut([Slots; 2])) {
    let places = board.places(house, value);
    // One of the two parts holds the first place.
    let Some(first) = places.first().map(Slots::single) else { return };
    if (places - first).only().is_some() {
        return visit([first, places - first]);
    }
    let crossings = board.crossings(house).iter().map(|crossing| crossing.slots & places);
    let wider = crossings.clone().filter(|&part| part != first && part & first == first);
    for part in [first].into_iter().chain(wider) {
        let rest = places - part;
        if rest.only().is_some()
            || !rest.is_empty() && crossings.clone().any(|other| (rest - other).is_empty())
        {
            visit([part, rest]);
        }
    }
}

impl<'a> Search<'a> {
    fn new(board: &'a Board, value: u8, work: &mut Work) -> Option<Self> {
        // In a value that two rows or fewer lack, an X-Wing or less finds all there is.
        (0..board.side()).filter(|&row| board.missing(row).contains(value)).nth(2)?;
        let mut groups = Vec::with_capacity(64);
        for house in board.houses() {
            splits(board, house, value, |parts| groups.extend(parts.map(|slots| Group { house, slots })));
        }
        let (cell_count, count) = (board.cells().len(), groups.len());
        if count < 4 || !work.spend(count * (board.side() + count / 8) + cell_count) {
            return None;
        }
        let mut spots = BitRows::new(board.houses().len(), cell_count);
        for cell in (0..board.side()).flat_map(|row| board.spots(row, value)) {
            board.seats(cell).iter().for_each(|&(house, _)| spots.insert(house, cell));
        }
        // Each group's cells, and the cells that lose the value if it has it.
        let (mut cells, mut sight) = (BitRows::new(count, cell_count), BitRows::new(count, cell_count));
        // For each cell, the links whose start begins with it, and those whose far end sees it.
        let (mut starts, mut watchers) = (BitRows::new(cell_count, count), BitRows::new(cell_count, count));
        for (group, &Group { house, slots }) in groups.iter().enumerate() {
            let members = board.cells_at(house, slots);
            members.clone().for_each(|cell| cells.insert(group, cell));
            for first in members.clone().take(1) {
                starts.insert(first, group);
                for &(other, _) in board.seats(first) {
                    if other != house && bits::is_subset(cells.row(group), spots.row(other)) {
                        bits::unite(sight.row_mut(group), spots.row(other));
                    }
                }
            }
            if board.conditions().is_some() {
                let seen = board.seen_by_all(members.clone(), value).map(|mark| mark.cell);
                seen.filter(|&cell| !board.holds(house, cell)).for_each(|cell| sight.insert(group, cell));
            }
            members.for_each(|cell| sight.remove(group, cell));
            bits::members(sight.row(group)).for_each(|cell| watchers.insert(cell, group ^ 1));
        }
        let (mut next, mut ends) = (BitRows::new(count, count), BitRows::new(count, count));
        for group in 0..count {
            for cell in bits::members(sight.row(group)) {
                bits::unite(ends.row_mut(group), watchers.row(cell));
                for link in bits::members(starts.row(cell)) {
                    if bits::is_subset(cells.row(link), sight.row(group)) {
                        next.insert(group ^ 1, link);
                    }
                }
            }
        }
        Some(Self { board, value, groups, next, ends })
    }

    fn run(&self, length: usize, work: &mut Work, easiest: &mut Easiest) {
        // Walks, which may use a house twice, are far cheaper to find than paths. Most starts have neither.
        let count = self.groups.len();
        let (mut reach, mut further) = (vec![0; count.div_ceil(64)], vec![0; count.div_ceil(64)]);
        for first in 0..count {
            reach.copy_from_slice(self.next.row(first));
            for _ in 2..length {
                further.fill(0);
                bits::members(&reach).for_each(|link| bits::unite(&mut further, self.next.row(link)));
                std::mem::swap(&mut reach, &mut further);
            }
            if work.spend(length * reach.len()) && bits::meet(&reach, self.ends.row(first)) {
                self.extend(&mut vec![first], length, work, easiest);
            }
        }
    }

    fn extend(&self, path: &mut Vec<usize>, length: usize, work: &mut Work, easiest: &mut Easiest) {
        let is_last = path.len() + 1 == length;
        for link in bits::members(self.next.row(path[path.len() - 1])) {
            if !work.spend(1) {
                return;
            }
            let house = self.groups[link].house;
            // Chains that end in an earlier house are the same ones backwards.
            let is_fruitless =
                is_last && (house < self.groups[path[0]].house || !self.ends.has(path[0], link));
            if is_fruitless || path.iter().any(|&used| self.groups[used].house == house) {
                continue;
            }
            path.push(link);
            if !is_last {
                self.extend(path, length, work, easiest);
            } else if easiest.wants(self.classify(path).1) {
                easiest.offer(self.step(path));
            }
            path.pop();
        }
    }

    fn groups_of(&self, path: &[usize]) -> impl Iterator<Item = &Group> {
        path.iter().flat_map(|&link| [&self.groups[link], &self.groups[link ^ 1]])
    }

    fn cells(&self, group: &Group) -> Vec<usize> {
        self.board.cells_at(group.house, group.slots).collect()
    }

    fn classify(&self, path: &[usize]) -> (Technique, Rating) {
        let uses = |kind| self.groups_of(path).any(|group| self.board.kind(group.house) == kind);
        let is_grouped = self.groups_of(path).any(|group| group.slots.only().is_none());
        let has_box = self.groups_of(path).any(|group| !self.board.is_line(group.house));
        let turns = uses(HouseKind::Row) && uses(HouseKind::Column);
        let technique = match path.len() {
            2 if is_grouped || has_box => Technique::TurbotFish,
            2 if turns => Technique::TwoStringKite,
            2 => Technique::Skyscraper,
            _ => Technique::XChain,
        };
        let extra = match path.len() {
            2 => usize::from(is_grouped),
            _ if is_grouped => 4 * (path.len() - 3) + 3,
            _ => 4 * (path.len() - 3) + usize::from(has_box) + usize::from(turns),
        };
        (technique, technique.rating().plus(extra))
    }

    fn step(&self, path: &[usize]) -> Option<Step> {
        let (value, (technique, rating)) = (self.value, self.classify(path));
        let cells = |group: usize| self.cells(&self.groups[group]);
        let mut ends = [cells(path[0]), cells(path[path.len() - 1] ^ 1)].concat();
        ends.sort_unstable();
        ends.dedup();
        let step =
            Step::removing(self.board, technique, self.board.seen_by_all(ends.iter().copied(), value))?;
        let mut reason = sentence!["If ", value, " is not in ", AnyCell(cells(path[0])), ", "];
        for (index, &link) in path.iter().enumerate() {
            if index > 0 {
                reason.extend(sentence!["; then it is not in ", AnyCell(cells(link)), ", so "]);
            }
            reason.extend(sentence![House(self.groups[link].house), " has it in ", AnyCell(cells(link ^ 1))]);
        }
        reason.extend(sentence![". So ", AnyCell(ends), " is ", value]);
        reason.extend(sentence![", and no cell that sees them all can be."]);
        let step =
            step.rated(rating).because(self.groups_of(path).flat_map(|group| self.cells(group)), reason);
        let links =
            Link::alternating(self.groups_of(path).map(|group| link::group(self.cells(group), value)));
        Some(step.given(path.iter().map(|&link| Choice::House(self.groups[link].house, value))).linked(links))
    }
}
