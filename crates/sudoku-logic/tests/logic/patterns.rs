//! Each pattern alone on an otherwise open grid, with exactly what it must remove.

use sudoku_core::{Candidates, Placement, Puzzle, Request, Rules};
use sudoku_logic::{Steps, Technique};

/// An empty 9×9 with pencil marks such as `r12c3=45`: those cells hold only those values.
/// `r1c23456789-1` takes values away instead.
fn marked(marks: &str) -> Puzzle {
    let mut puzzle = Puzzle::empty(Rules::classic());
    for mark in marks.split(' ') {
        let numbers: Vec<Candidates> = mark[1..]
            .split(['c', '=', '-'])
            .map(|digits| digits.bytes().map(|digit| digit - b'0').collect())
            .collect();
        let allowed = if mark.contains('=') { numbers[2] } else { Candidates::all(9) - numbers[2] };
        for (row, column) in
            numbers[0].iter().flat_map(|row| numbers[1].iter().map(move |column| (row, column)))
        {
            puzzle.restrict(usize::from((row - 1) * 9 + column - 1), allowed);
        }
    }
    puzzle
}

/// The first step has this technique and rating, and has the effect of the further marks in `effect`.
#[track_caller]
fn assert_step(marks: &str, technique: Technique, rating: f64, effect: &str) {
    let mut steps = Steps::new(&marked(marks), &Request::new());
    let step = steps.next().unwrap();
    assert_eq!((step.technique(), step.rating().value()), (technique, rating), "{step}");
    let expected = Steps::new(&marked(&format!("{marks} {effect}")), &Request::new()).position();
    assert!(steps.position() == expected, "{step}");
}

#[test]
fn singles() {
    let eight = "r1c1=1 r1c2=2 r1c3=3 r1c4=4 r1c5=5 r1c6=6 r1c7=7 r1c8=8";
    assert_step(eight, Technique::FullHouse, 1.0, "r1c9=9");
    assert_step("r1c4=1 r2c7=1 r4c1=1 r7c2=1", Technique::HiddenSingle, 1.2, "r3c3=1");
    assert_step("r1c23456789-1", Technique::HiddenSingle, 1.5, "r1c1=1");
    assert_step("r5c5=12 r5c1=1", Technique::NakedSingle, 2.3, "r5c5=2");
}

#[test]
fn pointing_and_claiming() {
    assert_step("r23c123-1", Technique::Pointing, 2.6, "r1c456789-1");
    assert_step("r1c456789-1", Technique::Claiming, 2.8, "r23c123-1");
    assert_step("r23c123-1 r2c456-1 r3c56-1", Technique::DirectPointing, 1.7, "r3c4=1");
}

/// With three boxes to a band, direct pointing always gets there first.
#[test]
fn direct_claiming() {
    let mut puzzle = Puzzle::empty(Rules::for_side(16).unwrap());
    (4..16).chain(20..31).for_each(|cell| puzzle.restrict(cell, Candidates::all(15)));
    let step = Steps::new(&puzzle, &Request::new()).next().unwrap();
    assert_eq!(
        (step.technique(), step.placed()),
        (Technique::DirectClaiming, Some(Placement { cell: 31, value: 16 }))
    );
}

#[test]
fn subsets() {
    assert_step("r1c14=12", Technique::NakedPair, 3.0, "r1c2356789-12");
    assert_step("r1c1=12 r1c4=23 r1c7=13", Technique::NakedTriple, 3.6, "r1c235689-123");
    assert_step("r1c1247=1234", Technique::NakedQuad, 5.0, "r1c35689-1234");
    assert_step("r1c2356789-12", Technique::HiddenPair, 3.4, "r1c14=12");
    assert_step("r1c235689-123", Technique::HiddenTriple, 4.0, "r1c147=123");
    assert_step("r1c35689-1234", Technique::HiddenQuad, 5.4, "r1c1247=1234");
    assert_step("r1c2356789-12 r1c235689-3", Technique::DirectHiddenPair, 2.0, "r1c7=3");
    assert_step("r1c235689-123 r1c23568-4", Technique::DirectHiddenTriple, 2.5, "r1c9=4");
}

#[test]
fn fish() {
    assert_step("r14c2356789-1", Technique::XWing, 3.2, "r2356789c14-1");
    assert_step("r235689c147-1", Technique::Swordfish, 3.8, "r147c235689-1");
    assert_step("r1247c35689-1", Technique::Jellyfish, 5.2, "r35689c1247-1");
}

#[test]
fn wings() {
    assert_step("r1c1=12 r1c5=13 r5c1=23", Technique::XyWing, 4.2, "r5c5-3");
    assert_step("r1c1=123 r1c5=13 r2c2=23", Technique::XyzWing, 4.4, "r1c23-3");
    assert_step("r1c1=1234 r1c5=14 r1c8=24 r2c2=34", Technique::WxyzWing, 5.5, "r1c23-4");
    assert_step("r1c1=12345 r1c458=1235 r2c2=45", Technique::VwxyzWing, 6.2, "r1c23-5");
}

#[test]
fn chains_on_one_value() {
    assert_step("r1c2356789-1 r4c2346789-1", Technique::Skyscraper, 4.0, "r23c5-1 r56c4-1");
    assert_step("r1c1345689-1 r1345689c1-1", Technique::TwoStringKite, 4.1, "r7c7-1");
    assert_step("r23c23-1 r5c2346789-1", Technique::EmptyRectangle, 4.3, "r1c5-1");
    assert_step("r1c2356789-1 r4c1235689-1 r7c1345689-1", Technique::XChain, 5.4, "r23c2-1 r89c1-1");
}

#[test]
fn chains_through_cells() {
    assert_step("r1c1=12 r1c4=23 r4c4=34 r4c7=41", Technique::XyChain, 7.2, "r1c7-1 r4c1-1");
    let removed = "r1c2356789-2 r2356789c4-3 r4c2356789-4 r2356789c1-1";
    assert_step("r1c1=12 r1c4=23 r4c4=34 r4c1=41", Technique::Cycle, 6.6, removed);
    assert_step("r1c1=12 r4c4=12 r7c2356789-2", Technique::WWing, 7.1, "r1c4-1 r4c1-1");
}

#[test]
fn finned_fish() {
    assert_step("r1c2356789-1 r4c236789-1", Technique::FinnedXWing, 4.3, "r56c4-1");
    assert_step("r1c2356789-1 r4c234789-1", Technique::SashimiXWing, 4.3, "r56c4-1");
    // It takes the rating of the forcing chain that the scale needs for the same.
    assert_step("r14c235689-1 r7c23569-1", Technique::FinnedSwordfish, 9.3, "r89c7-1");
}

#[test]
fn almost_locked_sets() {
    let removed = "r1c36789-125 r1c3-346 r2c3-346 r3c123-346";
    assert_step("r1c12=1234 r1c45=125 r2c12=346", Technique::SueDeCoq, 9.5, removed);
    assert_step(
        "r1c1=124 r1c4=234 r1c7=24 r5c1=156 r5c4=356 r5c8=56",
        Technique::AlsXz,
        9.3,
        "r2346789c1-1 r2346789c4-3 r1c235689-24 r5c235679-56",
    );
}
