//! What each clue says, in a sentence, and what its steps are called.

use sudoku_core::clue::{Chess, Clue, Relation};

use super::view::View;
use crate::Technique;
use crate::conditions::{Condition, Shape, Source, label};
use crate::names::list;
use crate::sentence::Part::{self, Area, Text};
use crate::sentence::sentence;

pub(super) fn clue<'a>(view: &View<'a>) -> Option<&'a Clue> {
    let Source::Clue(index) = view.condition.source else { return None };
    Some(&view.conditions.variant.clues()[index])
}

pub(super) fn technique(view: &View) -> Technique {
    let Some(clue) = clue(view) else { return Technique::RuleOf45 };
    let of_pair =
        |relation| if matches!(relation, Relation::Sum(_)) { Technique::Xv } else { Technique::KropkiDot };
    match clue {
        Clue::Cage(_) | Clue::ExtraRegion(_) if view.condition.total().is_none() => Technique::NoRepeat,
        Clue::Cage(_) if view.open == 1 => Technique::CageTotal,
        Clue::Cage(_) => Technique::CageCombination,
        Clue::Thermo(_) => Technique::Thermometer,
        Clue::Arrow(_) => Technique::Arrow,
        Clue::Mark(mark) => of_pair(mark.relation),
        Clue::Negative(_) => Technique::NegativeRule,
        Clue::Whisper(_) => Technique::Whisper,
        Clue::Renban(_) => Technique::Renban,
        Clue::Chess(_) => Technique::ChessMove,
        Clue::Sandwich(_) => Technique::Sandwich,
        Clue::LittleKiller(_) => Technique::LittleKiller,
        _ => Technique::OtherClue,
    }
}

/// The condition, with its full stop.
pub(super) fn statement(view: &View) -> Vec<Part> {
    let (clues, rules) = (view.conditions.variant.clues(), view.conditions.variant.puzzle().rules());
    let equation = || [sentence![", so "], equation(view.condition), sentence!["."]].concat();
    match &view.condition.source {
        &Source::Clue(index) => {
            let (clue, is_sum) = (&clues[index], view.condition.total().is_some());
            let mut rule = rule(clue, &label(clue, rules), is_sum, rules.side());
            rule[..1].make_ascii_uppercase();
            let is_said = matches!(clue, Clue::Cage(_) | Clue::Mark(_) | Clue::LittleKiller(_));
            [vec![Text(rule)], if is_sum && !is_said { equation() } else { sentence!["."] }].concat()
        }
        Source::Houses { houses, inside, sticking_out, clue_total } => {
            let are_cages = inside.iter().all(|&index| matches!(clues[index], Clue::Cage(_)));
            let (together, each) =
                if are_cages && inside.len() > 1 { (1, &[][..]) } else { (0, &inside[..]) };
            let labels = each.iter().chain(sticking_out).map(|&index| label(&clues[index], rules));
            let counted = std::iter::repeat_n(format!("the {} cages inside", inside.len()), together);
            let total = houses.len() * rules.side() * (rules.side() + 1) / 2;
            let totals =
                format!(" add up to {total}, and {} to {clue_total}", list(counted.chain(labels), "and"));
            [sentence!["The cells of ", Area(houses.clone()), Text(totals)], equation()].concat()
        }
    }
}

/// `r1c1 and r1c2 add up to 7`, or `r1c1 + r1c2 = r2c2 + 3`.
pub(super) fn equation(condition: &Condition) -> Vec<Part> {
    let total = condition.total().unwrap_or(0);
    if condition.terms().all(|(_, weight)| weight == 1) {
        let verb = if condition.cells.len() == 1 { "is" } else { "add up to" };
        return sentence![condition.cells.clone(), Text(format!(" {verb} {total}"))];
    }
    let side = |sign: i32| {
        let terms = condition.terms().filter(|&(_, weight)| weight * sign > 0).map(|(cell, weight)| {
            match weight.abs() {
                1 => sentence![cell],
                times => sentence![Text(format!("{times}×")), cell],
            }
        });
        let constant = (total * sign < 0).then(|| vec![Text(total.abs().to_string())]);
        let terms = Vec::from_iter(terms.chain(constant));
        if terms.is_empty() { sentence!["0"] } else { terms.join(&Part::from(" + ")) }
    };
    [side(1), sentence![" = "], side(-1)].concat()
}

