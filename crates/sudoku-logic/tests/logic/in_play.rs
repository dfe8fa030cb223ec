//! The techniques that need a whole puzzle around them. All but Inkala's are from `sudoku generate`.

use std::time::Duration;

use sudoku_core::{Puzzle, Reason, Request, Rules, Verdict};
use sudoku_logic::{End, Step, Steps, Technique};

use crate::support::{solve, steps, verdict};

/// Each puzzle, with the rating and effect of a step that it needs.
const UNIQUENESS: [(&str, &str); 7] = [
    (
        "23....68...67....4....3....1....5....6..1.82...8.2..71...4..5.......8.....72.9.1.",
        "4.5 Unique rectangle: r3c6≠1, r3c6≠2.",
    ),
    (
        "23....68...67....4....3....1....5....6..1.82...8.2..71...4..5.......8.....72.9.1.",
        "4.5 Unique rectangle: r2c5≠8, r3c2≠8.",
    ),
    (
        "..256.7.1..58..9..........4.9.2.4.3.2.3..54.81.......64.....6.95..47.............",
        "4.7 Unique rectangle: r3c2≠1.",
    ),
    (
        "4.....3..35......9..1..68...3.9.........72.6.9..46........8.61..8...9..2...14....",
        "4.5 Unique rectangle: r4c8≠5, r6c8≠5.",
    ),
    (
        "..62...9.1..7...32..3..6.1.82..5.1...3...........9...8..7..8.49...4..2...5.......",
        "4.6 Unique loop: r3c7≠4, r3c7≠8.",
    ),
    (
        ".62............8.9..9.......8..7.9.....8..2..1.34.9..8.1..8...5.9..64.....6.3.1..",
        "5.6 BUG+1: r3c1=4.",
    ),
    (
        ".....2.1...8......154...8....3..7.8...9...3.2....694.7..6......32.4.6...7...8....",
        "5.7 BUG type 2: r9c4≠9.",
    ),
];

const CHAINS: [(&str, &str); 6] = [
    (
        "..8.13.4.9.6..21....1.7932...7.............3551.....8..8....69.74...8......4.....",
        "7.2 Alternating inference chain: r4c5≠3.",
    ),
    (
        "..8.13.4.9.6..21....1.7932...7.............3551.....8..8....69.74...8......4.....",
        "7.3 Alternating inference chain: r4c5≠2, r4c5≠9, r5c7≠4, r6c3≠2, r6c3≠9.",
    ),
    (
        "...4...595....98........3..1.98.7....2..3...4..7.1..8.4.......3......1..7.1.28...",
        "7.7 Nishio: r3c5≠6.",
    ),
    (
        "....3....9..8..4....8.16.7...3....47............561..3....7.9...1...2...5....3.26",
        "8.4 Cell forcing chains: r7c8≠8.",
    ),
    (
        "..8.13.4.9.6..21....1.7932...7.............3551.....8..8....69.74...8......4.....",
        "8.3 House forcing chains: r5c3≠9.",
    ),
    (
        "...3......592....4....19.27..41....6..3..84..6..5....92......9...56.21...3...16..",
        "8.9 Dynamic forcing chains: r4c1≠7.",
    ),
];

/// By Arto Inkala, 2012.
const INKALA: &str = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

#[test]
fn each_puzzle_takes_its_step() {
    for (puzzle, expected) in UNIQUENESS.into_iter().chain(CHAINS) {
        let taken = solve(&puzzle.parse().unwrap());
        assert!(
            taken.iter().any(|step| format!("{} {step}", step.rating()).starts_with(expected)),
            "{expected}"
        );
    }
}

#[test]
fn uniqueness_is_not_assumed_without_a_verdict() {
    let assumes = |step: Step| ["unique", "BUG"].iter().any(|word| step.technique().name().starts_with(word));
    for (puzzle, _) in UNIQUENESS {
        let puzzle: Puzzle = puzzle.parse().unwrap();
        assert!(steps(&puzzle).any(assumes));
        assert!(!Steps::new(&puzzle, &Request::new()).any(assumes));
    }
}

#[test]
fn nested_chains_solve_what_the_others_cannot() {
    let taken = solve(&INKALA.parse().unwrap());
    let hardest = taken.iter().max_by_key(|step| step.rating()).unwrap();
    assert_eq!(hardest.technique(), Technique::NestedForcingChains);
    // SukakuExplainer gives 10.7.
    assert!((10.5..=10.9).contains(&hardest.rating().value()), "{}", hardest.rating());
    assert!(hardest.to_string().contains(" [If ") && !hardest.to_string().contains("[]"));
}

#[test]
fn nested_chains_stop_at_the_deadline() {
    let puzzle: Puzzle = INKALA.parse().unwrap();
    let verdict = verdict(&puzzle);
    let hurried = Request::new().with_timeout(Duration::from_millis(10));
    assert_eq!(
        Steps::new(&puzzle, &hurried).with_verdict(&verdict).rate(),
        Err(End::Interrupted(Reason::Timeout))
    );
}

/// Inkala's puzzle as one quarter of an 18×18 grid, which is too large for nested chains.
fn inkala_enlarged() -> Puzzle {
    let small: Puzzle = INKALA.parse().unwrap();
    let Verdict::Unique(solution) = verdict(&small) else { panic!("not unique") };
    let givens: Vec<u8> = small.givens().collect();
    let value = |cell: usize| {
        let (row, column) = (cell / 18, cell % 18);
        let values = if row < 9 && column < 9 { &givens } else { solution.values() };
        values[row % 9 * 9 + column % 9] + if row / 9 == column / 9 { 0 } else { 9 }
    };
    let rules = small.rules().houses()[18..].iter().fold(Rules::latin(18).unwrap(), |rules, house| {
        let left = house.cells().iter().map(|cell| cell / 9 * 18 + cell % 9);
        rules.with_house(left.flat_map(|cell| [cell, cell + 9])).unwrap()
    });
    Puzzle::from_givens(rules, &(0..18 * 18).map(value).collect::<Vec<_>>()).unwrap()
}

#[test]
fn when_the_techniques_run_out_a_reveal_says_so() {
    let puzzle = inkala_enlarged();
    let taken = solve(&puzzle);
    let first = |technique| taken.iter().find(|step| step.technique() == technique).unwrap();
    assert!(first(Technique::DynamicForcingChainsPlus).rating() < first(Technique::Reveal).rating());
    assert!(first(Technique::Reveal).to_string().ends_with("taken from the solution, not deduced."));
    assert_eq!(steps(&puzzle).rate().unwrap().technique, Some(Technique::Reveal));
}

#[test]
fn a_rating_has_the_three_numbers_of_serate() {
    // As SukakuExplainer prints them.
    let cases = [
        ("..7....5...8..2.......4..31.41.587...3.4.6....2.9......5.6....8..............149.", "7.1/3.4/2.6"),
        ("23....68...67....4....3....1....5....6..1.82...8.2..71...4..5.......8.....72.9.1.", "4.5/1.2/1.2"),
    ];
    for (puzzle, expected) in cases {
        let rated = steps(&puzzle.parse().unwrap()).rate().unwrap();
        assert_eq!(format!("{}/{}/{}", rated.rating, rated.to_first_placement, rated.first_step), expected);
    }
}
