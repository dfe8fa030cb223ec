//! Each step must follow from its premises alone. That checks its whole argument without a solution,
//! and that the steps which a placement does not need are truly not needed.

use sudoku_core::{Placement, Prop, Puzzle, Request, Solver, Verdict};

use crate::Technique::*;
use crate::board::Board;
use crate::{Step, Steps};

/// From `sudoku generate`, but for the last, which is by Arto Inkala.
const PUZZLES: [&str; 13] = [
    "9.4..1......6..38.7.....6....72...5..........5..3..1.9....25.4..4....8..1.....5..",
    "65....9.........6...13..2..93.5......87...5.9....8.72..1...5.....643.....93.2...1",
    "..8.13.4.9.6..21....1.7932...7.............3551.....8..8....69.74...8......4.....",
    ".3....5....5.28...2....3.61.4......68.2....3.369...1.....9.647..9...4..3.......2.",
    "..6....4.1.....27..2.3..8..2.8.76....49.....1.........6....29.......94.5.8..5..2.",
    ".....4....3.1....91.7..86...............269..2.3..5..7..46....5..9.5..3.....192.6",
    "..7....6..6.3...542.41..7.9..67....37......8...1689...4.5..........3...5.....2.91",
    "....19..4...........2.4...69...25..3.2....75.3..1.6.....43..6.7..9.62.4.68.....9.",
    "..917.......4..9.......618.1.2.......458....68...1...5......6.7.7..4....6.12..8..",
    "...5......7.46.1...8.7....3...6..84..4....92...6.2......5.8.....12...3..89...7...",
    "1....8......9...3..24.5....2...17.5...8542.........1...7...1.63...4..92.9.......5",
    "7..91......85...4..2...7.....2.731.8.......6.37.......4.....3..9..2..6.5.5.3...1.",
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
];

fn conflict(board: &Board, a: Placement, b: Placement) -> bool {
    if a.value == b.value { board.sees(a.cell, b.cell) } else { a.cell == b.cell }
}

/// Whether one mark can be taken from each of `choices` without a conflict.
fn can_choose(board: &Board, choices: &[Vec<Placement>]) -> bool {
    let Some(narrowest) = choices.iter().min_by_key(|options| options.len()) else { return true };
    narrowest.iter().any(|&chosen| {
        let open = choices.iter().filter(|options| !options.contains(&chosen));
        let left = open
            .map(|options| options.iter().copied().filter(|&mark| !conflict(board, mark, chosen)).collect());
        can_choose(board, &left.collect::<Vec<_>>())
    })
}

fn follows(step: &Step, board: &Board) -> bool {
    let premises: Vec<Vec<Placement>> =
        step.premises.iter().map(|&choice| board.options(choice).collect()).collect();
    let is_forced = |placed: Placement| {
        let others =
            premises.iter().map(|options| options.iter().copied().filter(|&mark| mark != placed).collect());
        !can_choose(board, &others.collect::<Vec<_>>())
    };
    let is_ruled_out = |&removed: &Placement| !can_choose(board, &[&premises[..], &[vec![removed]]].concat());
    step.placed().is_none_or(is_forced) && step.removed().iter().all(is_ruled_out)
}

fn rests_on_uniqueness(step: &Step) -> bool {
    matches!(step.technique(), UniqueRectangle | UniqueLoop | HiddenRectangle | BugPlusOne | BugTypeTwo)
}

fn solved(text: &str) -> (Board, Steps, Vec<u8>) {
    let (puzzle, request) = (text.parse::<Puzzle>().unwrap(), Request::new());
    let verdict = Prop::new().check(&puzzle, &request).unwrap().answer;
    let Verdict::Unique(solution) = &verdict else { panic!("not unique") };
    (Board::new(&puzzle), Steps::new(&puzzle, &request).with_verdict(&verdict), solution.values().to_vec())
}

#[test]
fn each_step_follows_from_its_premises_and_has_true_links() {
    let mut used = Vec::new();
    for text in PUZZLES {
        let (mut board, steps, solution) = solved(text);
        let is_true = |group: &[Placement]| group.iter().any(|mark| solution[mark.cell] == mark.value);
        for step in steps {
            assert!(rests_on_uniqueness(&step) || follows(&step, &board), "{step}");
            assert!(
                !step.candidates().is_empty() && step.candidates().iter().all(|&mark| board.has(mark)),
                "{step}"
            );
            for link in step.links() {
                assert!(
                    link.from.iter().chain(&link.to).all(|mark| step.candidates().contains(mark)),
                    "{step}"
                );
                let is_weak = link.from.iter().all(|&a| link.to.iter().all(|&b| conflict(&board, a, b)));
                assert!(
                    if link.is_strong { is_true(&link.from) || is_true(&link.to) } else { is_weak },
                    "{step}"
                );
            }
            assert!(
                step.technique().rating() < XyChain.rating()
                    || step.technique() == SueDeCoq
                    || !step.links().is_empty()
            );
            let (look, changed) =
                (step.where_to_look(), step.placed().into_iter().chain(step.removed().to_vec()));
            let mut cells = changed.map(|mark| mark.cell).chain(step.cells().to_vec());
            assert!(cells.any(|cell| look.cells.contains(&cell)) && look.cells.len() < 81, "{look}: {step}");
            step.apply(&mut board);
            used.push(step.technique());
        }
    }
    for technique in
        [DirectPointing, XWing, Skyscraper, XyzWing, WWing, GroupedChain, AlsXyWing, NestedForcingChains]
    {
        assert!(used.contains(&technique), "{technique}");
    }
}

#[test]
fn a_placement_gets_the_steps_that_it_needs_and_no_others() {
    let mut left_out = 0;
    for text in &PUZZLES[..PUZZLES.len() - 1] {
        let (mut board, mut steps, _) = solved(text);
        let mut every_step = solved(text).1;
        while let Some(needed) = steps.next_placement() {
            assert!(
                needed.iter().rev().enumerate().all(|(index, step)| step.placed().is_some() == (index == 0))
            );
            // The needed steps hold without the others.
            let mut alone = board.clone();
            let mut options = Vec::new();
            for step in &needed {
                assert!(rests_on_uniqueness(step) || follows(step, &alone), "{step}");
                options
                    .push(step.premises.iter().flat_map(|&choice| board.options(choice)).collect::<Vec<_>>());
                step.apply(&mut alone);
            }
            // Each takes away an option that a later one must be rid of.
            for (index, step) in needed[..needed.len() - 1].iter().enumerate() {
                assert!(
                    options[index + 1..].iter().flatten().any(|mark| step.removed().contains(mark)),
                    "{step}"
                );
            }
            for step in &mut every_step {
                step.apply(&mut board);
                left_out += usize::from(!needed.contains(&step));
                if step.placed().is_some() {
                    break;
                }
            }
        }
        assert!(board.is_full());
    }
    assert!(left_out > 0);
}
