//! The rules that have no usual picture, in words. Each says enough to solve by.

use std::collections::BTreeSet;

use sudoku_core::clue::{Clue, Mark, Negative, Pairwise, Relation, Sum};

use super::canvas::Canvas;

/// What two digits do, after "they".
fn verb(relation: Relation) -> String {
    match relation {
        Relation::Difference(difference) => format!("differ by {difference}"),
        Relation::Ratio(ratio) => format!("are in the ratio 1:{ratio}"),
        Relation::Sum(total) => format!("add up to {total}"),
        _ => format!("are related by {relation:?}"),
    }
}

pub(super) fn pair(canvas: &mut Canvas, mark: &Mark) {
    canvas.note(format!("{} {}.", canvas.names(&mark.cells, " and "), verb(mark.relation)));
}

pub(super) fn negative(canvas: &mut Canvas, negative: &Negative, clues: &[Clue]) {
    let marks = clues.iter().filter_map(|clue| if let Clue::Mark(mark) = clue { Some(mark) } else { None });
    let set = |pairs: &[[usize; 2]]| BTreeSet::from_iter(pairs.iter().map(|&[a, b]| [a.min(b), a.max(b)]));
    let free = set(&negative.except);
    let marked = set(&Negative::unless_marked(negative.relation, marks).except);
    let exception = match negative.relation {
        _ if free.is_empty() => String::new(),
        Relation::Sum(_) if free == marked => " unless a sum is marked".to_owned(),
        _ if free == marked => " unless a dot joins them".to_owned(),
        _ => {
            format!(", except {}", Vec::from_iter(free.iter().map(|pair| canvas.names(pair, "–"))).join(", "))
        }
    };
    canvas.note(format!("No neighbours {}{exception}.", verb(negative.relation)));
}

pub(super) fn contents(canvas: &mut Canvas, cells: &[usize], values: &[u8], is_exact: bool) {
    let more = if is_exact { ", and no more of those" } else { "" };
    let values = if values.is_empty() { "any digits".to_owned() } else { canvas.spell(values, ", ") };
    canvas.note(format!("{} must hold {values}{more}.", canvas.names(cells, ", ")));
}

pub(super) fn sum(canvas: &mut Canvas, sum: &Sum) {
    let term = |&(cell, weight): &(usize, i32)| {
        let (sign, name) = (if weight < 0 { '−' } else { '+' }, canvas.rules.cell_name(cell));
        match weight.unsigned_abs() {
            1 => format!("{sign} {name} "),
            times => format!("{sign} {times}×{name} "),
        }
    };
    let terms: String = sum.terms.iter().map(term).collect();
    canvas.note(format!("{}= {}", terms.trim_start_matches("+ "), sum.total.to_string().replace('-', "−")));
}

pub(super) fn equal_sums(canvas: &mut Canvas, groups: &[Vec<usize>]) {
    canvas.note(Vec::from_iter(groups.iter().map(|group| canvas.names(group, " + "))).join(" = "));
}

pub(super) fn same_values(canvas: &mut Canvas, groups: &[Vec<usize>]) {
    let groups = Vec::from_iter(groups.iter().map(|group| format!("({})", canvas.names(group, ", "))));
    canvas.note(format!("{} hold the same digits.", groups.join(" and ")));
}

/// The pairs that a custom line allows, or those that it forbids if they are fewer.
pub(super) fn allowed_pairs(canvas: &Canvas, line: &Pairwise) -> String {
    let (side, allowed) = (canvas.rules.side() as u8, BTreeSet::from_iter(&line.allowed));
    let pairs = (1..=side).flat_map(|a| (1..=side).map(move |b| [a, b]));
    let (allowed, forbidden): (Vec<_>, Vec<_>) = pairs.partition(|pair| allowed.contains(pair));
    let lists_allowed = forbidden.is_empty() || (1..=forbidden.len()).contains(&allowed.len());
    let (verb, pairs) = if lists_allowed { ("are one of", allowed) } else { ("are none of", forbidden) };
    let pairs = Vec::from_iter(pairs.iter().map(|pair| canvas.spell(pair, "–"))).join(", ");
    let which = if line.all_pairs { "any two" } else { "successive" };
    format!("from the letter on, {which} digits {verb} {pairs}")
}
