//! A puzzle's rules in words, for a reader who has never met its clues.

use sudoku_core::Variant;
use sudoku_core::clue::{Clue, Relation};

use crate::write::figure::Note;
use crate::{Symbols, houses};

/// What the plain rules and the `notes` of its picture leave unsaid about `variant`, and then those notes.
pub(super) fn of(variant: &Variant, symbols: &Symbols, notes: &[Note]) -> Vec<Note> {
    let mut sentences = Vec::from_iter(grid(variant, symbols));
    for sentence in variant.clues().iter().flat_map(clue) {
        if !sentences.iter().any(|known| known == sentence) {
            sentences.push((*sentence).to_owned());
        }
    }
    let paragraph = (!sentences.is_empty()).then(|| sentences.join(" ").into());
    paragraph.into_iter().chain(notes.iter().cloned()).collect()
}

fn grid(variant: &Variant, symbols: &Symbols) -> impl Iterator<Item = String> {
    let (puzzle, side) = (variant.puzzle(), variant.puzzle().side());
    let (rules, symbols) = (puzzle.rules(), symbols.for_side(side));
    let spelled = Vec::from_iter((1..=side as u8).map(|value| symbols.spell(value)));
    let values = match &spelled[..] {
        all if !all.iter().zip(1..).all(|(symbol, value)| *symbol == value.to_string()) => {
            Some(format!("Use {}.", all.join(" ")))
        }
        _ => (side > 9).then(|| format!("Use 1 to {side}.")),
    };
    let houses = match (rules.box_shape(), houses::added(rules).next()) {
        (None, None) => Some("There are no boxes."),
        (None, Some(_)) => Some("Outlined regions take the place of boxes: no digit repeats in one."),
        (Some(_), Some(_)) => Some("No digit repeats in a shaded region."),
        (Some(_), None) => None,
    };
    let marks = puzzle.has_pencil_marks().then_some("A cell with small digits holds one of those.");
    values.into_iter().chain([houses, marks].into_iter().flatten().map(str::to_owned))
}

fn clue(clue: &Clue) -> &'static [&'static str] {
    const CAGE: &str = "No digit repeats in a dashed cage.";
    match clue {
        Clue::Cage(cage) if cage.total.is_none() => &[CAGE],
        Clue::Cage(_) => &["The digits in a dashed cage add up to the number in its corner.", CAGE],
        Clue::Thermo(thermo) if thermo.is_slow => &["A slow thermometer starts at its bulb."],
        Clue::Thermo(_) => &["Digits rise along a thermometer, from its bulb."],
        Clue::Diagonal(_) => &["No digit repeats on a marked diagonal."],
        Clue::Arrow(arrow) if arrow.bulb.len() == 1 => {
            &["The digits on an arrow add up to the digit in its circle."]
        }
        Clue::Arrow(_) => &["The digits on an arrow from a pill add up to the number in the pill."],
        Clue::Mark(mark) => match mark.relation {
            Relation::Difference(1) => &["A white dot joins consecutive digits."],
            Relation::Ratio(2) => &["A black dot joins a digit and its double."],
            Relation::Difference(_) => &["A number in a white dot is the difference of the two digits."],
            Relation::Ratio(_) => &["A number in a black dot is the ratio of the two digits."],
            Relation::Sum(10) => &["Digits joined by an X add up to 10."],
            Relation::Sum(5) => &["Digits joined by a V add up to 5."],
            _ => &[],
        },
        Clue::GreaterThan(_) => &["A sign between two cells points at the smaller digit."],
        Clue::Quadruple(_) => &["The digits in a circle on a corner all stand in the cells around it."],
        Clue::Clones(_) => &["Clones hold the same digits in the same places."],
        Clue::Fortress(_) => &["A sign on the wall of a grey cell points at the smaller digit."],
        Clue::Parity(parity) if parity.is_odd => &["A grey circle holds an odd digit."],
        Clue::Parity(_) => &["A grey square holds an even digit."],
        Clue::LittleKiller(_) => &[
            "A number with an arrow is the total of the diagonal that it points along, where digits may repeat.",
        ],
        Clue::Sandwich(_) => {
            &["A sandwich sum is the total of the digits between the lowest and the highest of its line."]
        }
        Clue::XSum(_) => {
            &["An X-sum is the total of the first X digits from its side, where X is the first of them."]
        }
        Clue::Skyscraper(_) => {
            &["A skyscraper count is how many digits, from its side, are higher than all before them."]
        }
        // The small print of the picture explains the rest.
        _ => &[],
    }
}
