//! A setter's changes.

use std::collections::BTreeSet;

use serde::Deserialize;
use serde_json::{Value, json};
use sudoku_kit::clue::{Clue, Negative};
use sudoku_kit::{Candidates, Error, Puzzle, Rules, Variant};

use crate::design::Design;
use crate::regions::Regions;

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(crate) enum Edit {
    /// The value 0 empties the cells.
    Givens { cells: Vec<usize>, value: u8 },
    /// The value 0 is no region.
    Region { cells: Vec<usize>, value: u8 },
    /// Back to the usual boxes.
    Boxes,
    /// A clue, by its name in our JSON. It replaces one of that name in the same place.
    Add { rule: String, cells: Vec<usize>, numbers: Vec<i64> },
    /// Clues, by their indices.
    Remove { clues: BTreeSet<usize> },
}

impl Edit {
    pub(crate) fn apply(self, design: Design) -> Result<Design, Error> {
        let (rules, mut clues) = (design.rules().clone(), design.variant.clues().to_vec());
        if let Self::Givens { cells, .. } | Self::Region { cells, .. } | Self::Add { cells, .. } = &self
            && cells.iter().any(|&cell| cell >= rules.cell_count())
        {
            return Err(Error::Usage("a cell is outside the grid".to_owned()));
        }
        match self {
            Self::Givens { cells, value } => with_givens(design, &cells, value),
            Self::Region { cells, value } => with_regions(design.regions.painted(&cells, value)?, design),
            Self::Boxes => with_regions(Regions::of(&Rules::for_side(rules.side())?), design),
            Self::Add { rule, cells, numbers } => {
                for new in read_clues(&design, &rule, &cells, &numbers)? {
                    clues.retain(|old| !takes_place_of(&new, old, &rules));
                    clues.push(new);
                }
                with_clues(design, clues)
            }
            Self::Remove { clues: gone } => {
                let kept = clues.into_iter().enumerate().filter(|(index, _)| !gone.contains(index));
                with_clues(design, kept.map(|(_, clue)| clue).collect())
            }
        }
    }
}

fn with_givens(design: Design, cells: &[usize], value: u8) -> Result<Design, Error> {
    let (rules, mut candidates) = (design.rules().clone(), design.variant.puzzle().candidates().to_vec());
    let all = Candidates::all(rules.side());
    let new = match value {
        0 => all,
        _ if usize::from(value) <= rules.side() => Candidates::single(value),
        _ => return Err(Error::Usage(format!("{value} is no value of this grid"))),
    };
    cells.iter().for_each(|&cell| candidates[cell] = new);
    with_grid(design, rules, candidates)
}

fn with_regions(regions: Regions, mut design: Design) -> Result<Design, Error> {
    design.regions = regions;
    if design.regions.fault().is_some() {
        return Ok(design);
    }
    let (rules, candidates) =
        (design.regions.replace_in(design.rules())?, design.variant.puzzle().candidates().to_vec());
    with_grid(design, rules, candidates)
}

fn with_grid(design: Design, rules: Rules, candidates: Vec<Candidates>) -> Result<Design, Error> {
    let clues = design.variant.clues().to_vec();
    design.with_variant(Variant::new(Puzzle::from_candidates(rules, candidates)?).with_all(clues)?)
}

/// A negative rule that spared just the marked pairs goes on doing so, as dots come and go.
fn with_clues(design: Design, mut clues: Vec<Clue>) -> Result<Design, Error> {
    let (before, after) = (design.variant.clues(), clues.clone());
    for clue in &mut clues {
        if let Clue::Negative(rule) = clue
            && (freed(rule) == freed(&sparing_marks(rule, before)) || !before.contains(&rule.clone().into()))
        {
            *rule = sparing_marks(rule, &after);
        }
    }
    let variant = Variant::new(design.variant.puzzle().clone()).with_all(clues)?;
    design.with_variant(variant)
}

fn sparing_marks(rule: &Negative, clues: &[Clue]) -> Negative {
    let marks = clues.iter().filter_map(|clue| if let Clue::Mark(mark) = clue { Some(mark) } else { None });
    Negative::unless_marked(rule.relation, marks)
}

fn freed(rule: &Negative) -> BTreeSet<BTreeSet<usize>> {
    rule.except.iter().map(|&pair| pair.into()).collect()
}

/// Has the reader make the clue, so that it means what it would in a file.
fn read_clues(design: &Design, rule: &str, cells: &[usize], numbers: &[i64]) -> Result<Vec<Clue>, Error> {
    let names = Vec::from_iter(cells.iter().map(|&cell| design.rules().cell_name(cell).to_string()));
    let mut spec = json!({ "rule": rule, "cells": names });
    match numbers {
        [] => {}
        [value] if rule != "quadruple" => spec["value"] = json!(value),
        values => spec["values"] = json!(values),
    }
    let mut file = design.json();
    file["clues"] = Value::Array(vec![spec]);
    Ok(sudoku_kit::read_variant(&file.to_string())?.clues().to_vec())
}

fn takes_place_of(new: &Clue, old: &Clue, rules: &Rules) -> bool {
    let [ours, theirs] = [new, old].map(|clue| clue.cells(rules));
    match (new, old) {
        (Clue::Cage(_), Clue::Cage(_))
        | (Clue::Mark(_), Clue::Mark(_))
        | (Clue::GreaterThan(_), Clue::GreaterThan(_))
        | (Clue::Parity(_), Clue::Parity(_))
        | (Clue::Quadruple(_), Clue::Quadruple(_)) => {
            BTreeSet::from_iter(ours) == BTreeSet::from_iter(theirs)
        }
        _ => new == old || new.name() == old.name() && !ours.is_empty() && ours == theirs,
    }
}
