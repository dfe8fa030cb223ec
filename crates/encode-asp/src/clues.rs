//! The facts of a variant's clues.

use std::fmt;

use sudoku_core::Candidates;
use sudoku_core::model::{Constraint, Model};

use crate::terms::{place, pool};

/// Writes the rules for clues and then their facts, if `model` has any.
pub(crate) fn write(model: &Model, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    if model.constraints().next().is_some() {
        write!(f, "\n{}", include_str!("variant.lp"))?;
    }
    let mut numbers = 1..;
    for (name, constraints) in model.parts() {
        writeln!(f, "\n% {name}")?;
        for (constraint, number) in constraints.iter().zip(&mut numbers) {
            writeln!(f, "{}", facts(constraint, number, model.puzzle().side()).join(" "))?;
        }
    }
    Ok(())
}

fn facts(constraint: &Constraint, k: usize, side: usize) -> Vec<String> {
    let place = |cell: usize| place(cell, side);
    let cells =
        |cells: &[usize]| Vec::from_iter(cells.iter().map(|&cell| format!("cell({k},{}).", place(cell))));
    let sets = |sets: &[Candidates]| {
        let facts = sets.iter().zip(1..).map(|(&set, number)| format!("set({k},{number},{}).", pool(set)));
        Vec::from_iter([format!("has_sets({k}).")].into_iter().chain(facts))
    };
    let mut facts = Vec::new();
    match constraint {
        Constraint::Distinct(distinct) => {
            facts.push(format!("distinct({k})."));
            facts.extend(cells(&distinct.cells));
            facts.extend(distinct.sets.as_deref().map(sets).unwrap_or_default());
        }
        Constraint::Sum(sum) => {
            facts.push(format!("total({k},{}).", sum.total));
            facts.extend(
                sum.terms.iter().map(|&(cell, weight)| format!("term({k},{},{weight}).", place(cell))),
            );
            if let Some(listed) = &sum.sets {
                facts.extend([cells(&sum.cells()), sets(listed)].concat());
            }
        }
        Constraint::Table(table) => {
            let [first, second] = table.cells().map(place);
            facts.push(format!("pair({k},{first},{second})."));
            let rows = Candidates::all(side).iter().map(|value| (value, table.partners(0, value)));
            let rows = rows.filter(|(_, partners)| !partners.is_empty());
            facts.extend(rows.map(|(value, partners)| format!("allows({k},{value},{}).", pool(partners))));
        }
        Constraint::Automaton(automaton) => {
            for (step, (cell, transitions)) in automaton.layers().enumerate() {
                facts.push(format!("reads({k},{step},{}).", place(cell)));
                for way in transitions {
                    facts.push(format!("move({k},{step},{},{},{}).", way.from, pool(way.values), way.to));
                }
            }
        }
    }
    facts
}
