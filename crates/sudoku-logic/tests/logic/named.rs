//! The patterns that players know by name, in puzzles from `sudoku generate`.

use sudoku_core::{Puzzle, Request};
use sudoku_logic::{Difficulty, Steps, Technique};

use crate::support::{solve, steps};

/// Each puzzle, with the rating and effect of one of its steps. The last four are ALS-XZ with two links,
/// a chain through a set, a colour that sees itself, and a loop that locks a set.
const NAMED: [(&str, &str); 20] = [
    (
        "9.4..1......6..38.7.....6....72...5..........5..3..1.9....25.4..4....8..1.....5..",
        "4.0 Remote Pairs: r4c9≠3.",
    ),
    (
        "65....9.........6...13..2..93.5......87...5.9....8.72..1...5.....643.....93.2...1",
        "4.3 Empty Rectangle: r1c9≠4.",
    ),
    (
        "..8.13.4.9.6..21....1.7932...7.............3551.....8..8....69.74...8......4.....",
        "4.3 Finned X-Wing: r8c4≠3.",
    ),
    (
        ".3....5....5.28...2....3.61.4......68.2....3.369...1.....9.647..9...4..3.......2.",
        "4.3 Sashimi X-Wing: r1c1≠7, r1c3≠7.",
    ),
    (
        "..6....4.1.....27..2.3..8..2.8.76....49.....1.........6....29.......94.5.8..5..2.",
        "5.4 Simple colouring: r6c3≠1.",
    ),
    (
        ".....4....3.1....91.7..86...............269..2.3..5..7..46....5..9.5..3.....192.6",
        "5.7 Finned Swordfish: r1c7≠8.",
    ),
    (
        "..7....6..6.3...542.41..7.9..67....37......8...1689...4.5..........3...5.....2.91",
        "5.7 Sashimi Swordfish: r7c2≠2.",
    ),
    (
        "....19..4...........2.4...69...25..3.2....75.3..1.6.....43..6.7..9.62.4.68.....9.",
        "6.1 Finned Jellyfish: r3c8≠8.",
    ),
    (
        "..917.......4..9.......618.1.2.......458....68...1...5......6.7.7..4....6.12..8..",
        "7.8 Sashimi Jellyfish: r7c1≠3, r8c1≠3.",
    ),
    (
        "...5......7.46.1...8.7....3...6..84..4....92...6.2......5.8.....12...3..89...7...",
        "7.8 Hidden rectangle: r1c3≠9.",
    ),
    (
        "1....8......9...3..24.5....2...17.5...8542.........1...7...1.63...4..92.9.......5",
        "7.1 W-Wing: r4c7≠8.",
    ),
    (
        "7..91......85...4..2...7.....2.731.8.......6.37.......4.....3..9..2..6.5.5.3...1.",
        "8.3 Sue de Coq: r5c6≠4, r6c3≠9.",
    ),
    (
        "...5......7.46.1...8.7....3...6..84..4....92...6.2......5.8.....12...3..89...7...",
        "7.5 Grouped chain: r2c6≠9.",
    ),
    (
        "...5......7.46.1...8.7....3...6..84..4....92...6.2......5.8.....12...3..89...7...",
        "7.5 ALS-XZ: r1c6≠2, r3c1≠2.",
    ),
    (
        "4....7...1.79.6.....6.....9...4..6......925.3.5.....8..1.6..3.2..4.5....3..2....5",
        "7.5 ALS-XY-Wing: r1c4≠8.",
    ),
    (
        "8....93563...6..4..5...1.........7...1.8...6.....36..8.8.5....97...1.5....4......",
        "6.6 UVWXYZ-Wing: r9c9≠3.",
    ),
    (
        "..76......3..14...2.4..8..........6....8439...7.5....8.1....79..6.79..31.....1...",
        "7.5 ALS-XZ: r7c3≠8, r8c7≠2, r8c7≠5, r9c2≠8, r9c3≠8.",
    ),
    (
        "4....7...1.79.6.....6.....9...4..6......925.3.5.....8..1.6..3.2..4.5....3..2....5",
        "7.5 Grouped chain: r1c3≠3.",
    ),
    (
        "15.....6....3..4.2...87...35.14..3.66......1...4..9...8..9....5.3...1...2....3...",
        "5.4 Simple colouring: r1c7≠7, r2c1≠7, r2c2≠7, r4c6≠7, r5c3≠7, r6c9≠7, r7c3≠7, r8c8≠7.",
    ),
    (
        "6..39.....45..21..7.3............2..3..5.6781.....1.5.....47.6..6...9..7....3....",
        "7.5 Grouped chain: r8c1≠8, r9c8≠9.",
    ),
];

#[test]
fn each_puzzle_takes_its_step() {
    for (puzzle, expected) in NAMED {
        let taken = solve(&puzzle.parse().unwrap());
        assert!(
            taken.iter().any(|step| format!("{} {step}", step.rating()).starts_with(expected)),
            "{expected}"
        );
    }
}

fn needing(technique: Technique) -> Puzzle {
    let name = technique.name().to_lowercase();
    NAMED.iter().find(|(_, step)| step.to_lowercase().contains(&name)).unwrap().0.parse().unwrap()
}

#[test]
fn a_pattern_stands_in_for_a_forcing_chain_and_takes_its_rating() {
    let puzzle = needing(Technique::SueDeCoq);
    let rated = steps(&puzzle).rate().unwrap();
    assert!(rated.technique.unwrap().name().contains("forcing"));
    let hardest = steps(&puzzle).find(|step| step.rating() == rated.rating).unwrap();
    assert!(hardest.technique().rating() < Technique::CellForcingChains.rating(), "{hardest}");
}

#[test]
fn a_hidden_rectangle_needs_a_verdict() {
    let blind = Steps::new(&needing(Technique::HiddenRectangle), &Request::new());
    assert!(blind.map(|step| step.technique()).all(|technique| technique != Technique::HiddenRectangle));
}

#[test]
fn a_ceiling_keeps_to_the_scale() {
    let mut capped = steps(&needing(Technique::WWing)).with_ceiling(Difficulty::Expert);
    assert!(capped.all(|step| step.technique() != Technique::WWing));
}
