//! The rules of a puzzle in words, for the person who is to solve it.

use sudoku_core::Variant;
use sudoku_core::clue::{Chess, Clue, Relation, Within};

/// A sentence for each kind of clue that `variant` has.
pub(crate) fn rules(variant: &Variant) -> String {
    let rules = variant.puzzle().rules();
    let houses = match (rules.box_shape(), rules.houses().len() > 2 * rules.side()) {
        (Some(_), _) => "row, column and box",
        (None, true) => "row, column and region",
        (None, false) => "row and column",
    };
    let mut sentences = vec![format!("Put 1 to {} once in each {houses}.", rules.side())];
    for sentence in variant.clues().iter().map(sentence) {
        if !sentences.contains(&sentence) {
            sentences.push(sentence);
        }
    }
    sentences.join("\n")
}

fn sentence(clue: &Clue) -> String {
    let fixed = match clue {
        Clue::Arrow(_) => "The digits on an arrow add up to the number in its circle or pill.",
        Clue::Between(_) => {
            "The digits on a line between two circles lie strictly between the digits in the circles."
        }
        Clue::Cage(_) => "The digits in a cage differ, and add up to its total if it has one.",
        Clue::Chess(Chess::Knight) => "Cells a knight's move apart differ.",
        Clue::Chess(_) => "Cells a king's move apart differ.",
        Clue::Clones(_) => "Cloned shapes hold the same digits in the same places.",
        Clue::Diagonal(_) => "The digits on a marked diagonal differ.",
        Clue::Disjoint(_) => "Cells in the same place of their regions differ.",
        Clue::DoubleArrow(_) => "The two ends of a double arrow add up to the digits between them.",
        Clue::Entropic(_) => {
            "Any three cells in a row on a peach line hold a low, a middle and a high digit."
        }
        Clue::ExtraRegion(_) | Clue::Windoku(_) => "The digits in a shaded region differ.",
        Clue::Fortress(rule) if rule.is_maximum => {
            "A cell with arrows pointing out is above each neighbour without them."
        }
        Clue::Fortress(_) => "A cell with arrows pointing in is below each neighbour without them.",
        Clue::Indexer(rule) => match rule.within {
            Within::Row => {
                "The digit in a red cell names the column in which its row holds the number of that cell's column."
            }
            Within::Column => {
                "The digit in a blue cell names the row in which its column holds the number of that cell's row."
            }
            _ => {
                "The digit in a green cell names the place at which its region holds the number of that cell's place."
            }
        },
        Clue::LittleKiller(_) => {
            "A number with an arrow is the total of that diagonal, where digits may repeat."
        }
        Clue::Lockout(line) => {
            return format!(
                "The diamonds of a lockout line differ by {} or more, and its other digits lie outside their range.",
                line.difference
            );
        }
        Clue::Mark(mark) => return format!("{}.", relation(mark.relation, true)),
        Clue::Modular(line) => {
            return format!("Any {0} cells in a row on a teal line differ modulo {0}.", line.modulus);
        }
        Clue::Nabner(_) => "No two digits on a yellow line are equal or consecutive.",
        Clue::Negative(rule) => return format!("{}.", relation(rule.relation, false)),
        Clue::Palindrome(_) => "A grey line reads the same from both ends.",
        Clue::Parity(_) => "A grey circle holds an odd digit, and a grey square an even one.",
        Clue::Quadruple(_) => "The digits in a circle on a corner are in the cells around it.",
        Clue::RegionSum(_) => "Region borders cut a blue line into pieces with the same total.",
        Clue::Renban(_) => "A pink line holds consecutive digits in any order.",
        Clue::Sandwich(_) => {
            "A plain number outside is the total between the least and the greatest digit of its line."
        }
        Clue::Skyscraper(_) => {
            "A number in a square outside counts the digits that are higher than all before them."
        }
        Clue::Thermo(line) if line.is_slow => "Digits never fall along a blue thermometer, from its bulb.",
        Clue::Thermo(_) => "Digits rise along a thermometer, from its bulb.",
        Clue::Whisper(line) => {
            return format!("Neighbours on a green line differ by {} or more.", line.difference);
        }
        Clue::XSum(_) => {
            "A number in a circle outside is the total of the first X digits, where X is the first."
        }
        Clue::Zipper(_) => {
            "Digits as far from the middle of a lilac line have one total, which a middle cell holds."
        }
        _ => return format!("Each {} holds.", clue.name()),
    };
    fixed.to_owned()
}

fn relation(relation: Relation, is_marked: bool) -> String {
    let (mark, what) = match relation {
        Relation::Difference(value) => ("a white dot", format!("differ by {value}")),
        Relation::Ratio(value) => ("a black dot", format!("are in the ratio 1 to {value}")),
        Relation::Sum(value) => (if value == 5 { "a V" } else { "an X" }, format!("add up to {value}")),
        _ => ("a mark", "are related".to_owned()),
    };
    if is_marked {
        format!("Cells with {mark} between them {what}")
    } else {
        format!("No unmarked neighbours {what}")
    }
}
