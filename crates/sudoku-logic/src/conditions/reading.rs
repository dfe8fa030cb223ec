//! From a variant to its conditions.

use std::collections::BTreeMap;

use sudoku_core::clue::{Clue, Mark};
use sudoku_core::model::{Constraint, Model};
use sudoku_core::{Error, Request, Rules, Variant};

use super::condition::{Arm, Condition, Shape, Source};
use super::forty_five::{self, Cage};
use super::group::Group;
use super::sum::Sum;
use crate::area::sorted;
use crate::names::Names;

pub(crate) struct Conditions {
    pub(crate) variant: Variant,
    /// The houses, with those that clues such as diagonals add.
    pub(crate) names: Names,
    /// Those of the clues, and then those of the rule of 45.
    pub(crate) all: Vec<Condition>,
    /// For each cell, the conditions that may rule out more when it loses a candidate.
    pub(crate) watchers: Vec<Vec<usize>>,
    /// For each cell, those that a clue makes differ from it though they share no house, in order.
    pub(crate) extra_peers: Vec<Vec<usize>>,
    /// Whether some clue can be seen never to hold.
    pub(crate) is_impossible: bool,
}

impl Conditions {
    /// If `request` interrupts it, some conditions are missing. There are then no steps anyway.
    pub(crate) fn new(variant: &Variant, request: &Request) -> Result<Self, Error> {
        let (whole, plain) = (Model::new(variant)?, variant.puzzle().rules());
        let rules = whole.puzzle().rules();
        let mut reader =
            Reader { rules, extra_peers: extra_peers(&whole), all: Vec::new(), cages: Vec::new() };
        let mut house_names = BTreeMap::new();
        let clues = variant.clues().iter().enumerate().filter(|_| !is_impossible(&whole));
        for (index, clue) in clues.take_while(|_| request.interrupted().is_none()) {
            let alone = Model::new(&Variant::new(variant.puzzle().clone()).with(clue.clone())?)?;
            for house in &alone.puzzle().rules().houses()[plain.houses().len()..] {
                let name = match clue {
                    // Nothing in the picture shows these houses, so their cells are spelled out.
                    Clue::Windoku(_) => {
                        let cells = Vec::from_iter(
                            house.cells().iter().map(|&cell| rules.cell_name(cell).to_string()),
                        );
                        format!("the group that the windows leave over ({})", cells.join(" "))
                    }
                    _ => label(clue, plain),
                };
                house_names.insert(house.cells().to_vec(), name);
            }
            reader.read(index, clue, variant, &alone);
        }
        for (terms, total, source) in forty_five::equations(rules, &reader.cages) {
            reader.add_sum(&terms, total, source);
        }
        let mut watchers = vec![Vec::new(); rules.cell_count()];
        for (index, condition) in reader.all.iter().enumerate() {
            let watched = if matches!(condition.shape, Shape::Star(_)) { 1 } else { condition.cells.len() };
            condition.cells[..watched].iter().for_each(|&cell| watchers[cell].push(index));
        }
        Ok(Self {
            variant: variant.clone(),
            names: Names::new(rules, |cells| house_names.get(cells).cloned()),
            all: reader.all,
            watchers,
            extra_peers: reader.extra_peers,
            is_impossible: is_impossible(&whole),
        })
    }
}

/// What a sentence calls a clue.
pub(crate) fn label(clue: &Clue, rules: &Rules) -> String {
    match clue {
        // That is where its total is written.
        Clue::Cage(cage) => format!("the cage at {}", rules.cell_name(sorted(cage.cells.clone())[0])),
        Clue::Mark(Mark { cells, .. }) => {
            let [a, b] = cells.map(|cell| rules.cell_name(cell));
            format!("the {} between {a} and {b}", clue.name())
        }
        _ => clue.describe(rules),
    }
}

fn is_impossible(model: &Model) -> bool {
    model.puzzle().candidates().iter().any(|values| values.is_empty())
}

fn share_a_house(rules: &Rules, a: usize, b: usize) -> bool {
    rules.houses_of(a).iter().any(|house| rules.houses_of(b).contains(house))
}

fn extra_peers(model: &Model) -> Vec<Vec<usize>> {
    let rules = model.puzzle().rules();
    let mut peers = vec![Vec::new(); rules.cell_count()];
    for constraint in model.constraints() {
        let Constraint::Distinct(distinct) = constraint else { continue };
        for &cell in &distinct.cells {
            peers[cell].extend(distinct.cells.iter().filter(|&&other| !share_a_house(rules, cell, other)));
        }
    }
    peers.into_iter().map(sorted).collect()
}

