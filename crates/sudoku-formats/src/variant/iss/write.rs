//! From a variant to ISS text. A refusal names what it cannot hold.

use std::collections::BTreeSet;

use sudoku_core::clue::*;
use sudoku_core::{Candidates, HouseKind, Rules, Variant};

use super::syntax::{KEY_SYMBOLS, MOST_SIDE, SAME, are_neighbours, diagonal_from};
use crate::variant::negatives::{CONSECUTIVE, KROPKI, XV, take_switch};
use crate::variant::parts::{Reading, require};
use crate::variant::spec::Spec;
use crate::{Boxes, houses};

pub(crate) fn write(variant: &Variant) -> Reading<String> {
    let (rules, all) = (variant.puzzle().rules(), variant.clues());
    let side = rules.side();
    require(side <= MOST_SIDE, format_args!("a side above {MOST_SIDE}"))?;
    let mut writer = Writer { rules, side, text: format!(".Shape~{side}x{side}"), has_regions: true };
    writer.houses();
    for (cell, &candidates) in variant.puzzle().candidates().iter().enumerate() {
        if candidates != Candidates::all(side) {
            writer.given(cell, candidates)?;
        }
    }
    let mut clues = Vec::from_iter(all);
    // The switches would free only the pairs whose marks ISS has by name.
    let is_named = |clue: &Clue| !matches!(clue, Clue::Mark(mark) if writer.mark_name(mark).is_none());
    if all.iter().all(is_named) {
        for (name, relations) in [("StrictKropki", KROPKI), ("StrictXV", XV)] {
            if take_switch(&relations, all, &mut clues) {
                writer.item(name, [""; 0], &[]);
            }
        }
    }
    for clue in clues {
        Spec::of(clue, rules)
            .and_then(|_| writer.clue(&without_repeats(clue)))
            .ok_or_else(|| clue.describe(rules))?;
    }
    Ok(writer.text)
}

/// A cell that is listed twice does not clash with itself here, but may in ISS.
fn without_repeats(clue: &Clue) -> Clue {
    let once = |cells: &[usize]| {
        let mut seen = BTreeSet::new();
        Vec::from_iter(cells.iter().copied().filter(|&cell| seen.insert(cell)))
    };
    match clue {
        Clue::ExtraRegion(region) => ExtraRegion { cells: once(&region.cells) }.into(),
        Clue::Nabner(line) => Nabner { cells: once(&line.cells) }.into(),
        Clue::Renban(line) => Renban { cells: once(&line.cells) }.into(),
        _ => clue.clone(),
    }
}

struct Writer<'a> {
    rules: &'a Rules,
    side: usize,
    text: String,
    /// Whether ISS will take the same cells for regions as we do.
    has_regions: bool,
}