/// What a chain calls the condition.
pub(super) fn mention(view: &View) -> Vec<Part> {
    match (&view.condition.source, clue(view)) {
        (Source::Houses { houses, .. }, _) => {
            [sentence!["the rule of 45 in ", Area(houses.clone()), ", by which "], equation(view.condition)]
                .concat()
        }
        (_, clue) => {
            let name = clue.map(|clue| label(clue, view.conditions.variant.puzzle().rules()));
            let is_global = clue.is_some_and(|clue| clue.cells(view.board.rules()).is_empty());
            let is_star = matches!(view.condition.shape, Shape::Star(_));
            let place =
                if is_global && is_star { sentence![" at ", view.condition.cells[0]] } else { Vec::new() };
            name.map(Text).into_iter().chain(place).collect()
        }
    }
}

/// What the clue called `name` means. `is_sum` tells a cage's total from its rule against repeats.
fn rule(clue: &Clue, name: &str, is_sum: bool, side: usize) -> String {
    let related = |relation| match relation {
        Relation::Difference(1) => "be consecutive".to_owned(),
        Relation::Difference(difference) => format!("differ by {difference}"),
        Relation::Ratio(ratio) => format!("be in the ratio 1:{ratio}"),
        Relation::Sum(total) => format!("add up to {total}"),
        _ => "be related".to_owned(),
    };
    match clue {
        Clue::Cage(cage) if is_sum => format!("{name} adds up to {}", cage.total.unwrap_or(0)),
        Clue::Cage(_) | Clue::ExtraRegion(_) => format!("no value repeats in {name}"),
        Clue::LittleKiller(diagonal) => format!("{name} adds up to {}", diagonal.total),
        Clue::Mark(mark) => format!("{name} says that they must {}", related(mark.relation)),
        Clue::Negative(rule) if rule.except.is_empty() => {
            format!("neighbours may not {}", related(rule.relation))
        }
        Clue::Negative(rule) => {
            format!("neighbours with no mark between them may not {}", related(rule.relation))
        }
        Clue::Chess(Chess::Knight) => "cells a knight's move apart differ".to_owned(),
        Clue::Chess(Chess::King) => "cells a king's move apart differ".to_owned(),
        Clue::Thermo(thermo) if thermo.is_slow => format!("values never fall along {name}"),
        Clue::Thermo(_) => format!("values rise along {name}"),
        Clue::Arrow(_) => format!("the shaft of {name} adds up to its bulb"),
        Clue::Whisper(line) => format!("neighbours on {name} differ by at least {}", line.difference),
        Clue::Renban(_) => format!("{name} holds a run of consecutive values, in any order"),
        Clue::Sandwich(sandwich) => {
            format!("in {name}, the cells between 1 and {side} add up to {}", sandwich.total)
        }
        Clue::XSum(sum) => {
            format!("in {name}, the first cell says how many cells from there add up to {}", sum.total)
        }
        Clue::Skyscraper(clue) => {
            format!("in {name}, just {} cells are higher than all before them", clue.count)
        }
        Clue::Between(_) => format!("the inner cells of {name} lie between its ends in value"),
        Clue::Lockout(line) => format!(
            "the ends of {name} differ by at least {}, and its inner cells lie outside their range",
            line.difference
        ),
        Clue::Palindrome(_) => format!("{name} reads the same from both ends"),
        Clue::Clones(_) => format!("the two shapes of {name} match cell for cell"),
        Clue::Parity(cell) => format!("{name} holds an {} value", if cell.is_odd { "odd" } else { "even" }),
        Clue::GreaterThan(_) => format!("{name} makes the first the greater"),
        Clue::Fortress(fortress) => {
            let than = if fortress.is_maximum { "greater" } else { "less" };
            format!("each cell of {name} is {than} than its neighbours outside")
        }
        Clue::Quadruple(circle) => {
            format!("{name} holds {}", list(circle.values.iter().map(u8::to_string), "and"))
        }
        Clue::Contain(cells) => {
            format!("{name} asks for {}", list(cells.values.iter().map(u8::to_string), "and"))
        }
        Clue::Entropic(_) => {
            format!("any three cells in a row on {name} hold a low, a middle and a high value")
        }
        Clue::Modular(line) => {
            format!(
                "any {0} cells in a row on {name} leave different remainders on division by {0}",
                line.modulus
            )
        }
        Clue::Nabner(_) => format!("no two cells of {name} are equal or consecutive"),
        Clue::RegionSum(_) => format!("{name} has the same total in each region that it passes through"),
        Clue::Zipper(_) => {
            format!("cells that mirror each other on {name} have one total, which its middle holds")
        }
        Clue::DoubleArrow(_) => format!("the ends of {name} add up to the same as the cells between them"),
        Clue::EqualSum(_) => format!("the groups of {name} have the same total"),
        Clue::SameValues(_) => format!("the groups of {name} hold the same values"),
        Clue::Indexer(_) => {
            format!("{name} says at which place of its house the number of its own place stands")
        }
        _ => format!("{name} must hold"),
    }
}