struct Reader<'a> {
    rules: &'a Rules,
    extra_peers: Vec<Vec<usize>>,
    all: Vec<Condition>,
    cages: Vec<Cage>,
}

impl Reader<'_> {
    fn differ(&self, a: usize, b: usize) -> bool {
        a != b && (share_a_house(self.rules, a, b) || self.extra_peers[a].binary_search(&b).is_ok())
    }

    /// Adds the conditions of one clue, given its model `alone` on the variant's puzzle.
    fn read(&mut self, index: usize, clue: &Clue, variant: &Variant, alone: &Model) {
        let condition = |cells, shape| Condition { cells, shape, source: Source::Clue(index) };
        match clue {
            // A person reads a thermometer whole, not two cells at a time.
            Clue::Thermo(thermo) => {
                return self
                    .all
                    .push(condition(thermo.cells.clone(), Shape::Rising((!thermo.is_slow).into())));
            }
            // The lowering keeps no sum of one cell, but the rule of 45 needs it.
            Clue::Cage(cage) if cage.cells.len() == 1 => {
                let total = cage.total.and_then(|total| i32::try_from(total).ok());
                return total.into_iter().for_each(|total| {
                    self.add_sum(&[(cage.cells[0], 1)], total, Source::Clue(index));
                });
            }
            _ => {}
        }
        let candidates = alone.puzzle().candidates().iter().zip(variant.puzzle().candidates()).enumerate();
        for (cell, (&allowed, _)) in candidates.filter(|(_, (allowed, before))| allowed != before) {
            self.all.push(condition(vec![cell], Shape::Only(allowed)));
        }
        let has_combinations = alone
            .constraints()
            .any(|constraint| matches!(constraint, Constraint::Sum(sum) if sum.sets.is_some()));
        let mut stars = BTreeMap::<usize, (Vec<usize>, Vec<Arm>)>::new();
        let mut join = |cells: [usize; 2], end: usize, arm| {
            let (star, arms) = stars.entry(cells[end]).or_insert_with(|| (vec![cells[end]], Vec::new()));
            star.push(cells[1 - end]);
            arms.push(arm);
        };
        for constraint in alone.constraints() {
            match constraint {
                Constraint::Table(table) => {
                    let (cells, differs) = (table.cells(), self.differ(table.cells()[0], table.cells()[1]));
                    (0..2)
                        .for_each(|end| join(cells, end, Arm { table: Some((table.clone(), end)), differs }));
                }
                Constraint::Distinct(pair) if matches!(clue, Clue::Chess(_)) => {
                    let cells = [pair.cells[0], pair.cells[1]];
                    (0..2).for_each(|end| join(cells, end, Arm { table: None, differs: true }));
                }
                // A cage's combinations say that its cells differ.
                Constraint::Distinct(_) if matches!(clue, Clue::Cage(_)) && has_combinations => {}
                Constraint::Distinct(distinct) => {
                    let group = Group { combinations: distinct.sets.clone(), total: None };
                    self.all.push(condition(distinct.cells.clone(), Shape::Group(group)));
                }
                Constraint::Sum(sum) => self.add_sum(&sum.terms, sum.total, Source::Clue(index)),
                Constraint::Automaton(automaton) => {
                    let cells = automaton.layers().map(|(cell, _)| cell).collect();
                    self.all.push(condition(cells, Shape::Automaton(automaton.clone())));
                }
            }
        }
        self.all.extend(stars.into_values().map(|(cells, arms)| condition(cells, Shape::Star(arms))));
    }

    fn add_sum(&mut self, terms: &[(usize, i32)], total: i32, source: Source) {
        let cells = Vec::from_iter(terms.iter().map(|&(cell, _)| cell));
        let is_plain = terms.iter().all(|&(_, weight)| weight == 1);
        if let (true, &Source::Clue(clue)) = (is_plain, &source) {
            self.cages.push(Cage { clue, cells: cells.clone(), total });
        }
        let all_differ =
            (0..cells.len()).all(|at| cells[..at].iter().all(|&other| self.differ(cells[at], other)));
        let group =
            (is_plain && all_differ).then(|| Group::with_total(self.rules.side(), cells.len(), total));
        let sum = || Shape::Sum(Sum::new(terms, total, |a, b| self.differ(a, b)));
        let shape = group.flatten().map_or_else(sum, Shape::Group);
        self.all.push(Condition { cells, shape, source });
    }
}