impl Writer<'_> {
    fn name(&self, cell: usize) -> String {
        let [row, column] =
            [cell / self.side, cell % self.side].map(|index| char::from(b"123456789abcdefg"[index]));
        format!("R{row}C{column}")
    }

    fn item(&mut self, name: &str, arguments: impl IntoIterator<Item = impl ToString>, cells: &[usize]) {
        let words = arguments
            .into_iter()
            .map(|word| word.to_string())
            .chain(cells.iter().map(|&cell| self.name(cell)));
        self.text += &words.fold(format!(".{name}"), |item, word| item + "~" + &word);
    }

    fn regions(&self) -> Vec<&'_ [usize]> {
        let kind = if self.rules.box_shape().is_some() { HouseKind::Box } else { HouseKind::Region };
        self.rules.houses().iter().filter(|house| house.kind() == kind).map(|house| house.cells()).collect()
    }

    fn houses(&mut self) {
        let (rules, side) = (self.rules, self.side);
        let mut added: Vec<_> = houses::added(rules).map(|house| house.cells()).collect();
        if Boxes::if_unusual(rules).is_some() {
            self.item("NoBoxes", [""; 0], &[]);
        }
        if Boxes::if_unusual(rules).is_some() || rules.box_shape().is_none() {
            let regions = self.regions();
            let label = |cell| {
                regions
                    .iter()
                    .position(|region| region.contains(&cell))
                    .map(|index| char::from(KEY_SYMBOLS[index % 64]))
            };
            let map =
                (0..side * side).map(label).collect::<Option<String>>().filter(|_| regions.len() == side);
            self.has_regions = map.is_some();
            if let Some(map) = map {
                self.item("Jigsaw", [map], &[]);
                added.retain(|_| rules.box_shape().is_some());
            }
        }
        added.into_iter().for_each(|cells| self.item("AllDifferent", [""; 0], cells));
    }

    fn given(&mut self, cell: usize, values: Candidates) -> Reading<()> {
        require(!values.is_empty(), format_args!("{}, which has no candidate", self.rules.cell_name(cell)))?;
        self.item("", [values.iter().fold(self.name(cell), |text, value| format!("{text}_{value}"))], &[]);
        Ok(())
    }

    fn mark_name(&self, mark: &Mark) -> Option<&'static str> {
        let kind = [KROPKI, XV].as_flattened().iter().position(|&relation| relation == mark.relation)?;
        are_neighbours(mark.cells[0], mark.cells[1], self.side)
            .then(|| ["WhiteDot", "BlackDot", "V", "X"][kind])
    }

    /// A rule that ISS lacks, as the pairs of values that it allows along each of `lines`.
    fn pairs(&mut self, name: &str, allows: impl Fn(u8, u8) -> bool, lines: &[&[usize]]) {
        let side = self.side;
        let bits: Vec<_> = (0..side * side)
            .map(|bit| usize::from(allows((bit / side) as u8 + 1, (bit % side) as u8 + 1)))
            .collect();
        let key: String = bits
            .chunks(6)
            .map(|bits| char::from(KEY_SYMBOLS[bits.iter().rev().fold(0, |sextet, bit| sextet << 1 | bit)]))
            .collect();
        lines.iter().filter(|line| line.len() > 1).for_each(|line| self.item(name, [&*key, "_"], line));
    }

    fn outside(&mut self, name: &str, edge: Edge, value: u32) {
        let (line, is_far) = line_of(edge);
        let values =
            if is_far { [String::new(), value.to_string()] } else { [value.to_string(), String::new()] };
        self.item(name, [line].into_iter().chain(values), &[]);
    }

    fn sum(&mut self, total: i32, terms: &[(usize, i32)]) {
        let (cells, weights): (Vec<_>, Vec<_>) =
            terms.iter().map(|&(cell, weight)| (cell, weight.to_string())).unzip();
        let is_plain = weights.iter().all(|weight| weight == "1");
        self.item(
            "Sum",
            [if is_plain { total.to_string() } else { format!("{total}_=_{}", weights.join("_")) }],
            &cells,
        );
    }

    /// It is `None` if there is no way to write it.
    fn clue(&mut self, clue: &Clue) -> Option<()> {
        let (side, cells) = (self.side, clue.cells(self.rules));
        let joined = |values: &[u8]| Vec::from_iter(values.iter().map(u8::to_string)).join("_");
        let neighbours = || {
            (0..side * side)
                .flat_map(|a| [[a, a + 1], [a, a + side]])
                .filter(|&[a, b]| b < side * side && are_neighbours(a, b, side))
        };
        match clue {
            Clue::Arrow(Arrow { bulb, shaft }) if bulb.len() > 3 || !bulb.is_sorted() => {
                let digits = bulb.iter().rev().zip(0..).map(|(&cell, place)| (cell, -(10_i32.pow(place))));
                self.sum(0, &Vec::from_iter(digits.chain(shaft.iter().map(|&cell| (cell, 1)))));
            }
            Clue::Arrow(Arrow { bulb, shaft }) if bulb.len() > 1 => {
                self.item("PillArrow", [bulb.len()], &[&bulb[..], shaft].concat())
            }
            Clue::Between(line) if line.cells.len() == 2 => {}
            Clue::Clones(shapes) => shapes
                .cells
                .iter()
                .zip(&shapes.copies)
                .filter(|(a, b)| a != b)
                .for_each(|(&a, &b)| self.item("SameValues", [2], &[a, b])),
            Clue::Contain(Contain { values, .. }) | Clue::Quadruple(Quadruple { values, .. })
                if values.is_empty() => {}
            Clue::Contain(rule) => self.item(
                if rule.is_exact { "ContainExact" } else { "ContainAtLeast" },
                [joined(&rule.values)],
                &rule.cells,
            ),
            Clue::Diagonal(line) => {
                self.item("Diagonal", [if *line == Diagonal::Rising { 1 } else { -1 }], &[])
            }
            Clue::Disjoint(_)
                if self.rules.box_shape().is_some() && Boxes::if_unusual(self.rules).is_none() =>
            {
                self.item("DisjointSets", [""; 0], &[])
            }
            Clue::Disjoint(_) => {
                let groups: Vec<Vec<_>> = (0..side)
                    .map(|place| self.regions().iter().map(|region| region[place]).collect())
                    .collect();
                groups.iter().for_each(|cells| self.item("AllDifferent", [""; 0], cells));
            }
            Clue::EqualSum(rule) => {
                let groups = rule
                    .groups
                    .iter()
                    .map(|group| Vec::from_iter(group.iter().map(|&cell| self.name(cell))).join("~"));
                self.item("EqualSum", [Vec::from_iter(groups).join("~-~")], &[]);
            }
            Clue::Fortress(rule) => {
                let walls = neighbours()
                    .flat_map(|[a, b]| [[a, b], [b, a]])
                    .filter(|[a, b]| rule.cells.contains(a) && !rule.cells.contains(b));
                walls.for_each(|[a, b]| {
                    self.item("GreaterThan", [""; 0], &if rule.is_maximum { [a, b] } else { [b, a] })
                });
            }
            Clue::GreaterThan(GreaterThan { cells: [a, b] }) if are_neighbours(*a, *b, side) => {
                self.item("GreaterThan", [""; 0], &[*a, *b])
            }
            Clue::GreaterThan(sign) => self.pairs("Pair", |a, b| a > b, &[&sign.cells]),
            Clue::Indexer(Indexer { cell, within: Within::Row }) => self.item("Indexing", ["C"], &[*cell]),
            Clue::Indexer(Indexer { cell, within: Within::Column }) => self.item("Indexing", ["R"], &[*cell]),
            Clue::LittleKiller(arrow) => {
                let ends =
                    [(cells[0], (arrow.down, arrow.right)), (*cells.last()?, (!arrow.down, !arrow.right))];
                match ends
                    .into_iter()
                    .find(|&(cell, way)| cells.len() > 1 && diagonal_from(cell, side) == way)
                {
                    Some((cell, _)) => self.item("LittleKiller", [arrow.total], &[cell]),
                    None => self.sum(
                        arrow.total.try_into().ok()?,
                        &Vec::from_iter(cells.iter().map(|&cell| (cell, 1))),
                    ),
                }
            }
            Clue::Mark(mark) if let Some(name) = self.mark_name(mark) => {
                self.item(name, [""; 0], &mark.cells)
            }
            Clue::Mark(mark) => self.pairs("Pair", |a, b| holds(mark.relation, a, b), &[&mark.cells]),
            Clue::Nabner(line) => self.pairs("PairX", |a, b| a.abs_diff(b) > 1, &[&line.cells]),
            Clue::Negative(Negative { relation: CONSECUTIVE, except }) if except.is_empty() => {
                self.item("AntiConsecutive", [""; 0], &[])
            }
            Clue::Negative(Negative { relation, except }) => {
                let pairs: Vec<_> = neighbours()
                    .filter(|&[a, b]| !except.contains(&[a, b]) && !except.contains(&[b, a]))
                    .collect();
                self.pairs(
                    "Pair",
                    |a, b| !holds(*relation, a, b),
                    &Vec::from_iter(pairs.iter().map(|pair| &pair[..])),
                );
            }
            Clue::Pairwise(line) => self.pairs(
                if line.all_pairs { "PairX" } else { "Pair" },
                |a, b| line.allowed.contains(&[a, b]),
                &[&line.cells],
            ),
            Clue::Parity(mark) => self
                .given(mark.cell, (1..=side as u8).filter(|value| (value % 2 == 1) == mark.is_odd).collect())
                .ok()?,
            Clue::Quadruple(circle) => {
                let corner = *cells.iter().min()?;
                if corner % side + 1 < side
                    && BTreeSet::from_iter(cells)
                        == [0, 1, side, side + 1].map(|offset| corner + offset).into()
                {
                    self.item(
                        "Quad",
                        [self.name(corner)].into_iter().chain(circle.values.iter().map(u8::to_string)),
                        &[],
                    );
                } else {
                    self.item("ContainAtLeast", [joined(&circle.values)], &circle.cells);
                }
            }
            Clue::RegionSum(_) if !self.has_regions => return None,
            Clue::SameValues(rule) => self.item("SameValues", [rule.groups.len()], &rule.groups.concat()),
            Clue::Sandwich(clue) => {
                self.item("Sandwich", [clue.total.to_string(), line_of(clue.edge).0], &[])
            }
            Clue::Skyscraper(clue) => self.outside("Skyscraper", clue.edge, clue.count.into()),
            Clue::Sum(sum) => self.sum(sum.total, &sum.terms),
            Clue::Thermo(line) if line.is_slow => self.pairs("Pair", |a, b| a <= b, &[&line.cells]),
            Clue::XSum(clue) => self.outside("XSum", clue.edge, clue.total),
            _ => {
                let spec = Spec::of(clue, self.rules)?;
                let &(name, _, has_number) = SAME.iter().find(|entry| entry.1 == spec.rule)?;
                self.item(
                    name,
                    has_number.then(|| spec.value.unwrap_or(0)),
                    if spec.cells.is_empty() { &[] } else { &cells },
                );
            }
        }
        Some(())
    }
}

fn holds(relation: Relation, a: u8, b: u8) -> bool {
    let (low, high) = (u32::from(a.min(b)), u32::from(a.max(b)));
    match relation {
        Relation::Difference(difference) => high - low == u32::from(difference),
        Relation::Ratio(ratio) => high == low * u32::from(ratio),
        Relation::Sum(total) => low + high == u32::from(total),
        _ => unreachable!("a clue with no `Spec` has been refused"),
    }
}

/// `R3` or `C3`, and whether `edge` is at its far end.
fn line_of(edge: Edge) -> (String, bool) {
    let line = match edge {
        Edge::Left(row) | Edge::Right(row) => format!("R{}", row + 1),
        Edge::Top(column) | Edge::Bottom(column) => format!("C{}", column + 1),
    };
    (line, matches!(edge, Edge::Right(_) | Edge::Bottom(_)))
}
